"""An input whose pieces are moved from pile to pile by drag, tap or key."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict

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
    def __init__(self, **traits: Any) -> None:
        super().__init__(_THEME, "piles", **traits)

    def _piles(self) -> Sequence[PileScene]:
        raise NotImplementedError

    def _move(self, name: str, source: str, target: str) -> None:
        raise NotImplementedError

    def _do_drop(self, card: str, zone: str, at: int = 0) -> None:
        """`card` is the id of a pile and the name of a piece in it."""
        source, _, name = card.partition(" ")
        names = {pile["id"]: [piece["name"] for piece in pile["pieces"]] for pile in self._piles()}
        if zone in names and name in names.get(source, ()):
            self._move(name, source, zone)
