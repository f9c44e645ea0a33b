"""What is in the box, and how much of it each game uses."""

from collections.abc import Iterable
from typing import NamedTuple

from tycoonkit.core.text import Text, listed, text

STARTING_MONEY = 15_000
BANK_GIFT = 5_000
CORRIDOR_PRICE = 3_000
MOAT_PRICE = 5_000
UNSOLD_COINS = 1_000
STALLED_AFTER = 10  # rounds in a row with no room sold
OUTDOOR_REWARD = 10_000
CARDS_PER_SIZE = 5
MOST_ON_DECK = 2  # by one sleeping reward

SWAN_COLOURS = {
    "white": text("white"),
    "black": text("black"),
    "red": text("red"),
    "blue": text("blue"),
    "green": text("green"),
}
SWANS_PER_COLOUR = 8
SWAN_POINTS = (0, 1, 3, 6, 10, 15)  # by the size of a set; a sale pays as many thousands
MOST_SWANS_SOLD = len(SWAN_POINTS) - 1


class SetUp(NamedTuple):
    """`small` and `large` are a stack's height, and `*_new` how much of it the new rooms take."""

    cards: int
    small: int
    large: int
    small_new: int
    large_new: int
    favors: int
    prices: tuple[int, ...]


_PRICES = (15_000, 10_000, 8_000, 6_000, 4_000, 2_000, 1_000)
SET_UPS = {
    1: SetUp(33, 7, 5, 3, 3, 0, (6_000, 4_000, 2_000)),
    2: SetUp(22, 5, 4, 2, 2, 2, _PRICES[:5]),
    3: SetUp(33, 7, 5, 3, 3, 3, _PRICES[:6]),
    4: SetUp(44, 9, 6, 3, 3, 4, _PRICES),
}


def swans_named(swans: Iterable[str]) -> Text:
    return listed(SWAN_COLOURS[colour] for colour in swans)
