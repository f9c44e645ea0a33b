"""A castle's floor plan: what lies where, and what is joined to what."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tycoonkit.castles.geometry.bitmap import Bitmap
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.shapes import Cell, Edge, facing


class Join(NamedTuple):
    """A way from one of a tile's doors into `tile`, which `door` belongs to."""

    tile: Tile
    door: Edge
    secret: bool = False


@dataclass(frozen=True)
class FloorPlan:
    """`tiles` are the rooms and moats in the order built. Secret passages are kept apart."""

    tiles: tuple[Tile, ...]
    passages: tuple[Tile, ...] = ()

    @cached_property
    def cells(self) -> dict[Cell, Tile]:
        return {cell: tile for tile in self.tiles + self.passages for cell in tile.cells}

    # These three are keyed by the facing edge, so a new tile looks up its own edges.

    @cached_property
    def walls(self) -> dict[Edge, Tile]:
        return {facing(wall): tile for tile in self.tiles + self.passages for wall in tile.walls}

    @cached_property
    def fences(self) -> dict[Edge, Tile]:
        return {facing(edge): tile for tile in self.tiles for edge in tile.fence}

    @cached_property
    def doors(self) -> dict[Edge, Join]:
        return {facing(door): Join(tile, door) for tile in self.tiles for door in tile.doors}

    @cached_property
    def joins(self) -> dict[Edge, Join]:
        """Where each joined door leads."""
        joins = {door: self.doors[door] for _, door, _ in self.doors.values() if door in self.doors}
        for passage in self.passages:
            one, other = self.met_by(passage)
            joins[one.door] = other._replace(secret=True)
            joins[other.door] = one._replace(secret=True)
        return joins

    @cached_property
    def unjoined(self) -> dict[Edge, int]:
        """For each door, how many doors of its tile are still unjoined."""
        counts: dict[Edge, int] = {}
        for tile in self.tiles:
            doors = tile.doors
            counts |= dict.fromkeys(doors, sum(door not in self.joins for door in doors))
        return counts

    @cached_property
    def kinds(self) -> Counter[str]:
        return Counter(tile.kind for tile in self.tiles)

    @cached_property
    def cellars(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.kind == "downstairs")

    @cached_property
    def disturbed(self) -> frozenset[str]:
        """The kinds that some activity room would be penalised for touching."""
        noisy = (tile.room for tile in self.tiles if tile.kind == "activity")
        return frozenset(kind for room in noisy for kind in room.icons)

    @cached_property
    def waters(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.room.piece in ("barbican", "moat"))

    @cached_property
    def bitmap(self) -> Bitmap:
        return Bitmap(self.tiles, self.passages)

    def met_by(self, tile: Tile) -> list[Join]:
        """The doors that this tile's doors meet."""
        doors = self.doors
        return [doors[door] for door in tile.doors if door in doors]

    def joins_of(self, tile: Tile) -> list[Join]:
        return [self.joins[door] for door in tile.doors if door in self.joins]
