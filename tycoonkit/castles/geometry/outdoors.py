"""The empty ground of a castle: its entrances, its courtyards, and what lies beyond the water."""

from __future__ import annotations

from collections.abc import Iterator

from tycoonkit.castles.geometry.plan import FloorPlan
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.shapes import Cell, Edge, around, facing

_WATER_WIDTH = 2


def open_doors(plan: FloorPlan) -> Iterator[tuple[Tile, Edge]]:
    """Each door that faces an empty cell."""
    cells = plan.cells
    for (x, y, _), join in plan.doors.items():
        if (x, y) not in cells:
            yield join.tile, join.door


def entrances(plan: FloorPlan) -> Iterator[tuple[Tile, Edge]]:
    """Each unjoined upstairs door from which the outside can be reached."""
    bitmap = plan.bitmap
    for tile, door in open_doors(plan):
        if not tile.is_downstairs(door) and bitmap.outside >> bitmap.place(*facing(door)[:2]) & 1:
            yield tile, door


def enclosed(plan: FloorPlan) -> Iterator[tuple[Cell, ...]]:
    """Each empty area that the tiles cut off from the outside. Passages do not count as walls."""
    bitmap = plan.bitmap
    return (tuple(bitmap.cells(area)) for area in bitmap.enclosed(bitmap.built))


def courtyards(plan: FloorPlan) -> Iterator[tuple[Cell, ...]]:
    """Each enclosed empty area that a door opens on. Neither water nor a passage encloses one."""
    doorsteps = {facing(door)[:2] for _, door in open_doors(plan)}
    banks = {
        bank
        for water in plan.waters
        for cell in water.cells
        for bank in around(cell)
        if _depth(water, bank) >= -_WATER_WIDTH
    }
    for cells in enclosed(plan):
        if not doorsteps.isdisjoint(cells) and banks.isdisjoint(cells):
            yield cells


def is_beyond(water: Tile, tile: Tile) -> bool:
    """Whether any of `tile` lies past the far bank of a moat or the barbican."""
    far_corner = tile.x + tile.layout.width - 1, tile.y + tile.layout.height - 1
    return _depth(water, (tile.x, tile.y)) >= 0 or _depth(water, far_corner) >= 0


def cells_beyond(water: Tile, tile: Tile) -> list[Cell]:
    return [cell for cell in tile.cells if _depth(water, cell) >= 0]


def _depth(water: Tile, cell: Cell) -> int:
    """How far past the far bank a cell is: 0 for the first row of dry land."""
    x, y = cell[0] - water.x, cell[1] - water.y
    return (y - water.layout.height, -1 - x, -1 - y, x - water.layout.width)[water.turns]
