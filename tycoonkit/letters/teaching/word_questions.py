"""A question for each word of a teacher's list: cards that spell it, or spellings to pick from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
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
from tycoonkit.letters.teaching.listed_words import MOST_WORDS, is_english
from tycoonkit.letters.teaching.misspellings import misspellings
from tycoonkit.letters.teaching.word_clues import clue_for, senses_of, terms
from tycoonkit.words import Lexicon, learner
from tycoonkit.words.bundled import offensive_parts
from tycoonkit.words.definitions import Sense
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
    lemma: the dictionary form, if the clue is that of another form.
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
        if not question.hand and question.word not in question.spellings:
            raise bad_field("spellings")
        return question


def questions(meanings: Mapping[str, str]) -> list[Question]:
    if len(meanings) > MOST_WORDS:
        cause = text("An assignment can have at most {most} words. This list has {count}.")
        raise ValueError(cause.fill(most=MOST_WORDS, count=len(meanings)))
    for word in meanings:
        if not is_english(word):
            cause = text("“{entry}” is not an English word or phrase.", entry=excerpt(word))
            raise ValueError(cause)
    clued = [_clued(word, gloss) for word, gloss in meanings.items()]
    return [
        _with_cards(it, clued) if it.meaning and can_lay(it.word) else _choice(it) for it in clued
    ]


def can_lay(word: str) -> bool:
    return not beyond_the_deck(word.upper())


def _clued(word: str, gloss: str) -> Question:
    with speaking("zh-TW"):
        kk = _sound(word, clue_for(word, gloss).sense)
    with speaking("en"):
        meaning, chinese, sense = clue_for(word, gloss)
        ipa = _sound(word, sense)
    lemma, example = (sense.lemma, sense.example) if sense else (word, "")
    is_form = word in forms_of(lemma)
    if not is_form:  # the dictionary may spell it another way
        example = example.replace(lemma, word)
    return Question(word, meaning, chinese, lemma if is_form and chinese else "", example, ipa, kk)


def _sound(word: str, sense: Sense | None) -> str:
    """Nothing for a word such as "live", unless it is known which sense is meant."""
    sounds = {each.pronunciation for each in ([sense] if sense else senses_of(word))}
    return sounds.pop() if len(sounds) == 1 else ""


def _chance(word: str) -> Chance:
    return Chance(crc32(word.encode()))


def _choice(question: Question) -> Question:
    word, chance = question.word, _chance(question.word)
    spellings, _ = chance.shuffle([word, *misspellings(word, CHOICES - 1, chance)])
    return replace(question, spellings=tuple(spellings))


def _with_cards(question: Question, listed: Sequence[Question]) -> Question:
    """Cards that spell no other answer to the clue. One that cannot be avoided is accepted."""
    racks = []
    unavoidable = tuple(_other_answers(question, question.word, listed))
    for hand, pool in islice(_racks(question.word), _MOST_RACKS_TRIED):
        also = tuple(_other_answers(question, hand + pool, listed))
        racks.append(replace(question, hand=hand, pool=pool, also=also))
        if also == unavoidable:
            break
    return min(racks, key=lambda rack: len(rack.also))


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


def _other_answers(question: Question, cards: str, listed: Sequence[Question]) -> Iterator[str]:
    """The word's other spellings, and the words as long that fit its clue."""
    word, meant = question.word, _terms(question)
    its_entries = set() if question.lemma else set(_own_entries(word))
    on_the_list = {each.word: _terms(each) for each in listed if is_plain(each.word)}
    known = Lexicon.default().vocabulary("familiar").formable(cards)
    for other in sorted({*known, *Lexicon(on_the_list).formable(cards)} - {word}):
        if len(other) == len(word):
            entries = learner.entries(other)
            means = on_the_list.get(other, set()).union(*(terms(it.chinese) for it in entries))
            if means & meant or its_entries & set(entries):
                yield other
        elif other[0] == word[0] and its_entries & set(_own_entries(other)):
            yield other


@lru_cache(maxsize=1024)
def _own_entries(word: str) -> tuple[learner.Entry, ...]:
    """Not those that it has as a form of another word."""
    return tuple(entry for entry in learner.entries(word) if word not in forms_of(entry.lemma))


def _terms(question: Question) -> set[str]:
    return terms(question.meaning) | terms(question.chinese)
