"""Widgets for asking when to build a moat."""

from __future__ import annotations

from functools import cache
from typing import Any

import traitlets

from tycoonkit.castles.castle import Built
from tycoonkit.castles.components import MOAT_PRICE
from tycoonkit.castles.rooms import MOATS
from tycoonkit.castles.teaching.examples.sites import GROWTH, grown, tile
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import counted, text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.castles.theme import EXPLAINING
from tycoonkit.widgets.charts.drawing import Bar, bars, chart
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.examples import refused, step, told
from tycoonkit.widgets.framework.widget import SceneWidget

_STAGES = range(len(GROWTH) + 1)
_FIRST_SIDES = ("east", "west")


@cache
def _first_moat(tiles: int) -> tuple[Built | None, tuple[IllegalMove, ...]]:
    """The moat on the first side that takes one, and why those before it did not."""
    refusals: tuple[IllegalMove, ...] = ()
    for side in _FIRST_SIDES:
        try:
            return grown(tiles).build_moat(side), refusals
        except IllegalMove as refusal:
            refusals += (refusal,)
    return None, refusals


class _Growing(SceneWidget):
    value = traitlets.Int()
    _shows: str

    def __init__(self, value: int = 0, **traits: Any) -> None:
        super().__init__(EXPLAINING, self._shows, value=value, **traits)
        self.observe(self._refresh, "value")

    @traitlets.validate("value")
    def _a_stage(self, proposal: dict[str, int]) -> int:
        if proposal["value"] not in _STAGES:
            raise Refused(text("This castle grows by 0 to {most} tiles.", most=len(GROWTH)))
        return proposal["value"]


class GrowingCastle(_Growing):
    """A castle with a slider for `value`, its number of tiles, and the moat that it could build."""

    _shows = "figures"

    @property
    def points(self) -> int:
        """What a first moat would score, or 0 if none fits."""
        moat, _ = _first_moat(self.value)
        return moat.points if moat else 0

    def _do_slide(self, to: int) -> None:
        self.value = to

    def _draw(self) -> Scene:
        moat, refusals = _first_moat(self.value)
        caption = text("Only the barbican")
        if self.value:
            caption = text("Latest tile: {room}", room=tile(GROWTH[self.value - 1]).room.title)
        plan = pictures.plan(
            caption,
            grown(self.value),
            ghost=moat.tile if moat else MOATS[_FIRST_SIDES[-1]],
            marked=[cell for refusal in refusals for cell in refusal.at],
        )
        lines = list(map(refused, refusals))
        lines += [told(line, f"+{line.points}") for line in (moat.lines if moat else ())]
        column = {
            "name": text("A moat for {price:,}", price=MOAT_PRICE),
            "total": counted("{n} point", "{n} points", moat.points) if moat else text("No space"),
            "step": step([plan], lines),
        }
        slider = {
            "label": counted("{n} tile built", "{n} tiles built", self.value),
            "value": self.value,
            "most": len(GROWTH),
            "back": button(text("Take one away"), "slide", to=self.value - 1, on=self.value > 0),
            "on": button(
                text("Build one"), "slide", to=self.value + 1, on=self.value < len(GROWTH)
            ),
        }
        return {"title": text("A growing castle"), "slider": slider, "columns": [column]}


class MoatChart(_Growing):
    """A moat's points and their cost at each size of that castle. `value` is the one picked out."""

    _shows = "chart"

    def _draw(self) -> Scene:
        drawn, rows = [], []
        for tiles in _STAGES:
            moat, _ = _first_moat(tiles)
            points = moat.points if moat else 0
            each = f"{MOAT_PRICE / points:,.0f}" if moat else "—"
            written = f"{points} · {each}" if moat else text("No space")
            drawn.append(Bar(str(tiles), points, written, tiles == self.value))
            rows.append([tiles, points if moat else text("No space"), each])
        columns = [text("Tiles built"), text("A moat’s points"), text("Marks for each point")]
        notes = [
            text("Each row is a number of tiles. The hollow bar is the castle as it stands."),
            text("Beside each bar: the moat’s points, then the marks that each point costs."),
        ]
        return chart(text("Points against cost"), bars(drawn), columns, rows, notes)
