"""Sorted words in one run of bytes, which processes can share by mapping a file.

As separate strings, the default list would take 20 MB in every kernel.
"""

from __future__ import annotations

from array import array
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate, chain, count, pairwise
from operator import add
from typing import TYPE_CHECKING

from tycoonkit.words.spelling import is_plain

if TYPE_CHECKING:
    from mmap import mmap

GAP = b"\0"  # before and after every word; unlike a line's end, no checkout rewrites it
_BLOCK_BYTES = 384  # a look-up bisects the blocks, and then scans one
_STRETCH_BLOCKS = 64


def pack(words: Iterable[str]) -> bytes:
    return "\0".join(["", *words, ""]).encode()


class PackedWords:
    """`data` is what `pack` makes of distinct plain words, in lower case and in order."""

    def __init__(self, data: bytes | mmap) -> None:
        self._data = data
        self._edges = [0]  # where each block starts, and where the last one ends: each at a gap
        while self._edges[-1] < (last := len(data) - 1):
            self._edges.append(data.find(GAP, min(self._edges[-1] + _BLOCK_BYTES, last)))
        self._firsts = [data[at : data.find(GAP, at + 1) + 1] for at in self._edges[:-1]]
        counts = (data[start:end].count(GAP) for start, end in pairwise(self._edges))
        self._positions = list(accumulate(counts, initial=0))  # of each block's first word

    def __contains__(self, word: str) -> bool:
        if not is_plain(word):
            return False
        wanted = b"\0%b\0" % word.encode()
        after = bisect_right(self._firsts, wanted)
        return after > 0 and wanted in self._data[self._edges[after - 1] : self._edges[after] + 1]

    def position(self, word: str) -> int:
        """How many words come before this one, which must be among them."""
        wanted = pack([word])
        block = bisect_right(self._firsts, wanted) - 1
        words = self._data[self._edges[block] : self._edges[block + 1] + 1]
        return self._positions[block] + words.count(GAP, 0, words.index(wanted))

    def at(self, positions: Iterable[int]) -> list[str]:
        data, gaps = self._data, self._gaps
        return [data[gaps[position] + 1 : gaps[position + 1]].decode() for position in positions]

    def __iter__(self) -> Iterator[str]:
        """A stretch at a time, so that the strings never all exist at once."""
        edges = [*self._edges[:-1:_STRETCH_BLOCKS], self._edges[-1]]
        stretches = (self._data[start + 1 : end].decode() for start, end in pairwise(edges))
        return chain.from_iterable(stretch.split("\0") for stretch in stretches)

    def __len__(self) -> int:
        return self._positions[-1]

    def __bytes__(self) -> bytes:
        return self._data[:]

    @cached_property
    def _gaps(self) -> array[int]:
        """Where the gap before each word is, and the last gap."""
        return array("I", map(add, accumulate(map(len, self), initial=0), count()))
