"""What a castle's doors and ring promise, and which places for a room keep the most of it."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cached_property, lru_cache
from itertools import permutations
from math import exp
from typing import NamedTuple

from tycoonkit.castles.bots.forecast import Weights, usual_rewards
from tycoonkit.castles.castle import Built, Castle, floor_plan
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import DRAWBRIDGE, GATE, MOATS, Room, Tile
from tycoonkit.castles.scoring import ACTIVITY_REWARD, MOAT_POINTS, counts_for_moats
from tycoonkit.castles.shapes import Edge, facing

_SHORTLIST = 3  # places of a room for which favors and bonus cards are counted
_TOO_FAR_BEHIND = 5.0  # a place that earns this much less than the best one is not studied
_WIDE, _NARROW, _CRAMPED, _ACROSS_WATER = 1.0, 0.55, 0.15, 0.4  # how usable a door is
_RING = frozenset(MOATS)
_INSIDE = MOATS["east"].x  # the ring encloses x and y from 0 up to this


class Unfinished(NamedTuple):
    """A tile's unjoined doors, each with its doorstep's bit and its floor, and what they offer."""

    doors: list[tuple[Edge, int, bool]]
    reward: float
    bonus: int
    hallway: bool


class Conditions(NamedTuple):
    """All that `Openings` knows beyond the castle. It is little, so that one serves many tables."""

    weights: Weights
    turns: int
    passages: bool
    moats_score_later_rooms: bool
    moats: int  # in the supply
    rivals_moats: int  # that they have room for


class Openings:
    """One castle's prospects, in points."""

    def __init__(self, castle: Castle, conditions: Conditions) -> None:
        self._castle, self._conditions, self._plan = castle, conditions, floor_plan(castle)
        self._bitmap = self._plan.bitmap
        self._weights, self._turns = conditions.weights, conditions.turns
        self._rules = Rules(
            passages=conditions.passages, moats_score_later_rooms=conditions.moats_score_later_rooms
        )
        self.passages = unused_passages(castle, self._rules)
        self.rewards = usual_rewards(conditions.weights, conditions.turns)
        self._rooms = sum(map(counts_for_moats, castle.tiles))
        self._unbuilt = {side for side, moat in MOATS.items() if moat not in self._plan.waters}
        self._sides = self._unbuilt - blocked_sides(castle.tiles) if self._plan.waters else set()
        self._drawbridge = GATE.doors[DRAWBRIDGE] if self._plan.waters else None
        self._places: dict[Room, list[tuple[float, Built]]] = {}

    @cached_property
    def prospects(self) -> float:
        return self._prospects(None)

    def places(self, room: Room) -> list[tuple[float, Built]]:
        """The few best places for a room, each with what it adds to the prospects."""
        if (places := self._places.get(room)) is None:
            places = self._places[room] = self._shortlist(room)
        return places

    def gain(self, tile: Tile) -> float:
        """What a tile in any legal place adds to the prospects."""
        return self._prospects(tile) - self.prospects

    def _shortlist(self, room: Room) -> list[tuple[float, Built]]:
        earned = [
            (built.points + sum([self.rewards.get(it.kind, 0) for it in built.completed]), built)
            for built in self._castle.options(room, rules=self._rules)
        ]
        floor = max((now for now, _ in earned), default=0) - _TOO_FAR_BEHIND
        rated = [(now, self._prospects(it.tile), it) for now, it in earned if now >= floor]
        rated.sort(key=lambda place: -place[0] - place[1])
        linkable = [it for it in rated if self.invites_passage(it[2].tile)][:_SHORTLIST]
        shortlist = {id(place): place for place in rated[:_SHORTLIST] + linkable}.values()
        return [(later - self.prospects, built) for _, later, built in shortlist]

    def invites_passage(self, tile: Tile) -> bool:
        if not self._far_ends or tile.kind == "passage":
            return False
        linked = [it for door in tile.doors for it in self._far_ends.get(door, ())]
        joined = [join.tile for join in self._plan.met_by(tile)] if linked else []
        return any(other not in joined for other in linked)

    @cached_property
    def _far_ends(self) -> dict[Edge, list[Tile]]:
        """Where a new door would be one passage away from an open door, and whose that is."""
        ends: dict[Edge, list[Tile]] = {}
        spans = [
            span
            for passage in self.passages
            for turns in passage.distinct_turns
            for span in permutations(passage.layouts[turns].doors)
        ]
        for tile, door in open_doors(self._plan) if spans else ():
            x, y, side = facing(door)
            for (x0, y0, near), (x1, y1, far) in spans:
                if near == side:
                    ends.setdefault(facing((x - x0 + x1, y - y0 + y1, far)), []).append(tile)
        return ends

    @cached_property
    def _unfinished(self) -> list[Unfinished]:
        joins = self._plan.joins
        tiles = (self._opening(tile, joins) for tile in self._castle.tiles)
        return [tile for tile in tiles if tile.doors]

    def _opening(self, tile: Tile, joined: Container[Edge]) -> Unfinished:
        room, place = tile.room, self._bitmap.place
        doors = [
            (door, place(*facing(door)[:2]), tile.is_downstairs(door))
            for door in tile.doors
            if door not in joined
        ]
        points = {"activity": ACTIVITY_REWARD, "living": room.points + room.bonus}
        reward = points.get(room.kind) or self.rewards.get(room.kind, 0)
        bonus = 0 if room.kind in ("activity", "downstairs") else room.bonus
        return Unfinished(doors, reward, bonus, len(room.doors) > 4)

    def _prospects(self, tile: Tile | None) -> float:
        """What the doors and the ring still promise once `tile` is built."""
        if not self._turns:
            return 0.0
        if not tile:
            return self._doors(self._unfinished, self._bitmap.taken, set()) + self._moats(None)
        tiles = self._unfinished
        if tile.kind not in ("passage", "moat"):
            tiles = [*tiles, self._opening(tile, self._plan.doors)]
        taken = self._bitmap.taken | (0 if tile.kind == "moat" else self._bitmap.covered_by(tile))
        return self._doors(tiles, taken, set(map(facing, tile.doors))) + self._moats(tile)

    def _doors(self, tiles: list[Unfinished], taken: int, joined: set[Edge]) -> float:
        weights, turns = self._weights, self._turns
        narrow, wide = self._bitmap.clearings(taken)
        gains, upstairs, downstairs = [], 0.0, 0.0
        for doors, reward, bonus, hallway in tiles:
            chance, usable, left = 1.0, 0.0, 0
            for door, step, down in doors:
                if door in joined:
                    continue
                if wide >> step & 1:
                    ease = _ACROSS_WATER if door == self._drawbridge else _WIDE
                else:
                    ease = _NARROW if narrow >> step & 1 else _CRAMPED
                    ease = 0.0 if taken >> step & 1 else ease
                left += 1
                chance *= weights.finish * ease
                usable += ease
                if down:
                    downstairs = max(downstairs, ease)
                else:
                    upstairs += ease * (0.3 if hallway else 1)
            if left:
                bonuses = weights.door_bonus * bonus * min(usable, 2)
                gains.append(bonuses + (chance * reward if left <= turns else 0))
        # Few turns can follow up only the best few of them.
        gains.sort(reverse=True)
        fading = turns / (turns + 1.5)
        worth = sum([gain * fading**rank for rank, gain in enumerate(gains)])
        space = weights.doors * 2 * (1 - exp(-upstairs / 2)) + weights.way_down * downstairs
        return worth + space * min(1, turns / 5)

    def _moats(self, tile: Tile | None) -> float:
        """Moats pay more the later they come, so long as their sides and the supply last."""
        if not self._sides:
            return 0.0
        weights, turns = self._weights, self._turns
        sides, unbuilt, rooms = self._sides, self._unbuilt, self._rooms
        supply = self._conditions.moats
        if tile and tile.kind == "moat":
            unbuilt = {side for side in unbuilt if MOATS[side] != tile}
            sides, supply = sides & unbuilt, supply - 1
        elif tile:
            sides = sides - blocked_sides([tile])
            rooms += counts_for_moats(tile) and tile.kind != "passage"
        count = 0 if sides == {"north"} and unbuilt == _RING else len(sides)
        count = min(count, supply, turns)
        safe = max(0, min(count, supply - self._conditions.rivals_moats))
        gain = MOAT_POINTS + rooms + 0.6 * (turns - count) - weights.turn
        ring = weights.turn / count if count and count == len(unbuilt) else 0
        return (safe + weights.moat * (count - safe)) * max(0, gain + ring)


# Pricing, buying and every playout of a search ask about the same few castles.
openings_of = lru_cache(maxsize=64)(Openings)


def room_for_moats(castle: Castle) -> int:
    return len(_RING - blocked_sides(castle.tiles)) - floor_plan(castle).kinds["moat"]


def blocked_sides(tiles: Iterable[Tile]) -> set[str]:
    """The sides on which these tiles reach past the ring's inner bank."""
    sides = set()
    for tile in tiles:
        if tile.room.piece not in ("barbican", "moat") and tile.y < _INSIDE:
            if tile.x < 0:
                sides.add("west")
            if tile.y < 0:
                sides.add("north")
            if tile.x + tile.layout.width > _INSIDE:
                sides.add("east")
    return sides
