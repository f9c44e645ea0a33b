"""Setting a lesson's table, and asking things of a try. The learner is Ada, in seat 0."""

from collections.abc import Callable, Iterable
from typing import Any

from tycoonkit.castles.game import Game
from tycoonkit.castles.options import Rules
from tycoonkit.castles.position import Position
from tycoonkit.core.text import Text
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
