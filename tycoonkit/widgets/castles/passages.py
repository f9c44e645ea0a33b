"""Widgets for comparing a door with a secret passage."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import traitlets

from tycoonkit.castles.art import pictures as drawing
from tycoonkit.castles.art.labels import signed
from tycoonkit.castles.teaching.examples.sites import LEFT_ROOMS, RIGHT_ROOMS, pair
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.text import counted, text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.castles.theme import EXPLAINING
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.examples import step, told
from tycoonkit.widgets.framework.widget import SceneWidget


class _Pair(SceneWidget):
    value = traitlets.Any()

    def __init__(
        self, left: str = LEFT_ROOMS[0], right: str = RIGHT_ROOMS[0], **traits: Any
    ) -> None:
        traits.setdefault("value", (left, right))
        super().__init__(EXPLAINING, "figures", **traits)
        self.observe(self._refresh, "value")

    @traitlets.validate("value")
    def _on_offer(self, proposal: dict[str, Sequence[str]]) -> tuple[str, ...]:
        names = tuple(proposal["value"])
        if len(names) != 2 or names[0] not in LEFT_ROOMS or names[1] not in RIGHT_ROOMS:
            cause = text("Choose one of {left}, and then one of {right}.")
            raise Refused(cause.fill(left=", ".join(LEFT_ROOMS), right=", ".join(RIGHT_ROOMS)))
        return names


class RoomPair(_Pair):
    """Buttons to choose two rooms whose doors line up. `value` is their names."""

    def _do_choose(self, at: int, name: str) -> None:
        self.value = [name if side == at else old for side, old in enumerate(self.value)]

    def _draw(self) -> Scene:
        tiles, sides = TileSet.default(), (text("On the left"), text("On the right"))
        choices = [
            {
                "name": sides[at],
                "note": drawing.effect(tiles[self.value[at]]),
                "buttons": [
                    button(
                        tiles[name].title,
                        "choose",
                        style="pressed" * (name == self.value[at]),
                        at=at,
                        name=name,
                    )
                    for name in names
                ],
            }
            for at, names in enumerate((LEFT_ROOMS, RIGHT_ROOMS))
        ]
        return {"title": text("Two rooms"), "choices": choices}


class DoorOrPassage(_Pair):
    """Those two rooms joined each way, side by side, with every line of their scores."""

    @property
    def points(self) -> tuple[int, int]:
        """What the two rooms score by a door, and by a passage."""
        left, right = self.value
        door, passage = (sum(it.points for it in pair(left, right, way)) for way in (False, True))
        return door, passage

    def _draw(self) -> Scene:
        left, right = self.value
        columns = []
        for passage, name in ((False, text("By a door")), (True, text("By a passage"))):
            built = pair(left, right, passage)
            lines = [told(line, signed(line.points)) for each in built for line in each.lines]
            total = counted("{n} point", "{n} points", self.points[passage])
            shown = step([pictures.plan(None, built[-1].castle)], lines)
            columns.append({"name": name, "total": total, "step": shown})
        return {"title": text("Door or passage"), "columns": columns}
