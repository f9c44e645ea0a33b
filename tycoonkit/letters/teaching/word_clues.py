"""A listed word's clue: its meaning and an example, with the word itself left out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from tycoonkit.letters.teaching.meanings import chinese
from tycoonkit.words.definitions import Definitions, Sense
from tycoonkit.words.inflections import forms_of

GAP = "____"
_LONGEST_MEANING = 200
_CHINESE_TERM = re.compile("[\u3400-\u9fff]+")
_ENGLISH_WORD = re.compile("[A-Za-z]+")


class Clue(NamedTuple):
    """`chinese` is empty if everyone reads `meaning`. `sense` is the dictionary's, if one fits."""

    meaning: str
    chinese: str
    sense: Sense | None


def senses_of(word: str) -> Sequence[Sense]:
    meaning = Definitions().lookup(word)
    return meaning.senses if meaning else ()


def clue_for(word: str, gloss: str) -> Clue:
    """The teacher's gloss, unless nothing is left of it without the word; else the dictionary's."""
    senses = senses_of(word)
    lemmas = {word, *(sense.lemma for sense in senses)}
    own = _masked(" ".join(gloss.split())[:_LONGEST_MEANING], lemmas)
    if any(map(str.isalpha, own)):
        needs_example = senses and own.count("…") > gloss.count("…")
        return Clue(own, "", _sense_meant(gloss, senses) or (senses[0] if needs_example else None))
    if not senses:
        return Clue("", "", None)
    first = senses[0]
    return Clue(_masked(first.definition, lemmas), _masked(chinese(first), lemmas), first)


def terms(meaning: str) -> set[str]:
    """What two meanings share if they are alike: a Chinese term, or all of their English."""
    found = {term.removesuffix("的") or term for term in _CHINESE_TERM.findall(meaning)}
    return found or {meaning.strip().lower()} - {""}


def gapped(example: str, word: str) -> str:
    """The example with a gap that this word fills, or nothing if its form there is irregular."""
    pattern = rf"\b{re.escape(word)}(?=(s|es|d|ed|ing)?\b)"
    with_gap, gaps = re.subn(pattern, GAP, example, flags=re.IGNORECASE)
    return with_gap if gaps and word not in with_gap.lower() else ""


def _sense_meant(gloss: str, senses: Sequence[Sense]) -> Sense | None:
    """An example of another sense than the teacher's would mislead."""
    alike = (sense for sense in senses if terms(" ".join(sense.chinese)) & terms(gloss))
    return next(alike, senses[0] if len(senses) == 1 else None)


def _masked(meaning: str, lemmas: set[str]) -> str:
    parts = {part for lemma in lemmas for part in _ENGLISH_WORD.findall(lemma)}
    forms = parts | {form for part in parts for form in forms_of(part)}
    # A short word lies inside too many others, as "ear" does in "hear".
    stems = [part for part in parts if len(part) > 3]

    def masked(found: re.Match[str]) -> str:
        word = found[0].lower()
        return "…" if word in forms or any(stem in word for stem in stems) else found[0]

    return _ENGLISH_WORD.sub(masked, meaning)
