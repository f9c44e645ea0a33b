"""A castle's floor plan: what lies where, and what is joined to what."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from tycoonkit.castles.geometry.bitmap import Bitmap
from tycoonkit.castles.rooms import Tile
from tycoonkit.castles.shapes import Cell, Edge, facing


class Join(NamedTuple):
    """A way from one of a tile's doors into `tile`, which `door` belongs to."""

    tile: Tile
    door: Edge
    secret: bool = False


@dataclass(frozen=True)
class Plan:
    """`tiles` are the rooms and moats in the order built. Secret passages are kept apart."""

    tiles: tuple[Tile, ...]
    passages: tuple[Tile, ...] = ()

    @cached_property
    def _cells(self) -> dict[Cell, Tile]:
        return {cell: tile for tile in self.tiles + self.passages for cell in tile.cells}

    # These three are keyed by the facing edge, so a new tile looks up its own edges.

    @cached_property
    def _walls(self) -> dict[Edge, Tile]:
        return {facing(wall): tile for tile in self.tiles + self.passages for wall in tile.walls}

    @cached_property
    def _fences(self) -> dict[Edge, Tile]:
        return {facing(edge): tile for tile in self.tiles for edge in tile.fence}

    @cached_property
    def _doors(self) -> dict[Edge, Join]:
        return {facing(door): Join(tile, door) for tile in self.tiles for door in tile.doors}

    @cached_property
    def _joins(self) -> dict[Edge, Join]:
        """Where each joined door leads."""
        joins = {
            door: self._doors[door] for _, door, _ in self._doors.values() if door in self._doors
        }
        for passage in self.passages:
            one, other = self._met_by(passage)
            joins[one.door] = other._replace(secret=True)
            joins[other.door] = one._replace(secret=True)
        return joins

    @cached_property
    def _unjoined(self) -> dict[Edge, int]:
        """For each door, how many doors of its tile are still unjoined."""
        counts: dict[Edge, int] = {}
        for tile in self.tiles:
            doors = tile.doors
            counts |= dict.fromkeys(doors, sum(door not in self._joins for door in doors))
        return counts

    @cached_property
    def _kinds(self) -> Counter[str]:
        return Counter(tile.kind for tile in self.tiles)

    @cached_property
    def _cellars(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.kind == "downstairs")

    @cached_property
    def _disturbed(self) -> frozenset[str]:
        """The kinds that some activity room would be penalised for touching."""
        noisy = (tile.room for tile in self.tiles if tile.kind == "activity")
        return frozenset(kind for room in noisy for kind in room.icons)

    @cached_property
    def _waters(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if tile.room.piece in ("barbican", "moat"))

    @cached_property
    def _bitmap(self) -> Bitmap:
        return Bitmap(self.tiles, self.passages)

    def _met_by(self, tile: Tile) -> list[Join]:
        """The doors that this tile's doors meet."""
        doors = self._doors
        return [doors[door] for door in tile.doors if door in doors]

    def _joins_of(self, tile: Tile) -> list[Join]:
        return [self._joins[door] for door in tile.doors if door in self._joins]

    def __getstate__(self) -> dict[str, Any]:
        return {"tiles": self.tiles, "passages": self.passages}
