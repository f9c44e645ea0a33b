"""The `Lexicon`: an immutable set of words."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from heapq import merge
from itertools import chain, compress, islice
from operator import eq
from typing import Any

from tycoonkit.core.files import StrPath
from tycoonkit.core.loading import loading
from tycoonkit.core.text import listed, text
from tycoonkit.words import bundled
from tycoonkit.words.corpora import nltk_words
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.packed import PackedWords, pack
from tycoonkit.words.racks import RackIndex, group_marks, in_search_order
from tycoonkit.words.spelling import fold, is_plain
from tycoonkit.words.wordlist import read_word_list, warnings_of

TIERS = ("basic", "common", "familiar", "rare")
# Each takes in those before it. From "basic" on, each also takes in a tier.
LEVELS = ("starter", "school", "basic", "common", "familiar", "all")


class Lexicon:
    """The words that count in a game.

    Case, accents, full-width forms and surrounding space are ignored, here and in every look-up.
    Entries that are not then plain letters are left out.

    >>> lexicon = Lexicon(["Café", "face", "ace", "e-mail"])
    >>> list(lexicon)
    ['ace', 'cafe', 'face']
    >>> sorted(lexicon.formable("FEAC"))
    ['ace', 'cafe', 'face']
    """

    def __init__(self, words: Iterable[str]) -> None:
        if isinstance(words, str | bytes):
            raise TypeError(str(text("Give a list of words, not one string: try words.split().")))
        folded = dict.fromkeys(map(_folded, words))  # keeps the order, which is often sorted
        self._words = PackedWords(pack(sorted(filter(is_plain, folded))))
        self._base: Lexicon | None = None  # a default list that has the words which `_words` lacks
        self._grades: bytes | None = None  # only the default list has these: see bundled.words
        self._marks: bytes | None = None
        self._level: str | None = None  # set on a vocabulary of the default list
        self._parts: tuple[Lexicon, Lexicon] | None = None  # a default list, and words added to it
        self._vocabularies: dict[str, Lexicon] = {}
        self._index: RackIndex | None = None
        self._hash: int | None = None

    @staticmethod
    @cache
    @loading()
    def default() -> Lexicon:
        """The kit's own list of British and American English, loaded once per process."""
        return Lexicon._compiled(*bundled.words())

    @classmethod
    def from_nltk(
        cls, corpus: str = "words", fileids: str | Iterable[str] | None = None
    ) -> Lexicon:
        """The words of an NLTK corpus, or of some of its files, less the capitalised names.

        Raises `LookupError`, naming the download command, if the data is not installed.
        """
        return cls(nltk_words(corpus, fileids))

    @classmethod
    def from_file(cls, path: StrPath, **choices: Any) -> Lexicon:
        """The words that `read_word_list(path, **choices)` finds.

        Warns of unplayable entries, of sheets that were not read, and of doubtful readings.
        """
        found = read_word_list(path, **choices)
        for warning in warnings_of(found):
            warnings.warn(str(warning), stacklevel=2)
        return cls(found.words)

    def with_words(self, words: Iterable[str]) -> Lexicon:
        """This list and `words`, which are in every vocabulary unless they are screened out."""
        added = Lexicon(words)
        if not added:
            return self
        if self._parts is not None:
            return self._parts[0].with_words(self._parts[1].with_words(added))
        return Lexicon(chain(self, added)) if self._grades is None else self._extended(added)

    def inflected(self) -> Lexicon:
        """These words and their real inflections: geese for goose, but not corner for corn."""
        if self._parts is not None:
            return self._parts[0].inflected().with_words(self._parts[1].inflected())
        if self._grades is not None and self._level is None:
            return self  # every form in the table is from the default list
        return self.with_words(form for word in self for form in forms_of(word) if form not in self)

    def formable(self, letters: str, *, repeats: int = 0) -> list[str]:
        """Every word that `letters` spell, in lower case and in an order fixed by the arguments.

        `repeats` is how many extra uses of the given letters a word may make: 1 for the X patent.
        Anything in `letters` that is not a letter is ignored.
        """
        if repeats < 0:
            raise ValueError(str(text("The number of repeats cannot be negative.")))
        rack = fold(letters if isinstance(letters, str) else "".join(letters))
        if not is_plain(rack):
            rack = "".join(filter(is_plain, rack))
        if self._index is None:
            self._index = RackIndex(self._words, self._marks or group_marks(self._words))
        found = self._index.formable(rack, repeats)
        if self._base is None:
            return found
        in_base = self._base.formable(rack, repeats=repeats)
        return in_search_order(in_base + found) if found else in_base

    def vocabulary(self, level: str = "familiar") -> Lexicon:
        """The words for bots and hints: "starter", "school", "basic", "common", "familiar", "all".

        Each level takes in those before it. The first two are a pupil's words: about 1,200 and
        2,000 headwords, model-labelled, with their forms. No level has slurs, obscenities, or
        violent or demeaning words. A user's list has no tiers, so every level of it is the same:
        a bot set to "basic" still has words to play.
        """
        if level not in LEVELS:
            raise _no_such_level(level)
        if self._level is not None:
            return Lexicon.default().vocabulary(min(level, self._level, key=LEVELS.index))
        if self._grades is None and self._parts is None:
            level = "all"
        if level not in self._vocabularies:
            self._vocabularies[level] = self._narrowed(level)
        return self._vocabularies[level]

    def tier(self, word: str) -> str | None:
        """How well known `word` is: "basic", "common", "familiar" or "rare". None if absent."""
        word = _folded(word)
        if word not in self:
            return None
        if self._grades is None:
            return (self._parts and Lexicon.default().tier(word)) or "familiar"
        return TIERS[(self._grades[self._words.position(word)] - ord("0")) % len(TIERS)]

    def is_name_or_abbreviation(self, word: str) -> bool:
        """Whether `word` is absent, and known as a name or an abbreviation: paris, nasa, mph."""
        word = _folded(word)
        return is_plain(word) and word not in self and bundled.is_name_or_abbreviation(word)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        return (self._base is not None and word in self._base) or fold(word) in self._words

    def __iter__(self) -> Iterator[str]:
        return iter(self._words if self._base is None else merge(self._base, self._words))

    def __len__(self) -> int:
        return len(self._words) + len(self._base or ())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Lexicon):
            return NotImplemented
        if self is other or len(self) != len(other):
            return self is other
        if self._base is other._base:
            return bytes(self._words) == bytes(other._words)
        return all(map(eq, self, other))

    def __hash__(self) -> int:
        if self._hash is None:  # of a sample, as the default list would be slow to read
            self._hash = hash((len(self), *islice(self, 1000)))
        return self._hash

    def __repr__(self) -> str:
        size = "1 word" if len(self) == 1 else f"{len(self):,} words"
        if self._grades is not None or self._parts:
            level = self.to_data().get("level")
            vocabulary = f".vocabulary({level!r})" if level else ""
            more = f" with {len(self._parts[1]):,} added" if self._parts else ""
            return f"<Lexicon.default(){vocabulary}{more}: {size}>"
        sample = ", ".join(islice(self, 5)) + (", ..." if len(self) > 5 else "")
        return f"<Lexicon of {size}: {sample}>" if sample else "<Lexicon of 0 words>"

    def __reduce__(self) -> tuple[Callable[[object], Lexicon], tuple[object]]:
        return Lexicon.from_data, (self.to_data(),)

    def to_data(self) -> dict[str, str]:
        """A JSON form for saved games: a reference to the default list, or else the words."""
        if self._parts is not None:
            return self._parts[0].to_data() | {"added": " ".join(self._parts[1])}
        if self._grades is None:
            return {"words": " ".join(self._words)}
        return {"list": "default"} | ({"level": self._level} if self._level else {})

    @staticmethod
    def from_data(data: object) -> Lexicon:
        """Undo `to_data`. Raises `ValueError` for anything that it could not have written."""
        match data:
            case {"list": "default", **rest} if not rest:
                return Lexicon.default()
            case {"list": "default", "level": str(level), **rest} if not rest:
                return Lexicon.default().vocabulary(level)
            case {"list": "default", "added": str(added), **rest}:
                base = Lexicon.from_data({"list": "default", **rest})
                return base.with_words(Lexicon.from_data({"words": added}))
            case {"list": str(name), **rest} if name != "default":
                cause = text("There is no word list called {name}.", name=repr(name[:40]))
            case {"words": str(words), **rest} if not rest:
                if not words or is_plain(words.replace(" ", "")):
                    return Lexicon(words.split())
                cause = text("The word list holds something other than the letters A to Z.")
            case _:
                cause = text("The word list is neither the default list nor a string of words.")
        raise ValueError(str(cause))

    _from_data = from_data  # the first release's pickles call it by this name

    @loading()
    def _narrowed(self, level: str) -> Lexicon:
        if self._parts is not None:
            return self._parts[0].vocabulary(level).with_words(self._parts[1].vocabulary())
        if self._grades is None or self._marks is None:
            return self._compiled(PackedWords(pack(filter(bundled.fit_for_bots(), self._words))))
        next_level = ord("0") + (LEVELS.index(level) + 1) * len(TIERS)
        keep = self._grades.translate(bytes(grade < next_level for grade in range(256)))
        grades, marks = bytes(compress(self._grades, keep)), bytes(compress(self._marks, keep))
        return self._compiled(PackedWords(pack(compress(self._words, keep))), grades, marks, level)

    @classmethod
    def _compiled(
        cls,
        words: PackedWords,
        grades: bytes | None = None,
        marks: bytes | None = None,
        level: str | None = None,
    ) -> Lexicon:
        lexicon = cls(())
        lexicon._words, lexicon._grades, lexicon._marks = words, grades, marks
        lexicon._level = level
        return lexicon

    def _extended(self, added: Lexicon) -> Lexicon:
        """A default list is searched where it is, so that every class shares it and its index."""
        lexicon = Lexicon(word for word in added if word not in self)
        lexicon._base, lexicon._parts = self, (self, added)
        return lexicon


def _folded(word: object) -> str:
    if not isinstance(word, str):
        kind = type(word).__name__
        raise TypeError(str(text("A word must be a string, not {kind}.", kind=kind)))
    return fold(word)


def _no_such_level(level: object) -> ValueError:
    cause = text(
        "There is no vocabulary level {level}. The levels are {levels}.",
        level=repr(level)[:40],
        levels=listed(map(repr, LEVELS)),
    )
    return ValueError(str(cause))
