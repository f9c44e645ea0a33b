"""A table set out by hand, for a lesson, a puzzle or an experiment."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, fields
from itertools import chain
from typing import Any, TypeVar

from tycoonkit.castles import supply
from tycoonkit.castles.building import room_named
from tycoonkit.castles.castle import Castle
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.moves import Build, parse, unreadable
from tycoonkit.castles.options import Rules
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Offer, Phase, State
from tycoonkit.core.text import excerpt, text

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Position:
    """Where a game starts. Each list by seat runs from seat 0, and may stop early.

    castles: for each seat, the `build` and `moat` moves that made its castle. They earn nothing.
    market: the names of the rooms for sale, cheapest first, with "" for an empty slot.
    coins: what lies on each of those rooms.
    bonus, swans, favors: the ids of cards, the colours of swans, and the ids of favors.
    next_swans: the colours that are drawn first, by the market's rooms from the cheapest up.
    empty: the sizes whose stacks are empty.
    turn, builder: the seat to move, and the Master Builder: by default the last seat.
    pricing: whether the Master Builder has yet to set the prices.
    """

    castles: Sequence[Sequence[str]] = ()
    money: Sequence[int] = ()
    points: Sequence[int] = ()
    bonus: Sequence[Sequence[str]] = ()
    swans: Sequence[Sequence[str]] = ()
    market: Sequence[str] = ()
    coins: Sequence[int] = ()
    favors: Sequence[str] = ()
    next_swans: Sequence[str] = ()
    empty: Sequence[int] = ()
    deck_size: int = 50
    turn: int = 0
    builder: int = -1
    pricing: bool = False

    def __post_init__(self) -> None:
        for each in fields(self):
            value = _frozen(getattr(self, each.name))
            if not _fits(value, str(each.type)):
                cause = text("A position’s {name} must be {kind}, not {value}.", kind=each.type)
                raise TypeError(cause.fill(name=each.name, value=excerpt(repr(value))))
            object.__setattr__(self, each.name, value)
        for kind, known in ((self.favors, FAVORS), (list(chain(*self.bonus)), BONUS_CARDS)):
            for name in set(kind) - known.keys():
                raise ValueError(text("There is no favor or card “{name}”.", name=excerpt(name)))
        for size in set(self.empty) - set(SIZES):
            raise ValueError(text("There is no stack of size {size}.", size=size))
        if min((*self.money, *self.coins, self.deck_size, self.turn)) < 0:
            raise ValueError(text("Money, coins and counts must be whole numbers from 0 up."))


def set_out(position: Position, seats: int, seed: int, rules: Rules) -> State:
    dealt = supply.deal(seats, seed, rules)
    by_seat = (position.castles, position.money, position.points, position.bonus, position.swans)
    if max(*map(len, by_seat), position.turn + 1, position.builder + 1) > seats:
        raise ValueError(text("The position names more seats than the game has."))
    if len(position.market) > len(dealt.market):
        raise ValueError(text("The position has more rooms for sale than there are slots."))
    players = tuple(
        player._replace(
            castle=_built(player.castle, _at(position.castles, seat, ()), rules),
            money=_at(position.money, seat, player.money),
            points=_at(position.points, seat, 0),
            swans=tuple(sorted(_at(position.swans, seat, ()))),
        )
        for seat, player in enumerate(dealt.players)
    )
    state = _with_supply(position, dealt._replace(players=players), rules)
    builder, waiting = position.builder % seats, [offer for offer in state.market if offer]
    state = state._replace(
        bonus=tuple(tuple(_at(position.bonus, seat, ())) for seat in range(seats)),
        drawn=(),
        favors=tuple(position.favors),
        builder=builder,
        round=1,
        last_round=not position.deck_size,
    )
    if not position.pricing or len(waiting) < 2:
        return state._replace(phase=Phase.TURN, to_move=position.turn, priced=len(state.market))
    gaps = len(state.market) - len(waiting)
    market = (*[None] * gaps, *waiting)
    return state._replace(phase=Phase.PRICE, to_move=builder, priced=gaps, market=market)


def _with_supply(position: Position, state: State, rules: Rules) -> State:
    """With the market laid out, and all that is named taken out of the supply."""
    piles, held = state.supply, [swan for player in state.players for swan in player.swans]
    named = Counter([*held, *position.next_swans])
    if named - Counter(piles.swans):
        raise ValueError(text("The position has swans that this game does not."))
    rest = Counter(piles.swans) - named
    unnamed = [it for at, it in enumerate(piles.swans) if piles.swans[:at].count(it) < rest[it]]
    piles = piles._replace(swans=(*position.next_swans, *unnamed))
    market: list[Offer | None] = [None] * len(state.market)
    for slot, name in enumerate(position.market):
        if name:
            room = room_named(name, rules)
            if room.piece or any(offer and offer.room == room for offer in market):
                raise ValueError(text("The {room} cannot be in that slot.", room=room.title))
            swans, piles = supply.draw_swans(piles, room)
            market[~slot] = Offer(room, _at(position.coins, slot, 0), swans)
    used = [tile.room for player in state.players for tile in player.castle.tiles]
    used += [offer.room for offer in market if offer]
    pieces, cards = Counter(room.piece for room in used), list(chain(*position.bonus))
    piles = piles._replace(
        deck=piles.deck[: position.deck_size],
        spent=piles.deck[position.deck_size :],
        stacks=tuple(
            tuple(room for room in rooms if room not in used and size not in position.empty)
            for size, rooms in zip(SIZES, piles.stacks, strict=True)
        ),
        bonus=tuple(card for card in state.drawn + piles.bonus if card not in cards),
        hallways=max(0, piles.hallways - pieces["hallway"]),
        stairs=max(0, piles.stairs - pieces["stairs"]),
        moats=max(0, piles.moats - pieces["moat"]),
    )
    return state._replace(supply=piles, market=tuple(market))


def _built(castle: Castle, moves: Sequence[str], rules: Rules) -> Castle:
    for move in map(parse, moves):
        if not isinstance(move, Build):
            raise unreadable(move)
        castle = castle.build(room_named(move.room, rules), move.x, move.y, move.turns).castle
    return castle


def _at(items: Sequence[T], place: int, otherwise: T) -> T:
    return items[place] if place < len(items) else otherwise


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _fits(value: object, annotation: str) -> bool:
    if annotation.startswith("Sequence["):
        return isinstance(value, tuple) and all(_fits(item, annotation[9:-1]) for item in value)
    return type(value).__name__ == annotation
