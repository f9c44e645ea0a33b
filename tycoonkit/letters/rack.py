"""The ways to lay words from a hand and a pool, found fast enough to try them all.

A bag of cards is one integer with a six-bit counter for each letter. Subtracting one bag from
another borrows a counter's top bit exactly where there are too few cards, so a single
subtraction and mask tests all the letters at once.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from tycoonkit.letters.components import ALPHABET, SHORTEST_WORD, without
from tycoonkit.letters.word import ADDED, COPY, HAND, POOL, Word

_BITS = 6
_ONE = {letter: 1 << _BITS * place for place, letter in enumerate(ALPHABET)}
# A need is three bags side by side: hand cards, pool cards, and the X and Z patents.
_POOL_SHIFT = _BITS * len(ALPHABET)
_USE_X = 1 << 2 * _POOL_SHIFT
_USE_Z = _USE_X << _BITS
_TOP_BITS = sum(1 << _BITS * place + _BITS - 1 for place in range(2 * len(ALPHABET) + 2))
_BAG_TOP_BITS = _TOP_BITS % (1 << _POOL_SHIFT)


class Laying(NamedTuple):
    """One way to lay a word."""

    need: int
    letters: str
    from_pool: str
    copied: str
    added: bool

    @property
    def from_hand(self) -> str:
        added = "S" if self.added else ""
        return without(self.letters, self.from_pool + self.copied + added)

    def word(self) -> Word:
        sources = [HAND] * len(self.letters)
        unsettled = self.letters
        marks = [("S", ADDED)] if self.added else []
        if self.copied:
            marks.append((self.copied, COPY))
        for letter, source in marks + [(letter, POOL) for letter in self.from_pool]:
            at = unsettled.rindex(letter)
            sources[at] = source
            unsettled = f"{unsettled[:at]}.{unsettled[at + 1 :]}"
        return Word(self.letters, "".join(sources))


ByNeed = dict[int, list[Laying]]


class Rack:
    """The cards and powers that a player can spell with."""

    def __init__(self, hand: str, pool: str, patents: str) -> None:
        self._copies, self._adds = "X" in patents, "Z" in patents
        self.most_letters = len(hand) + len(pool) + self._copies + self._adds
        self._hand = _bag(hand) | _BAG_TOP_BITS
        self._cards = self._hand + _bag(pool)
        self._pool_picks = _picks(pool)
        self._supply = (_bag(hand) + (_bag(pool) << _POOL_SHIFT) + _USE_X + _USE_Z) | _TOP_BITS

    def layings(self, letters: str) -> Iterator[Laying]:
        """Each way to lay this word alone, the plainest first."""
        top = _BAG_TOP_BITS
        for cards, powers, copied, added in _ways(letters, self._copies, self._adds):
            if (self._cards - cards) & top != top:
                continue
            for from_pool, picked in self._pool_picks:
                from_hand = cards - picked
                if from_hand and (top + from_hand) & (self._hand - from_hand) & top == top:
                    need = from_hand + (picked << _POOL_SHIFT) + powers
                    yield Laying(need, letters, from_pool, copied, added)

    def by_need(self, words: Iterable[str]) -> ByNeed:
        """Every laying of these words, grouped by what it takes, the plainest first."""
        groups = defaultdict(list)
        for word in words:
            for laying in self.layings(word):
                groups[laying.need].append(laying)
        return dict(sorted(groups.items()))

    def pairs(self, firsts: ByNeed, seconds: ByNeed) -> Iterator[tuple[Laying, Laying]]:
        """Each two layings that can lie on the table together."""
        for need, layings in firsts.items():
            left = self._supply - need
            for other in [each for each in seconds if (left - each) & _TOP_BITS == _TOP_BITS]:
                for first, second in product(layings, seconds[other]):
                    if firsts is not seconds or first <= second:
                        yield first, second


@lru_cache(maxsize=2048)  # words recur within a turn; more would only grow through a long run
def _ways(letters: str, copies: bool, adds: bool) -> list[tuple[int, int, str, bool]]:
    """The cards and powers that a word takes, with each letter that X could copy and Z's S."""
    stems = [(letters, False)]
    if adds and letters[-1] == "S":
        stems.append((letters[:-1], True))
    ways = [(_bag(stem), _USE_Z * added, "", added) for stem, added in stems]
    if copies:
        ways += [
            (_bag(stem) - _ONE[letter], _USE_X + _USE_Z * added, letter, added)
            for stem, added in stems
            if len(stem) > SHORTEST_WORD
            for letter in dict.fromkeys(stem)
            if stem.count(letter) > 1
        ]
    return ways


def selections(cards: str) -> list[str]:
    """Each different handful of these cards, from none to all."""
    sizes = range(len(cards) + 1)
    picks = ("".join(pick) for size in sizes for pick in combinations(sorted(cards), size))
    return list(dict.fromkeys(picks))


def _bag(cards: str) -> int:
    return sum(map(_ONE.__getitem__, cards))


@lru_cache(maxsize=4096)
def _picks(pool: str) -> list[tuple[str, int]]:
    return [(pick, _bag(pick)) for pick in selections(pool)]
