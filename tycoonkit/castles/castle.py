"""A castle, and building on it. No game is needed."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tycoonkit.castles import scoring
from tycoonkit.castles.geometry import outdoors, placing, search
from tycoonkit.castles.geometry.plan import FloorPlan
from tycoonkit.castles.options import Rules, checked_rules
from tycoonkit.castles.rooms import FOYER, GATE, MOAT, MOATS, Room, Tile
from tycoonkit.castles.scoring import Gain, ScoreLine
from tycoonkit.castles.shapes import Cell, Edge
from tycoonkit.core.text import excerpt, text


@dataclass(frozen=True, repr=False)
class Castle:
    """An immutable castle. Building gives a new one.

    tiles: the rooms, corridors and moats, in the order built.
    passages: the secret passages.
    """

    tiles: tuple[Tile, ...]
    passages: tuple[Tile, ...] = ()

    @classmethod
    def with_foyer(cls) -> Castle:
        """The foyer covers x and y from 0 to 2, with doors to the west, north and east."""
        return cls((Tile(FOYER, 0, 0),))

    @classmethod
    def with_barbican(cls) -> Castle:
        """The gatehouse covers x 8 to 10 and y 15 to 17. A ring would enclose 0 to 17."""
        return cls((GATE,))

    def build(
        self, room: Room, x: int, y: int, turns: int = 0, *, rules: Rules | None = None
    ) -> Built:
        """Add a room, a hallway, stairs or a passage, or raise `IllegalMove`.

        `x, y` is the top-left cell of the tile's box after `turns` quarter turns clockwise.
        """
        _check_room(room)
        if any(type(number) is not int for number in (x, y, turns)):
            raise TypeError(text("Give x, y and turns as whole numbers."))
        return self._add(
            placing.checked(floor_plan(self), Tile(room, x, y, turns % 4)), checked_rules(rules)
        )

    def build_moat(self, side: str) -> Built:
        """Add the "east", "west" or "north" moat, or raise `IllegalMove`."""
        side = str(side).lower()
        if side not in MOATS:
            raise ValueError(text("A moat goes on a free side of the ring: east, west or north."))
        return self.build(MOAT, *MOATS[side][1:4])

    def options(self, room: Room, *, rules: Rules | None = None) -> list[Built]:
        """What building `room` would give, in each legal place."""
        rules = checked_rules(rules)
        return [self._add(tile, rules) for tile in self.placements(room)]

    def placements(self, room: Room) -> list[Tile]:
        """Each legal place for `room`. Turns that look the same are listed once."""
        _check_room(room)
        return search.placements(floor_plan(self), room)

    @cached_property
    def completed(self) -> tuple[Tile, ...]:
        """The tiles whose every door is joined. A moat is never one."""
        with_doors = (tile for tile in self.tiles if tile.room.doors)
        return tuple(tile for tile in with_doors if not floor_plan(self).unjoined[tile.doors[0]])

    @cached_property
    def entrances(self) -> tuple[tuple[Tile, Edge], ...]:
        """Each external entrance, with its tile."""
        return tuple(outdoors.entrances(floor_plan(self)))

    @cached_property
    def courtyards(self) -> tuple[tuple[Cell, ...], ...]:
        """The cells of each courtyard."""
        return tuple(outdoors.courtyards(floor_plan(self)))

    @property
    def area(self) -> int:
        """In square feet, moats included."""
        return sum(tile.room.size for tile in self.tiles)

    def _add(self, tile: Tile, rules: Rules) -> Built:
        gains, completed = scoring.outcome(floor_plan(self), tile, rules.moats_score_later_rooms)
        return Built(tile, sum([gain.points for gain in gains]), tuple(completed), self, gains)

    def _repr_svg_(self) -> str:
        from tycoonkit.castles.art import pictures  # which imports this module

        return pictures.plan(self)

    def __getstate__(self) -> dict[str, Any]:
        return {"tiles": self.tiles, "passages": self.passages}  # without what is cached

    def __repr__(self) -> str:
        return f"<Castle: {', '.join(tile.name for tile in self.tiles + self.passages)}>"


def floor_plan(castle: Castle) -> FloorPlan:
    """Its look-up tables, made once. They can be changed, so bots are not handed them."""
    cached: dict[str, FloorPlan] = vars(castle)
    if "_plan" not in cached:
        cached["_plan"] = FloorPlan(castle.tiles, castle.passages)
    return cached["_plan"]


def _check_room(room: object) -> None:
    if not isinstance(room, Room):
        raise TypeError(text("Give a Room to build, not {given}.", given=excerpt(repr(room))))


@dataclass(repr=False)
class Built:
    """What comes of building a tile in one place. `Game.play` takes it as a move. It draws itself.

    tile: the room in its place.
    points: what it scores at once, the activity and living rewards included.
    completed: the tiles whose last door it joins, perhaps itself among them.
    """

    tile: Tile
    points: int
    completed: tuple[Tile, ...]
    _before: Castle
    _gains: list[Gain]

    @cached_property
    def castle(self) -> Castle:
        """The castle with the tile in it."""
        return Castle(*placing.with_tile(floor_plan(self._before), self.tile))

    @property
    def lines(self) -> tuple[ScoreLine, ...]:
        """The reasons: a `Line` for each, with the `tiles` involved. They add up to `points`."""
        return tuple(map(scoring.line, self._gains))

    def _repr_svg_(self) -> str:
        from tycoonkit.castles.art import pictures  # which imports this module

        return pictures.plan(self.castle)

    def __repr__(self) -> str:
        return f"Built({self.tile!r}, points={self.points}, completed={self.completed})"


def closes_ring(built: Built) -> bool:
    return built.tile.kind == "moat" and floor_plan(built.castle).kinds["moat"] == len(MOATS)
