"""A castle built outside any game, with its file and its link."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.rooms import GATE, LONGEST_NAME, PIECES, BadRoom, Room, Tile
from tycoonkit.castles.tileset import room_from_data, room_to_data
from tycoonkit.core.files import MEGABYTE, BadFile, Format, bad_field, damaged, field
from tycoonkit.core.packing import from_fragment, to_fragment
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, excerpt, text

CASTLE_FORMAT = Format("tycoonkit-castle", 1, text("a castle"), MEGABYTE)
MOST_TILES, MOST_DESIGNS, LONGEST_LINK = 150, 50, 8_000
STARTS = {"foyer": Castle.with_foyer, "barbican": Castle.with_barbican}
_PIECES = {piece.piece: piece for piece in PIECES.values()}


class TooLarge(BadFile):
    """More than a castle's file, or its link, can hold."""


def numbered(name: str) -> Iterator[str]:
    """The name, then "name (2)", "name (3)" and so on, each short enough for a room."""
    yield name
    for number in count(2):
        ending = f" ({number})"
        yield name[: LONGEST_NAME - len(ending)].rstrip() + ending


@dataclass(frozen=True)
class FreeCastle:
    """`designs` are the builder's own rooms, whether built or not."""

    start: str = "foyer"
    builds: tuple[Built, ...] = ()
    designs: tuple[Room, ...] = ()

    def __post_init__(self) -> None:
        if len(self.builds) > MOST_TILES:
            raise TooLarge(text("The sandbox holds at most {n} tiles.", n=MOST_TILES))
        if len(self.designs) > MOST_DESIGNS:
            raise TooLarge(text("The sandbox holds at most {n} designs.", n=MOST_DESIGNS))

    @property
    def castle(self) -> Castle:
        return self.builds[-1].castle if self.builds else STARTS[self.start]()

    @property
    def points(self) -> int:
        return sum(built.points for built in self.builds)

    def contains(self, other: FreeCastle) -> bool:
        """Whether this castle is the other one, or the other with more built on."""
        tiles = self.builds[: len(other.builds)]
        same = [it.tile for it in tiles] == [it.tile for it in other.builds]
        return same and self.start == other.start

    def with_designs_first(self, own: Iterable[Room]) -> FreeCastle:
        """This castle's designs follow `own` while there is space, renamed if need be."""
        designs = list(own)
        for room in self.designs:
            for name in numbered(room.name):
                renamed = room if name == room.name else replace(room, name=name, names={})
                if renamed in designs or all(name != each.name for each in designs):
                    designs.append(renamed)
                    break
        return replace(self, designs=tuple(dict.fromkeys(designs))[:MOST_DESIGNS])

    def with_tile(self, tile: Tile) -> FreeCastle:
        built = self.castle.build(tile.room, tile.x, tile.y, tile.turns)
        return replace(self, builds=(*self.builds, built))

    def with_castle(self, castle: Castle) -> FreeCastle:
        """The same designs, beside another castle.

        A castle does not say when its passages were laid, so any new ones come last.
        """
        free = self
        if not {*self.castle.tiles, *self.castle.passages} <= {*castle.tiles, *castle.passages}:
            free = replace(self, start="barbican" if GATE in castle.tiles else "foyer", builds=())
        standing = {*free.castle.tiles, *free.castle.passages}
        for tile in castle.tiles[1:] + castle.passages:
            if tile not in standing:
                free = free.with_tile(tile)
        return free

    def encode(self) -> bytes:
        """Every room is written out in full, so that a new tile set cannot change the castle."""
        tiles = [built.tile for built in self.builds]
        rooms = list(dict.fromkeys([*self.designs, *(t.room for t in tiles if not t.room.piece)]))
        return CASTLE_FORMAT.encode(
            {
                "start": self.start,
                "rooms": list(map(room_to_data, rooms)),
                "designs": len(self.designs),
                "builds": [[t.room.piece or rooms.index(t.room), t.x, t.y, t.turns] for t in tiles],
            }
        )

    @classmethod
    def decode(cls, data: bytes) -> FreeCastle:
        """Build it again, tile by tile, or raise `BadFile`."""
        document = CASTLE_FORMAT.decode(data)
        start, designs = field(document, "start", str), field(document, "designs", int)
        entries, builds = field(document, "rooms", list), field(document, "builds", list)
        if start not in STARTS or not 0 <= designs <= len(entries):
            raise bad_field("designs" if start in STARTS else "start")
        try:
            rooms = [room_from_data(number, entry) for number, entry in enumerate(entries, 1)]
            free = cls(start, (), tuple(dict.fromkeys(rooms[:designs])))
            for number, entry in enumerate(builds, 1):
                free = _with_entry(free, number, entry, rooms)
        except BadRoom as error:
            raise BadFile(*error.args) from error
        return free

    def link(self) -> str:
        """The file, squeezed for a URL's fragment."""
        link = to_fragment(self.encode())
        if len(link) > LONGEST_LINK:
            cause = text("This castle is too large for a link of {n:,} characters. Save a file.")
            raise TooLarge(cause.fill(n=LONGEST_LINK))
        return link

    @classmethod
    def from_link(cls, link: str) -> FreeCastle:
        if len(link) > LONGEST_LINK:
            cause = text(
                "This link is too large: it can have at most {n:,} characters. Ask for the "
                "castle as a file."
            )
            raise BadFile(cause.fill(n=LONGEST_LINK))
        data = from_fragment(link, CASTLE_FORMAT.most_bytes)
        if len(data) > CASTLE_FORMAT.most_bytes:
            cause = text("The castle in this link is too large: a castle can be at most {n} MB.")
            raise BadFile(cause.fill(n=CASTLE_FORMAT.most_bytes // MEGABYTE))
        try:
            return cls.decode(data)
        except BadFile as error:
            cause = text("The castle in this link cannot be opened. {reason}")
            raise BadFile(cause.fill(reason=error.args[0])) from error


def _with_entry(free: FreeCastle, number: int, entry: object, rooms: list[Room]) -> FreeCastle:
    def refused(cause: Text) -> BadFile:
        return damaged(text("tile {number} cannot be built. {why}", number=number, why=cause))

    shapes = ([int] * 4, [str, int, int, int])
    if not isinstance(entry, list) or list(map(type, entry)) not in shapes:
        raise refused(text("Write it as [room, x, y, turns]."))
    name, x, y, turns = entry
    room = rooms[name] if name in range(len(rooms)) else _PIECES.get(name)
    if not room:
        raise refused(text("There is no tile called “{room}”.", room=excerpt(name)))
    try:
        return free.with_tile(Tile(room, x, y, turns))
    except IllegalMove as refusal:
        raise refused(refusal.sentence) from refusal
