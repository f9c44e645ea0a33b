"""Setting a lesson's table, and asking things of a try. The learner is Ada, in seat 0."""

from collections.abc import Callable, Iterable
from typing import Any

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.game import Game
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.options import Rules
from tycoonkit.castles.position import Position
from tycoonkit.castles.state import Player
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Need, Prediction


def table(*after: str, rules: Rules | None = None, players: int = 2, **position: Any) -> Game:
    """This position, once the moves `after` have been played."""
    names = ["Ada", "Bo", "Cy", "Di"][:players]
    game = Game(names, seed=0, rules=rules, position=Position(**position))
    for move in after:
        game.play(move)
    return game


def gain(attempt: Attempt) -> int:
    return attempt.gain


def cites(rule: str, otherwise: Text) -> Need:
    """The try must bring this rule into the log."""
    return Need(lambda attempt: any(line.rule == rule for line in attempt.lines), rule, otherwise)


def predict(choices: Iterable[object], answer: Callable[[Attempt], object] = gain) -> Prediction:
    return Prediction(list(choices), answer)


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
