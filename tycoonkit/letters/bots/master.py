"""The master: it tries many ways to play out its turn, and takes the best by a fitted model."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from operator import attrgetter
from random import Random
from statistics import fmean
from typing import NamedTuple

from tycoonkit.letters.bots.evaluation import rated_moves
from tycoonkit.letters.bots.win_model import SURE_WIN, Outcome, Value, WinModel
from tycoonkit.letters.components import PRICES, in_order, without
from tycoonkit.letters.engine import buyable, paid
from tycoonkit.letters.moves import Buy, Discard, Move, Pass, Spell, Swap
from tycoonkit.letters.rack import Laying, Rack, selections
from tycoonkit.letters.solver import ranked_layings
from tycoonkit.letters.state import Holdings, Phase
from tycoonkit.letters.view import (
    View,
    bonus_in,
    known_words,
    open_patents,
    open_swaps,
    unseen_cards,
)
from tycoonkit.letters.word import HAND, POOL

_PLAYS, _PLAYS_A_PATENT = 30, 3  # the best paid, and the best with each card that is for sale
_LAYINGS_A_PLAY = 15  # how far to look for plays that take different cards
_FINALISTS = 6  # the moves that are tried with every discard that could follow
_DRAWS, _PLAYS_A_DRAW = 14, 4  # for a swap: the likeliest new cards, and the plays with each
# A smaller gain over the expert's move is more likely the model's error, in the chance to win.
_DOUBT, _CROWDED_DOUBT = 0.001, 0.003
_VALUE = attrgetter("value")


def master(view: View, rng: Random) -> Move:
    """The expert's move, unless a model fitted on self-play finds one that wins more often."""
    experts = rated_moves(view)[0][1]
    if view.phase == Phase.CHALLENGE:
        return experts
    values = valued_moves(view)
    if values[experts].result > SURE_WIN:
        return experts  # which ends the game, where the model might play on for a larger lead
    best = next(iter(values))
    gain = values[best].result - values[experts].result
    doubt = _DOUBT if len(view.holdings) == 2 else _CROWDED_DOUBT
    # Swaps differ by the words that they allow, which are counted and not guessed.
    return best if gain > (0 if isinstance(best, Swap) else doubt) else experts


def valued_moves(view: View, also: Iterable[Move] = ()) -> dict[Move, Value]:
    """The likely moves and the legal moves in `also`, best first, in any phase but a challenge.

    Each is valued with the best patent and discard that could follow it.
    """
    experts, planner = rated_moves(view)[0][1], _Planner(view)
    likely = dict.fromkeys([experts, *_likely_moves(view)])
    plans = {move: planner.plan(view, move) for move in likely if not isinstance(move, Swap)}
    finalists = sorted(plans, key=lambda move: plans[move].value, reverse=True)[:_FINALISTS]
    moves = dict.fromkeys([experts, *finalists, *open_swaps(view), *also])
    values: dict[Move, Value] = {
        move: planner.refined(plans.get(move) or planner.plan(view, move))
        for move in moves
        if not isinstance(move, Swap)
    }
    if open_swaps(view):
        best = max([values[move] for move in finalists])
        values |= planner.swaps(list(plans.values()), best)
    ranked = sorted(moves, key=lambda move: values[move].result, reverse=True)
    return {move: values[move] for move in ranked}


def _likely_moves(view: View) -> list[Move]:
    match view.phase:
        case Phase.ACT:
            words = known_words(view)
            spells = [*_best_paid(view, words, _PLAYS), *_for_patents(view, words)]
            return [*spells, Discard(view.hand)] if spells else _discards(view.hand)[1:]
        case Phase.BUY:
            return [*map(Buy, open_patents(view)), Pass()]
        case Phase.PENALTY:
            return list(map(Discard, view.hand))
        case _:
            return _discards(view.hand)


def _discards(hand: str) -> list[Move]:
    """From no card to all of them."""
    return list(map(Discard, selections(hand)))


def _for_patents(view: View, words: list[str]) -> Iterator[Spell]:
    owned = "".join([each.patents for each in view.holdings])
    for card in dict.fromkeys(view.hand + view.pool):
        if card not in owned:
            yield from _best_paid(view, [it for it in words if card in it], _PLAYS_A_PATENT)


def _best_paid(view: View, words: list[str], most: int) -> list[Spell]:
    """Of plays that take the same cards, only the first."""
    rack = Rack(view.hand, view.pool, view.patents)
    ranked = ranked_layings(words, rack, view.patents, view.rules.doubling, bonus_in(view))
    plays: dict[int, tuple[Laying, ...]] = {}
    for _, _, layings in islice(ranked, most * _LAYINGS_A_PLAY):
        plays.setdefault(sum([laying.need for laying in layings]), layings)
        if len(plays) == most:
            break
    return [Spell(map(Laying.word, layings)) for layings in plays.values()]


class _Plan(NamedTuple):
    """How a turn may end. `spare` is the cards that may yet be kept or discarded."""

    value: Value
    outcome: Outcome
    spare: str


class _Planner:
    """Finds how best to end the turn after a move."""

    def __init__(self, view: View) -> None:
        self._view, self._value = view, WinModel(view).value
        alone = {it: self._value(Outcome(view.holdings, it, view.pool)) for it in ("", *view.hand)}
        self._wanted = {card for card in view.hand if alone[card] > alone[""]}

    def plan(self, view: View, move: Move) -> _Plan:
        """With the best patent, and keeping each card that is better alone than none."""
        hand, pool, tables = view.hand, view.pool, [view.holdings]
        match move:
            case Spell(laid):
                hand = without(hand, "".join([word.taken_from(HAND) for word in laid]))
                pool = without(pool, "".join([word.taken_from(POOL) for word in laid]))
                after = paid(laid, view.holdings, view.turn, view.rules, bonus_in(view))
                offers = buyable(laid, after, view.turn)
                tables = [after, *[_bought(after, view.turn, letter) for letter in offers]]
            case Buy(letter):
                tables = [_bought(view.holdings, view.turn, letter)]
            case Discard(cards):
                return self._valued(Outcome(view.holdings, without(hand, cards), pool))
            case Pass() if view.phase != Phase.BUY:
                return self._valued(Outcome(view.holdings, hand, pool))
        kept = in_order("".join(self._wanted.intersection(hand)))
        return max([self._valued(Outcome(it, kept, pool), hand) for it in tables], key=_VALUE)

    def refined(self, plan: _Plan) -> Value:
        """A plan's value with the best of all the discards."""
        keeps = selections(plan.spare) if plan.spare else [plan.outcome.kept]
        return max([self._value(plan.outcome._replace(kept=kept)) for kept in keeps])

    def swaps(self, plans: list[_Plan], best: Value) -> dict[Move, Value]:
        """Each swap's value: `best`, and what a new card adds to these plans on average."""
        view, swaps = self._view, open_swaps(self._view)
        cards = unseen_cards(view) if view.deck_size else view.discards
        draws = dict(Counter(cards or view.hand).most_common(_DRAWS))
        places = {swap.from_pool for swap in swaps}
        more = {(card, it): self._plans_with(card, it) for card in draws for it in places}
        before = max(map(_VALUE, plans))
        values: dict[Move, Value] = {}
        for swap in swaps:
            # The last plan is to spell nothing, which any swap allows.
            fallback = _Plan(before, Outcome(view.holdings, "", view.pool), view.hand)
            unaided = max(self._allowed_by(swap, [*plans, fallback]))
            after = [
                max([unaided, *self._allowed_by(swap, more[card, swap.from_pool])])
                for card in draws
            ]
            result, lead = (fmean(part, list(draws.values())) for part in zip(*after, strict=True))
            values[swap] = Value(
                result - before.result + best.result, lead - before.lead + best.lead
            )
        return values

    def _plans_with(self, card: str, in_pool: bool) -> list[_Plan]:
        """The best plays that one more card makes, if no card had to go for it."""
        view = self._view
        hand, pool = (view.hand, view.pool + card) if in_pool else (view.hand + card, view.pool)
        view = replace(view, hand=hand, pool=pool)
        words = [word for word in known_words(view) if card in word]
        return [self.plan(view, move) for move in _best_paid(view, words, _PLAYS_A_DRAW)]

    def _allowed_by(self, swap: Swap, plans: list[_Plan]) -> Iterator[Value]:
        """The values of those plans whose words do without the card that is swapped."""
        for _, (holdings, kept, pool), spare in plans:
            if swap.from_pool and swap.card in pool:
                yield self._value(Outcome(holdings, kept, without(pool, swap.card)))
            elif not swap.from_pool and swap.card in spare:
                still_kept = kept if spare.count(swap.card) > 1 else without(kept, swap.card)
                yield self._value(Outcome(holdings, still_kept, pool))

    def _valued(self, outcome: Outcome, spare: str = "") -> _Plan:
        return _Plan(self._value(outcome), outcome, spare)


def _bought(holdings: tuple[Holdings, ...], seat: int, letter: str) -> tuple[Holdings, ...]:
    money, stock, patents = holdings[seat]
    buyer = Holdings(money - PRICES[letter], stock, in_order(patents + letter))
    return (*holdings[:seat], buyer, *holdings[seat + 1 :])
