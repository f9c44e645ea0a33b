"""One numbered game of a simulation, and what comes of it."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.text import excerpt, text

OWN_COLUMNS = ("game", "seed", "bot", "seat", "order", "score", "win")  # of `Results.rows`


def deal_seed(seed: int, number: int) -> int:
    """The seed of a run's deal with this number."""
    return Random(f"deal/{seed}/{number}").getrandbits(53)


class Outcome(NamedTuple):
    """`scores`, `won` and `recorded` are by seat."""

    first: int
    scores: tuple[int, ...]
    won: tuple[bool, ...]
    recorded: tuple[Mapping[str, object], ...]


class Failure(NamedTuple):
    """Only plain data, since an exception may not survive the way back from a worker."""

    bot: str
    cause: str
    trace: str
    save: bytes


@dataclass(frozen=True)
class Match:
    """All that decides a simulation's games. Each game depends on its number alone."""

    kind: type[Any]
    bots: tuple[Bot, ...]
    names: tuple[str, ...]
    seed: int
    options: Mapping[str, Any]
    record: Callable[[AnyGame, int], Mapping[str, object]] | None

    def seat_of(self, bot: int, number: int) -> int:
        return (bot - number) % len(self.bots)

    def seed_of(self, number: int) -> int:
        return deal_seed(self.seed, number)

    def deal(self, number: int) -> AnyGame:
        seats = range(len(self.bots))
        # The number tells apart two seats that one bot plays.
        names = [f"{self.names[self._bot_in(seat, number)][:40]} {seat + 1}" for seat in seats]
        game: AnyGame = self.kind(names, seed=self.seed_of(number), **self.options)
        return game

    def finish(self, game: AnyGame, number: int) -> AnyGame:
        rng = Random(f"bots/{self.seed}/{number}")
        while (seat := game.to_move) is not None:
            game.play(game.engine.bot_move(self.bots[self._bot_in(seat, number)], rng))
        return game

    def play(self, number: int) -> Outcome | Failure:
        game = self.deal(number)
        first, seats = game.to_move or 0, range(len(self.bots))
        try:
            self.finish(game, number)
        except (Exception, SystemExit) as error:
            cause = f"{type(error).__name__}: {error}"
            bot = self.names[self._bot_in(game.to_move or 0, number)]
            return Failure(bot, cause, traceback.format_exc(), game.engine.encode())
        winners, record = game.winners, self.record
        # Each call gets a copy, so that one that undoes moves changes no other result.
        recorded = tuple(_columns(record(copy(game), seat)) for seat in seats) if record else ()
        return Outcome(first, game.scores, tuple(seat in winners for seat in seats), recorded)

    def _bot_in(self, seat: int, number: int) -> int:
        return (seat + number) % len(self.bots)


def _columns(recorded: Any) -> dict[str, object]:
    try:
        columns = dict(recorded)
    except (TypeError, ValueError):
        cause = text("record must return a dict of columns, not {given}.")
        raise TypeError(cause.fill(given=excerpt(repr(recorded)))) from None
    for name in filter(columns.__contains__, OWN_COLUMNS):
        cause = text("The results have their own column “{name}”. Record yours under another name.")
        raise ValueError(cause.fill(name=name))
    return columns
