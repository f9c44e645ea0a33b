"""The master: it plays the expert's best moves ahead, with guessed cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate, pairwise
from math import ceil
from random import Random
from typing import NamedTuple

from tycoonkit.core.simulation.search import Search, Trial
from tycoonkit.letters.bots import win_model
from tycoonkit.letters.bots.evaluation import Rated, rated_moves, weighed
from tycoonkit.letters.bots.forecast import Forecast
from tycoonkit.letters.bots.rollout import Plan, Rollout, RolloutSetUp
from tycoonkit.letters.components import DECK, PRICES, in_order, without
from tycoonkit.letters.engine import buyable, paid
from tycoonkit.letters.moves import Buy, Discard, Move, Spell, Swap
from tycoonkit.letters.state import Holdings, Phase
from tycoonkit.letters.view import View, bonus_in, open_swaps, unseen_cards
from tycoonkit.letters.word import HAND, POOL

BUDGET = 5000  # turns played ahead
_MOST_PLANS = 16
_DECIDED = 2.0  # a lead of so many times the forecast's doubt wins 98% of games


class _Effort(NamedTuple):
    share: float  # of the budget
    trust: float


# A search gains most on words and patents in a close race to the goal. Elsewhere the expert is
# seldom far wrong, and a wide search would mostly pick out lucky moves.
_CRUCIAL, _ROUTINE = _Effort(1.0, 10.0), _Effort(0.2, 30.0)
_SWAP = _Effort(0.25, 0.0)  # judged by the word that it leads to


def master(view: View, rng: Random, budget: int = BUDGET) -> Move:
    """Plays ahead to its own next word, or for three rounds when the end is near."""
    if view.phase == Phase.CHALLENGE or (view.last_round and view.phase != Phase.ACT):
        return rated_moves(view)[0][1]
    set_up = RolloutSetUp(view)
    crucial = set_up.racing and view.phase != Phase.REFILL and _close(set_up)
    rated = rated_moves(view, listed=12 if crucial else 4)
    plain = [pair for pair in rated if not isinstance(pair[1], Swap)]
    if open_swaps(view):
        this_turn = RolloutSetUp(view, this_turn_only=True)
        swap = _best(this_turn, _swaps(view, plain[0][1]), _SWAP, budget, rng)
        if isinstance(swap, Swap):
            return swap
    return _best(set_up, _plans(set_up, plain), _CRUCIAL if crucial else _ROUTINE, budget, rng)


def _best(
    set_up: RolloutSetUp, plans: list[tuple[float, Plan]], effort: _Effort, budget: int, rng: Random
) -> Move:
    few = min(1, (len(plans) + 2) / 10)  # a few plans are told apart sooner
    search = Search(
        shortlist=lambda _: plans,
        trials=partial(_trials, set_up),
        budget=ceil(budget * effort.share * few),
        trust=effort.trust,
    )
    best: Plan = search(set_up.view, rng)
    return best.move


def _close(set_up: RolloutSetUp) -> bool:
    view, rounds = set_up.view, set_up.rounds
    ends = [it.score + rounds * win_model.income(it.patents, 0) for it in view.holdings]
    return abs(ends.pop(view.turn) - max(ends)) < _DECIDED * win_model.doubt(rounds + 1)


def _swaps(view: View, otherwise: Move) -> list[tuple[float, Plan]]:
    plans = [Plan(otherwise, view.hand, view.pool, view.holdings, unspelled=True)]
    for swap in open_swaps(view):
        hand = view.hand if swap.from_pool else without(view.hand, swap.card)
        pool = without(view.pool, swap.card) if swap.from_pool else view.pool
        plans.append(Plan(swap, hand, pool, view.holdings, unspelled=True))
    return [(0.0, plan) for plan in plans]


def _plans(set_up: RolloutSetUp, rated: list[Rated]) -> list[tuple[float, Plan]]:
    """Of moves that leave the same table, only the first."""
    forecast = Forecast(set_up.view)
    plans: dict[object, tuple[float, Plan]] = {}
    for value, move in rated:
        for plan in _endings(forecast, move, set_up.racing):
            plans.setdefault((plan.kept, plan.pool, plan.holdings), (value, plan))
    return list(plans.values())[:_MOST_PLANS]


def _endings(forecast: Forecast, move: Move, racing: bool) -> Iterator[Plan]:
    """The rest of the turn as the expert would play it, and in a race with the dearest patent."""
    view = forecast.view
    hand, pool, holdings, purchases = view.hand, view.pool, view.holdings, [""]
    match move:
        case Discard(cards):
            yield Plan(move, without(hand, cards), pool, holdings)
            return
        case Buy(letter):
            purchases = [letter]
        case Spell(laid):
            hand = without(hand, "".join(word.taken_from(HAND) for word in laid))
            pool = without(pool, "".join(word.taken_from(POOL) for word in laid))
            holdings = paid(laid, holdings, view.turn, view.rules, bonus_in(view))
            purchases = [weighed(forecast, move)[1]]
            if racing and (offers := buyable(laid, holdings, view.turn)):
                purchases.append(max(offers, key=PRICES.__getitem__))
    for purchase in dict.fromkeys(purchases):
        money, stock, patents = holdings[view.turn]
        mine = Holdings(money - PRICES.get(purchase, 0), stock, in_order(patents + purchase))
        after = (*holdings[: view.turn], mine, *holdings[view.turn + 1 :])
        yield Plan(move, Forecast(replace(view, holdings=after)).best_keep(hand), pool, after)


def _trials(set_up: RolloutSetUp, view: View, rng: Random) -> Iterator[Trial]:
    """Each shuffle is dealt from every cut, so that each card comes to each place equally often."""
    unseen = unseen_cards(view)
    sizes = [0 if seat == view.turn else size for seat, size in enumerate(view.hand_sizes)]
    edges = [0, *accumulate(sizes)]
    while True:
        cards = _shuffled(unseen, rng)
        # Past the discards, which cards come back depends on the play. Any will do.
        discards, later = _shuffled(view.discards, rng), _shuffled(DECK, rng) * 3
        for cut in rng.sample(range(len(cards)), len(cards)) or [0]:
            dealt, turn = cards[cut:] + cards[:cut], rng.randrange(len(discards) or 1)
            hands = [dealt[start:end] for start, end in pairwise(edges)]
            deck = dealt[edges[-1] :] + discards[turn:] + discards[:turn] + later[cut:]
            yield partial(_try, set_up, hands, deck)


def _try(set_up: RolloutSetUp, hands: list[str], deck: str, plan: Plan) -> tuple[float, int]:
    rollout = Rollout(set_up, hands, deck, plan)
    # In a close game, this scale makes a point of lead worth a point, as it is to the expert.
    return win_model.doubt(set_up.rounds) * rollout.play_out(), rollout.turns + 1


def _shuffled(cards: str, rng: Random) -> str:
    return "".join(rng.sample(cards, len(cards)))
