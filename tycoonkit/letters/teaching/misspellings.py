"""Wrong spellings that a learner might believe, for a word that the cards cannot spell."""

import re
from collections.abc import Iterator

from tycoonkit.core.chance import Chance
from tycoonkit.words import Lexicon, bundled

# Each pattern, and what a learner writes for it. The likelier slips come first.
_SLIPS = (
    (r"([a-z])\1", r"\1"),
    ("ie", "ei"),
    ("ei", "ie"),
    ("tion", "sion"),
    ("sion", "tion"),
    ("ph", "f"),
    ("ea", "ee"),
    ("(?<=[a-z])c(?=[ei])", "s"),
    (r"(?<=[aeiou])([cdflmnprst])(?=[aeiou])", r"\1\1"),
    (r"\B[ai]", "e"),
    (r"\Be\B", "a"),
    (r"\Be\B", "i"),
    (r"\Bo", "u"),
    (r"\Bu", "o"),
    (r"\By", "i"),
    (r"\B([a-z])([a-z])", r"\2\1"),
    (r"([a-z])([a-z])", r"\2\1"),
    (r"([a-z])", r"\1\1"),
    (r"([a-z])\b", r"\1h"),
)
# The game's list has no words so short.
_SHORT_WORDS = (
    "ah am an as at ax be by do eh ex go ha he hi if in is it ma me my no of oh ok on or ow ox pa "
    "so to uh um up us we"
)


def misspellings(word: str, count: int, chance: Chance) -> list[str]:
    """Up to `count`, of different kinds if it can. None is a real word, a name, or rude."""
    kinds = [chance.shuffle(list(_slipped(word, *slip)))[0] for slip in _SLIPS]
    firsts = [kind[0] for kind in kinds if kind]
    others = [spelling for kind in kinds for spelling in kind[1:]]
    return list(dict.fromkeys(firsts + others))[:count]


def _slipped(word: str, pattern: str, written: str) -> Iterator[str]:
    parts, inoffensive = set(re.findall("[a-z]+", word)), bundled.inoffensive()
    for found in re.finditer(pattern, word):
        spelling = word[: found.start()] + found.expand(written) + word[found.end() :]
        changed = set(re.findall("[a-z]+", spelling)) - parts
        if changed and all(inoffensive(part) and not _is_word(part) for part in changed):
            yield spelling


def _is_word(part: str) -> bool:
    is_name = bundled.is_name_or_abbreviation(part)
    return is_name or part in Lexicon.default() or part in _SHORT_WORDS.split()
