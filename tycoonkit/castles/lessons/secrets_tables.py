"""What the Secrets lessons share. Each switches on only the modules that it teaches."""

from collections.abc import Callable

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.options import Rules
from tycoonkit.castles.state import Player
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Prediction

MOATS = Rules(moats=True)
PASSAGES = Rules(passages=True)
SWANS = Rules(new_rooms=True, swans=True)

THREE_ROOMS = ["build Poet’s Corner @8,12", "build Amber Snug @8,10", "build Page’s Bunk @10,10"]
RING = ["moat east", "moat west", "moat north"]
SALON_AND_SNUG = ["build Lily Salon @3,0", "build Amber Snug @1,-2 r2"]
ROUND_THE_CORNER = "build Corner passage @3,-2 r2"  # between those two
FULL_SET = ["white", "black", "red", "blue", "green"]


def ada(attempt: Attempt) -> Player:
    player: Player = attempt.game.state.players[0]
    return player


def castle(attempt: Attempt) -> Castle:
    return ada(attempt).castle


def measured(favor: str) -> Callable[[Attempt], int]:
    """How much Ada has of what a favor counts."""
    return lambda attempt: FAVORS[favor].measure(ada(attempt), attempt.game.view(0).rules)


def awarded(rule: str) -> Callable[[Attempt], int]:
    """What Ada has scored by one rule."""
    return lambda attempt: sum(it.points for it in attempt.lines if (it.rule, it.seat) == (rule, 0))


def yes_or_no(holds: Callable[[Attempt], object]) -> Prediction:
    yes, no = text("Yes"), text("No")
    return Prediction([yes, no], lambda attempt: yes if holds(attempt) else no)


def in_marks(choices: list[int], answer: Callable[[Attempt], int]) -> Prediction:
    def marks(money: int) -> Text:
        return text("{money:,} marks", money=money)

    return Prediction(list(map(marks, choices)), lambda attempt: marks(answer(attempt)))
