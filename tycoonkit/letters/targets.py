"""A teacher's target words: which were listed, and which of those the deck can deal."""

from __future__ import annotations

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import NamedTuple

from tycoonkit.core.text import Text, text
from tycoonkit.letters.components import COPIES, HAND_SIZE, POOL_SIZE, SHORTEST_WORD
from tycoonkit.letters.dictionary import checked_lexicon
from tycoonkit.words import Lexicon
from tycoonkit.words.bundled import inoffensive
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.spelling import fold, is_plain

_UNIT = 15  # words, at least, in a textbook's unit
_VARIETY = 9  # different words, at least, that are dealt from a unit


class DealList(NamedTuple):
    """The listed words, in capitals and in order: those that a game deals, and the rest.

    A save holds both, since telling them apart takes the word list and the table of inflections.
    """

    dealt: tuple[str, ...] = ()
    never: tuple[str, ...] = ()


@lru_cache(2)  # each table of a class, and each puzzle, is a game with the same words
def deal_list(listed: Lexicon, lexicon: Lexicon) -> DealList:
    words = [word.upper() for word in listed]
    never = undealable(words, lexicon)
    return DealList(tuple(word for word in words if word not in never), tuple(never))


def default_deal_list(targets: Lexicon, glossed: Container[str], lexicon: Lexicon) -> DealList:
    """One word of each family, unless that leaves too few, as in a unit on the forms of verbs."""
    heads = deal_list(Lexicon(headwords(targets, glossed).values()), lexicon)
    if len(heads.dealt) < _VARIETY and len(targets) >= _UNIT:
        return deal_list(targets, lexicon)
    return heads


def undealable(words: Iterable[str], lexicon: Lexicon | None = None) -> dict[str, Text]:
    """Those of these words that `Rules(deal_targets=True)` can never deal, each with the reason.

    `lexicon` is the game's dictionary. Like a game's, it is by default `Lexicon.default()`.

    >>> str(undealable(["rice", "pizza"])["pizza"])
    'It needs 2 Z cards, and the deck has 1.'
    """
    if isinstance(words, str | bytes):
        raise TypeError(text("Give a list of words, not one string: try words.split()."))
    lexicon = checked_lexicon(lexicon, Lexicon.default)
    reasons = {word: _why_not(word, lexicon) for word in words}
    return {word: reason for word, reason in reasons.items() if reason}


def _why_not(word: str, lexicon: Lexicon) -> Text | None:
    if not isinstance(word, str):
        raise TypeError(text("A word must be a string, not {kind}.", kind=type(word).__name__))
    word = fold(word)
    if reason := beyond_the_deck(word.upper()):
        return reason
    if word not in lexicon:
        return text("It is not in the game’s dictionary.")
    if not inoffensive()(word):
        return text("It is screened out as offensive.")
    return None


def beyond_the_deck(word: str) -> Text | None:
    """Why no hand and pool can hold this word, which is in capitals."""
    if not is_plain(word):
        return text("The cards have only the letters A to Z.")
    if len(word) < SHORTEST_WORD:
        return text("A word has at least three letters.")
    if len(word) > HAND_SIZE + POOL_SIZE:
        return text("It has {count} letters, and a hand and the pool have ten.", count=len(word))
    for letter in word:
        if word.count(letter) > COPIES[letter]:
            sentence = text("It needs {count} {letter} cards, and the deck has {copies}.")
            return sentence.fill(count=word.count(letter), letter=letter, copies=COPIES[letter])
    return None


def headwords(targets: Lexicon, listed: Container[str]) -> dict[str, str]:
    """Each target word, and the word that the teacher listed for it: goose for geese.

    Inflecting a list adds every form of a word, so only a whole family is taken for one word.
    A form stays apart if it is known to be `listed`, or if it has brought forms of its own.
    """
    known = set(targets)
    families = {word: forms for word in targets if known.issuperset(forms := forms_of(word))}
    heads: dict[str, str] = {}
    for word in sorted(families, key=lambda word: -len(families[word])):
        if families[word] and heads.setdefault(word, word) == word:
            family = {word, *families[word]}
            for form in families[word]:
                if form not in listed and family.issuperset(families.get(form, ())):
                    heads.setdefault(form, word)
    return {word: heads.get(word, word) for word in targets}
