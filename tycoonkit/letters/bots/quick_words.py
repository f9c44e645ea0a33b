"""A rack's few best paid words, in microseconds, for playing ahead.

The solver lists every word and then ranks them. Here bit `i` of an integer stands for word `i`,
so the words of one pay are a mask, and only the best are ever read. The price is that pairs of
words, and the rule that a word needs a hand card, are overlooked.
"""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache

from tycoonkit.letters.components import ALPHABET, HAND_SIZE, POOL_SIZE
from tycoonkit.letters.options import Doubling
from tycoonkit.letters.scoring import (
    NO_BONUS,
    Bonus,
    Strength,
    best_division,
    doubling_patents,
    shares,
)
from tycoonkit.letters.solver import by_strength
from tycoonkit.words import Lexicon
from tycoonkit.words.racks import tallies

Found = tuple[str, int, int]  # a word, its pay, and the money in that
_DOUBLERS = "BJK"
_FEW = 3


class QuickWords:
    def __init__(self, vocabulary: Lexicon, doubling: Doubling, bonus: Bonus = NO_BONUS) -> None:
        self._words: list[str] = []
        by_pay: dict[str, dict[tuple[int, int], int]] = defaultdict(lambda: defaultdict(int))
        words = [word.upper() for word in vocabulary if len(word) <= HAND_SIZE + POOL_SIZE]
        # Most matches are short. In the low bits, they keep the integers small.
        for (length, doublers, extra), group in sorted(
            by_strength(words, _DOUBLERS, bonus).items()
        ):
            mask = ((1 << len(group)) - 1) << len(self._words)
            self._words += group
            for powers, count in zip(shares(_DOUBLERS), doublers, strict=True):
                pay = best_division((Strength(length, (count,), extra),), doubling)[:2]
                by_pay[powers][pay] |= mask
        self._tiers = {it: sorted(by_pay[it].items(), reverse=True) for it in shares(_DOUBLERS)}
        self._at_most = dict(zip(ALPHABET, tallies(self._words, ALPHABET), strict=True))
        [stems] = tallies([word.removesuffix("S") for word in self._words], "S")
        self._at_most_with_z = self._at_most | {"S": stems}

    def best(self, rack: str, patents: str, wanted: str = "") -> list[Found]:
        """The few best paid words, and then the best with each of the `wanted` cards."""
        fitting, tiers = self._fitting(rack, patents), self._tiers[doubling_patents(patents)]
        found = self._top(fitting, tiers, _FEW)
        for card in wanted:
            found += self._top(fitting ^ (fitting & self._at_most[card][0]), tiers, 1)
        return found

    def _fitting(self, rack: str, patents: str) -> int:
        tallied, bits = self._at_most_with_z if "Z" in patents else self._at_most, -1
        if "X" not in patents:
            for letter, at_most in tallied.items():
                bits &= at_most[rack.count(letter)]
            return bits
        copying = -1  # the words that are at most one copy short
        for letter in set(rack):
            at_most, count = tallied[letter], rack.count(letter)
            copying = copying & at_most[count] | bits & at_most[count + 1]
            bits &= at_most[count]
        for letter, at_most in tallied.items():
            if letter not in rack:
                copying &= at_most[0]
        return copying

    def _top(self, bits: int, tiers: list[tuple[tuple[int, int], int]], most: int) -> list[Found]:
        found: list[Found] = []
        for (pay, money), mask in tiers if bits else ():
            paid = bits & mask
            while paid:
                top = paid.bit_length() - 1
                found.append((self._words[top], pay, money))
                if len(found) == most:
                    return found
                paid ^= 1 << top
        return found


quick_words = lru_cache(maxsize=4)(QuickWords)
