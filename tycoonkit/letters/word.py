"""A word as it lies on the table, and how that is written down."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import NamedTuple

from tycoonkit.letters.components import VOWELS

# Where a letter comes from.
HAND, POOL, COPY, ADDED = "h", "p", "x", "z"
# How a Y is read.
VOWEL, CONSONANT, BEST = "v", "c", "?"

_WRITTEN = {HAND: "{}", POOL: "({})", COPY: "[{}]", ADDED: "+{}"}
_SOURCE_OF_MARK = {"": HAND, "(": POOL, "[": COPY, "+": ADDED}
_LETTER = re.compile(r"[A-Z]|\([A-Z]\)|\[[A-Z]\]|\+[A-Z]")
_WORD = re.compile(rf"((?:{_LETTER.pattern})+)(?::([VC?]+))?")


class Word(NamedTuple):
    """A word as it lies on the table. `str(word)` is its notation.

    letters: the word, in capitals.
    sources: for each letter, "h" from the hand, "p" from the pool, "x" copied or "z" added.
    ys: for each Y, "v" as a vowel, "c" as a consonant or "?" as pays best. Empty means "?".
    """

    letters: str
    sources: str
    ys: str = ""

    @classmethod
    def plain(cls, letters: str) -> Word:
        """The word with every letter from the hand."""
        return cls(letters, HAND * len(letters))

    @classmethod
    def parse(cls, notation: str) -> Word | None:
        """Read `T(Y)CO[O]N+S:v`: Y from the pool as a vowel, O copied by X, S added by Z."""
        match = _WORD.fullmatch(notation.upper()) if notation.isascii() else None
        if not match:
            return None
        marked = _LETTER.findall(match[1])
        return cls(
            "".join(mark.strip("()[]+") for mark in marked),
            "".join(_SOURCE_OF_MARK[mark[0] if len(mark) > 1 else ""] for mark in marked),
            (match[2] or "").lower(),
        )

    def taken_from(self, sources: str) -> str:
        """The letters that come from any of these sources."""
        return _taken_from(self, sources)

    @property
    def cards(self) -> str:
        """The real cards, without the letters that X and Z add."""
        return self.taken_from(HAND + POOL)

    @property
    def vowels(self) -> list[bool]:
        """Whether each letter is a vowel."""
        ys = iter(self.ys)
        return [
            next(ys, BEST) == VOWEL if letter == "Y" else letter in VOWELS
            for letter in self.letters
        ]

    def __str__(self) -> str:
        pairs = zip(self.letters, self.sources, strict=True)
        written = "".join(_WRITTEN[source].format(letter) for letter, source in pairs)
        return f"{written}:{self.ys}" if self.ys else written


@lru_cache(maxsize=1024)  # one turn asks about the same word a dozen times
def _taken_from(word: Word, sources: str) -> str:
    pairs = zip(word.letters, word.sources, strict=True)
    return "".join([letter for letter, source in pairs if source in sources])
