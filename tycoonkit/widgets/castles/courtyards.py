"""A widget for asking what is a courtyard."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

import traitlets

from tycoonkit.castles import rulebook
from tycoonkit.castles.castle import Castle, floor_plan
from tycoonkit.castles.geometry import outdoors
from tycoonkit.castles.rooms import MOATS
from tycoonkit.castles.shapes import Cell, facing
from tycoonkit.castles.teaching.examples.cases import courtyards
from tycoonkit.castles.teaching.examples.sites import YARDS, add, tile
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.castles.theme import EXPLAINING
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.examples import step, told
from tycoonkit.widgets.framework.widget import SceneWidget

_LABELS = {
    tile("build Hallway @4,5"): text("Bottom hallway"),
    tile("build Hallway @4,-3"): text("Top hallway"),
    MOATS["east"]: text("East moat"),
    MOATS["west"]: text("West moat"),
    MOATS["north"]: text("North moat"),
}


class Courtyards(SceneWidget):
    """Tiles to add and take away, with each courtyard lit as it closes.

    site: "yard", "doorless", "water" or "ring".
    value: the places, in the row of buttons, of the tiles that stand.
    fixed: show only the plan, unlit, to ask a question about.
    """

    value = traitlets.Any()

    def __init__(
        self, site: str = "yard", value: Iterable[int] = (), *, fixed: bool = False, **traits: Any
    ) -> None:
        if site not in YARDS:
            cause = text("There is no site “{given}”. Choose from {choices}.")
            raise ValueError(cause.fill(given=excerpt(site), choices=", ".join(YARDS)))
        (self._start, self._places), self._fixed = YARDS[site], fixed
        super().__init__(EXPLAINING, "figures", value=value, **traits)
        self.observe(self._refresh, "value")

    @property
    def count(self) -> int:
        return len(self._standing(self.value)[0].courtyards)

    @traitlets.validate("value")
    def _buildable(self, proposal: dict[str, Iterable[int]]) -> tuple[int, ...]:
        wanted = list(proposal["value"])
        if any(at not in range(len(self._places)) for at in wanted):
            raise Refused(text("This site’s tiles are 0 to {last}.", last=len(self._places) - 1))
        castle, standing = self._standing(wanted)
        for at in sorted(set(wanted) - set(standing)):
            add(castle, self._places[at])  # raises the engine's reason
        return standing

    def _standing(self, wanted: Iterable[int]) -> tuple[Castle, tuple[int, ...]]:
        """As many of these tiles as can be built, in whatever order works."""
        castle, waiting = self._start, sorted(set(wanted))
        standing: list[int] = []
        for at in waiting * len(waiting):
            if at not in standing:
                try:
                    castle = add(castle, self._places[at]).castle
                except IllegalMove:
                    continue
                standing.append(at)
        return castle, tuple(sorted(standing))

    def _do_toggle(self, at: int) -> None:
        """A tile replaces those in its place, and takes with it those that hang on it."""
        if at in range(len(self._places)):
            cells = set(tile(self._places[at]).cells)
            others = [it for it in self.value if cells.isdisjoint(tile(self._places[it]).cells)]
            self.value = self._standing(others)[1] if at in self.value else [*others, at]

    def _draw(self) -> Scene:
        castle, _ = self._standing(self.value)
        if self._fixed:
            column: Scene = {"step": step([pictures.plan(None, castle)])}
            return {"title": text("Courtyards"), "columns": [column]}
        buttons = [
            button(
                _LABELS.get(each, each.room.title),
                "toggle",
                style="pressed" * (at in self.value),
                at=at,
            )
            for at, each in enumerate(map(tile, self._places))
        ]
        near_misses = list(_near_misses(castle))
        said = [
            counted("A courtyard of {n} cell", "A courtyard of {n} cells", len(yard))
            for yard in castle.courtyards
        ] + [why for _, why in near_misses]
        marked = [cell for cells, _ in near_misses for cell in cells]
        plan = pictures.plan(None, castle, shaded=courtyards(castle), marked=marked)
        said = said or [text("No ground is enclosed yet.")]
        column = {
            "name": text("Courtyards"),
            "total": str(len(castle.courtyards)),
            "step": step([plan], [told(Line(rulebook.FAVOR_COURTYARDS.id, each)) for each in said]),
        }
        choices = [{"name": text("Add or take away"), "buttons": buttons}]
        return {"title": text("Closing a courtyard"), "choices": choices, "columns": [column]}


def _near_misses(castle: Castle) -> Iterator[tuple[tuple[Cell, ...], Text]]:
    """Each enclosed area that is no courtyard, and why."""
    bitmap = floor_plan(castle).bitmap
    doorsteps = {facing(door)[:2] for _, door in outdoors.open_doors(floor_plan(castle))}
    for area in bitmap.enclosed(bitmap.built):
        if (cells := tuple(bitmap.cells(area))) not in castle.courtyards:
            if doorsteps.isdisjoint(cells):
                yield cells, text("The hatched ground is enclosed, but no door opens on it.")
            else:
                yield cells, text("The hatched ground has the water side for an edge.")
