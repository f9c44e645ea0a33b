"""A question for each word of a teacher's list: cards that spell it, or spellings to pick from."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from itertools import count, islice
from typing import Any
from zlib import crc32

from tycoonkit.core.chance import Chance
from tycoonkit.core.files import bad_field, field
from tycoonkit.core.text import excerpt, speaking, text
from tycoonkit.letters.components import DECK, HAND_SIZE, POOL_SIZE, in_order, without
from tycoonkit.letters.targets import beyond_the_deck
from tycoonkit.letters.teaching.listed_words import is_english
from tycoonkit.letters.teaching.misspellings import misspellings
from tycoonkit.letters.teaching.word_clues import clue_for, gapped, is_chinese, terms
from tycoonkit.teach.recipes import MOST_ITEMS
from tycoonkit.words import Lexicon, learner
from tycoonkit.words.bundled import offensive_parts
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.spelling import is_plain

CHOICES = 4
_RACK_SIZE = HAND_SIZE + POOL_SIZE
_MOST_RACKS_TRIED = 30
_MOST_DEALS_TO_HIDE = 500


@dataclass(frozen=True)
class Question:
    """All that is needed to ask for a word, with no dictionary at hand.

    meaning, chinese: the clue. Readers of Chinese get `chinese` too.
    lemma: the dictionary form, if the word is another form of it.
    ipa, kk: how it is said.
    hand, pool: cards that spell it. Without them, it is a choice among `spellings`.
    also: other right answers that those cards spell, such as COLOR for COLOUR.
    """

    word: str
    meaning: str = ""
    chinese: str = ""
    lemma: str = ""
    example: str = ""
    ipa: str = ""
    kk: str = ""
    hand: str = ""
    pool: str = ""
    also: tuple[str, ...] = ()
    spellings: tuple[str, ...] = ()

    def to_data(self) -> dict[str, Any]:
        filled = {name: value for name, value in vars(self).items() if value}
        return {name: it if isinstance(it, str) else list(it) for name, it in filled.items()}

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> Question:
        values: dict[str, Any] = {"word": field(data, "word", str)}
        for name in (each.name for each in fields(cls) if each.name in data):
            is_list = name in ("also", "spellings")
            values[name] = (
                tuple(field(data, name, list, str)) if is_list else field(data, name, str)
            )
        question = cls(**values)
        if not is_english(question.word):
            raise bad_field("word")
        if not question.hand and question.word not in question.spellings:
            raise bad_field("spellings")
        return question


def questions(meanings: Mapping[str, str]) -> list[Question]:
    if len(meanings) > MOST_ITEMS:
        cause = text("An assignment can have at most {most} words. This list has {count}.")
        raise ValueError(cause.fill(most=MOST_ITEMS, count=len(meanings)))
    for word in meanings:
        if not is_english(word):
            cause = text("“{entry}” is not an English word or phrase.", entry=excerpt(word))
            raise ValueError(cause)
    clued = [_clued(word, gloss, meanings) for word, gloss in meanings.items()]
    listed = {it.word: _terms(it) for it in clued if is_plain(it.word)}
    return [
        _with_cards(it, listed) if it.meaning and can_lay(it.word) else _choice(it) for it in clued
    ]


def can_lay(word: str) -> bool:
    return not beyond_the_deck(word.upper())


def _clued(word: str, gloss: str, listed: Collection[str]) -> Question:
    with speaking("zh-TW"):
        kk = clue_for(word, gloss, listed).sound
    with speaking("en"):
        meaning, chinese, sense, ipa = clue_for(word, gloss, listed)
    lemma, example = (sense.lemma, sense.example) if sense else (word, "")
    if word not in forms_of(lemma):  # the dictionary may spell it another way
        lemma, example = "", example.replace(lemma, word)
    elif not gapped(example, word):  # it has GO, and says nothing of WENT
        example = ""
    return Question(word, meaning, chinese, lemma, example, ipa, kk)


def _chance(word: str) -> Chance:
    return Chance(crc32(word.encode()))


def _choice(question: Question) -> Question:
    word, chance = question.word, _chance(question.word)
    spellings, _ = chance.shuffle([word, *misspellings(word, CHOICES - 1, chance)])
    return replace(question, spellings=tuple(spellings))


def _with_cards(question: Question, listed: Mapping[str, set[str]]) -> Question:
    """Cards that spell no other answer to the clue. One that cannot be avoided is accepted.

    listed: the terms in the meaning of each word on the list.
    """
    racks = []
    unavoidable = tuple(_other_answers(question, question.word, listed))
    for hand, pool in islice(_racks(question.word), _MOST_RACKS_TRIED):
        also = tuple(_other_answers(question, hand + pool, listed))
        racks.append(replace(question, hand=hand, pool=pool, also=also))
        if also == unavoidable:
            break
    best = min(racks, key=lambda rack: len(rack.also))
    # The clue for ATE asks for a past form, so EAT is wrong.
    return replace(best, also=tuple(it for it in best.also if it != question.lemma))


def _racks(word: str) -> Iterator[tuple[str, str]]:
    """Hands and pools that hold the word, but show neither its letters in order nor a rude one."""
    letters, chance = word.upper(), _chance(word)
    in_its_order = re.compile(".*".join(letters))
    for dealt in count():
        others, chance = chance.shuffle(without(DECK, letters))
        cards, chance = chance.shuffle([*letters, *others[: _RACK_SIZE - len(letters)]])
        hand, pool = in_order("".join(cards[:HAND_SIZE])), in_order("".join(cards[HAND_SIZE:]))
        # The pool lies before the hand. No deal hides the order of a word such as AAA.
        is_unfit = in_its_order.search(pool + hand) or offensive_parts(pool + hand)
        if not (is_unfit and dealt < _MOST_DEALS_TO_HIDE) and set(hand) & set(letters):
            yield hand, pool


def _other_answers(question: Question, cards: str, listed: Mapping[str, set[str]]) -> Iterator[str]:
    """The word's other spellings, and the words as long that fit its clue."""
    word, meant = question.word, listed[question.word]
    if not is_chinese(question.meaning + question.chinese):  # English seldom matches word for word
        meant = meant | _dictionarys_terms(word)
    its_entries = set() if question.lemma else _own_entries(word)
    known = Lexicon.default().vocabulary("familiar").formable(cards)
    on_the_list = [other for other in listed if Counter(other) <= Counter(cards.lower())]
    for other in sorted({*known, *on_the_list} - {word}):
        if len(other) == len(word):
            means = listed.get(other, set()) | _dictionarys_terms(other)
            if means & meant or its_entries & _entries(other):
                yield other
        elif other[0] == word[0] and its_entries & _own_entries(other):
            yield other


@lru_cache(maxsize=4096)
def _entries(word: str) -> frozenset[learner.Entry]:
    return frozenset(learner.entries(word))


def _own_entries(word: str) -> set[learner.Entry]:
    """Not those that it has as a form of another word."""
    return {entry for entry in _entries(word) if word not in forms_of(entry.lemma)}


def _dictionarys_terms(word: str) -> set[str]:
    return {term for entry in _entries(word) for term in terms(entry.chinese)}


def _terms(question: Question) -> set[str]:
    return terms(question.meaning) | terms(question.chinese)
