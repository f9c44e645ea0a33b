"""The ready-made form of castles-courtyards.ipynb, which shows how it is put together."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.rooms import MOATS, Tile
from tycoonkit.castles.rulebook import FAVOR_COURTYARDS
from tycoonkit.castles.teaching.enclosures import enclosures
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.castles.plan import Plan
from tycoonkit.widgets.framework.composition import Composition
from tycoonkit.widgets.scores.score_lines import ScoreLines


def _tile(name: str, x: int, y: int, turns: int = 0) -> Tile:
    return Tile(TileSet.default()[name], x, y, turns)


# The tiles that may be added at each site.
_SITES = {
    "yard": [
        _tile("Hallway", 3, 1),
        _tile("Poet’s Corner", 3, 2),
        _tile("Porcelain Rotunda", 7, 2),
        _tile("Hallway", 4, 5),
        _tile("Small passage", 6, 3),
        _tile("Moonrise Turret", 3, -2),
        _tile("Yodelling Booth", 7, -2),
        _tile("Hallway", 4, -3),
    ],
    "doorless": [
        _tile("Marzipan Larder", 3, 1),
        _tile("Porcelain Rotunda", 5, 0),
        _tile("Siesta Alcove", 3, -2),
        _tile("Hallway", 1, -1),
    ],
    "water": [
        _tile("Deer Park", 8, 20, 3),
        _tile("Nesting Corner", 12, 22, 2),
        _tile("Moon Fountain", 14, 20, 2),
        _tile("Hallway", 2, 16),
        _tile("Moonrise Turret", -1, 15),
    ],
    "ring": [MOATS["east"], MOATS["west"], MOATS["north"]],
}
_LABELS = {
    _tile("Hallway", 4, 5): text("Bottom hallway"),
    _tile("Hallway", 4, -3): text("Top hallway"),
    MOATS["east"]: text("East moat"),
    MOATS["west"]: text("West moat"),
    MOATS["north"]: text("North moat"),
}
_NOTHING_ENCLOSED = Line(FAVOR_COURTYARDS.id, text("No ground is enclosed yet."))


class Courtyards(Composition, ipywidgets.ValueWidget):
    """Tiles to add and take away, with each courtyard lit as it closes.

    site: "yard", "doorless", "water" or "ring".
    value: a trait. The places, in the row of buttons, of the tiles that stand.
    fixed: show only the plan, unlit, to ask a question about.
    """

    value = traitlets.Any()

    def __init__(
        self, site: str = "yard", value: Iterable[int] = (), *, fixed: bool = False, **traits: Any
    ) -> None:
        if site not in _SITES:
            cause = text("There is no site “{given}”. Choose from {choices}.")
            raise ValueError(cause.fill(given=excerpt(site), choices=", ".join(_SITES)))
        self._tiles, self._fixed = _SITES[site], fixed
        self._start = Castle.with_barbican() if site in ("water", "ring") else Castle.with_foyer()
        self._switches = [ipywidgets.ToggleButton(layout={"width": "auto"}) for _ in self._tiles]
        self._plan, self._lines = Plan(), ScoreLines()
        row = ipywidgets.HBox(self._switches, layout={"flex_flow": "row wrap"})
        children = [self._plan] if fixed else [row, self._plan, self._lines]
        super().__init__(children, value=value, **traits)
        for at, switch in enumerate(self._switches):
            switch.observe(partial(self._toggle, at), "value")

    @property
    def count(self) -> int:
        """How many courtyards there are."""
        return len(self._plan.castle.courtyards)

    @traitlets.validate("value")
    def _buildable(self, proposal: dict[str, Iterable[int]]) -> tuple[int, ...]:
        wanted = set(proposal["value"])
        if not wanted <= set(range(len(self._tiles))):
            raise ValueError(text("This site’s tiles are 0 to {last}.", last=len(self._tiles) - 1))
        castle, standing = self._standing(wanted)
        for at in sorted(wanted - set(standing)):
            _with_tile(castle, self._tiles[at])  # raises the engine's reason
        return standing

    def _standing(self, wanted: Iterable[int]) -> tuple[Castle, tuple[int, ...]]:
        """As many of these tiles as can be built, in whatever order works."""
        castle, waiting, standing = self._start, sorted(wanted), set()
        for at in waiting * len(waiting):
            if at not in standing:
                with suppress(IllegalMove):
                    castle = _with_tile(castle, self._tiles[at])
                    standing.add(at)
        return castle, tuple(sorted(standing))

    def _toggle(self, at: int, change: dict[str, bool]) -> None:
        """A tile replaces those in its place, and takes with it those that hang on it."""
        if change["new"] == (at in self.value):
            return
        cells = set(self._tiles[at].cells)
        others = [each for each in self.value if cells.isdisjoint(self._tiles[each].cells)]
        try:
            self.value = [*others, at] if change["new"] else self._standing(others)[1]
        except IllegalMove as refusal:
            self._switches[at].value = False
            self._lines.lines = [refusal]

    def _update(self) -> None:
        castle = self._plan.castle = self._standing(self.value)[0]
        if self._fixed:
            return
        for at, (switch, tile) in enumerate(zip(self._switches, self._tiles, strict=True)):
            switch.description = str(_LABELS.get(tile, tile.room.title))
            switch.value = at in self.value
            switch.icon = "check" if switch.value else ""
        found = enclosures(castle)
        self._plan.shaded = [cell for it in found if it.is_courtyard for cell in it.cells]
        self._plan.marked = [cell for it in found if not it.is_courtyard for cell in it.cells]
        self._plan.title = text("Courtyards: {count}", count=self.count)
        self._lines.lines, self._lines.notes = [], found or [_NOTHING_ENCLOSED]


def _with_tile(castle: Castle, tile: Tile) -> Castle:
    return castle.build(tile.room, tile.x, tile.y, tile.turns).castle
