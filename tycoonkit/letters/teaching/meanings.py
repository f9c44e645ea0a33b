"""A word's meaning in one line, for hints, the board and worksheets."""

import re
from collections.abc import Iterable, Mapping

from tycoonkit.core.text import Text, current_language, text
from tycoonkit.words.definitions import Definitions, Sense
from tycoonkit.words.inflections import forms_of

_LISTED = text("from the list")
_MOST_SEARCHED = 2000  # glosses to go through for a word's other forms


def senses(word: str, glosses: Mapping[str, str]) -> tuple[Sense, ...]:
    """The teacher's meaning for the word or its dictionary form, then the dictionary's."""
    word = word.lower()
    meaning = Definitions().lookup(word)
    found = meaning.senses if meaning else ()
    listed = listed_as(word, glosses)
    return (Sense(listed, _LISTED, glosses[listed], ()), *found) if listed else found


def listed_as(word: str, glosses: Mapping[str, str]) -> str | None:
    """The word, or else its dictionary form, if the teacher has glossed it."""
    if word in glosses:
        return word
    lemmas = glosses if len(glosses) <= _MOST_SEARCHED else ()
    return next((lemma for lemma in lemmas if word in forms_of(lemma)), None)


def pronunciation(found: Iterable[Sense]) -> str:
    """The first that any of them has: a teacher's meaning has none."""
    return next((sense.pronunciation for sense in found if sense.pronunciation), "")


def chinese(sense: Sense) -> str:
    return "、".join(sense.chinese[:3])


def gloss(sense: Sense) -> str:
    """The definition, after the Chinese for those who read it."""
    wanted = sense.chinese and current_language() == "zh-TW"
    return f"{chinese(sense)} — {sense.definition}" if wanted else sense.definition


def labelled(word: str, sense: Sense, meaning: str) -> Text:
    """The meaning after its part of speech, and after its lemma if the word is another form."""
    sentence = (
        text("({part}) {definition}")
        if sense.lemma == word
        else text("({part}, from {lemma}) {definition}", lemma=sense.lemma)
    )
    return sentence.fill(part=sense.part_of_speech, definition=meaning)


def clue(word: str, glosses: Mapping[str, str]) -> Text | None:
    """What the word means, without giving it away."""
    for sense in senses(word, glosses)[:1]:
        stem = sense.lemma.removesuffix("e") if len(sense.lemma) > 4 else sense.lemma
        masked = re.sub(rf"\b({re.escape(stem)}|{word})[a-z]*", "…", gloss(sense), flags=re.I)
        sentence = (
            text("Its meaning ({kind}): {meaning}")
            if sense.lemma == word.lower()
            else text("It is a form of a word that means ({kind}): {meaning}")
        )
        return sentence.fill(kind=sense.part_of_speech, meaning=masked)
    return None
