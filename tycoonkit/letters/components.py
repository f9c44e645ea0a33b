"""What is in the box."""

from functools import lru_cache
from string import ascii_uppercase

from tycoonkit.core.text import excerpt, text

ALPHABET = ascii_uppercase
VOWELS = "AEIOU"

#          A  B  C  D  E   F  G  H  I  J  K  L  M  N  O  P  Q  R  S  T  U  V  W  X  Y  Z
_COPIES = (9, 2, 2, 4, 12, 2, 3, 4, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 6, 6, 4, 2, 2, 1, 2, 1)
_PRICES = (8, 2, 3, 4, 10, 3, 3, 5, 7, 2, 2, 4, 3, 7, 7, 3, 2, 6, 6, 8, 3, 2, 3, 2, 3, 2)

COPIES = dict(zip(ALPHABET, _COPIES, strict=True))
PRICES = dict(zip(ALPHABET, _PRICES, strict=True))
DECK = "".join(letter * copies for letter, copies in COPIES.items())
GOALS = {2: 45, 3: 34, 4: 26, 5: 21}

HAND_SIZE = 7
POOL_SIZE = 3
SHORTEST_WORD = 3
LONGEST_WORD = HAND_SIZE + POOL_SIZE + 2  # X and Z add a letter each


def capitals(letters: str) -> str:
    """Cards, patents or a word as a caller typed them, in capitals without separators."""
    try:
        joined = "".join("".join(letters).replace(",", " ").split())
    except TypeError:
        raise not_letters(letters) from None
    if joined and not (joined.isascii() and joined.isalpha()):
        raise ValueError(
            text("“{given}” must hold only the letters A to Z.", given=excerpt(joined))
        )
    return joined.upper()


def not_letters(given: object) -> TypeError:
    return TypeError(text("Give letters as a string, not {given}.", given=excerpt(repr(given))))


def in_order(cards: str) -> str:
    return "".join(sorted(cards))


def without(cards: str, taken: str) -> str:
    """The cards that are left when one copy of each of `taken` is removed."""
    for card in taken:
        cards = cards.replace(card, "", 1)
    return cards


@lru_cache(maxsize=4096)
def worth(patents: str) -> int:
    return sum(map(PRICES.__getitem__, patents))
