"""The Master Builder's prices, found by playing the round out for one order after another."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import inf
from typing import NamedTuple

from tycoonkit.castles.bots.forecast import TIE_BREAK, Forecast, Weights
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.components import BANK_GIFT, MOAT_PRICE
from tycoonkit.castles.moves import Price
from tycoonkit.castles.rooms import MOAT
from tycoonkit.castles.state import Offer
from tycoonkit.castles.view import View

Order = tuple[int, ...]  # the offers by number, from the dearest slot down


class Choice(NamedTuple):
    """What a rival gains by an action, what it scores at once, and what it pays."""

    gain: float
    points: float
    price: int = 0


class Buyer:
    """What each room is worth to one seat, whatever its price turns out to be."""

    def __init__(self, forecast: Forecast, offers: Sequence[Offer], prices: Sequence[int]) -> None:
        self.forecast, self.offers, self._rater = forecast, offers, PlaceRater(forecast)
        self.rooms = [self._rated(offer) for offer in offers]
        self.moat = self._rated(Offer(MOAT)) if forecast.view.stacks.get("moat") else None
        self.choices = [
            [self._buying(room, offer.coins, price) for price in prices]
            for room, offer in zip(self.rooms, offers, strict=True)
        ]
        moat = self._buying(self.moat, 0, MOAT_PRICE)
        self.otherwise = [Choice(forecast.income(BANK_GIFT), 0), *([moat] if moat else [])]

    def _rated(self, offer: Offer) -> Choice | None:
        forecast, places = self.forecast, self._rater.places(offer.room)
        if not places:
            return None
        swans = forecast.player.swans
        gain = places[0][0] + forecast.swan_worth(swans + offer.swans) - forecast.swan_worth(swans)
        return Choice(gain, max(built.points for _, built in places))

    def _buying(self, room: Choice | None, coins: int, price: int) -> Choice | None:
        if not room or price > self.forecast.player.money + coins:
            return None
        return Choice(room.gain + self.forecast.income(coins - price), room.points, price)


def priced(view: View, weights: Weights) -> list[tuple[float, Price]]:
    """The best order found, and those that differ from it by one swap."""
    offers = [offer for offer in view.market[view.priced :] if offer]
    settled = [offer for offer in view.market[: view.priced] if offer]
    prices, seats = view.prices[-len(settled + offers) :], len(view.players)
    *rivals, builder = (
        Buyer(Forecast(view, (view.builder + step) % seats, weights), settled + offers, prices)
        for step in range(1, seats + 1)
    )
    fixed, free = tuple(range(len(settled))), range(len(settled), len(prices))

    def wanted(number: int) -> float:
        return max((room.gain for it in rivals if (room := it.rooms[number])), default=-inf)

    def rated(order: Order) -> float:
        # A rival may weigh everything, or may go for the points: the prices must suit both.
        return sum(_round(order, prices, rivals, builder, shrewd) for shrewd in (True, False)) / 2

    order = (*fixed, *sorted(free, key=wanted, reverse=True))
    while True:
        orders = [order, *(_swapped(order, *pair) for pair in combinations(free, 2))]
        values = [rated(each) for each in orders]
        if max(values) == values[0]:
            break
        order = orders[values.index(max(values))]
    rooms = [offer.room for offer in settled + offers]
    return [
        (value - TIE_BREAK if at else value, Price(rooms[number] for number in each[len(fixed) :]))
        for at, (value, each) in enumerate(zip(values, orders, strict=True))
    ]


def _swapped(order: Order, one: int, other: int) -> Order:
    swapped = list(order)
    swapped[one], swapped[other] = order[other], order[one]
    return tuple(swapped)


def _round(
    order: Order, prices: Sequence[int], rivals: Sequence[Buyer], builder: Buyer, shrewd: bool
) -> float:
    """The builder's gain from a round at these prices, less a share of the rivals'."""
    left, takings, theirs = dict(enumerate(order)), 0, 0.0
    for rival in rivals:
        choices = [(choice, -1) for choice in rival.otherwise]
        choices += [(it, slot) for slot, room in left.items() if (it := rival.choices[room][slot])]
        choice, slot = max(choices, key=lambda it: it[0].gain if shrewd else it[0].points)
        left.pop(slot, None)
        takings += choice.price
        theirs += choice.gain
    forecast = builder.forecast
    wares = [(builder.moat, MOAT_PRICE), (Choice(0, 0), -BANK_GIFT)]
    wares += [
        (builder.rooms[it], prices[slot] - builder.offers[it].coins) for slot, it in left.items()
    ]
    mine = max(
        room.gain + forecast.income(takings - cost)
        for room, cost in wares
        if room and cost <= forecast.player.money + takings
    )
    return mine - forecast.rivalry * theirs
