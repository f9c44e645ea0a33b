"""One record for each kind of game: all that the kit knows of it.

A game in the package has a `game.toml` in its folder, which names its parts. A part is imported
only when it is wanted. A game or a coach that a user defines is entered here by its class.
"""

from __future__ import annotations

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from tycoonkit.core.rule import Rule

_PACKAGE = Path(__file__).parent.parent


@dataclass(eq=False)
class GameRecord:
    """`kind` is the game's name in a save. `package` is empty for a user's game.

    Each of `parts` is the thing itself, or its address as "module:name".
    """

    kind: str
    package: str = ""
    parts: dict[str, Any] = field(default_factory=dict)

    @property
    def game(self) -> Any:
        """The subclass of `Game`."""
        return self._part("game")

    @property
    def module(self) -> Any:
        """What has `Game`, `Rules` and `BOTS`: the game's package, or a simple game's class."""
        return import_module(self.package) if self.package else self.game

    @property
    def rules(self) -> Mapping[str, Rule]:
        """By id."""
        return self._part("rules") or {}

    @property
    def imagined(self) -> Any:
        """The subclass of its `Game` that is made from a view and a `Random`."""
        return self._part("imagined")

    @property
    def coach(self) -> Any:
        """The subclass of `Coach`, or None."""
        return self._part("coach")

    @property
    def controller(self) -> Any:
        """The subclass of `BoardController`, or None."""
        return self._part("controller")

    def rare_positions(self) -> list[Any]:
        """Games that stand in each phase, however seldom it comes. A simple game has none."""
        make = self._part("rare_positions")
        return make() if make else []

    def _part(self, name: str) -> Any:
        part = self.parts.get(name)
        return resolve_name(part) if isinstance(part, str) else part


@cache
def _records() -> dict[str, GameRecord]:
    records = {}
    for path in sorted(_PACKAGE.glob("*/game.toml")):
        parts = tomllib.loads(path.read_text(encoding="utf-8"))
        kind = parts.pop("kind")
        records[kind] = GameRecord(kind, f"tycoonkit.{path.parent.name}", parts)
    return records


def packaged_games() -> dict[str, GameRecord]:
    """By the name of the folder."""
    records = _records().values()
    return {it.package.removeprefix("tycoonkit."): it for it in records if it.package}


def find_record(game: object) -> GameRecord | None:
    """The record of a game, its class, its module or its kind. None for anything else."""
    kind = game if isinstance(game, str) else getattr(getattr(game, "Game", game), "kind", "")
    record = _records().get(str(kind))
    return record if record and "game" in record.parts else None


def record_of(game: object) -> GameRecord:
    """Like `find_record`, for what is known to be a game."""
    if not (record := find_record(game)):
        raise LookupError(game)
    return record


def enter(kind: str, **parts: object) -> None:
    """Add parts to a game's record, or replace them. A coach may come before its game."""
    _records().setdefault(kind, GameRecord(kind)).parts.update(parts)
