"""Why some prices are better than others: what the round's purchases would then be."""

from __future__ import annotations

from collections import Counter
from random import Random
from typing import NamedTuple

from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.moves import Build, Price, Take
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.state import Phase
from tycoonkit.castles.teaching.analysis.estimates import after_prices, is_extra, ware_of
from tycoonkit.castles.teaching.analysis.naming import REWARDS
from tycoonkit.castles.teaching.analysis.playouts import after, lead, play_on
from tycoonkit.castles.view import View, preview
from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text, counted, joined, listed, text

_GUESSES = 5  # at the rivals' bonus cards


class Purchase(NamedTuple):
    """A seat's action. With no room, it takes the money."""

    seat: int
    room: Room | None = None
    price: int = 0
    points: int = 0
    reward: Text | None = None  # the first that it earns, or a favor that it counts for


Round = tuple[Purchase, ...]


def explain_prices(view: View, played: Price, best: Price) -> tuple[Text, Text]:
    """The fault, and the reason."""
    ours, theirs = _likely_rounds(view, played, best)
    seats = dict.fromkeys(it.seat for it in (*ours, *theirs))
    changed = [seat for seat in seats if _of(ours, seat) != _of(theirs, seat)]
    if not changed:
        fault = text("Other prices would do better against some of the cards that rivals may hold.")
        return fault, fault
    ours, theirs = _without_rewards_of(theirs, ours), _without_rewards_of(ours, theirs)
    rivals = [seat for seat in changed if seat != view.builder]
    told = rivals[:1] + ([view.builder] if view.builder in changed else [])
    outcome = text("At your prices, {purchases}.", purchases=_purchases(view, ours, told))
    remedy = text("At the best prices, {purchases}.")
    # A purchase tells its own price, so only a room that is now left unsold needs its new one.
    before, now, sold = _prices(view, played), _prices(view, best), [it.room for it in theirs]
    unsold = [it.room for it in ours if it.seat in told and it.room not in sold]
    if moved := [room for room in now if room in unsold and before[room] != now[room]]:
        tags = listed(text("the {room} at {price:,}", room=it.title, price=now[it]) for it in moved)
        remedy = text("With {prices}, {purchases}.", prices=tags)
    remedy = remedy.fill(purchases=_purchases(view, theirs, told))
    if (more := _takings(view, theirs) - _takings(view, ours)) > 0:
        remedy = joined(remedy, text("You would be paid {money:,} more.", money=more))
    fault = text("Other prices would leave you a better purchase.")
    if rivals:
        fault = text("At your prices, {purchases}.", purchases=_purchases(view, ours, rivals[:1]))
    return fault, joined(outcome, remedy)


def _without_rewards_of(other: Round, purchases: Round) -> Round:
    """A reward that a seat gets in both rounds is no difference between them, so it goes unsaid."""
    shared = [(it.seat, it.reward) for it in other]
    return tuple(
        it._replace(reward=None) if (it.seat, it.reward) in shared else it for it in purchases
    )


def _prices(view: View, move: Price) -> dict[Room, int]:
    slots = zip(after_prices(view, move).market, view.prices, strict=True)
    return {offer.room: price for offer, price in slots if offer}


def _likely_rounds(view: View, played: Price, best: Price) -> tuple[Round, Round]:
    """The commonest pair of rounds, among the guesses in which `best` does better."""
    pairs, telling = [], []
    for guess in range(_GUESSES):
        world = view.imagine(Random(guess))
        ours, theirs = after(world, played), after(world, best)
        play_on(ours, view.round)
        play_on(theirs, view.round)
        pairs.append((_round(ours), _round(theirs)))
        if lead(theirs, view.builder) > lead(ours, view.builder):
            telling.append(pairs[-1])
    return Counter(telling or pairs).most_common(1)[0][0]


def _round(game: AnyGame) -> Round:
    purchases = []
    for state, move in zip(game.timeline.states, game.moves, strict=False):
        view = game.engine.view(state, state.seat)
        if isinstance(move, Take):
            purchases.append(Purchase(state.seat))
        elif isinstance(move, Build) and state.phase == Phase.TURN and not is_extra(view, move):
            purchases.append(_purchase(view, move))
    return tuple(purchases)


def _purchase(view: View, move: Build) -> Purchase:
    assert view.seat is not None
    ware, built = ware_of(view, move), preview(view, move)
    gains = [REWARDS[tile.kind] for tile in built.completed if tile.kind in REWARDS]
    buyer = view.me._replace(castle=built.castle)
    for favor in (FAVORS[name] for name in view.favors):
        if favor.measure(buyer, view.rules) > favor.measure(view.me, view.rules):
            gains.append(text("a step towards “{favor}”", favor=favor.title))
    return Purchase(view.seat, ware.room, ware.price, built.points, next(iter(gains), None))


def _takings(view: View, purchases: Round) -> int:
    return sum(it.price for it in purchases if it.seat != view.seat)


def _of(purchases: Round, seat: int) -> list[Purchase]:
    return [it for it in purchases if it.seat == seat]


def _purchases(view: View, purchases: Round, seats: list[int]) -> Text:
    clauses = []
    for seat in seats:
        first, *extra = map(_action, _of(purchases, seat))
        for action in extra:
            first = text("{first}, then in an extra turn {second}", first=first, second=action)
        clauses.append(_clause(view, seat).fill(action=first))
    if len(clauses) == 1:
        return clauses[0]
    return text("{rival}, and {you}", rival=clauses[0], you=clauses[1])


def _clause(view: View, seat: int) -> Text:
    if seat == view.seat:
        return text("you could {action}")
    if len(view.players) == 2:
        return text("your rival would likely {action}")
    place = (seat - view.builder) % len(view.players)
    if place == 1:
        return text("the first buyer would likely {action}")
    if place == 2:
        return text("the second buyer would likely {action}")
    return text("the third buyer would likely {action}")


def _action(purchase: Purchase) -> Text:
    if not purchase.room:
        return text("take 5,000 from the bank")
    gain = counted("{n} point", "{n} points", purchase.points)
    if purchase.reward:
        gain = listed([gain, purchase.reward])
    sentence = text("buy the {room} for {price:,} ({gain})")
    return sentence.fill(room=purchase.room.title, price=purchase.price, gain=gain)
