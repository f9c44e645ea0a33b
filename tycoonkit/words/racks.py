"""Find the words that a rack of letters spells, with big integers as sets of words.

Words are grouped by their rarest letter, so a rack need only search the groups of its own
letters: about a fifth of the list. In a group, bit `i` stands for word `i`, and there is one
integer for each claim such as "has at most two Es". ANDing the claims that describe the rack
leaves the words that it spells.
"""

import re
from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, reduce
from operator import and_, getitem

from tycoonkit.core.loading import loading
from tycoonkit.words.packed import PackedWords

LETTERS = "eaisrtnolducgpmhbyfvkwzxjq"  # commonest first
WIDTH = 12  # the longest word in the game; longer ones are found by a plain scan

_LONG = "-"
_RANK = {letter: rank for rank, letter in enumerate(LETTERS)}
# A letter's five low bits tell it from the others, and from the space that pads short words.
_PLANES = [bytes(b"01"[byte >> bit & 1] for byte in range(256)) for bit in range(5)]


def group_marks(words: Iterable[str]) -> bytes:
    """A byte for each word: its rarest letter, or `_LONG`."""
    marks, rarest_first = [], tuple(reversed(LETTERS))
    for word in words:
        for letter in rarest_first:
            if letter in word:
                marks.append(letter if len(word) <= WIDTH else _LONG)
                break
    return "".join(marks).encode()


def in_search_order(words: Iterable[str]) -> list[str]:
    """As one index would find them: by group, the longest first, and then any past `WIDTH`."""
    words = sorted(words)
    short = sorted((word for word in words if len(word) <= WIDTH), key=len)[::-1]
    short.sort(key=lambda word: max(word, key=_RANK.__getitem__))
    return short + [word for word in words if len(word) > WIDTH]


class RackIndex:
    """Searches lower-case words. A group is indexed when a rack first needs it."""

    def __init__(self, words: PackedWords, marks: bytes) -> None:
        self._words, self._marks = words, marks
        self._groups: dict[str, _Group] = {}

    def formable(self, rack: str, repeats: int) -> list[str]:
        """The words that `rack` (a to z only) spells with up to `repeats` extra uses."""
        counts = [0] * len(LETTERS)
        for letter in rack:
            counts[_RANK[letter]] += 1
        if len(rack) > WIDTH:
            counts = [min(count, WIDTH) for count in counts]

        found: list[str] = []
        for letter in sorted(set(rack)):
            group = self._groups.get(letter)
            if group is None:
                with loading():
                    group = self._groups[letter] = _Group(letter, self._words, self._marked(letter))
            if repeats:
                bits = group.nearly_within(counts, min(repeats, WIDTH))
            else:
                bits = reduce(and_, map(getitem, group.at_most, counts))
            words = group.words
            while bits:
                top = bits.bit_length() - 1
                found.append(words[top] or group.read(top))
                bits ^= 1 << top

        if len(rack) + repeats > WIDTH:
            held = Counter(rack)
            candidates = (word for word in self._long if not word.strip(rack))
            found += (word for word in candidates if (Counter(word) - held).total() <= repeats)
        return found

    @cached_property
    def _long(self) -> list[str]:
        return self._words.at(self._marked(_LONG))

    def _marked(self, mark: str) -> list[int]:
        """The positions of a group's words."""
        return [found.start() for found in re.finditer(mark.encode(), self._marks)]


class _Group:
    """Words with one rarest letter. `at_most[rank][n]` is those with up to n of a letter."""

    __slots__ = ("_everything", "_positions", "at_most", "words")

    def __init__(self, rarest: str, everything: PackedWords, positions: list[int]) -> None:
        words = everything.at(positions)
        # Most matches are short. In the low bits, they keep the integers small while being read.
        order = sorted(range(len(words)), key=list(map(len, words)).__getitem__)
        self._everything = everything
        self._positions = array("I", map(positions.__getitem__, order))
        self.words = [""] * len(words)  # each is kept only once some rack has spelled it
        self.at_most = tallies(sorted(words, key=len), LETTERS[: _RANK[rarest] + 1])

    def read(self, bit: int) -> str:
        [self.words[bit]] = self._everything.at([self._positions[bit]])
        return self.words[bit]

    def nearly_within(self, counts: Sequence[int], spare: int) -> int:
        """The words that overdraw the letters held by no more than `spare` in all."""
        short_by = [-1] * (spare + 1)  # short_by[n]: the words at most n letters short so far
        for at_most, count in zip(self.at_most, counts, strict=False):
            for n in range(spare, -1, -1):
                short_by[n] &= at_most[count]
                for extra in range(1, n + 1 if count else 0):
                    short_by[n] |= short_by[n - extra] & at_most[min(count + extra, WIDTH)]
        return short_by[spare]


def tallies(words: Sequence[str], letters: str) -> list[list[int]]:
    """For each letter and each n up to WIDTH, the words with at most n of it, as bits."""
    everything = (1 << len(words)) - 1
    columns = _columns(words, everything) if words else []
    return [_tally(letter, columns, everything) for letter in letters]


_Column = list[tuple[int, int]]  # for each of five bits: the words with it clear, and with it set


def _columns(words: Sequence[str], everything: int) -> list[_Column]:
    """Read the words down each letter position, which leaves the work per letter to C."""
    grid = (f"%-{WIDTH}s" * len(words) % tuple(reversed(words))).encode()
    columns = []
    for position in range(WIDTH):
        column = grid[position::WIDTH]
        planes = (int(column.translate(table), 2) for table in _PLANES)
        columns.append([(everything ^ plane, plane) for plane in planes])
    return columns


def _tally(letter: str, columns: Iterable[_Column], everything: int) -> list[int]:
    """For n from 0 to WIDTH, the words that have `letter` at most n times."""
    code = [ord(letter) >> bit & 1 for bit in range(5)]
    more_than = [0] * (WIDTH + 1)
    for column in columns:
        carry, n = reduce(and_, map(getitem, column, code)), 0
        while carry:
            more_than[n], carry = more_than[n] | carry, more_than[n] & carry
            n += 1
    return [everything ^ words if words else everything for words in more_than]
