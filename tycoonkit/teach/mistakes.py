"""A mistake as it is stored, to come back as a puzzle."""

from __future__ import annotations

import hashlib
import json
from dataclasses import replace
from typing import Any, NamedTuple

from tycoonkit.core import saves
from tycoonkit.core.files import MEGABYTE, BadFile, Format, as_damage, bad_field, field
from tycoonkit.core.game import SAVE_FORMAT, AnyGame
from tycoonkit.core.packing import from_fragment, to_fragment
from tycoonkit.core.text import text
from tycoonkit.teach.costing import Costing
from tycoonkit.teach.lesson import Lesson
from tycoonkit.teach.retrying import retry

MISTAKE_FORMAT = Format("tycoonkit-mistake", 1, text("a kept mistake"), 17 * MEGABYTE)


class Mistake(NamedTuple):
    """A position, the move that was made there, and the best one."""

    game: AnyGame
    played: Any
    best: Any

    @property
    def key(self) -> str:
        """The same for the same position, however often its game is reviewed."""
        history = json.dumps([self.game.seed, *map(str, self.game.moves)])
        return hashlib.sha256(history.encode()).hexdigest()[:16]

    def puzzle(self) -> Lesson:
        return replace(retry(Costing(self.game), self.played, self.best), id=f"mistake-{self.key}")

    def encode(self, when: int) -> str:
        """With the dictionary's verdicts on both moves, so a new word list refuses neither."""
        engine = self.game.engine
        body = {
            "when": when,
            "played": str(self.played),
            "best": str(self.best),
            "facts": engine.facts(self.played) | engine.facts(self.best),
            "game": to_fragment(engine.encode()),  # a Castles save holds its whole tile set
        }
        return MISTAKE_FORMAT.encode(body).decode()

    @classmethod
    def decode(cls, stored: str, kind: str) -> Mistake:
        """Raises `BadFile`, naming the cause, unless it is a sound mistake in a game of `kind`."""
        document = _document(stored)
        try:
            save = from_fragment(field(document, "game", str), SAVE_FORMAT.most_bytes)
        except BadFile as error:
            raise bad_field("game") from error
        game = saves.decode(save)
        if game.kind != kind or game.over:
            raise bad_field("game")
        engine = game.engine
        engine.learn(field(document, "facts", dict))
        with as_damage():
            moves = [engine.read(field(document, name, str)) for name in ("played", "best")]
            played, best = (engine.step(game.state, move)[0] for move in moves)
        return cls(game, played, best)


class Heading(NamedTuple):
    """What can be told of a stored mistake without replaying its game."""

    when: int  # it was kept or solved, in seconds since 1970
    solved: bool


def heading_of(stored: str) -> Heading:
    document = _document(stored)
    return Heading(field(document, "when", int), document.get("solved") is True)


def solved_mark(when: int) -> str:
    """It takes a solved mistake's place, so that another review of its game does not keep it."""
    return MISTAKE_FORMAT.encode({"when": when, "solved": True}).decode()


def _document(stored: str) -> dict[str, Any]:
    return MISTAKE_FORMAT.decode(stored.encode(errors="replace"))
