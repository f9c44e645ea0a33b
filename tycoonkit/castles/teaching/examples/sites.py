"""The castles that the explainers build."""

from collections.abc import Iterable
from functools import cache

from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.moves import Build, parse
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.tileset import TileSet


def _tiles(*places: str) -> tuple[str, ...]:
    return tuple(place if place.startswith("moat") else f"build {place}" for place in places)


# Its last two rooms shut out the east moat, and then the west.
GROWTH = _tiles(
    *("Marzipan Larder @11,16", "Honey Store @8,13", "Hallway @2,16", "Porcelain Rotunda @8,10"),
    *("Nesting Corner @9,20 r1", "Siesta Alcove @4,11", "Lily Salon @11,10", "Boot Room @8,8"),
    *("Cuckoo Parlour @3,14", "Page’s Bunk @15,11", "Peacock Gallery @-4,13"),
)

# Each hangs from a hallway by a north door, and has a side door in its second row.
LEFT_ROOMS = ("Poet’s Corner", "Moonrise Turret", "Porcelain Rotunda", "Bell Loft")
RIGHT_ROOMS = ("Lily Salon", "Hall of Flatterers", "Page’s Bunk", "Zither Room", "Fencing Lane")

# Each site's start, and the tiles that may be added to it.
YARDS = {
    "yard": (
        Castle.with_foyer(),
        _tiles(
            *("Hallway @3,1", "Poet’s Corner @3,2", "Porcelain Rotunda @7,2", "Hallway @4,5"),
            *("Small passage @6,3", "Moonrise Turret @3,-2", "Yodelling Booth @7,-2"),
            "Hallway @4,-3",
        ),
    ),
    "doorless": (
        Castle.with_foyer(),
        _tiles(
            "Marzipan Larder @3,1", "Porcelain Rotunda @5,0", "Siesta Alcove @3,-2", "Hallway @1,-1"
        ),
    ),
    "water": (
        Castle.with_barbican(),
        _tiles(
            *("Deer Park @8,20 r3", "Nesting Corner @12,22 r2", "Moon Fountain @14,20 r2"),
            *("Hallway @2,16", "Moonrise Turret @-1,15"),
        ),
    ),
    "ring": (Castle.with_barbican(), _tiles("moat east", "moat west", "moat north")),
}


@cache
def tile(notation: str) -> Tile:
    move = parse(notation)
    assert isinstance(move, Build)
    return Tile(TileSet.default()[move.room], move.x, move.y, move.turns)


def add(castle: Castle, notation: str) -> Built:
    room, x, y, turns, _ = tile(notation)
    return castle.build(room, x, y, turns)


def builds(castle: Castle, notations: Iterable[str]) -> list[Built]:
    """Each tile as it is built on the last."""
    made = []
    for notation in notations:
        made.append(add(castle, notation))
        castle = made[-1].castle
    return made


@cache
def grown(count: int) -> Castle:
    return add(grown(count - 1), GROWTH[count - 1]).castle if count else Castle.with_barbican()


def pair(left: str, right: str, passage: bool) -> list[Built]:
    """Two rooms off one hallway, joined by a door, or a cell apart with a passage."""
    places = ["Hallway @3,1", f"{left} @3,2", f"{right} @{6 + passage},2"]
    return builds(Castle.with_foyer(), _tiles(*places, *["Small passage @6,3"] * passage))[1:]
