"""Rooms, and the other pieces that a castle is built from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from tycoonkit.castles import shapes
from tycoonkit.castles.shapes import Cell, Edge, Layout, Shape
from tycoonkit.core.frozen import FrozenDict
from tycoonkit.core.players import is_plain_name
from tycoonkit.core.text import Text, current_language, excerpt, listed, text

KINDS = {
    "activity": text("activity"),
    "corridor": text("corridor"),
    "downstairs": text("downstairs"),
    "food": text("food"),
    "living": text("living"),
    "outdoor": text("outdoor"),
    "sleeping": text("sleeping"),
    "utility": text("utility"),
}
LONGEST_NAME = 40
MOST_POINTS = 99


class BadRoom(ValueError):
    """A room that cannot exist. The message names the room and the field."""

    def __init__(self, *args: object, field: str = "") -> None:
        super().__init__(*args)
        self.field = field


@dataclass(frozen=True, kw_only=True)
class Room:
    """A tile, before it is built.

    size: square feet, which fixes the shape.
    bonus, icons: the points for each tile of these kinds. An activity room's is a penalty for
        touching, a downstairs room's counts the whole castle, and any other's needs a door.
    doors: each `(x, y, side)`, on a straight wall of the unturned tile.
    swans: how many swan symbols it shows.
    names: its name in other languages, such as `{"zh-TW": "王座廳"}`.
    """

    name: str
    kind: str
    size: int
    points: int = 0
    bonus: int = 0
    icons: Sequence[str] = ()
    doors: Sequence[Edge]
    swans: int = 0
    names: Mapping[str, str] = field(default_factory=dict, hash=False)

    piece = ""  # which special piece it is, if it comes from no room stack

    def __post_init__(self) -> None:
        if isinstance(self.icons, list):
            object.__setattr__(self, "icons", tuple(self.icons))
        if isinstance(self.names, Mapping):
            object.__setattr__(self, "names", FrozenDict(self.names))
        if isinstance(self.doors, list | tuple):
            doors = (tuple(door) if isinstance(door, list) else door for door in self.doors)
            object.__setattr__(self, "doors", tuple(doors))
        if not self.piece:
            self._check()

    @property
    def title(self) -> Text:
        """Its name, in the reader's language."""
        return listed([_Name(self.name, tuple(self.names.items()))])

    @property
    def shape(self) -> Shape:
        """Its form, width, height, cells and straight walls, unturned."""
        return shapes.SPECIAL[self.piece] if self.piece else shapes.BY_SIZE[self.size]

    @cached_property
    def layouts(self) -> tuple[Layout, ...]:
        """Its cells, walls, doors and fence after 0, 1, 2 and 3 quarter turns clockwise."""
        _, width, height, cells, walls = self.shape
        layouts = [Layout(width, height, cells, walls, tuple(self.doors), self._fence)]
        while len(layouts) < 4:
            layouts.append(layouts[-1].turned())
        return tuple(layouts)

    @cached_property
    def distinct_turns(self) -> tuple[int, ...]:
        """The quarter turns that give different tiles."""
        if self.piece in ("stairs", "moat"):  # their two ends, or two sides, differ
            return (0, 1, 2, 3)
        forms = [(set(it.cells), set(it.doors), set(it.fence)) for it in self.layouts]
        return tuple(turns for turns, form in enumerate(forms) if form not in forms[:turns])

    @property
    def _fence(self) -> tuple[Edge, ...]:
        walls = self.shape.walls if self.kind == "outdoor" else ()
        return tuple(wall for wall in walls if wall[1:] == (0, "N"))

    def _check(self) -> None:
        def require(name: str, holds: object, needs: Text) -> None:
            if not holds:
                cause = text("Room “{room}”, field “{field}”: {needs} It is {value}.", needs=needs)
                value = excerpt(repr(getattr(self, name)), 80)
                cause = cause.fill(room=excerpt(self.name), field=name, value=value)
                raise BadRoom(cause, field=name)

        def within(name: str, least: int, most: int) -> None:
            value = getattr(self, name)
            needs = text("it must be a whole number from {least} to {most}.")
            fits = type(value) is int and least <= value <= most
            require(name, fits, needs.fill(least=least, most=most))

        def one_of(choices: object) -> Text:
            return text("choose from {choices}.", choices=choices)

        plain = text("use 1 to {most} characters, without @, ; or spare spaces.", most=LONGEST_NAME)
        require("name", _is_name(self.name), plain)
        require("names", isinstance(self.names, dict), text("give a name for each language."))
        require("names", all(map(_is_name, [*self.names, *self.names.values()])), plain)
        kinds = tuple(KINDS)
        require("kind", self.kind in kinds, one_of(", ".join(kinds)))
        sizes = one_of(", ".join(map(str, shapes.SIZES)))
        require("size", type(self.size) is int and self.size in shapes.SIZES, sizes)
        within("points", -MOST_POINTS, MOST_POINTS)
        within("bonus", *((-MOST_POINTS, 0) if self.kind == "activity" else (0, MOST_POINTS)))
        within("swans", 0, 2)
        known = isinstance(self.icons, tuple) and all(icon in kinds for icon in self.icons)
        require("icons", known, text("list some of {choices}.", choices=", ".join(kinds)))
        require("doors", isinstance(self.doors, tuple) and self.doors, text("list one or more."))
        for door in self.doors:
            where = {"door": excerpt(repr(door))}
            straight = text("{door} is not (x, y, side) on a straight wall.").fill(**where)
            require(
                "doors", door in self.shape.walls and set(map(type, door)) == {int, str}, straight
            )
            require("doors", door not in self._fence, text("{door} is on the fence.").fill(**where))
            require(
                "doors", self.doors.count(door) == 1, text("{door} is there twice.").fill(**where)
            )

    def _repr_svg_(self) -> str:
        from tycoonkit.castles.art import pictures  # which imports this module

        return pictures.room(self)

    def __getstate__(self) -> dict[str, Any]:
        return {each.name: getattr(self, each.name) for each in fields(self)}


@dataclass(frozen=True, kw_only=True, repr=False)
class Piece(Room):
    """A foyer, hallway, stairs, barbican, moat or secret passage."""

    piece: str
    label: Text

    @property
    def title(self) -> Text:
        return self.label

    def __repr__(self) -> str:
        return f"<{self.name}>"


class Tile(NamedTuple):
    """A room in its place in a castle. A cell is `(x, y)`, and an edge `(x, y, side)`.

    x, y: the top-left cell of its box, once turned. x runs to the right, and y down.
    turns: quarter turns clockwise.
    down: whether it is a hallway that lies downstairs.
    """

    room: Room
    x: int
    y: int
    turns: int = 0
    down: bool = False

    @property
    def name(self) -> str:
        """The room's name."""
        return self.room.name

    @property
    def kind(self) -> str:
        """The room's kind."""
        return self.room.kind

    @property
    def layout(self) -> Layout:
        """The room's geometry at this turn, from its own corner."""
        return self.room.layouts[self.turns]

    @property
    def cells(self) -> list[Cell]:
        """The cells that it covers."""
        return [(self.x + x, self.y + y) for x, y in self.layout.cells]

    @property
    def walls(self) -> list[Edge]:
        """The edges of its straight walls."""
        return self._placed(self.layout.walls)

    @property
    def doors(self) -> list[Edge]:
        """The edges that have doors."""
        return self._placed(self.layout.doors)

    @property
    def fence(self) -> list[Edge]:
        """The edges of an outdoor room's fence."""
        return self._placed(self.layout.fence)

    def is_downstairs(self, door: Edge) -> bool:
        """Whether one of its doors is on the lower floor."""
        if self.room.piece == "stairs":
            return door == self.doors[DARK_END]
        return self.down or self.room.kind == "downstairs"

    def _placed(self, edges: tuple[Edge, ...]) -> list[Edge]:
        left, top = self.x, self.y
        return [(left + x, top + y, side) for x, y, side in edges]

    def __repr__(self) -> str:
        return f"<{self.name} @{self.x},{self.y} r{self.turns}>"


@dataclass(frozen=True)
class _Name:
    english: str
    others: tuple[tuple[str, str], ...]

    def __str__(self) -> str:
        return dict(self.others).get(current_language(), self.english)


def grammatical_number(room: Room) -> int:
    """For `counted`, where the room is a sentence's subject: the Hallway is, the Stairs are."""
    return 2 if room.piece == "stairs" else 1


def _is_name(name: object) -> bool:
    if not isinstance(name, str) or not 0 < len(name) <= LONGEST_NAME:
        return False
    return name == " ".join(name.split()) and is_plain_name(name) and not set(name) & set("@;")


def _piece(piece: str, label: Text, kind: str, size: int, *doors: Edge) -> Piece:
    return Piece(piece=piece, name=label.template, label=label, kind=kind, size=size, doors=doors)


DARK_END, DRAWBRIDGE = 1, 3  # places among the doors of the stairs, and of the barbican

FOYER = _piece("foyer", text("Foyer"), "corridor", 125, (0, 1, "W"), (1, 0, "N"), (2, 1, "E"))
HALLWAY = _piece("hallway", text("Hallway"), "corridor", 150, *shapes.SPECIAL["hallway"].walls)
STAIRS = _piece("stairs", text("Stairs"), "corridor", 75, (0, 0, "W"), (2, 0, "E"))
_GATES = ((8, 1, "W"), (9, 0, "N"), (10, 1, "E"), (9, 4, "S"))
BARBICAN = _piece("barbican", text("Barbican"), "corridor", 125, *_GATES)
MOAT = _piece("moat", text("Moat"), "moat", 1000)
PASSAGES = (
    _piece("small", text("Small passage"), "passage", 0, (0, 0, "W"), (0, 0, "E")),
    _piece("straight", text("Straight passage"), "passage", 0, (0, 0, "W"), (2, 0, "E")),
    _piece("corner", text("Corner passage"), "passage", 0, (0, 0, "N"), (1, 1, "E")),
)
PIECES = {
    piece.name.casefold(): piece for piece in (FOYER, HALLWAY, STAIRS, BARBICAN, MOAT, *PASSAGES)
}

# The ring encloses x and y from 0 to 17.
GATE = Tile(BARBICAN, 0, 15)
MOATS = {
    "east": Tile(MOAT, 18, -2, 3),
    "north": Tile(MOAT, -2, -2, 2),
    "west": Tile(MOAT, -2, 0, 1),
}
