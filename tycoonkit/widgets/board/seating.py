"""Who plays each seat on one device, and whose secrets the screen may show."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from tycoonkit.core.bots import bot_name, find_bot
from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board.setup import usual_bot

Bots = Mapping[Any, str | Bot]  # by seat or by name


class Seating:
    """The bots of one game, the people at this device, and the seats that are `away` from it."""

    def __init__(
        self,
        game: AnyGame,
        bots: Bots | None,
        known: Mapping[str, Bot],
        away: Collection[int] = (),
    ) -> None:
        self.game, self.away = game, away
        if bots is None:  # as it was saved; a stranger's own bot gives way to one of ours
            saved = game.timeline.bot_names.items()
            bots = {seat: bot if bot in known else usual_bot(known) for seat, bot in saved}
        chosen = {self._seat_of(who): bot for who, bot in bots.items()}
        self.bots = {seat: find_bot(bot, known) for seat, bot in chosen.items()}
        self.bot_names = {seat: bot_name(bot) for seat, bot in chosen.items()}
        self.people = sorted(set(range(len(game.players))) - {*self.bots, *away})
        self._holder: int | None = None
        game.timeline.bot_names = dict(self.bot_names)

    @property
    def named_bots(self) -> dict[str, Bot]:
        return {name: self.bots[seat] for seat, name in self.bot_names.items()}

    @property
    def person_to_move(self) -> bool:
        return self.game.to_move in self.people

    @property
    def shown(self) -> int | None:
        """The seat whose hand is on screen."""
        return self.people[0] if len(self.people) == 1 else self._holder

    def hide_hand(self) -> None:
        """Hide the hand on screen once somebody else has to look at it."""
        if self.game.to_move != self._holder and self.game.to_move not in self.bots:
            self._holder = None

    def hand_over(self) -> None:
        if self.person_to_move:
            self._holder = self.game.to_move

    def last_choice(self) -> int | None:
        """How many moves came before the latest one that a person here made."""
        game = self.game
        for at in reversed(range(len(game.moves))):
            seat = game.timeline.states[at].to_move
            if seat in self.people and at in game.timeline.interventions.timed_out:
                return None  # or the timer would mean nothing
            if seat in self.people:  # what an earlier holder of the seat did is not theirs to undo
                return at if game.mover(at) == game.players[seat] else None
        return None

    def play(self, bot: Bot) -> None:
        # Seeded by the position, so that a seeded game goes the same way every time.
        rng = Random(f"{self.game.seed}/{len(self.game.moves)}")
        self.game.play(self.game.engine.bot_move(bot, rng))

    def _seat_of(self, who: int | str) -> int:
        if who in self.game.players:
            return self.game.players.index(who)
        if isinstance(who, int) and who in range(len(self.game.players)):
            return who
        raise ValueError(
            text("There is no player or seat {who} in this game.", who=excerpt(repr(who)))
        )
