"""A set of room tiles, and its file."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from tycoonkit.castles.rooms import PIECES, BadRoom, Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.core.files import (
    MEGABYTE,
    BadFile,
    Format,
    StrPath,
    field,
    read_at_most,
    write_atomically,
)
from tycoonkit.core.text import excerpt, text

TILE_FORMAT = Format("tycoonkit-tiles", 1, text("a tile set"), 2 * MEGABYTE)
_DEFAULT = Path(__file__).parent / "data" / "tiles.json"


class NoSuchTile(KeyError):
    """A name that no tile of a set has."""


@dataclass(frozen=True, repr=False)
class TileSet:
    """The rooms of a game. Those that show swans are the new rooms of Secrets."""

    rooms: tuple[Room, ...]

    def __init__(self, rooms: Iterable[Room]) -> None:
        if isinstance(rooms, str) or not isinstance(rooms, Iterable):
            raise TypeError(text("Give a list of rooms, or read a file with TileSet.load(path)."))
        object.__setattr__(self, "rooms", tuple(rooms))
        taken = set(PIECES)
        for room in self.rooms:
            if not isinstance(room, Room) or room.piece:
                raise TypeError(text("A tile set holds rooms, not {given}.", given=excerpt(room)))
            if room.name.casefold() in taken:
                cause = text("Room “{room}”, field “name”: another tile has that name.")
                raise BadRoom(cause.fill(room=room.name))
            taken.add(room.name.casefold())
        for size in SIZES:
            if not any(room.size == size and not room.swans for room in self.rooms):
                raise BadRoom(text("The set needs a room of size {size} without swans.", size=size))

    @staticmethod
    def default() -> TileSet:
        """The kit's own 75 rooms, and 30 more for Secrets."""
        return _default()

    @classmethod
    def load(cls, path: StrPath) -> TileSet:
        """Read a file. A bad one raises `BadFile`, naming the tile and the field."""
        return tiles_from_data(TILE_FORMAT.decode(read_at_most(path, TILE_FORMAT.most_bytes)), cls)

    def save(self, path: StrPath) -> None:
        """Write a file to edit, with a room on each line."""
        write_atomically(path, TILE_FORMAT.encode(tiles_to_data(self)))

    def __getitem__(self, name: str) -> Room:
        """A room, or a hallway, stairs, moat or passage, by its name."""
        try:
            return self._by_name[_key(name)]
        except KeyError:
            raise NoSuchTile(
                text("There is no tile called “{room}”.", room=excerpt(name))
            ) from None

    def __contains__(self, room: object) -> bool:
        return _key(room) in self._by_name if isinstance(room, str) else room in self.rooms

    def __iter__(self) -> Iterator[Room]:
        return iter(self.rooms)

    def __len__(self) -> int:
        return len(self.rooms)

    def __repr__(self) -> str:
        return f"<TileSet of {len(self)} rooms>"

    @cached_property
    def _by_name(self) -> dict[str, Room]:
        return {room.name.casefold(): room for room in self.rooms} | PIECES


def tiles_to_data(tiles: TileSet) -> dict[str, Any]:
    return {"rooms": list(map(room_to_data, tiles))}


def tiles_from_data(document: Mapping[str, Any], cls: type[TileSet] = TileSet) -> TileSet:
    try:
        entries = field(document, "rooms", list)
        return cls(room_from_data(number, entry) for number, entry in enumerate(entries, 1))
    except BadRoom as error:
        raise BadFile(*error.args) from error


def room_to_data(room: Room) -> dict[str, Any]:
    return {name: value for name, value in room.__getstate__().items() if value}


def room_from_data(number: int, entry: object) -> Room:
    """`number` is its place in the file, from 1, for an error to name."""
    if not isinstance(entry, dict):
        cause = text("Room {number} must be a set of fields in braces. It is {value}.")
        raise BadRoom(cause.fill(number=number, value=excerpt(repr(entry))))
    known = {each.name: each for each in fields(Room)}
    name = excerpt(entry.get("name") or f"#{number}")
    for key in entry.keys() - known.keys():
        cause = text("Room “{room}”, field “{field}”: there is no such field. Use {fields}.")
        raise BadRoom(cause.fill(room=name, field=excerpt(key), fields=", ".join(known)))
    for key, each in known.items():
        if entry.get(key) in (None, "") and each.default is each.default_factory is MISSING:
            raise BadRoom(
                text("Room “{room}”, field “{field}”: it is missing.", room=name, field=key)
            )
    return Room(**entry)


def _key(name: object) -> str:
    return " ".join(str(name).split()).casefold()


@cache
def _default() -> TileSet:
    return TileSet.load(_DEFAULT)
