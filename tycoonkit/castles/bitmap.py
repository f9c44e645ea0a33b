"""A castle as big integers with a bit for each cell, so one shift tests every place at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.shapes import OPPOSITE, SIDES, STEPS, Cell, Edge

_MARGIN = 10  # wider than any room, so that no shift wraps round to the next row


class Bitmap:
    """Each table by side marks the cells whose wall on that side would meet the thing named."""

    def __init__(self, tiles: Sequence[Tile], passages: Sequence[Tile]) -> None:
        self._tiles, self._passages = tiles, passages
        self._left = min(tile.x for tile in tiles) - _MARGIN
        self._top = min(tile.y for tile in tiles) - _MARGIN
        right = max(tile.x + tile.layout.width for tile in tiles) + _MARGIN
        bottom = max(tile.y + tile.layout.height for tile in tiles) + _MARGIN
        self.width = -(-(right - self._left) // 16) * 16  # few widths, so stencils are reused
        self._everything = (1 << self.width * (bottom - self._top)) - 1
        self.built = self._covered(tiles)
        self.taken = self.built | self._covered(passages)

    def place(self, x: int, y: int) -> int:
        return (y - self._top) * self.width + x - self._left

    def covered_by(self, tile: Tile) -> int:
        return _stencil(tile.layout.cells, self.width) << self.place(tile.x, tile.y)

    def cells(self, bits: int) -> Iterator[Cell]:
        """The cells that are set, row by row."""
        digits = bin(bits)[:1:-1]
        at = digits.find("1")
        while at >= 0:
            yield at % self.width + self._left, at // self.width + self._top
            at = digits.find("1", at + 1)

    def hitting(self, bits: int, cells: Iterable[Cell]) -> int:
        """The places for a tile's corner from which one of these cells lands on `bits`."""
        hits = 0
        for x, y in cells:
            hits |= bits >> y * self.width + x
        return hits

    def meeting(self, by_side: dict[str, int], edges: Iterable[Edge]) -> int:
        """The places for a tile's corner from which one of these edges meets the table's."""
        hits = 0
        for x, y, side in edges:
            hits |= by_side[side] >> y * self.width + x
        return hits

    @cached_property
    def walls(self) -> dict[str, int]:
        return self._across((tile, tile.layout.walls) for tile in (*self._tiles, *self._passages))

    @cached_property
    def fences(self) -> dict[str, int]:
        return self._across((tile, tile.layout.fence) for tile in self._tiles)

    @cached_property
    def doors(self) -> tuple[dict[str, int], dict[str, int]]:
        """Upstairs and downstairs."""
        return self._doors(down=False), self._doors(down=True)

    @cached_property
    def stairs(self) -> dict[str, int]:
        flights = (tile for tile in self._tiles if tile.room.piece == "stairs")
        return self._across((tile, tile.layout.doors) for tile in flights)

    @cached_property
    def outside(self) -> int:
        return self.spread(1, self.taken)

    def spread(self, bits: int, walls: int) -> int:
        """Every cell that can be walked to from `bits`. Bit 0 is always outside the castle."""
        free, width = self._everything & ~walls, self.width
        while True:
            # Adding carries a set bit along a whole run of free cells in one step.
            wider = (bits | (bits + free ^ free) | bits >> 1 | bits << width | bits >> width) & free
            if wider == bits:
                return bits
            bits = wider

    def enclosed(self, walls: int) -> Iterator[int]:
        """Each empty area that `walls` cut off from the outside."""
        left = self._everything & ~walls & ~self.spread(1, walls)
        while left:
            area = self.spread(left & -left, walls)
            yield area
            left ^= area

    def clearings(self, taken: int) -> tuple[int, int]:
        """The cells that lie in an empty square of 2×2, and in one of 4×4."""
        width, small = self.width, self._everything & ~taken
        small &= small >> 1
        small &= small >> width
        large = small & small >> 2
        large &= large >> 2 * width
        large |= large << 2
        large |= large << 2 * width
        small, large = small | small << 1, large | large << 1
        return small | small << width, large | large << width

    def way_out(self, door: Edge) -> int:
        """The cells in a straight line from a door, for as long as the map lasts."""
        x, y, side = door
        column, row = x - self._left, y - self._top
        if side in "EW":
            run = (1 << column) - 1 if side == "W" else (1 << self.width) - (2 << column)
            return run << row * self.width
        line = self._everything // ((1 << self.width) - 1) << column
        above = (1 << row * self.width) - 1
        return (
            line & above
            if side == "N"
            else line >> (row + 1) * self.width << (row + 1) * self.width
        )

    def _covered(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.covered_by, tiles))

    def _doors(self, down: bool) -> dict[str, int]:
        def on_floor(tile: Tile) -> tuple[Edge, ...]:
            doors = zip(tile.layout.doors, tile.doors, strict=True)
            return tuple(door for door, placed in doors if tile.is_downstairs(placed) == down)

        return self._across((tile, on_floor(tile)) for tile in self._tiles)

    def _across(self, edges: Iterable[tuple[Tile, tuple[Edge, ...]]]) -> dict[str, int]:
        by_side = dict.fromkeys(SIDES, 0)
        for tile, own in edges:
            corner = self.place(tile.x, tile.y)
            for side, stencil in _edge_stencils(own, self.width):
                dx, dy = STEPS[side]
                by_side[OPPOSITE[side]] |= stencil << corner + dy * self.width + dx
        return by_side


@lru_cache(maxsize=1024)
def _stencil(cells: tuple[Cell, ...], width: int) -> int:
    return sum(1 << y * width + x for x, y in cells)


@lru_cache(maxsize=8192)
def _edge_stencils(edges: tuple[Edge, ...], width: int) -> tuple[tuple[str, int], ...]:
    sides = dict.fromkeys(side for _, _, side in edges)
    return tuple(
        (side, sum(1 << y * width + x for x, y, its in edges if its == side)) for side in sides
    )
