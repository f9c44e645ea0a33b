"""One question put to an isolated bot, and what came of it."""

from __future__ import annotations

from copy import copy
from typing import NamedTuple

from tycoonkit.core.game import AnyGame
from tycoonkit.core.tournament.faults import BotFault, Fault
from tycoonkit.core.tournament.isolation import IsolatedBot


class Trial(NamedTuple):
    """`game` is the position, and `seed` is for `rng`. There is a game `after`, or a `fault`."""

    game: AnyGame
    seed: int
    seconds: float
    after: AnyGame | None = None
    fault: Fault | None = None

    @property
    def is_fatal(self) -> bool:
        """Whether the bot's process may be gone."""
        return bool(self.fault and self.fault.kind not in ("error", "illegal"))

    @property
    def move(self) -> str:
        return str(self.after.moves[-1]) if self.after else ""

    def agrees_with(self, other: Trial) -> bool:
        """Two notations are one move if they lead to the same state."""
        if self.after and other.after and self.after.state == other.after.state:
            return True
        return self.move == other.move


def ask(bot: IsolatedBot, game: AnyGame, seed: int) -> Trial:
    before, after = copy(game), copy(game)
    try:
        bot.play(after, seed)
    except BotFault as error:
        return Trial(before, seed, bot.seconds, fault=error.fault)
    return Trial(before, seed, bot.seconds, after)
