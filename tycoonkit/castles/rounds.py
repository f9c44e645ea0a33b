"""The course of a round: the refill, the prices, and whose turn comes next."""

from __future__ import annotations

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import SET_UPS, UNSOLD_COINS
from tycoonkit.castles.moves import Price
from tycoonkit.castles.options import Rules
from tycoonkit.castles.state import Offer, Phase, State, Turn, say
from tycoonkit.castles.supply import draw_room, draw_swans
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import counted, excerpt, listed, text


def begin_round(state: State) -> State:
    state = state._replace(round=state.round + 1, to_move=state.builder, turn=Turn())
    offers, supply, last_round = [each for each in state.market if each], state.supply, False
    old = len(offers)
    while len(offers) < len(state.market):
        room, supply, ran_out = draw_room(supply)
        last_round |= ran_out
        if not room:
            break
        swans, supply = draw_swans(supply, room)
        offers.append(Offer(room, 0, swans))
    if new := [offer.room.title for offer in offers[old:]]:
        sentence = text("Round {round}. New for sale: {rooms}.", round=state.round)
        state = state.telling(Line(rulebook.REFILL.id, sentence.fill(rooms=listed(new))))
    if last_round:
        state = last_round_begins(state)
    solo, gaps = len(state.players) == 1, len(state.market) - len(offers)
    market = (*[None] * gaps, *(offers[::-1] if solo else offers))
    state = state._replace(market=market, supply=supply, priced=gaps, phase=Phase.PRICE)
    return _open_market(state) if solo or len(offers) < 2 else state


def last_round_begins(state: State) -> State:
    if state.last_round:
        return state
    sentence = text("The deck has run out. This is the last round.")
    return state._replace(last_round=True).telling(Line(rulebook.TRIGGER.id, sentence))


def price(state: State, move: Price) -> tuple[Price, State]:
    settled = state.market[: state.priced]
    waiting = {it.room.name.casefold(): it for it in state.market[state.priced :] if it}
    chosen = []
    for name in move.rooms or [""]:
        if name.casefold() not in waiting:
            sentence = text("“{room}” is not waiting for a price.", room=excerpt(name))
            raise IllegalMove(rulebook.PRICE, sentence)
        chosen.append(waiting.pop(name.casefold()))
    market = (*settled, *chosen, *waiting.values())
    state = state._replace(market=market, priced=state.priced + len(chosen))
    if len(waiting) < 2:
        state = _open_market(_say_prices(state))
    return Price([offer.room for offer in chosen]), state


def end_turn(state: State, rules: Rules) -> State:
    seats = len(state.players)
    if state.seat != state.builder:
        return state._replace(to_move=(state.seat + 1) % seats, turn=Turn())
    if state.last_round or state.round >= rules.round_limit or state.stalled:
        return state._replace(phase=Phase.OVER, to_move=None, turn=Turn())
    unsold = tuple(offer for offer in state.market if offer)
    if seats == 1:
        return begin_round(
            state._replace(market=(None,) * len(state.market), gone=state.gone + unsold)
        )
    if unsold:
        sentence = counted(
            "{n} unsold room gains 1,000.", "{n} unsold rooms gain 1,000 each.", len(unsold)
        )
        state = state.telling(Line(rulebook.ORDER.id, sentence))
    market = tuple(
        it._replace(coins=it.coins + UNSOLD_COINS) if it else None for it in state.market
    )
    return begin_round(state._replace(market=market, builder=(state.builder + 1) % seats))


def _open_market(state: State) -> State:
    first = (state.builder + 1) % len(state.players)
    return state._replace(phase=Phase.TURN, to_move=first, priced=len(state.market))


def _say_prices(state: State) -> State:
    prices = SET_UPS[len(state.players)].prices
    tags = listed(
        text("{room} {price:,}", room=offer.room.title, price=price)
        for price, offer in zip(prices, state.market, strict=True)
        if offer
    )
    return say(state, rulebook.PRICE, text("{name} sets the prices: {prices}.", prices=tags))
