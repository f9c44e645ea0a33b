"""What the base game's lessons ask of a try."""

from tycoonkit.castles.rooms import Room
from tycoonkit.castles.teaching.lessons.tables import castle, cites
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Attempt, Need

BUYS_A_ROOM = cites("score.room", text("That scored nothing. Pick one of the rooms for sale."))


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
