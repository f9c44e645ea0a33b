"""The words to ask for, from whatever holds a teacher's list."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any, Protocol, runtime_checkable

from tycoonkit.core.chance import Chance
from tycoonkit.core.text import text
from tycoonkit.teach.recipes import MOST_ITEMS
from tycoonkit.words import Lexicon, WordList
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.spelling import fold

_LONGEST_ENTRY = 60  # in letters
_LONGEST_PHRASE = 4  # in words


@runtime_checkable
class _ClassList(Protocol):
    words: Lexicon
    glosses: Mapping[str, str]
    unplayable: Mapping[str, str]


def listed_words(words: object, arguments: Mapping[str, Any]) -> dict[str, str]:
    """Each word with the teacher's meaning, which may be empty."""
    meanings: dict[str, str] = {}
    for entry, gloss in _entries(words, arguments):
        if not isinstance(entry, str):
            cause = text("A word must be a string, not {kind}.", kind=type(entry).__name__)
            raise TypeError(cause)
        if word := " ".join(fold(entry).replace("’", "'").split()):
            meanings[word] = meanings.get(word) or str(gloss or "")
    return meanings


def unplayable_entries(read: WordList) -> dict[str, str]:
    """Those that can still be asked for, with their glosses. A sentence is not one of them."""
    entries = {fold(it.entry): it.gloss for it in read.rejected}
    short = (it for it in entries if is_english(it) and len(it.split()) <= _LONGEST_PHRASE)
    return {entry: entries[entry] for entry in islice(short, MOST_ITEMS)}


def _entries(words: object, arguments: Mapping[str, Any]) -> Iterable[tuple[object, object]]:
    glosses, others = arguments.get("glosses") or {}, {}
    if words is None:
        words = arguments.get("listed") or _headwords(arguments.get("targets") or ())
    elif isinstance(words, Mapping):
        glosses = words
    elif isinstance(words, WordList):
        glosses, others, words = words.glosses, unplayable_entries(words), words.words
    elif isinstance(words, _ClassList):
        glosses, others, words = words.glosses, dict(words.unplayable), words.words
    if isinstance(words, str) or not isinstance(words, Iterable):
        raise TypeError(text("Give the words as a list, or as a dict from each to its meaning."))
    entries = [(word, glosses.get(word)) for word in words] + list(others.items())
    # In a lexicon's alphabetical order, each word would give away the start of the next.
    return Chance(0).shuffle(entries)[0] if isinstance(words, Lexicon) else entries


def _headwords(targets: Iterable[str]) -> Lexicon:
    """A game's targets take in every form of the listed words."""
    forms = {form for word in targets for form in forms_of(word)}
    return Lexicon(word for word in targets if word not in forms)


def is_english(word: str) -> bool:
    return len(word) <= _LONGEST_ENTRY and bool(re.fullmatch("[a-z][a-z '’.-]*", word))
