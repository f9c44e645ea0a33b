"""Designing a room. `Room` itself says what is wrong with it."""

from __future__ import annotations

from typing import Any

from tycoonkit.castles import art, masonry
from tycoonkit.castles.pad import whole_number
from tycoonkit.castles.rooms import KINDS, LONGEST_NAME, BadRoom, Room
from tycoonkit.castles.shapes import BY_SIZE, SIDES, STEPS, Edge
from tycoonkit.core.svg import decoration
from tycoonkit.core.text import text
from tycoonkit.widgets.castles import site
from tycoonkit.widgets.castles.tool import switch
from tycoonkit.widgets.commands import Scene, button

SIZE_NAMES = {str(size): text("{size} sq ft", size=size) for size in BY_SIZE}
_ACROSS = 8  # cells in the picture's width: the widest room, and a margin
_WALLS = {
    "N": text("Door in the top wall, column {x}, row {y}"),
    "E": text("Door in the right wall, column {x}, row {y}"),
    "S": text("Door in the bottom wall, column {x}, row {y}"),
    "W": text("Door in the left wall, column {x}, row {y}"),
}


class Designer:
    def __init__(self) -> None:
        self._typed = {"name": "", "kind": "living", "size": "200", "points": "2", "bonus": "0"}
        self._icons: set[str] = set()
        self._doors: dict[int, set[Edge]] = {size: set() for size in BY_SIZE}

    @property
    def _size(self) -> int:
        return int(self._typed["size"])

    def _do_describe(self, name: str, value: str) -> None:
        choices: dict[str, Any] = {"kind": KINDS, "size": SIZE_NAMES}
        if name in self._typed and value in choices.get(name, [value]):
            self._typed[name] = value

    def _do_icon(self, name: str) -> None:
        self._icons ^= {name}

    def _do_door(self, x: int, y: int, side: str) -> None:
        if (x, y, side) in BY_SIZE[self._size].walls:
            self._doors[self._size] ^= {(x, y, side)}

    def room(self) -> Room:
        def number(name: str) -> Any:
            read = whole_number(self._typed[name])
            return self._typed[name] if read is None else read

        return Room(
            name=" ".join(self._typed["name"].split()) or str(text("My room")),
            kind=self._typed["kind"],
            size=self._size,
            points=number("points"),
            bonus=number("bonus"),
            icons=[kind for kind in KINDS if kind in self._icons],
            doors=sorted(self._doors[self._size]),
        )

    def scene(self) -> Scene:
        typed, shape, doors = self._typed, BY_SIZE[self._size], self._doors[self._size]
        try:
            room = self.room()
            picture, said, sound = art.tile(room), site.describe(room), True
        except BadRoom as error:
            door = next(wall for wall in shape.walls if wall[2] == "S")  # never on a fence
            bare = Room(name="?", kind=typed["kind"], size=self._size, doors=[door])
            picture, said, sound = masonry.body(bare, False), error.args[0], False
        left, down = (_ACROSS - shape.width) / 2, shape.height + 1
        view = " ".join(f"{cells * art.CELL:g}" for cells in (-left, -0.5, _ACROSS, down))
        walls = [
            switch(
                _WALLS[side].fill(x=x + 1, y=y + 1),
                (x, y, side) in doors,
                "door",
                x=x,
                y=y,
                side=side,
            )
            | {
                "left": 100 * (left + x + 0.5 + STEPS[side][0] / 2) / _ACROSS,
                "top": 100 * (y + 1 + STEPS[side][1] / 2) / down,
            }
            for x, y, side in sorted(shape.walls, key=lambda wall: SIDES.index(wall[2]))
        ]
        fields: dict[str, Scene] = {
            "name": {"label": text("Name of the room"), "placeholder": text("My room")},
            "kind": {"label": text("Kind"), "choices": KINDS},
            "size": {"label": text("Size"), "choices": SIZE_NAMES},
            "points": {"label": text("Points"), "number": True},
            "bonus": {"label": text("Bonus"), "number": True},
        }
        return {
            "fields": [each | {"name": it, "value": typed[it]} for it, each in fields.items()],
            "longest": LONGEST_NAME,
            "icons": [switch(KINDS[it], it in self._icons, "icon", name=it) for it in KINDS],
            "picture": decoration(view, picture),
            "walls": walls,
            "said": said if doors else text("It needs at least one door."),
            "bad": bool(doors) and not sound,
            "done": button(text("Build with it"), "adopt", on=sound, style="primary"),
        }
