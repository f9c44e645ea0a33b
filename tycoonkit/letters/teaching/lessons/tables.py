"""Setting a lesson's table."""

from typing import Any

from tycoonkit.core.text import Text, text
from tycoonkit.letters.game import Game
from tycoonkit.letters.options import Judge, Rules
from tycoonkit.letters.position import Position
from tycoonkit.teach import Attempt, Prediction


def table(*after: str, judge: Judge = "referee", **position: Any) -> Game:
    """Ada and Bo in this position, once the moves `after` have been played."""
    game = Game(["Ada", "Bo"], seed=0, rules=Rules(judge=judge), position=Position(**position))
    for move in after:
        game.play(move)
    return game


def dollars(money: int) -> Text:
    return text("${money}", money=money)


def earnings(*choices: int, seat: int = 0) -> Prediction:
    """How much a seat gains."""

    def answer(attempt: Attempt) -> Text:
        return dollars(attempt.gains[seat])

    return Prediction([dollars(choice) for choice in choices], answer)


def winner() -> Prediction:
    both = text("Both")

    def answer(attempt: Attempt) -> object:
        first, *others = attempt.game.winners
        return both if others else attempt.game.players[first]

    return Prediction(["Ada", "Bo", both], answer)
