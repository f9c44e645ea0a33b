"""Every legal place for a tile, found without trying each cell. `placing` is the judge of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import islice

from tycoonkit.castles.bitmap import Bitmap
from tycoonkit.castles.outdoors import open_doors
from tycoonkit.castles.placing import check_entrance, check_waters, checked
from tycoonkit.castles.plan import Plan
from tycoonkit.castles.rooms import DARK_END, MOATS, Room, Tile
from tycoonkit.core.rule import IllegalMove

_WAYS_OUT = 4  # enough that a tile seldom blocks them all


def placements(plan: Plan, room: Room) -> list[Tile]:
    """Turns that look the same are listed once."""
    if room.kind == "moat":
        return [moat for moat in MOATS.values() if _passes(checked, plan, moat)]
    if room.kind == "passage":
        return [tile for tile in _between_doors(plan, room) if _passes(checked, plan, tile)]
    if room.piece in ("foyer", "barbican"):
        return []
    bitmap, found = plan._bitmap, []
    ways_out = _ways_out(plan)
    for turns in room._turns:
        layout = room._layouts[turns]
        blocked = bitmap.hitting(bitmap.taken, layout.cells)
        blocked |= bitmap.meeting(bitmap.fences, layout.walls)
        blocked |= bitmap.meeting(bitmap.walls, layout.fence) if layout.fence else 0
        # Only a place that blocks every straight way out can have shut the last entrance.
        doubtful = -1
        for way in ways_out:
            doubtful &= bitmap.hitting(way, layout.cells)
        for down, joined in _joined(bitmap, room, turns):
            sure, unsure = (
                [Tile(room, x, y, turns, down) for x, y in bitmap.cells(joined & ~blocked & which)]
                for which in (~doubtful, doubtful)
            )
            found += sure + [tile for tile in unsure if _passes(check_entrance, plan, tile)]
    return [tile for tile in found if _passes(check_waters, plan, tile)] if plan._waters else found


def _joined(bitmap: Bitmap, room: Room, turns: int) -> Iterator[tuple[bool, int]]:
    """The places where doors meet and every meeting is on one floor, by `Tile.down`."""
    doors = room._layouts[turns].doors
    upstairs, downstairs = bitmap.doors
    if room.piece == "stairs":
        light, dark = doors[:DARK_END], doors[DARK_END:]
        right = bitmap.meeting(upstairs, light) | bitmap.meeting(downstairs, dark)
        wrong = bitmap.meeting(downstairs, light) | bitmap.meeting(upstairs, dark)
        yield False, right & ~wrong & ~bitmap.meeting(bitmap.stairs, doors)
        return
    up, down = bitmap.meeting(upstairs, doors), bitmap.meeting(downstairs, doors)
    yield False, down & ~up if room.kind == "downstairs" else up & ~down
    if room.piece == "hallway":
        yield True, down & ~up


def _ways_out(plan: Plan) -> list[int]:
    bitmap = plan._bitmap
    ways = (bitmap.way_out(door) for tile, door in open_doors(plan) if not tile.is_downstairs(door))
    return list(islice((way for way in ways if not way & bitmap.taken), _WAYS_OUT))


def _between_doors(plan: Plan, passage: Room) -> Iterator[Tile]:
    for turns in passage._turns:
        (x0, y0, first), (x1, y1, second) = passage._layouts[turns].doors
        for x, y, side in plan._doors:
            if side == first and (x - x0 + x1, y - y0 + y1, second) in plan._doors:
                yield Tile(passage, x - x0, y - y0, turns)


def _passes(check: Callable[[Plan, Tile], object], plan: Plan, tile: Tile) -> bool:
    try:
        check(plan, tile)
    except IllegalMove:
        return False
    return True
