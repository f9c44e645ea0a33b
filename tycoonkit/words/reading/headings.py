"""Recognise a list's titles and header, which are written unlike the rows below them."""

import re
from functools import lru_cache
from statistics import mode
from typing import NamedTuple

from tycoonkit.words.reading.entries import HAS_CJK, MARKER, is_word, split_entry, unmarked
from tycoonkit.words.reading.labels import (
    FORM_FIELD,
    HEADING,
    LINKING,
    NAMES_A_TENSE,
    Label,
    is_title,
    label_of,
)
from tycoonkit.words.reading.rows import SAMPLE, Row

MOST_TITLES, MOST_COLUMNS = 12, 40  # a wider row is a run of words, not a row of a table
_FACTS = ("number", "part")
_ALSO_WORDS = ("word", "term", "entry", "spelling", "english", "front", "lemma")
_SUBJECTS = {"chinese", "math", "maths", "science"}
_PART = re.compile(r"\(?(?:(?!no\.)[a-z]{1,4}\.|n|v|adj|adv|noun|verb|adjective|adverb)\)?", re.I)
_IS_AN_ENTRY = re.compile(  # "1. week", or the homograph "set1 v."
    r"\d+[.)] ?[a-z]|[a-z]+[\d¹²³](?: ?[/\[]| \(?(?:n|v|vt|vi|adj|adv)\.)"
).match
_NAMES_A_SECTION = re.compile(r"\W*[A-Z]|\w+[\s:]*\d+(?![.)]\s?\D)").match  # not "week 1.週"


class Style(NamedTuple):
    """How a cell is written."""

    kind: str
    case: str
    marked: bool
    meaning: str  # the kind of what follows the word
    length: int  # in words, without the meaning


def header_of(rows: list[Row]) -> int | None:
    """Which of these rows, none of them empty, names the columns."""
    for number, row in enumerate(rows[:MOST_TITLES]):
        below = rows[number + 1 :]
        if _is_header(row, below) and not (below and _is_header(below[0], below[1:])):
            return number
        if below and _is_like(row, _usual(below)):
            break  # the list has begun
    return None


def leading_titles(rows: list[Row]) -> int:
    """How many of the filled rows at the top are titles, when there is no header."""
    filled = [number for number, row in enumerate(rows) if row]
    for count, number in enumerate(filled[:MOST_TITLES]):
        below = [row for row in rows[number + 1 :] if row]
        if not below or not _is_leading_title(rows[number], below, not rows[number + 1]):
            return count
    return len(filled[:MOST_TITLES])


def is_heading(row: Row, among_lower_case: bool = False) -> bool:
    """Whether a row is a heading wherever it stands: "Unit 4", "Verbs", "Total: 8"."""
    first = row[0] or next(filter(None, row), "")
    if first.isascii() and first.isalpha():
        named = among_lower_case and first[0].isupper() and HEADING.fullmatch(first)
        return bool(named) and not any(cell and not cell.isdecimal() for cell in row[1:])
    if len(row) - row.count("") > 1 or _IS_AN_ENTRY(first):
        return False
    head, gloss = split_entry(first)
    if gloss and head.isalpha() and not (gloss[0].isdigit() and _NAMES_A_SECTION(first)):
        return among_lower_case and head[0].isupper() and bool(FORM_FIELD.match(first))
    if head.isalpha() and head.islower() and re.search(r"(?:[(\[-] ?\w+ ?| L)\d+\W?$", first):
        return False  # river (Level 2)
    is_prose = first.endswith((":", "：")) or (" " in first and first.endswith((".", "!", "?")))
    return is_title(first) or (among_lower_case and is_prose and not unmarked(first)[:1].islower())


def _is_like(row: Row, usual: dict[int, Style]) -> bool:
    own = _styles(row)
    if len(row) == 1 and row[0].isalpha() and 0 in usual:
        return own[0].case == usual[0].case or (row[0].islower() and len(usual) == 1)
    return own == usual and (len(own) > 1 or HAS_CJK(row[0]) is not None)


def _is_header(row: Row, below: list[Row]) -> bool:
    own, usual = _styles(row), _usual(below)
    labels = {n: label_of(row[n]) for n in own}
    if len(own) == 1:
        [n] = own
        if list(map(label_of, split_entry(row[n]))) == [Label.WORD, Label.MEANING]:
            return True
        return labels[n] is Label.WORD and bool(below) and _heads_a_column(row[n], below, n)
    if any(map(NAMES_A_TENSE, row[1:])):
        return True
    kinds = set(labels.values())
    if len(kinds) == 1 and _kinds(row) == ["latin", "chinese"]:
        return False  # a word and its translation: English, 英文
    if None not in kinds and len(kinds) > 1:
        numbered = any(cell[-1:].isdigit() for cell in row)  # word, Unit 3
        return Label.MEANING in kinds or len(own) > 2 or (bool(below) and not numbered)
    named = sum(map(bool, labels.values()))
    facts = [own[n].kind == usual[n].kind for n in own if n in usual and usual[n].kind in _FACTS]
    if len(row) > MOST_COLUMNS or any(facts):
        return False  # it has a number or a part of speech where the records have theirs
    if facts and len(own) >= len(usual):
        return Label.WORD in kinds or named > 1 or not any(map(str.islower, row))
    odd = [n for n in own if n in usual and own[n][:2] != usual[n][:2]]
    telling = len(odd) > 1 or Label.WORD in kinds or named > 1
    return any(labels[n] and (telling or own[n].kind != usual[n].kind) for n in odd)


def _heads_a_column(cell: str, below: list[Row], column: int) -> bool:
    """A header is written unlike the words below it, or breaks their alphabetical order."""
    own, usual = _style(cell), _usual(below).get(column)
    if usual is not None and cell.startswith("Word ") and usual.case == "lower":
        return True
    if usual is None or cell.lower() not in _ALSO_WORDS:
        return usual is None or not own.meaning == usual.meaning == "chinese"  # English 英文
    words = [row[column].lower() for row in below if any(row[column : column + 1])]
    if cell == "English" and not _SUBJECTS.isdisjoint(words[:4]):
        return False
    in_order = len(words) > 3 and words == sorted(words)
    return own.case != usual.case or (in_order and cell.lower() > words[0] and not cell.islower())


def _is_leading_title(row: Row, below: list[Row], set_apart: bool) -> bool:
    line, *others = filter(None, row)
    if others:
        titled = is_title(line) or FORM_FIELD.match(line.rstrip(":") + ":")
        return bool(titled) and _kinds(row) != _kinds(below[-1])
    own = _style(line[:200])
    usual = _usual(below).get(row.index(line)) or _style("".join(below[0])[:200])
    if is_heading(row) or not (re.search("[A-Za-z]", line) or line.islower()):
        return True
    if own.marked or usual.marked:
        return not own.marked
    if line[-1] in ":：" or FORM_FIELD.match(line):
        alike = sum(":" in later[0] or "：" in later[0] for later in below) > len(below) / 2
        if not alike or re.search(r"[:：] ?(\d|M[rs]+\b)", line):
            return True
    unlike, capital = own.case != usual.case, line[0].isupper()
    if is_word(line):
        is_table = all(sum(map(bool, later)) > 1 for later in below)
        shouted = line.isupper() and usual.case == "lower"
        return shouted or (capital and (is_table or (unlike and set_apart)))
    if line.islower() and own.length > 3 and any(_style(row[0][:200]) == own for row in below):
        return False  # the first of several runs of words
    if (
        own.length >= usual.length > 3
        and not set_apart
        and LINKING.isdisjoint(line.lower().split())
    ):
        return False  # as long as the runs below it
    shorter = set_apart and own.length < usual.length - 1
    return " " in line and (unlike or shorter or ((capital or set_apart) and usual.length < 2))


@lru_cache(4 * SAMPLE)
def _style(cell: str) -> Style:
    head, gloss = split_entry(cell)
    start = unmarked(cell).lstrip("\"'“")
    case = "lower" if start[:1].islower() else "upper" if start[:2].isupper() else "title"
    return Style(
        _kind(cell), case, bool(start and MARKER.match(cell)), _kind(gloss), len(head.split())
    )


def _styles(row: Row) -> dict[int, Style]:
    return {n: _style(cell[:200]) for n, cell in enumerate(row[:MOST_COLUMNS]) if cell}


def _usual(rows: list[Row]) -> dict[int, Style]:
    """The commonest value of each trait, column by column."""
    styles = [_styles(row) for row in [row for row in rows if not is_heading(row)] or rows]
    return {
        n: Style(*map(mode, zip(*(each[n] for each in styles if n in each), strict=True)))
        for n in set().union(*styles)
    }


def _kind(cell: str) -> str:
    if not any(map(str.isalpha, cell)):
        return "number"
    return "part" if _PART.fullmatch(cell) else "chinese" if HAS_CJK(cell) else "latin"


def _kinds(row: Row) -> list[str]:
    return [style.kind for style in _styles(row).values()]
