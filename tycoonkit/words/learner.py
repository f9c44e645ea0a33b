"""The learner's dictionary that ships with the kit. data/dictionary/README.txt has its format."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain, zip_longest
from typing import NamedTuple

from tycoonkit.words import bundled, phonetics

FOLDER = bundled.DATA / "dictionary"
MOST_SENSES = 4
# The parts of speech that each kind of inflection can have, by WordNet's letter for that kind.
PARTS_OF_FORMS = {"n": ("n", "num"), "v": ("v", "aux"), "a": ("adj",), "r": ("adv",)}
_MODALS = ("can", "may", "might", "must", "will")  # they have no forms: "cans" are only tins


class Entry(NamedTuple):
    lemma: str
    part: str
    chinese: str
    definition: str
    example: str


def entries(word: str) -> list[Entry]:
    """The senses of a plain lower-case word or of its lemmas, the likeliest first."""
    lemmas = _lemmas(word)
    lines = list(_lines(word))
    if lines:
        found = list(chain.from_iterable(_resolved(word, line, lemmas) for line in lines))
    else:  # "leaves" has two lemmas, and each gets its first sense in
        by_lemma = (_senses_as(lemma, kinds) for lemma, kinds in lemmas.items())
        found = [entry for rank in zip_longest(*by_lemma) for entry in rank if entry]
    return list(dict.fromkeys(found))[:MOST_SENSES]


def phones(word: str, entry: Entry) -> str:
    """As CMUdict writes them, or empty. Such words as "live" sound different in each sense."""
    if listed := _listed_phones(word, entry):
        return listed
    # CMUdict lacks some British spellings and regular forms: "litre", "sunnier".
    stem = _listed_phones(entry.lemma, entry)
    if not stem or not _lemmas(word):
        return stem
    if entry.lemma.endswith(("f", "fe", "is")) and not word.startswith(entry.lemma):
        return ""  # the stem changes, as in "shelves" and "crises"
    return phonetics.with_ending(stem, word)


def _listed_phones(word: str, entry: Entry) -> str:
    keys = (f"{word}/{entry.lemma}", f"{word}/{entry.part}", word)
    return next(filter(None, (_row("sounds", key) for key in keys)), "")


def _resolved(word: str, line: list[str], lemmas: dict[str, str]) -> list[Entry]:
    match line:
        case [part, chinese, definition, example]:
            return [Entry(word, part, chinese, definition, example)]
        case [pointer] if re.fullmatch("= [a-z]+", pointer) and pointer[2:] != word:
            lemma = pointer[2:]
            # Its own senses need room too.
            room = 2 if len(list(_lines(word))) > 1 else MOST_SENSES
            return _senses_as(lemma, lemmas.get(lemma, ""))[:room]
    return []  # a line that a teacher has mistyped must not stop a game


def _senses_as(lemma: str, kinds: str) -> list[Entry]:
    """Only those that have such a form, so that "booked" is no noun. With no kinds, all."""
    lines = list(_lines(lemma))
    if len(lines) == 1 and lines[0][0].startswith("= "):  # another spelling
        lemma = lines[0][0][2:]
        lines = list(_lines(lemma))
    parts = [part for kind in kinds for part in PARTS_OF_FORMS[kind]]
    if kinds and lemma in _MODALS:
        parts = [part for part in parts if part != "aux"]
    senses = (Entry(lemma, *line) for line in lines if len(line) == 4)
    return [entry for entry in senses if entry.part in parts or not kinds]


def _lemmas(word: str) -> dict[str, str]:
    """Each word that this is a form of, and the kinds of form that it is."""
    return dict(each.split("/") for each in _row("lemmas", word).split())


def _lines(word: str) -> Iterator[list[str]]:
    for rest in re.findall(rf"^{word} *\|(.*)$", _letter(word[0]), re.MULTILINE):
        yield [field.strip() for field in rest.split("|")]


@cache
def _letter(initial: str) -> str:
    return (FOLDER / f"{initial}.txt").read_text(encoding="utf-8-sig")


def _row(table: str, key: str) -> str:
    rows = _table(table)
    start = rows.find(f"\n{key} ")
    return "" if start < 0 else rows[start + len(key) + 2 : rows.index("\n", start + 1)]


@cache
def _table(name: str) -> str:
    # Few words are ever looked up, so one string serves better than a large, fast dict.
    return f"\n{bundled.read(name)}\n"
