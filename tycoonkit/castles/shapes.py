"""The grid, and the shapes that lie on it. x runs to the right and y down."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import product
from typing import NamedTuple

Cell = tuple[int, int]
Edge = tuple[int, int, str]  # one side of one cell

SIDES = "NESW"
STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


def facing(edge: Edge) -> Edge:
    """The same edge, as the cell across it sees it."""
    x, y, side = edge
    dx, dy = STEPS[side]
    return x + dx, y + dy, OPPOSITE[side]


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + dx, cell[1] + dy) for dx, dy in STEPS.values()]


class Shape(NamedTuple):
    """`walls` are the straight ones: only they can carry a door or a fence, or touch."""

    form: str
    width: int
    height: int
    cells: tuple[Cell, ...]
    walls: tuple[Edge, ...]


class Layout(NamedTuple):
    """A room's geometry after some quarter turns, from the top-left cell of its box."""

    width: int
    height: int
    cells: tuple[Cell, ...]
    walls: tuple[Edge, ...]
    doors: tuple[Edge, ...]
    fence: tuple[Edge, ...]

    def turned(self) -> Layout:
        """One more quarter turn clockwise. The doors keep their order."""

        def edges(unturned: Iterable[Edge]) -> tuple[Edge, ...]:
            return tuple(
                (self.height - 1 - y, x, SIDES[(SIDES.index(side) + 1) % 4])
                for x, y, side in unturned
            )

        cells = tuple((self.height - 1 - y, x) for x, y in self.cells)
        return Layout(
            self.height, self.width, cells, edges(self.walls), edges(self.doors), edges(self.fence)
        )


def _shape(
    form: str,
    width: int,
    height: int,
    *,
    curve: int = 0,
    has: Callable[[int, int], bool] = lambda x, y: True,
) -> Shape:
    """`curve` is how many cells at each end of a side are not straight."""
    cells = tuple((x, y) for y, x in product(range(height), range(width)) if has(x, y))

    def straight(x: int, y: int, side: str) -> bool:
        along, length = (x, width) if side in "NS" else (y, height)
        return facing((x, y, side))[:2] not in cells and curve <= along < length - curve

    walls = tuple((x, y, side) for (x, y), side in product(cells, SIDES) if straight(x, y, side))
    return Shape(form, width, height, cells, walls)


BY_SIZE = {
    100: _shape("square", 2, 2),
    150: _shape("round", 3, 3, curve=1),
    200: _shape("oblong", 4, 2),
    250: _shape("oblong", 5, 2),
    300: _shape("L", 4, 4, has=lambda x, y: x < 2 or y >= 2),
    350: _shape("oblong", 7, 2),
    400: _shape("square", 4, 4),
    450: _shape("oblong", 6, 3),
    500: _shape("round", 5, 5, curve=2),
    600: _shape("octagon", 7, 4, curve=1),
}
SIZES = tuple(BY_SIZE)
SMALL, LARGE = SIZES[:5], SIZES[5:]

GATEHOUSE_DEPTH = 3

# The pieces that come from no room stack. A moat's and the barbican's water lies to the south.
SPECIAL = {
    "foyer": _shape("octagon", 3, 3, curve=1),
    "hallway": _shape("oblong", 6, 1),
    "stairs": _shape("oblong", 3, 1),
    "barbican": _shape("barbican", 20, 5, has=lambda x, y: y >= GATEHOUSE_DEPTH or 8 <= x <= 10),
    "moat": _shape("oblong", 20, 2),
    "small": _shape("oblong", 1, 1),
    "straight": _shape("oblong", 3, 1),
    "corner": _shape("L", 2, 2, has=lambda x, y: (x, y) != (1, 0)),
}
