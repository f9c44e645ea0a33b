"""Designing a room. `Room` finds what is wrong with it, and the designer says what to do."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from tycoonkit.castles.art import tiles, walls
from tycoonkit.castles.rooms import KINDS, LONGEST_NAME, MOST_POINTS, BadRoom, Room
from tycoonkit.castles.shapes import BY_SIZE, SIDES, STEPS, Edge
from tycoonkit.castles.tools.free_castle import MOST_DESIGNS, numbered
from tycoonkit.castles.tools.score_pad import whole_number
from tycoonkit.core.files import MEGABYTE, Format, field
from tycoonkit.core.output.svg import decoration
from tycoonkit.core.text import Text, text
from tycoonkit.widgets.castles.choices import describe
from tycoonkit.widgets.castles.room_picker import SIZE_NAMES
from tycoonkit.widgets.framework.commands import Button, Refused, Words, button, switch

_FORMAT = Format("tycoonkit-tile-draft", 1, text("a tile set"), MEGABYTE)
_LABELS = {
    "name": text("Name of the room"),
    "kind": text("Kind"),
    "size": text("Size"),
    "points": text("Points"),
    "bonus": text("Bonus"),
}
_CHOICES = {"kind": KINDS, "size": SIZE_NAMES}
_ACROSS = 8  # cells in the picture's width: the widest room, and a margin
_WALLS = {
    "N": text("Door in the top wall, column {x}, row {y}"),
    "E": text("Door in the right wall, column {x}, row {y}"),
    "S": text("Door in the bottom wall, column {x}, row {y}"),
    "W": text("Door in the left wall, column {x}, row {y}"),
}


class DesignField(TypedDict):
    name: str
    label: Words
    value: str
    choices: Mapping[str, Words] | None
    bad: bool


class WallButton(TypedDict):
    """A stretch of wall that may have a door. Its place is in hundredths of the picture."""

    button: Button
    left: float
    top: float


class DesignerScene(TypedDict):
    fields: list[DesignField]
    usualName: Words
    longest: int
    icons: list[Button]
    picture: str
    walls: list[WallButton]
    said: Words
    bad: bool
    warning: Words | None
    done: Button


class Unfinished(Refused):
    """What to do next, in the designer's own terms, and the field to do it in."""

    def __init__(self, advice: Text, field: str = "") -> None:
        super().__init__(advice)
        self.advice, self.field = advice, field


class Designer:
    def __init__(self) -> None:
        self._typed = {"name": "", "kind": "living", "size": "200", "points": "2", "bonus": "0"}
        self._icons: set[str] = set()
        self._doors: dict[int, set[Edge]] = {size: set() for size in BY_SIZE}
        self.edition = 0  # changes when the page must forget what was being typed

    def encode(self) -> bytes:
        doors = [[size, *door] for size, doors in self._doors.items() for door in sorted(doors)]
        return _FORMAT.encode({"typed": self._typed, "icons": sorted(self._icons), "doors": doors})

    def restore(self, data: bytes) -> None:
        """Take up an encoded draft, or raise `BadFile` and change nothing."""
        document = _FORMAT.decode(data)
        typed = field(document, "typed", dict, of=str)
        icons = field(document, "icons", list, of=str)
        doors = field(document, "doors", list, of=list)
        for name, value in typed.items():
            self._do_describe(name, value)
        self._icons = set(icons) & set(KINDS)
        for size, shape in BY_SIZE.items():
            self._doors[size] = {wall for wall in shape.walls if [size, *wall] in doors}
        self.edition += 1

    @property
    def _size(self) -> int:
        return int(self._typed["size"])

    def _do_describe(self, name: str, value: str) -> None:
        if name in self._typed and (name not in _CHOICES or value in _CHOICES[name]):
            self._typed[name] = value[: 2 * LONGEST_NAME].encode(errors="replace").decode()

    def _do_icon(self, name: str) -> None:
        self._icons ^= {name} & set(KINDS)

    def _do_door(self, x: int, y: int, side: str) -> None:
        if (x, y, side) in BY_SIZE[self._size].walls:
            self._doors[self._size] ^= {(x, y, side)}

    def room(self, designs: Sequence[Room]) -> Room:
        """The room, to go beside `designs`, or else `Unfinished`."""

        def number(name: str) -> Any:
            read = whole_number(self._typed[name])
            return self._typed[name] if read is None else read

        taken = {design.name for design in designs}
        unused = next(name for name in numbered(str(text("My room"))) if name not in taken)
        name = " ".join(self._typed["name"].split()) or unused
        if len(designs) >= MOST_DESIGNS and name not in taken:
            advice = text(
                "You have {n} designs, and there is space for no more. Close this, pick a design "
                "that you do not need, and press “Delete this design”."
            )
            raise Unfinished(advice.fill(n=len(designs)))
        try:
            return Room(
                name=name,
                kind=self._typed["kind"],
                size=self._size,
                points=number("points"),
                bonus=number("bonus"),
                icons=[kind for kind in KINDS if kind in self._icons],
                doors=sorted(self._doors[self._size]),
            )
        except BadRoom as error:
            raise Unfinished(self._advice(error.field, name), error.field) from error

    def _advice(self, wrong: str, name: str) -> Text:
        match wrong:
            case "name" if len(name) > LONGEST_NAME:
                return text("That name is too long. Use {n} letters or fewer.", n=LONGEST_NAME)
            case "name" if set(name) & set("@;"):
                return text("A room’s name cannot have @ or ; in it. Take them out.")
            case "name":
                return text("That name has a hidden character in it. Clear it, and type it again.")
            case "points":
                return text("In Points, type a whole number from −{n} to {n}.", n=MOST_POINTS)
            case "bonus" if self._typed["kind"] == "activity":
                advice = text(
                    "An activity room is noisy, so its bonus takes points away. In Bonus, type a "
                    "whole number from −{n} to 0, such as −1."
                )
                return advice.fill(n=MOST_POINTS)
            case "bonus":
                advice = text(
                    "In Bonus, type a whole number from 0 to {n}. Only an activity room’s bonus "
                    "takes points away."
                )
                return advice.fill(n=MOST_POINTS)
            case _ if self._doors[self._size]:
                return text(
                    "An outdoor room has a fence along the top, where no door can go. Tap each "
                    "door on the fence to remove it."
                )
            case _:
                return text("Your room needs a door. Tap one of the circles on its walls.")

    def _warning(self, room: Room, designs: Sequence[Room]) -> Text | None:
        """Something that is allowed, but probably not meant."""
        if any(design.name == room.name and design != room for design in designs):
            return text(
                "This will replace your other design called “{name}”. To keep both, change the "
                "name.",
                name=room.name,
            )
        if room.bonus and not room.icons:
            return text("The bonus does nothing yet. Tap the kinds of room that it counts.")
        if room.icons and not room.bonus:
            return text("The kinds that you tapped do nothing while Bonus is 0.")
        return None

    def scene(self, designs: Sequence[Room]) -> DesignerScene:
        typed, shape = self._typed, BY_SIZE[self._size]
        try:
            room = self.room(designs)
            picture, said, wrong = tiles.tile(room), describe(room), None
            warning = self._warning(room, designs)
        except Unfinished as error:
            door = next(wall for wall in shape.walls if wall[2] == "S")  # never on a fence
            bare = Room(name="?", kind=typed["kind"], size=self._size, doors=[door])
            picture, said, wrong = walls.body(bare, False), error.advice, error.field
            warning = None
        margin, height = (_ACROSS - shape.width) / 2, shape.height + 1
        view = " ".join(f"{cells * tiles.CELL:g}" for cells in (-margin, -0.5, _ACROSS, height))
        edges = sorted(shape.walls, key=lambda wall: SIDES.index(wall[2]))
        just_begun = wrong == "doors" and not self._doors[self._size]
        return DesignerScene(
            fields=[
                DesignField(
                    name=it, label=label, value=typed[it], choices=_CHOICES.get(it), bad=it == wrong
                )
                for it, label in _LABELS.items()
            ],
            usualName=text("My room"),
            longest=LONGEST_NAME,
            icons=[switch(KINDS[it], it in self._icons, "icon", name=it) for it in KINDS],
            picture=decoration(view, picture),
            walls=[self._wall_button(edge, margin, height) for edge in edges],
            said=said,
            bad=wrong is not None and not just_begun,
            warning=warning,
            done=button(text("Build with it"), "adopt", on=wrong is None, style="primary"),
        )

    def _wall_button(self, edge: Edge, margin: float, height: int) -> WallButton:
        x, y, side = edge
        across, down = STEPS[side]
        label = _WALLS[side].fill(x=x + 1, y=y + 1)
        return WallButton(
            button=switch(label, edge in self._doors[self._size], "door", x=x, y=y, side=side),
            left=100 * (margin + x + 0.5 + across / 2) / _ACROSS,
            top=100 * (y + 1 + down / 2) / height,
        )
