"""Every legal place for a tile, found without trying each cell. `placing` is the judge of it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tycoonkit.castles.geometry.bitmap import Bitmap
from tycoonkit.castles.geometry.placing import check_entrance, checked
from tycoonkit.castles.geometry.plan import FloorPlan
from tycoonkit.castles.rooms import DARK_END, MOATS, Room, Tile
from tycoonkit.castles.shapes import Layout
from tycoonkit.core.rule import IllegalMove


def placements(plan: FloorPlan, room: Room) -> list[Tile]:
    """Turns that look the same are listed once."""
    if room.kind == "moat":
        return [moat for moat in MOATS.values() if _passes(checked, plan, moat)]
    if room.kind == "passage":
        return [tile for tile in _between_doors(plan, room) if _passes(checked, plan, tile)]
    if room.piece in ("foyer", "barbican"):
        return []
    bitmap, found = plan.bitmap, []
    for turns in room.distinct_turns:
        layout = room.layouts[turns]
        blocked = bitmap.hitting(bitmap.taken, layout.cells)
        blocked |= bitmap.meeting(bitmap.fences, layout.walls)
        blocked |= bitmap.meeting(bitmap.walls, layout.fence) if layout.fence else 0
        blocked |= _against_water(bitmap, room, layout) if bitmap.beyond else 0
        for down, joined in _joined(bitmap, room, turns):
            # Only a place that blocks every straight way out can have shut the last entrance.
            places = doubtful = joined & ~blocked
            for way in bitmap.ways_out:
                doubtful &= bitmap.hitting(way, layout.cells) if doubtful else 0
            found += [Tile(room, x, y, turns, down) for x, y in bitmap.cells(places ^ doubtful)]
            unsure = (Tile(room, x, y, turns, down) for x, y in bitmap.cells(doubtful))
            found += [tile for tile in unsure if _passes(check_entrance, plan, tile)]
    return found


def _against_water(bitmap: Bitmap, room: Room, layout: Layout) -> int:
    """The places that put an indoor room beyond the water, or join doors across it."""
    corners = (0, 0), (layout.width - 1, layout.height - 1)
    beyond = bitmap.hitting(bitmap.beyond, corners)
    wrong = ~beyond & bitmap.meeting(bitmap.outer_doors, layout.doors)
    if room.kind != "outdoor":
        return wrong | beyond
    return wrong | beyond & bitmap.meeting(bitmap.inner_doors, layout.doors)


def _joined(bitmap: Bitmap, room: Room, turns: int) -> Iterator[tuple[bool, int]]:
    """The places where doors meet and every meeting is on one floor, by `Tile.down`."""
    doors = room.layouts[turns].doors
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


def _between_doors(plan: FloorPlan, passage: Room) -> Iterator[Tile]:
    for turns in passage.distinct_turns:
        (x0, y0, first), (x1, y1, second) = passage.layouts[turns].doors
        for x, y, side in plan.doors:
            if side == first and (x - x0 + x1, y - y0 + y1, second) in plan.doors:
                yield Tile(passage, x - x0, y - y0, turns)


def _passes(check: Callable[[FloorPlan, Tile], object], plan: FloorPlan, tile: Tile) -> bool:
    try:
        check(plan, tile)
    except IllegalMove:
        return False
    return True
