"""How one castle is better placed for later turns than another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tycoonkit.castles.bots.openings import blocked_sides
from tycoonkit.castles.castle import Castle, floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.rooms import MOATS, Tile
from tycoonkit.castles.shapes import facing
from tycoonkit.castles.teaching.analysis.naming import SIDES, any_of
from tycoonkit.castles.view import View
from tycoonkit.core.text import Text, counted, text


def door_differences(view: View, worse: Castle, better: Castle) -> Iterator[tuple[Text, Text]]:
    """Each as a fault of `worse` and a merit of `better`, the most telling first."""
    if view.stacks.get("moat"):
        for side in sorted(blocked_sides(worse.tiles) - blocked_sides(better.tiles)):
            fault = text("It blocks the moat on the {side} side.", side=SIDES[side[0].upper()])
            merit = text("{better} would leave room for the {side} moat, which your move blocks.")
            if MOATS[side] in better.tiles:
                merit = text("{better} would be built while it can be: your move blocks that side.")
            yield fault, merit.fill(side=SIDES[side[0].upper()])
    spoilt = {tile.name for tile in _walled_up(better)}
    for tile in _walled_up(worse):
        if tile.name not in spoilt:
            fault = text("It walls up a door of the {room}, which can then never be completed.")
            merit = text(
                "{better} would not wall up a door of the {room}, as your move does:"
                " that room can now never be completed."
            )
            yield fault.fill(room=tile.room.title), merit.fill(room=tile.room.title)
    fault = text("It leaves the castle less well placed for later turns.")
    if _has_way_down(better) and not _has_way_down(worse):
        yield fault, text("{better} would leave a door open for downstairs rooms.")
    as_near = {tile.name for tile in (*_one_door_short(worse), *worse.completed)}
    for tile in _one_door_short(better):
        if tile.name not in as_near:
            merit = text("{better} would leave the {room} one door from completion.")
            if tile == better.tiles[-1] and tile not in view.castle.tiles:
                merit = text("{better} would itself be one door from completion.")
            yield fault, merit.fill(room=tile.room.title)
    more, fewer = _roomy_doors(better), _roomy_doors(worse)
    for tile in more:
        room = tile.room
        pays = room.bonus > 0 and room.icons and room.kind not in ("activity", "downstairs")
        if pays and all(other.name != tile.name for other in fewer):
            merit = text(
                "{better} would leave space at a door of the {room}, which pays {bonus} for each"
                " {kinds} room joined to it."
            )
            kinds = any_of(room.icons)
            yield fault, merit.fill(room=room.title, bonus=room.bonus, kinds=kinds)
    if len(more) > len(fewer):
        merit = counted(
            "{better} would leave {n} door with plenty of space to build, against {fewer}.",
            "{better} would leave {n} doors with plenty of space to build, against {fewer}.",
            len(more),
        )
        yield text("It leaves too few doors with space to build."), merit.fill(fewer=len(fewer))


def _walled_up(castle: Castle) -> list[Tile]:
    """The rooms with a door that can never be joined. A hallway is not expected to be completed."""
    plan = floor_plan(castle)
    still_open = Counter(tile for tile, _ in open_doors(plan))
    rooms = (tile for tile in castle.tiles if tile.doors and tile.room.piece != "hallway")
    return [tile for tile in rooms if plan.unjoined[tile.doors[0]] > still_open[tile]]


def _one_door_short(castle: Castle) -> list[Tile]:
    plan = floor_plan(castle)
    return [tile for tile, door in open_doors(plan) if plan.unjoined[door] == 1]


def _has_way_down(castle: Castle) -> bool:
    return any(tile.is_downstairs(door) for tile, door in open_doors(floor_plan(castle)))


def _roomy_doors(castle: Castle) -> list[Tile]:
    """The tile of each door that opens on an empty square of 4×4."""
    plan = floor_plan(castle)
    _, wide = plan.bitmap.clearings(plan.bitmap.taken)
    doors = open_doors(plan)
    return [tile for tile, door in doors if wide >> plan.bitmap.place(*facing(door)[:2]) & 1]
