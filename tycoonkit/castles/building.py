"""Building in a game: where the tile comes from, who is paid, and what it earns."""

from __future__ import annotations

from dataclasses import replace

from tycoonkit.castles import rewards, rulebook, supply
from tycoonkit.castles.castle import Built, closes_ring
from tycoonkit.castles.components import CORRIDOR_PRICE, MOAT_PRICE, SET_UPS, swans_named
from tycoonkit.castles.moves import Build
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import HALLWAY, STAIRS, Room, grammatical_number
from tycoonkit.castles.rounds import last_round_begins
from tycoonkit.castles.state import Offer, Phase, State, say
from tycoonkit.castles.tileset import NoSuchTile
from tycoonkit.core.rule import IllegalMove, Rule
from tycoonkit.core.text import Text, counted, text


def build(state: State, move: Build, rules: Rules) -> tuple[Build, State]:
    room = room_named(move.room, rules)
    castle = state.player.castle
    state = _obtain(state, room, rules)
    built = castle.build(room, move.x, move.y, move.turns, rules=rules)
    return Build.of(built.tile), _settle(state, built)


def room_named(name: str, rules: Rules) -> Room:
    try:
        return rules.tile_set[name]
    except NoSuchTile as error:
        raise IllegalMove(rulebook.ACTION, *error.args) from None


def check_action(state: State) -> None:
    if state.turn.acted:
        raise IllegalMove(rulebook.ACTION, text("You have had your action this turn."))


def _obtain(state: State, room: Room, rules: Rules) -> State:
    """Take the tile from wherever it is, and pay for it."""
    if room.kind == "passage":
        if not rules.passages:
            raise IllegalMove(rulebook.PASSAGE_SUPPLY, text("This game has no secret passages."))
        return _told(state, rulebook.PASSAGE_WHEN, text("{name} lays the {room}."), room)
    if state.phase == Phase.RING:
        return _from_stack(state, room)
    if state.phase == Phase.CORRIDOR:
        rule = rulebook.REWARDS["corridor"]
        if room not in (HALLWAY, STAIRS):
            raise IllegalMove(rule, text("The free tile must be a hallway or stairs."))
        state = _from_supply(state, room, rule)._replace(phase=Phase.TURN)
        return _told(state, rule, text("{name} builds the free {room}."), room)
    check_action(state)
    state = state._replace(turn=state.turn._replace(acted=True))
    if room.kind == "moat":
        return _buy_moat(state, room, rules)
    if room in (HALLWAY, STAIRS):
        return _pay(_from_supply(state, room, rulebook.ACTION), Offer(room), CORRIDOR_PRICE)
    for slot, offer in enumerate(state.market):
        if offer and offer.room.name == room.name:
            market = (*state.market[:slot], None, *state.market[slot + 1 :])
            price = SET_UPS[len(state.players)].prices[slot]
            return _pay(state._replace(market=market), offer, price)
    raise IllegalMove(rulebook.ACTION, text("The {room} is not for sale.", room=room.title))


def _pay(state: State, offer: Offer, price: int) -> State:
    if price > state.player.money + offer.coins:
        sentence = counted(
            "The {room} costs {price:,}, and you have only {money:,}.",
            "The {room} cost {price:,}, and you have only {money:,}.",
            grammatical_number(offer.room),
            room=offer.room.title,
            price=price,
            money=state.player.money + offer.coins,
        )
        raise IllegalMove(rulebook.PAY, sentence)
    state = state.paying(offer.coins - price)
    if state.seat == state.builder:
        sentence = text("{name} buys the {room}, and pays the bank {price:,}.")
    else:
        sentence = text("{name} buys the {room}, and pays {builder} {price:,}.")
        state = state.paying(price, state.builder)
    state = _told(state, rulebook.PAY, sentence.fill(price=price), offer.room)
    if offer.coins:
        sentence = text("{name} takes the {coins:,} that lay on it.", coins=offer.coins)
        state = say(state, rulebook.PAY, sentence)
    return _take_swans(state, offer.swans)


def _take_swans(state: State, swans: tuple[str, ...]) -> State:
    if not swans:
        return state
    state = state.with_player(
        state.player._replace(swans=tuple(sorted(state.player.swans + swans)))
    )
    sentence = text("{name} gets swans: {colours}.", colours=swans_named(swans))
    return say(state, rulebook.SWAN_DRAW, sentence)


def _from_supply(state: State, piece: Room, rule: Rule) -> State:
    pile = {"hallway": "hallways", "stairs": "stairs", "moat": "moats"}[piece.piece]
    left = getattr(state.supply, pile)
    if not left:
        raise IllegalMove(
            rule, text("The supply of this tile has run out: {room}.", room=piece.title)
        )
    return state._replace(supply=state.supply._replace(**{pile: left - 1}))


def _buy_moat(state: State, moat: Room, rules: Rules) -> State:
    if not rules.moats:
        raise IllegalMove(rulebook.MOAT_BUY, text("This game has no moats."))
    state = _pay(_from_supply(state, moat, rulebook.MOAT_BUY), Offer(moat), MOAT_PRICE)
    rule, piles = rulebook.MOAT_DISCARD, state.supply
    if piles.on_deck:
        gone = (*state.gone, Offer(piles.on_deck[0][0]))
        state = state._replace(supply=piles._replace(on_deck=piles.on_deck[1:]), gone=gone)
        return say(state, rule, text("The moat burns the top tile on the deck."))
    if piles.deck:
        state = state._replace(supply=supply.spend_card(piles))
        state = say(state, rule, text("The moat burns the deck’s top card."))
    return state if state.supply.deck else last_round_begins(state)


def _from_stack(state: State, room: Room) -> State:
    size = state.turn.stack
    if room not in supply.stack(state.supply, size):
        sentence = counted(
            "The {room} is not in this stack.",
            "The {room} are not in this stack.",
            grammatical_number(room),
            room=room.title,
        )
        raise IllegalMove(rulebook.MOAT_REWARD, sentence)
    swans, piles = supply.draw_swans(supply.shuffled_without(state.supply, size, [room]), room)
    state = state._replace(supply=piles, phase=Phase.TURN, turn=state.turn._replace(stack=0))
    state = _told(state, rulebook.MOAT_REWARD, text("{name} builds the free {room}."), room)
    return _take_swans(state, swans)


def _settle(state: State, built: Built) -> State:
    before = state.player
    state = state.with_player(
        before._replace(castle=built.castle, points=before.points + built.points)
    )
    state = state.telling(*(replace(line, seat=state.seat) for line in built.lines))
    state = rewards.earn(state, built.completed, before.castle.completed)
    if closes_ring(built):
        state = say(state, rulebook.MOAT_REWARD, text("{name} closes the ring."))
        state = rewards.owe(state, "ring")
    return state


def _told(state: State, rule: Rule, sentence: Text, room: Room) -> State:
    return say(state, rule, sentence.fill(room=room.title))
