"""A table set out by hand, for a lesson, a puzzle or an experiment."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from tycoonkit.core.chance import Chance
from tycoonkit.core.text import listed, text
from tycoonkit.letters.components import (
    DECK,
    GOALS,
    HAND_SIZE,
    POOL_SIZE,
    capitals,
    in_order,
    without,
)
from tycoonkit.letters.state import Holdings, State

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Position:
    """Where a game starts. Each list runs from seat 0, and may stop early.

    The seed deals whatever cards are not named.
    top: the next cards to be drawn.
    deck_size: how many cards the deck has; the rest are discards.
    turn, first: the seat to move, and the seat that starts each round.
    """

    hands: Sequence[str] = ()
    pool: str = ""
    patents: Sequence[str] = ()
    money: Sequence[int] = ()
    stock: Sequence[int] = ()
    top: str = ""
    deck_size: int = len(DECK)
    turn: int = 0
    first: int = 0

    def __post_init__(self) -> None:
        for name in ("hands", "patents", "money", "stock"):
            if not isinstance(getattr(self, name), list | tuple):
                raise TypeError(text("Give {name} as a list, with an item a seat.", name=name))
        tidy = {
            "hands": tuple(map(capitals, self.hands)),
            "patents": tuple(in_order(capitals(each)) for each in self.patents),
            "money": tuple(self.money),
            "stock": tuple(self.stock),
            "pool": capitals(self.pool),
            "top": capitals(self.top),
        }
        for name, value in tidy.items():
            object.__setattr__(self, name, value)
        self._check()

    def _check(self) -> None:
        numbers = (*self.money, *self.stock, self.deck_size, self.turn, self.first)
        patents = "".join(self.patents)
        if any(type(number) is not int or number < 0 for number in numbers):
            raise ValueError(text("Money, stock and counts must be whole numbers from 0 up."))
        if len(self.pool) > POOL_SIZE or any(len(hand) > HAND_SIZE for hand in self.hands):
            raise ValueError(text("A hand has at most seven cards, and the pool three."))
        if extra := without(_named(self), DECK):
            letters = listed(sorted(set(extra)))
            raise ValueError(text("The deck has too few cards for {letters}.", letters=letters))
        if len(set(patents)) < len(patents):
            raise ValueError(text("There is only one patent for each letter."))


def _named(position: Position) -> str:
    return "".join(position.hands) + position.pool + position.top


def set_out(position: Position, seats: int, seed: int) -> State:
    lists = (position.hands, position.patents, position.money, position.stock)
    if max(*map(len, lists), position.turn + 1, position.first + 1) > seats:
        raise ValueError(text("The position names more seats than the game has."))
    shuffled, chance = Chance(seed).shuffle(without(DECK, _named(position)))

    def filled(cards: str, size: int) -> str:
        return in_order(cards + "".join(shuffled.pop() for _ in range(size - len(cards))))

    def by_seat(given: Sequence[T], blank: T) -> list[T]:
        return [*given, *[blank] * (seats - len(given))]

    hands = tuple(filled(hand, HAND_SIZE) for hand in by_seat(position.hands, ""))
    pool, rest = filled(position.pool, POOL_SIZE), position.top + "".join(shuffled)
    columns = by_seat(position.money, 0), by_seat(position.stock, 0), by_seat(position.patents, "")
    holdings = tuple(map(Holdings, *columns))
    return State(
        hands=hands,
        pool=pool,
        deck=rest[: position.deck_size],
        discards=in_order(rest[position.deck_size :]),
        chance=chance,
        holdings=holdings,
        first=position.first,
        turn=position.turn,
        to_move=position.turn,
        last_round=any(each.patent_value >= GOALS[seats] for each in holdings),
    )
