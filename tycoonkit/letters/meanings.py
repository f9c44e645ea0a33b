"""A word's meaning in one line, for hints and the board."""

import re

from tycoonkit.core.text import Text, current_language, text
from tycoonkit.words.definitions import Definitions, Sense


def senses(word: str) -> tuple[Sense, ...]:
    meaning = Definitions().lookup(word)
    return meaning.senses if meaning else ()


def chinese(sense: Sense) -> str:
    return "、".join(sense.chinese[:3])


def gloss(sense: Sense) -> str:
    """The definition, after the Chinese for those who read it."""
    wanted = sense.chinese and current_language() == "zh-TW"
    return f"{chinese(sense)} — {sense.definition}" if wanted else sense.definition


def clue(word: str) -> Text | None:
    """What the word means, without giving it away."""
    for sense in senses(word)[:1]:
        stem = sense.lemma.removesuffix("e") if len(sense.lemma) > 4 else sense.lemma
        masked = re.sub(rf"\b({re.escape(stem)}|{word})[a-z]*", "…", gloss(sense), flags=re.I)
        sentence = (
            text("Its meaning ({kind}): {meaning}")
            if sense.lemma == word.lower()
            else text("It is a form of a word that means ({kind}): {meaning}")
        )
        return sentence.fill(kind=sense.part_of_speech, meaning=masked)
    return None
