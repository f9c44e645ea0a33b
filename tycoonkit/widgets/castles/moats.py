"""Ready-made pieces of castles-moats.ipynb, which shows how they are put together."""

from __future__ import annotations

from functools import cache
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.components import MOAT_PRICE
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.widgets.castles.plan import Plan
from tycoonkit.widgets.charts.bar_chart import BarChart
from tycoonkit.widgets.framework.composition import Composition
from tycoonkit.widgets.scores.score_lines import ScoreLines

# The last two rooms shut out the east moat, and then the west.
_GROWTH = (
    ("Marzipan Larder", 11, 16),
    ("Honey Store", 8, 13),
    ("Hallway", 2, 16),
    ("Porcelain Rotunda", 8, 10),
    ("Nesting Corner", 9, 20, 1),
    ("Siesta Alcove", 4, 11),
    ("Lily Salon", 11, 10),
    ("Boot Room", 8, 8),
    ("Cuckoo Parlour", 3, 14),
    ("Page’s Bunk", 15, 11),
    ("Peacock Gallery", -4, 13),
)
_SIZES = range(len(_GROWTH) + 1)


class _Size(traitlets.Int[int, int]):
    def validate(self, owner: Any, size: Any) -> int:
        if super().validate(owner, size) not in _SIZES:
            raise ValueError(text("This castle grows by 0 to {most} tiles.", most=_SIZES[-1]))
        return int(size)


class GrowingCastle(Composition, ipywidgets.ValueWidget):
    """A castle with a slider for `value`, its number of tiles, and the moat that it could build."""

    value = _Size()

    def __init__(self, value: int = 0, **traits: Any) -> None:
        self._slider = ipywidgets.IntSlider(max=_SIZES[-1], layout={"width": "auto"})
        self._plan = Plan()
        self._lines = ScoreLines(title=text("A moat for {price} marks", price=f"{MOAT_PRICE:,}"))
        super().__init__([self._slider, self._lines, self._plan], value=value, **traits)
        traitlets.link((self, "value"), (self._slider, "value"))

    @property
    def points(self) -> int:
        """What a first moat would score, or 0 if none fits."""
        return _points(self.value)

    def _update(self) -> None:
        castle, (moat, refusals) = _grown(self.value), _first_moat(self.value)
        self._slider.description = str(text("Tiles built"))
        self._plan.castle, self._plan.preview = castle, moat
        self._plan.title = text("Latest tile: {room}", room=castle.tiles[-1].room.title)
        in_the_way: list[Any] = [cell for refusal in refusals for cell in refusal.at]
        self._plan.marked = in_the_way
        self._lines.lines = refusals + (moat.lines if moat else ())


class MoatChart(BarChart):
    """A moat's points and their cost at each size of that castle. `value` is the one picked out."""

    value = _Size()

    def __init__(self, value: int = 0, **traits: Any) -> None:
        notes = [
            text("Each row is a number of tiles. The hollow bar is the castle as it stands."),
            text("Beside each bar: the moat’s points, then the marks that each point costs."),
        ]
        points, title = {size: _points(size) for size in _SIZES}, text("Points against cost")
        traits |= {"value": value, "heading": text("Tiles built"), "notes": notes}
        super().__init__(points, title, _with_cost, **traits)
        traitlets.dlink((self, "value"), (self, "marked"), lambda size: [size])


@cache
def _grown(size: int) -> Castle:
    if size == 0:
        return Castle.with_barbican()
    name, *place = _GROWTH[size - 1]
    return _grown(size - 1).build(TileSet.default()[name], *place).castle


@cache
def _first_moat(size: int) -> tuple[Built | None, tuple[IllegalMove, ...]]:
    """The moat on the first side that takes one, and why those before it did not."""
    refusals: tuple[IllegalMove, ...] = ()
    for side in ("east", "west"):
        try:
            return _grown(size).build_moat(side), refusals
        except IllegalMove as refusal:
            refusals += (refusal,)
    return None, refusals


def _points(size: int) -> int:
    moat, _ = _first_moat(size)
    return moat.points if moat else 0


def _with_cost(points: float) -> object:
    return f"{points} · {MOAT_PRICE / points:,.0f}" if points else text("No space")
