"""What lessons ask of a try, and what their predictions read from it."""

from collections.abc import Callable, Iterable

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.state import Player
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Need, Prediction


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


def room(name: str) -> Room:
    return TileSet.default()[name]


def completes(name: str) -> Need:
    return Need(
        lambda attempt: any(tile.name == name for tile in castle(attempt).completed),
        "complete.when",
        text("The {room} still has a free door, so it is not complete.", room=room(name).title),
    )


def price_of(attempt: Attempt, name: str) -> int:
    view = attempt.game.view()
    slots = zip(view.prices, view.market, strict=True)
    return int(next(price for price, offer in slots if offer and offer.room.name == name))


def wins(rule: str, otherwise: Text) -> Need:
    return Need(lambda attempt: list(attempt.game.winners) == [attempt.seat], rule, otherwise)


BUYS_A_ROOM = cites("score.room", text("That scored nothing. Pick one of the rooms for sale."))
