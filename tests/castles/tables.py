"""Plain rooms and tables, simple enough to score on paper.

A 2×2 room at 3,1 joins the foyer's east door by its W, and the next one follows at 5,1.
One at -2,1 joins the west door by its E, and one at 1,-2 the north door by its S.
"""

from contextlib import contextmanager

import pytest

from tycoonkit import IllegalMove
from tycoonkit.castles import Castle, Game, Position, Room, Rules, TileSet

KINDS = ("activity", "corridor", "downstairs", "food", "living", "outdoor", "sleeping", "utility")
SIZES = (100, 150, 200, 250, 300, 350, 400, 450, 500, 600)
DOORS = {"W": (0, 0, "W"), "E": (1, 0, "E"), "N": (0, 0, "N"), "S": (0, 1, "S")}
FOYER, GATE = Castle.with_foyer(), Castle.with_barbican()


def room(kind="food", doors="WE", points=0, bonus=0, icons="", *, size=100, name="", swans=0):
    doors = [DOORS[side] for side in doors] if isinstance(doors, str) else doors
    effect = {"points": points, "bonus": bonus, "icons": icons.split(), "swans": swans}
    return Room(name=name or kind, kind=kind, size=size, doors=doors, **effect)


def plain(size, number=1):
    door = (0, 2, "W") if size == 500 else (0, 1, "W")
    return room("utility", [door], size=size, name=f"plain {size} {number}")


def castle(*builds, start=FOYER):
    for build in builds:
        start = (start.build_moat(build) if isinstance(build, str) else start.build(*build)).castle
    return start


# "food end" has one door and 1 point, so it is complete at once. "food way" has two, and 2.
TILES = TileSet(
    [
        *(room(kind, "W", 1, name=f"{kind} end") for kind in KINDS),
        *(room(kind, "WE", 2, name=f"{kind} way") for kind in KINDS),
        *(plain(size, number) for size in SIZES for number in range(1, 10)),
        room("downstairs", "WE", 4, 1, "corridor", name="vault"),
        room("living", "WE", name="one swan", swans=1),
        room("living", "WE", name="two swans", swans=2),
    ]
)
SWANS = {"new_rooms": True, "swans": True}


def table(mine=(), *, players=2, rules=None, **position):
    """Seat 0 is to move, and has built `mine`. The last seat is the Master Builder."""
    position.setdefault("castles", [[it if "@" not in it else f"build {it}" for it in mine]])
    rules = Rules(**{"tiles": TILES} | (rules or {}))
    return Game(players, seed=1, rules=rules, position=Position(**position))


def play(game, *moves):
    for move in moves:
        game.play(f"build {move}" if "@" in move else move)
    return game


def money(game):
    return [player.money for player in game.state.players]


def offered(game, verb):
    return {str(move) for move in game.legal_moves() if str(move).startswith(verb)}


def lines(built):
    return sorted((it.rule, it.points, *(tile.name for tile in it.tiles)) for it in built.lines)


@contextmanager
def refused(rule, at=None):
    with pytest.raises(IllegalMove) as caught:
        yield
    assert caught.value.rule == rule
    assert at is None or set(caught.value.at) == set(at)
    assert "{" not in str(caught.value)
