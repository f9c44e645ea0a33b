"""The expert's opinion of the moves open to a seat."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tycoonkit.letters.bots.forecast import POWERS, WEIGHTS, Forecast, Weights
from tycoonkit.letters.components import PRICES, without
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass, Spell, Swap
from tycoonkit.letters.rack import Laying, Rack, selections
from tycoonkit.letters.scoring import royalties
from tycoonkit.letters.solver import ranked_layings
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import (
    View,
    bonus_in,
    doubts,
    known_words,
    open_patents,
    open_swaps,
    pay_in,
)
from tycoonkit.letters.word import HAND, POOL

Rated = tuple[float, Move]
_BREADTH = 30  # how many of the best paid ways to lay a word are weighed
_PAY_TO_GIVE_UP = 4  # for better cards or fewer royalties; a power may be worth more


class Terms(NamedTuple):
    """What a play is worth, part by part."""

    pay: float
    royalties: float
    patent: float
    hand: float
    pool: float


def rated_moves(view: View, weights: Weights = WEIGHTS, listed: int = 1) -> list[Rated]:
    """The `listed` best moves, best first, with the points that each should gain by the end."""
    forecast = Forecast(view, weights)
    rated: list[Rated]
    match view.phase:
        case Phase.ACT:
            rated = _actions(forecast, listed)
        case Phase.BUY:
            rated = [(forecast.buying(letter), Buy(letter)) for letter in open_patents(view)]
            rated.append((0.0, Pass()))
        case Phase.CHALLENGE:
            # A word that stands costs the challenger $1, and pays it to the speller.
            gain = challenge_gain(forecast) if doubts(view, view.lexicon) else -2.0
            rated = [(gain, Challenge()), (0.0, Pass())]
        case Phase.PENALTY:
            cards = dict.fromkeys(view.hand)
            rated = [(forecast.keeping(without(view.hand, it)), Discard(it)) for it in cards]
        case _:
            rated = _discards(forecast, listed)
    return sorted(rated, key=lambda pair: -pair[0])[:listed]


def challenge_gain(forecast: Forecast) -> float:
    """What the speller loses if the word falls, less the royalties that it would have paid."""
    view = forecast.view
    pay = pay_in(view, view.laid)
    patent, _ = _PlayRater(forecast).patent("".join(word.cards for word in view.laid), pay.money, 0)
    return pay.money + pay.stock + patent - len(royalties(view.laid, view.patents))


def weighed(forecast: Forecast, move: Spell) -> tuple[Terms, str]:
    """A play's terms, and the patent that it is played for, if any."""
    pay = pay_in(forecast.view, move.laid)
    hand, pool = ("".join(word.taken_from(it) for word in move.laid) for it in (HAND, POOL))
    rater, total = _PlayRater(forecast), pay.money + pay.stock
    terms = rater.terms(total, pay.money, hand, pool)
    return terms, rater.patent(hand + pool, pay.money, total)[1]


class _PlayRater:
    """Weighs the plays of one rack, which have most of their parts in common."""

    def __init__(self, forecast: Forecast) -> None:
        self._forecast = forecast
        self._patents: dict[int, list[tuple[float, str]]] = {}
        self._hands: dict[str, float] = {}
        self._pools: dict[str, float] = {}

    def terms(self, total: int, money: int, from_hand: str, from_pool: str) -> Terms:
        forecast, cards = self._forecast, from_hand + from_pool
        hand, pool = without(forecast.view.hand, from_hand), without(forecast.view.pool, from_pool)
        if hand not in self._hands:
            self._hands[hand] = forecast.keeping(forecast.best_keep(hand))
        if pool not in self._pools:
            self._pools[pool] = -forecast.leaving(pool)
        owed = sum(map(cards.count, forecast.rival_patents))
        patent, letter = self.patent(cards, money, total)
        # A spare card for the patent just bought is no longer a prize.
        spare = forecast.prize(letter) if letter and letter in hand else 0.0
        kept = self._hands[hand] - spare
        return Terms(total, -forecast.rivalry * owed, patent, kept, self._pools[pool])

    def patent(self, cards: str, money: int, total: int) -> tuple[float, str]:
        """The best patent that these cards and this pay would buy, after its gain."""
        forecast, view = self._forecast, self._forecast.view
        if total not in self._patents:
            seen = set(view.hand + view.pool + "".join(word.cards for word in view.laid))
            gains = [(forecast.buying(it, total), it) for it in seen if forecast.for_sale(it)]
            self._patents[total] = sorted(gains, reverse=True)
        for gain, letter in self._patents[total]:
            if gain > 0 and letter in cards and PRICES[letter] <= forecast.me.money + money:
                return gain, letter
        return 0.0, ""


def _actions(forecast: Forecast, listed: int) -> list[Rated]:
    view, rater = forecast.view, _PlayRater(forecast)
    plays: dict[int, tuple[float, tuple[Laying, ...], str]] = {}
    for total, money, layings in _promising(forecast):
        # The first play to use just these cards is the best paid.
        if (need := sum([laying.need for laying in layings])) not in plays:
            hand = "".join([laying.from_hand for laying in layings])
            pool = "".join([laying.from_pool for laying in layings])
            plays[need] = sum(rater.terms(total, money, hand, pool)), layings, hand
    best = sorted(plays.values(), key=lambda play: -play[0])[:listed]
    rated: list[Rated] = [(value, Spell(map(Laying.word, ways))) for value, ways, _ in best]
    rated = rated or _discards(forecast, listed)
    if open_swaps(view):
        # A card that would be discarded anyway is a free chance of a better word.
        spare = without(view.hand, best[0][2]) if best else view.hand
        if unwanted := without(spare, forecast.best_keep(spare)) if forecast.turns else spare:
            card = min(unwanted, key=forecast.keeping)
            rated.append((rated[0][0] + forecast.weights.q / 2, Swap(card)))
    return rated


def _promising(forecast: Forecast) -> Iterator[tuple[int, int, tuple[Laying, ...]]]:
    """The best paid ways to lay words, then the best with each card whose power is for sale."""
    view = forecast.view
    words, rack = known_words(view), Rack(view.hand, view.pool, view.patents)
    alone, top = without(view.patents, "V"), 0
    doubling, bonus = view.rules.doubling, bonus_in(view)
    for play in islice(ranked_layings(words, rack, view.patents, doubling, bonus), _BREADTH):
        top = top or play[0]
        if play[0] < top - _PAY_TO_GIVE_UP:
            break
        yield play
    for power in POWERS:
        if power in view.hand + view.pool and forecast.turns and forecast.for_sale(power):
            prized = [word for word in words if power in word]
            yield from islice(ranked_layings(prized, rack, alone, doubling, bonus), _BREADTH // 3)


def _discards(forecast: Forecast, listed: int) -> list[Rated]:
    hand = forecast.view.hand
    keeps = (
        sorted(selections(hand), key=forecast.keeping, reverse=True) if forecast.turns else [hand]
    )
    if forecast.view.phase == Phase.ACT and len(keeps) > 1:
        keeps.remove(hand)  # these cards spell nothing
    return [(forecast.keeping(kept), Discard(without(hand, kept))) for kept in keeps[:listed]]
