"""A listed word's clue: its meaning and an example, with the word itself left out."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from tycoonkit.letters.teaching.calendar_words import calendar_sense
from tycoonkit.letters.teaching.meanings import chinese, pronunciation
from tycoonkit.words.definitions import Definitions, Sense
from tycoonkit.words.inflections import forms_of

GAP = "____"
_LONGEST_MEANING = 200
_CHINESE_TERM = re.compile("[\u3400-\u9fff]+")
_ENGLISH_WORD = re.compile("[A-Za-z]+")
_BRACKETED = re.compile(r"[(（\[][^()（）\[\]]*[)）\]]")
_NAME_OF_FORM = re.compile(
    "的?(過去式|過去分詞|現在分詞|動名詞|複數|比較級|最高級)形?"
    r"|\b(past (tense|form|participle|of)|plural)( of)?\b",
    re.IGNORECASE,
)
_LITTLE_WORDS = {"a", "an", "the", "of", "to", "in", "on", "at", "for", "and", "or", "is", "that"}


class Clue(NamedTuple):
    """`chinese` is empty if everyone reads `meaning`. `sense` is the dictionary's, if one fits."""

    meaning: str
    chinese: str
    sense: Sense | None
    sound: str


def clue_for(word: str, gloss: str, listed: Collection[str]) -> Clue:
    """The teacher's gloss, unless nothing is left of it without the word; else the dictionary's."""
    gloss, senses = " ".join(gloss.split())[:_LONGEST_MEANING], _senses_of(word, listed)
    lemmas = {word, *(sense.lemma for sense in senses)}
    # "go的過去式" is a question about GO, so that stays.
    own = _masked(gloss, {word} if names_a_form(gloss) else lemmas)
    if any(map(str.isalpha, _without_notes(own))):
        sense = _sense_meant(gloss, senses)
        clue = Clue(own, "", sense, _sound([sense] if sense else senses))
    elif senses:
        first = senses[0]
        in_chinese = _masked(chinese(first), lemmas).replace("（…）", "")
        clue = Clue(_masked(first.definition, lemmas), in_chinese, first, first.pronunciation)
    else:
        clue = Clue("", "", None, "")
    if word == "read" and names_a_form(gloss):  # the dictionary has only the present's sound
        return clue._replace(sense=None, sound="")
    return clue


def names_a_form(meaning: str) -> bool:
    """Whether it speaks of a past tense, a plural or the like."""
    return bool(_NAME_OF_FORM.search(meaning))


def is_chinese(meaning: str) -> bool:
    return bool(_CHINESE_TERM.search(_without_notes(meaning)))


def terms(meaning: str) -> set[str]:
    """What two meanings share if they are alike: a Chinese term, or all of their English."""
    meaning = _without_notes(meaning)
    found = {term.removesuffix("的") or term for term in _CHINESE_TERM.findall(meaning)}
    return found or {meaning.strip().lower()} - {""}


def gapped(example: str, word: str) -> str:
    """The example with a gap that this word fills, or nothing if its form there is irregular."""
    pattern = rf"\b{re.escape(word)}(?=(s|es|d|ed|ing)?\b)"
    with_gap, gaps = re.subn(pattern, GAP, example, flags=re.IGNORECASE)
    return with_gap if gaps and word not in with_gap.lower() else ""


def _senses_of(word: str, listed: Collection[str]) -> Sequence[Sense]:
    meaning = Definitions().lookup(word)
    senses = meaning.senses if meaning else ()
    in_calendar = calendar_sense(word, listed, pronunciation(it for it in senses if it.example))
    return (in_calendar, *senses) if in_calendar else senses


def _without_notes(meaning: str) -> str:
    """Unlike words share such notes as （動詞） and 過去式."""
    return _NAME_OF_FORM.sub(" ", _BRACKETED.sub(" ", meaning))


def _sense_meant(gloss: str, senses: Sequence[Sense]) -> Sense | None:
    """An example of another sense than the teacher's would mislead."""
    for sense in senses:
        if terms(" ".join(sense.chinese)) & terms(gloss):
            return sense
    if names_a_form(gloss) and not is_chinese(gloss):
        named = _ENGLISH_WORD.findall(gloss.lower())
        return next((sense for sense in senses if sense.lemma in named), None)
    # Even a word's only sense may not be the teacher's: TURKEY is a country too.
    if len(senses) == 1:
        [only] = senses
        if _elements(gloss) & _elements(only.definition + " ".join(only.chinese)):
            return only
    return None


def _elements(meaning: str) -> set[str]:
    """Its Chinese characters and its English words, but for those that mean little."""
    found = re.findall("[\u3400-\u9fff]|[a-z]+", _without_notes(meaning).lower())
    return set(found) - _LITTLE_WORDS - {"的", "子"}


def _sound(senses: Sequence[Sense]) -> str:
    """Nothing for a word such as "live", unless it is known which sense is meant."""
    sounds = {sense.pronunciation for sense in senses}
    return sounds.pop() if len(sounds) == 1 else ""


def _masked(meaning: str, lemmas: set[str]) -> str:
    parts = {part for lemma in lemmas for part in _ENGLISH_WORD.findall(lemma)}
    parts -= _LITTLE_WORDS - lemmas  # "a lot of" may mean "a large number of"
    forms = parts | {form for part in parts for form in forms_of(part)}
    # A short word lies inside too many others, as "ear" does in "hear".
    stems = [part for part in parts if len(part) > 3]

    def masked(found: re.Match[str]) -> str:
        word = found[0].lower()
        return "…" if word in forms or any(stem in word for stem in stems) else found[0]

    return _ENGLISH_WORD.sub(masked, meaning)
