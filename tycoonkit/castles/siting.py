"""Where a room is best built: what it earns now, and what it leaves possible."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import cached_property
from itertools import permutations
from math import exp
from typing import NamedTuple

from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.outdoors import open_doors
from tycoonkit.castles.outlook import Outlook
from tycoonkit.castles.rooms import DRAWBRIDGE, GATE, MOATS, Room, Tile
from tycoonkit.castles.scoring import ACTIVITY_REWARD, MOAT_POINTS, counts_for_moats
from tycoonkit.castles.shapes import Edge, facing

_SHORTLIST = 3  # places of a room for which favors and bonus cards are counted
_HOPELESS = 5.0  # a place that earns this much less than the best one is not studied
_WIDE, _NARROW, _CRAMPED, _ACROSS_WATER = 1.0, 0.55, 0.15, 0.4  # how usable a door is
_RING = frozenset(MOATS)
_INSIDE = MOATS["east"].x  # the ring encloses x and y from 0 up to this


class Unfinished(NamedTuple):
    """A tile's unjoined doors, each with its doorstep's bit and its floor, and what they offer."""

    doors: list[tuple[Edge, int, bool]]
    reward: float
    bonus: int
    hallway: bool


class Surveyor:
    """Rates the places in one seat's castle, as the gain in points over building nothing."""

    def __init__(self, outlook: Outlook, castle: Castle | None = None) -> None:
        self._outlook, self._weights = outlook, outlook.weights
        self._castle = castle or outlook.player.castle
        self._passages = unused_passages(self._castle, outlook.view.rules)
        self._bitmap = self._castle._bitmap
        self._rooms = sum(map(counts_for_moats, self._castle.tiles))
        self._unbuilt = {side for side, moat in MOATS.items() if moat not in self._castle._waters}
        self._sides = (
            self._unbuilt - _spoiled(self._castle.tiles) if self._castle._waters else set()
        )
        self._drawbridge = GATE.doors[DRAWBRIDGE] if self._castle._waters else None

    def places(self, room: Room) -> list[tuple[float, Built]]:
        """The few best places for a room, best first. Its price is not counted."""
        outlook, worth = self._outlook, self._outlook.rewards
        earned = [
            (built.points + sum([worth.get(tile.kind, 0) for tile in built.completed]), built)
            for built in self._castle.options(room, rules=outlook.view.rules)
        ]
        floor = max((now for now, _ in earned), default=0) - _HOPELESS
        rated = [(now + self._prospects(it.tile), it) for now, it in earned if now >= floor]
        rated.sort(key=lambda pair: -pair[0])
        if not rated:
            return []
        common = outlook.promise(room) - self._as_it_stands
        if room.kind == "passage":
            common -= self._weights.passage * min(1, outlook.turns / 8)
        linkable = [pair for pair in rated if self._invites_passage(pair[1].tile)][:_SHORTLIST]
        shortlist = {id(pair): pair for pair in rated[:_SHORTLIST] + linkable}.values()
        best = [
            (so_far + common + outlook.estate(built.castle) + self._passage_after(built), built)
            for so_far, built in shortlist
        ]
        return sorted(best, key=lambda pair: -pair[0])

    def _passage_after(self, built: Built) -> float:
        """The gain from a passage to the new room, which can be laid in the same turn."""
        if not self._invites_passage(built.tile):
            return 0.0
        after = Surveyor(self._outlook, built.castle)
        return max([0.0, *(value for it in self._passages for value, _ in after.places(it))])

    def _invites_passage(self, tile: Tile) -> bool:
        if not self._far_ends or tile.kind == "passage":
            return False
        linked = [it for door in tile.doors for it in self._far_ends.get(door, ())]
        joined = [join.tile for join in self._castle._met_by(tile)] if linked else []
        return any(other not in joined for other in linked)

    @cached_property
    def _far_ends(self) -> dict[Edge, list[Tile]]:
        """Where a new door would be one passage away from an open door, and whose that is."""
        ends: dict[Edge, list[Tile]] = {}
        spans = [
            span
            for passage in self._passages
            for turns in passage._turns
            for span in permutations(passage._layouts[turns].doors)
        ]
        for tile, door in open_doors(self._castle) if spans else ():
            x, y, side = facing(door)
            for (x0, y0, near), (x1, y1, far) in spans:
                if near == side:
                    ends.setdefault(facing((x - x0 + x1, y - y0 + y1, far)), []).append(tile)
        return ends

    @cached_property
    def _as_it_stands(self) -> float:
        return self._prospects(None) + self._outlook.estate(self._castle)

    @cached_property
    def _unfinished(self) -> list[Unfinished]:
        joins = self._castle._joins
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
        reward = points.get(room.kind) or self._outlook.rewards.get(room.kind, 0)
        bonus = 0 if room.kind in ("activity", "downstairs") else room.bonus
        return Unfinished(doors, reward, bonus, len(room.doors) > 4)

    def _prospects(self, tile: Tile | None) -> float:
        """What the doors and the ring still promise once `tile` is built."""
        if not self._outlook.turns:
            return 0.0
        if not tile:
            return self._doors(self._unfinished, self._bitmap.taken, set()) + self._moats(None)
        tiles = self._unfinished
        if tile.kind not in ("passage", "moat"):
            tiles = [*tiles, self._opening(tile, self._castle._doors)]
        taken = self._bitmap.taken | (0 if tile.kind == "moat" else self._bitmap.covered_by(tile))
        return self._doors(tiles, taken, set(map(facing, tile.doors))) + self._moats(tile)

    def _doors(self, tiles: list[Unfinished], taken: int, joined: set[Edge]) -> float:
        weights, turns = self._weights, self._outlook.turns
        narrow, wide = self._bitmap.clearings(taken)
        hopes, upstairs, downstairs = [], 0.0, 0.0
        for doors, reward, bonus, hallway in tiles:
            chance, usable, left = 1.0, 0.0, 0
            for door, step, down in doors:
                if door in joined:
                    continue
                if wide >> step & 1:
                    ease = _ACROSS_WATER if door == self._drawbridge else _WIDE
                else:
                    ease = _NARROW if narrow >> step & 1 else _CRAMPED * (~taken >> step & 1)
                left += 1
                chance *= weights.finish * ease
                usable += ease
                if down:
                    downstairs = max(downstairs, ease)
                else:
                    upstairs += ease * (0.3 if hallway else 1)
            if left:
                bonuses = weights.door_bonus * bonus * min(usable, 2)
                hopes.append(bonuses + (chance * reward if left <= turns else 0))
        # Few turns can follow up only the best few hopes.
        hopes.sort(reverse=True)
        fading = turns / (turns + 1.5)
        worth = sum([hope * fading**rank for rank, hope in enumerate(hopes)])
        space = weights.doors * 2 * (1 - exp(-upstairs / 2)) + weights.way_down * downstairs
        return worth + space * min(1, turns / 5)

    def _moats(self, tile: Tile | None) -> float:
        """Moats pay more the later they come, so long as their sides and the supply last."""
        if not self._sides:
            return 0.0
        outlook, weights = self._outlook, self._weights
        sides, unbuilt, rooms = self._sides, self._unbuilt, self._rooms
        supply = outlook.view.stacks.get("moat", 0)
        if tile and tile.kind == "moat":
            unbuilt = {side for side in unbuilt if MOATS[side] != tile}
            sides, supply = sides & unbuilt, supply - 1
        elif tile:
            sides = sides - _spoiled([tile])
            rooms += counts_for_moats(tile) and tile.kind != "passage"
        count = 0 if sides == {"north"} and unbuilt == _RING else len(sides)
        count = min(count, supply, outlook.turns)
        safe = max(0, min(count, supply - self._rivals_moats))
        gain = MOAT_POINTS + rooms + 0.6 * (outlook.turns - count) - weights.turn
        ring = weights.turn / count if count and count == len(unbuilt) else 0
        return (safe + weights.moat * (count - safe)) * max(0, gain + ring)

    @cached_property
    def _rivals_moats(self) -> int:
        """How many more moats the rivals have room for."""
        castles = (rival.castle for rival in self._outlook.rivals)
        return sum(len(_RING - _spoiled(it.tiles)) - it._kinds["moat"] for it in castles)


def _spoiled(tiles: Iterable[Tile]) -> set[str]:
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
