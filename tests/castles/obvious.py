"""A slow, plain reading of the rules, which shares no logic with the engine."""

from itertools import product

from tycoonkit import IllegalMove

ACROSS = {"N": (0, -1, "S"), "E": (1, 0, "W"), "S": (0, 1, "N"), "W": (-1, 0, "E")}


def facing(edges):
    return {(x + ACROSS[side][0], y + ACROSS[side][1], ACROSS[side][2]) for x, y, side in edges}


def touchable(tile):
    return [wall for wall in tile.walls if tile.name != "Barbican" or wall[1] < 18]


def is_complete(castle, tile):
    met = facing(door for other in castle.tiles + castle.passages for door in other.doors)
    return bool(tile.doors) and met.issuperset(tile.doors)


def door_bonus(castle, tile):
    doors, ends = facing(tile.doors), [facing(passage.doors) for passage in castle.passages]
    linked = set().union(*(pair for pair in ends if pair & set(tile.doors)))
    named = [it for it in castle.tiles if it != tile and it.kind in tile.room.icons]
    shares = [1 if doors & set(it.doors) else 2 if linked & set(it.doors) else 0 for it in named]
    return tile.room.bonus * sum(shares)


def points(castle, later_rooms=False):
    """What a whole castle has scored, but for the choices of its downstairs rooms."""
    total = 0
    for at, tile in enumerate(castle.tiles):
        room, complete = tile.room, is_complete(castle, tile)
        named = [other for other in castle.tiles if other.kind in room.icons]
        if tile.kind == "moat":
            rooms = castle.tiles if later_rooms else castle.tiles[:at]
            total += 3 + sum(it.kind not in ("corridor", "outdoor", "moat") for it in rooms)
        elif tile.kind == "activity":
            touching = [it for it in named if facing(tile.walls) & set(touchable(it))]
            total += room.points + room.bonus * len(touching) + 5 * complete
        elif tile.kind == "downstairs":
            total += room.points + room.bonus * len(named)
        else:
            times = 2 if tile.kind == "living" and complete else 1
            total += times * (room.points + door_bonus(castle, tile))
    return total


def look(tile):
    """What tells two placements apart. The ends of stairs differ."""
    doors = tuple(tile.doors) if tile.name == "Stairs" else frozenset(tile.doors)
    return frozenset(tile.cells), doors, frozenset(tile.fence)


def accepted(castle, room):
    """Each place that `build` accepts, of all those where any door of the room faces any door."""
    tile = castle.tiles[0]._replace(room=room, x=0, y=0)
    targets = facing(door for built in castle.tiles for door in built.doors)
    places = {(18, -2, 3), (-2, -2, 2), (-2, 0, 1)} | {
        (x - dx, y - dy, turns)
        for turns in range(4)
        for (dx, dy, own), (x, y, side) in product(tile._replace(turns=turns).doors, targets)
        if own == side
    }
    for place in places:
        try:
            yield castle.build(room, *place).tile
        except IllegalMove:
            continue


def entrances(castle):
    taken = {cell for tile in castle.tiles + castle.passages for cell in tile.cells}
    xs, ys = (range(min(each) - 1, max(each) + 2) for each in zip(*taken, strict=True))
    outside, edge = set(), [(xs[0], ys[0])]
    while edge:
        x, y = cell = edge.pop()
        if x in xs and y in ys and cell not in taken and cell not in outside:
            outside.add(cell)
            edge += [(x + dx, y + dy) for dx, dy, _ in ACROSS.values()]
    doors = [it for tile in castle.tiles for it in tile.doors if not tile.is_downstairs(it)]
    return {door for door in doors if facing([door]).pop()[:2] in outside}
