"""An input whose pieces are moved from pile to pile by drag, tap or key."""

import math
from pathlib import Path
from typing import Any, TypedDict

from tycoonkit.core.output import svg
from tycoonkit.widgets.framework.commands import Button, Words
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.widget import InputWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "piles.js", dict, phrases={}, rules={})


class PieceScene(TypedDict):
    name: str
    label: Words
    svg: str


class PileScene(TypedDict):
    id: str
    title: Words
    seat: int | None  # whose colour it has
    pieces: list[PieceScene]


class PieceCounter(TypedDict):
    """Adds one kind of piece, or takes one away."""

    svg: str
    more: Button
    fewer: Button


class PilesScene(TypedDict):
    title: Words
    help: Words
    piles: list[PileScene]  # a tap moves a piece to the next
    counters: list[PieceCounter]


class Piles(InputWidget):
    """A subclass says what its piles hold, and changes its `value` when a piece is moved."""

    _title: Words
    _help: Words

    def __init__(self, **traits: Any) -> None:
        super().__init__(_THEME, "piles", **traits)

    def _piles(self) -> list[PileScene]:
        raise NotImplementedError

    def _move(self, name: str, source: str, target: str) -> None:
        raise NotImplementedError

    def _counters(self) -> list[PieceCounter]:
        return []

    def _picture(self) -> str:
        parts, y = [], 0
        for pile in self._piles():
            parts.append(svg.words(pile["title"], 12, y + 24, 14, 'font-weight="bold"'))
            for at, piece in enumerate(pile["pieces"]):
                sized = piece["svg"].replace("<svg", '<svg width="32" height="36"', 1)
                parts.append(svg.at(12 + at % 12 * 34, y + 32 + at // 12 * 38, sized))
            y += 32 + math.ceil(len(pile["pieces"]) / 12) * 38
        font = 'font-family="sans-serif" fill="#1f2a30"'
        return svg.picture(self._title, "".join(parts), 430, y + 8, ground="#fbf4e0", more=font)

    def _draw(self) -> PilesScene:
        return PilesScene(
            title=self._title, help=self._help, piles=self._piles(), counters=self._counters()
        )

    def _do_drop(self, card: str, zone: str, at: int = 0) -> None:
        """`card` is the id of a pile and the name of a piece in it."""
        source, _, name = card.partition(" ")
        names = {pile["id"]: [piece["name"] for piece in pile["pieces"]] for pile in self._piles()}
        if zone in names and name in names.get(source, ()):
            self._move(name, source, zone)
