"""Ready-made pieces of castles-passages.ipynb, which shows how they are put together."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.rooms import HALLWAY
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.text import text
from tycoonkit.widgets.castles.plan import Plan
from tycoonkit.widgets.castles.room_picker import RoomPicker
from tycoonkit.widgets.framework.composition import Composition, side_by_side
from tycoonkit.widgets.scores.score_lines import ScoreLines

# Each hangs from a hallway by a north door, and has a side door in its second row.
LEFT_ROOMS = ("Poet’s Corner", "Moonrise Turret", "Porcelain Rotunda", "Bell Loft")
RIGHT_ROOMS = ("Lily Salon", "Hall of Flatterers", "Page’s Bunk", "Zither Room", "Fencing Lane")


class _Pair(traitlets.TraitType[tuple[str, str], Sequence[str]]):
    default_value = LEFT_ROOMS[0], RIGHT_ROOMS[0]

    def validate(self, owner: object, value: Sequence[str]) -> tuple[str, str]:
        names = tuple(value)
        if len(names) != 2 or names[0] not in LEFT_ROOMS or names[1] not in RIGHT_ROOMS:
            cause = text("Choose one of {left}, and then one of {right}.")
            raise ValueError(cause.fill(left=", ".join(LEFT_ROOMS), right=", ".join(RIGHT_ROOMS)))
        return names[0], names[1]


class RoomPair(Composition, ipywidgets.ValueWidget):
    """Pickers for two rooms whose doors line up. `value` is their names."""

    value = _Pair()

    def __init__(
        self, left: str = LEFT_ROOMS[0], right: str = RIGHT_ROOMS[0], **traits: Any
    ) -> None:
        traits.setdefault("value", (left, right))
        rooms = TileSet.default()
        self._left = RoomPicker(rooms[name] for name in LEFT_ROOMS)
        self._right = RoomPicker(rooms[name] for name in RIGHT_ROOMS)
        super().__init__([side_by_side(self._left, self._right)], **traits)
        self._left.observe(self._choose, "value")
        self._right.observe(self._choose, "value")

    def _choose(self, change: dict[str, Any]) -> None:
        (left, right), name = self.value, change["new"].name
        self.value = (name, right) if change["owner"] is self._left else (left, name)

    def _update(self) -> None:
        self._left.title, self._right.title = text("On the left"), text("On the right")
        self._left.value, self._right.value = (TileSet.default()[name] for name in self.value)


class DoorOrPassage(Composition):
    """The two rooms in `value` joined each way, side by side, with every line of their scores."""

    value = _Pair()

    def __init__(
        self, left: str = LEFT_ROOMS[0], right: str = RIGHT_ROOMS[0], **traits: Any
    ) -> None:
        traits.setdefault("value", (left, right))
        self._ways = [(Plan(), ScoreLines()), (Plan(), ScoreLines())]
        super().__init__([side_by_side(*map(ipywidgets.VBox, self._ways))], **traits)

    @property
    def points(self) -> tuple[int, int]:
        """What the two rooms score by a door, and by a passage."""
        door, passage = (lines.total for _, lines in self._ways)
        return door, passage

    def _update(self) -> None:
        titles, ways = (text("By a door"), text("By a passage")), both_ways(*self.value)
        for (plan, lines), title, built in zip(self._ways, titles, ways, strict=True):
            lines.lines = [line for each in built for line in each.lines]
            plan.castle, plan.title = built[-1].castle, f"{title} ({lines.total:+})"


def both_ways(left: str, right: str) -> tuple[list[Built], list[Built]]:
    """Two rooms off one hallway: joined by a door, and a cell apart with a passage."""
    rooms = TileSet.default()
    first = Castle.with_foyer().build(HALLWAY, 3, 1).castle.build(rooms[left], 3, 2)
    apart = first.castle.build(rooms[right], 7, 2)
    passage = apart.castle.build(rooms["Small passage"], 6, 3)
    return [first, first.castle.build(rooms[right], 6, 2)], [first, apart, passage]
