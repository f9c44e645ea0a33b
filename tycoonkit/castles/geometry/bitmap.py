"""A castle as big integers with a bit for each cell, so one shift tests every place at once."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache

from tycoonkit.castles.rooms import DARK_END, DRAWBRIDGE, Tile
from tycoonkit.castles.shapes import OPPOSITE, SIDES, STEPS, Cell, Edge

_MARGIN = 10  # wider than any room, so that no shift wraps round to the next row
_WAYS_OUT = 4  # enough that a tile seldom blocks them all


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
        return self._across((tile, tile.layout.fence) for tile in self._tiles if tile.layout.fence)

    @cached_property
    def doors(self) -> tuple[dict[str, int], dict[str, int]]:
        """Upstairs and downstairs."""
        upstairs, downstairs = [], []
        for tile in self._tiles:
            doors = tile.layout.doors
            if tile.room.piece == "stairs":
                upstairs.append((tile, doors[:DARK_END]))
                downstairs.append((tile, doors[DARK_END:]))
            elif tile.down or tile.room.kind == "downstairs":
                downstairs.append((tile, doors))
            else:
                upstairs.append((tile, doors))
        return self._across(upstairs), self._across(downstairs)

    @cached_property
    def beyond(self) -> int:
        """The cells past the far bank of any water."""
        beyond = 0
        for water in self._tiles:
            if water.room.piece in ("barbican", "moat"):
                right, bottom = water.x + water.layout.width - 1, water.y + water.layout.height - 1
                beyond |= self._past(
                    *(("S", bottom), ("W", water.x), ("N", water.y), ("E", right))[water.turns]
                )
        return beyond

    @cached_property
    def outer_doors(self) -> dict[str, int]:
        """The drawbridge, and the doors of the rooms beyond the water."""
        outer: list[tuple[Tile, tuple[Edge, ...]]] = []
        for tile in self._tiles:
            if tile.room.piece == "barbican":
                outer.append((tile, (tile.layout.doors[DRAWBRIDGE],)))
            elif tile.room.kind == "outdoor" and self.covered_by(tile) & self.beyond:
                outer.append((tile, tile.layout.doors))
        return self._across(outer)

    @cached_property
    def inner_doors(self) -> dict[str, int]:
        upstairs, downstairs = self.doors
        return {it: (upstairs[it] | downstairs[it]) & ~self.outer_doors[it] for it in SIDES}

    @cached_property
    def ways_out(self) -> list[int]:
        """A few clear straight lines from an upstairs door to the edge of the map."""
        ways = (
            self._line(doorstep, OPPOSITE[side])
            for side, doorsteps in self.doors[0].items()
            for doorstep in self.cells(doorsteps & ~self.taken)
        )
        clear = [way for way in ways if not way & self.taken]
        return clear[:: max(1, len(clear) // _WAYS_OUT)][:_WAYS_OUT]  # on different sides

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

    @cached_property
    def _first_column(self) -> int:
        return self._everything // ((1 << self.width) - 1)

    def _line(self, start: Cell, side: str) -> int:
        """The cells from `start` towards a side, for as long as the map lasts."""
        at = self.place(*start)
        column = at % self.width
        row = (1 << self.width) - 1 << at - column
        line = row if side in "EW" else self._first_column << column
        return line & (2 << at) - 1 if side in "NW" else line >> at << at

    def _past(self, side: str, last: int) -> int:
        """Every cell on that side of a row or a column."""
        if side in "EW":
            column = last - self._left
            row = (1 << column) - 1 if side == "W" else (1 << self.width) - (2 << column)
            return row * self._first_column
        above = (1 << (last - self._top + (side == "S")) * self.width) - 1
        return above if side == "N" else self._everything ^ above

    def _covered(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.covered_by, tiles))

    def _across(self, edges: Iterable[tuple[Tile, tuple[Edge, ...]]]) -> dict[str, int]:
        by_side = dict.fromkeys(SIDES, 0)
        for tile, own in edges:
            corner = self.place(tile.x, tile.y)
            for side, stencil in _edge_stencils(own, self.width):
                by_side[side] |= stencil << corner
        return {
            OPPOSITE[side]: _shifted(by_side[side], dy * self.width + dx)
            for side, (dx, dy) in STEPS.items()
        }


def _shifted(bits: int, by: int) -> int:
    return bits << by if by > 0 else bits >> -by


@lru_cache(maxsize=1024)
def _stencil(cells: tuple[Cell, ...], width: int) -> int:
    return sum(1 << y * width + x for x, y in cells)


@lru_cache(maxsize=8192)
def _edge_stencils(edges: tuple[Edge, ...], width: int) -> tuple[tuple[str, int], ...]:
    sides = dict.fromkeys(side for _, _, side in edges)
    return tuple(
        (side, sum(1 << y * width + x for x, y, its in edges if its == side)) for side in sides
    )
