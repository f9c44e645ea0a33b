"""One numbered game of a simulation, and what comes of it."""

from __future__ import annotations

import secrets
import tempfile
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from tycoonkit.core import saves
from tycoonkit.core.files import write_atomically
from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.text import excerpt, text

if TYPE_CHECKING:
    from tycoonkit.core.simulation.results import Results

OWN_COLUMNS = ("game", "seed", "bot", "seat", "order", "score", "win")  # of `Results.rows`


class BotFailed(RuntimeError):
    """A bot raised, or played illegally.

    game: the position in which it did, to replay. `path` is a save of it, if one could be written.
    results: those of the games before.
    """

    game: AnyGame
    path: Path | None
    results: Results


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

    def report(self, results: Results) -> BotFailed:
        game, path = saves.decode(self.save), None
        sentence = text(
            "{bot} failed in seat {seat} of the game with seed {seed}, at move {move}. {cause}",
            bot=self.bot,
            seat=game.to_move,
            seed=game.seed,
            move=len(game.moves) + 1,
            cause=self.cause,
        )
        error = BotFailed(sentence)
        error.add_note(self.trace)
        with suppress(OSError):
            wanted = Path(tempfile.gettempdir(), f"tycoonkit-{secrets.token_hex(6)}.json")
            write_atomically(wanted, self.save)
            path = wanted
            error.add_note(str(text("The game is saved as {path}.", path=path)))
        error.game, error.path, error.results = game, path, results
        return error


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
        return Random(f"deal/{self.seed}/{number}").getrandbits(53)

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
        except Exception as error:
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
