"""Setting a lesson's table. The learner is Ada, in seat 0."""

from typing import Any

from tycoonkit.castles.game import Game
from tycoonkit.castles.options import Rules
from tycoonkit.castles.position import Position

# A lesson on Secrets switches on only the modules that it teaches.
MOATS = Rules(moats=True)
PASSAGES = Rules(passages=True)
SWANS = Rules(new_rooms=True, swans=True)

THREE_ROOMS = ["build Poet’s Corner @8,12", "build Amber Snug @8,10", "build Page’s Bunk @10,10"]
RING = ["moat east", "moat west", "moat north"]
SALON_AND_SNUG = ["build Lily Salon @3,0", "build Amber Snug @1,-2 r2"]
ROUND_THE_CORNER = "build Corner passage @3,-2 r2"  # between those two
FULL_SET = ["white", "black", "red", "blue", "green"]


def table(*after: str, rules: Rules | None = None, players: int = 2, **position: Any) -> Game:
    """This position, once the moves `after` have been played."""
    names = ["Ada", "Bo", "Cy", "Di"][:players]
    game = Game(names, seed=0, rules=rules, position=Position(**position))
    for move in after:
        game.play(move)
    return game
