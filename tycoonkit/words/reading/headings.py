"""Recognise a list's titles and header. "Word" may be either a header or the first word."""

import re
from collections import Counter
from collections.abc import Callable

from tycoonkit.words.reading.entries import HAS_CJK, MARKER, is_word, split_entry, unmarked
from tycoonkit.words.reading.labels import FORM_FIELD, HEADING, Label, is_title, label_of
from tycoonkit.words.reading.rows import Row

_MOST_TITLES = 12
_NOT_WORDS = ("number", "part")
_NUMBERED = re.compile(r"\d+[.)] ?[a-z]").match


def header_of(rows: list[Row]) -> int | None:
    """Which of these rows, none of them empty, names the columns."""
    for number, row in enumerate(rows[:_MOST_TITLES]):
        below = rows[number + 1 :]
        if _is_header(row, below) and not (below and _is_header(below[0], below[1:])):
            return number
        if not below:
            break
        if sum(map(bool, row)) > 1 and _kinds(row) == _kinds(below[0]) == _kinds(rows[-1]):
            break  # the table has begun
        if len(row) == 1 and row[0].isalpha() and _case(row[0]) == _usual(_case, below, 0):
            break
    return None


def leading_titles(rows: list[Row]) -> int:
    """How many of the filled rows at the top are titles, when there is no header."""
    filled = [number for number, row in enumerate(rows) if row]
    titles = 0
    for count, number in enumerate(filled[: min(_MOST_TITLES, len(filled) - 1)], 1):
        below = [rows[later] for later in filled[count:]]
        if not _is_leading_title(rows[number], below, set_apart=not rows[number + 1]):
            break
        titles = count
    return titles


def is_heading(row: Row, among_lower_case: bool) -> bool:
    """Whether a row is a heading wherever it stands: "Unit 4", "Verbs", "Total: 8"."""
    first = row[0] or next(filter(None, row), "")
    if first.isascii() and first.isalpha():
        named = among_lower_case and first[0].isupper() and HEADING.fullmatch(first)
        return bool(named) and not any(cell and not cell.isdecimal() for cell in row[1:])
    if len(row) - row.count("") > 1 or _NUMBERED(first):
        return False
    head, gloss = split_entry(first)
    if gloss and head.isalpha() and not gloss[0].isdigit() and not gloss.startswith("_"):
        return among_lower_case and head[0].isupper() and bool(FORM_FIELD.match(first))
    is_prose = first.endswith((":", "：")) or (" " in first and first.endswith((".", "!", "?")))
    return is_title(first) or (among_lower_case and is_prose and _case(first) != "lower")


def _is_header(row: Row, below: list[Row]) -> bool:
    if len(row) > 40:
        return False
    cells = {column: cell for column, cell in enumerate(row) if cell}
    labels = {column: label_of(cell) for column, cell in cells.items()}
    if len(cells) == 1:
        [(column, cell)] = cells.items()
        head, gloss = split_entry(cell)
        if label_of(head) is Label.WORD and label_of(gloss) is Label.MEANING:  # Word - Meaning
            return True
        return bool(below) and labels[column] is Label.WORD and _heads_a_column(cell, below, column)
    kinds = set(labels.values())
    if None not in kinds and len(kinds) > 1 and (Label.MEANING in kinds or len(cells) > 2):
        return True
    if not below:
        return False
    pairs = {column: (_kind(cell), _usual(_kind, below, column)) for column, cell in cells.items()}
    if any(own == usual and own in _NOT_WORDS for own, usual in pairs.values()):
        return False  # it has a number or a part of speech where the records have theirs
    for column, (own, usual) in pairs.items():
        if usual in _NOT_WORDS and own not in _NOT_WORDS and len(cells) >= len(_kinds(below[0])):
            return Label.WORD in kinds or not any(map(str.islower, cells.values()))
        if labels[column] and {own, usual} == {"chinese", "latin"}:
            return True
    repeating = (len({tuple(each[n : n + 1]) for each in below}) <= len(below) / 2 for n in cells)
    if None not in kinds and Label.WORD in kinds and any(repeating):  # word, level
        return True
    named = [column for column, label in labels.items() if label]
    odd = [n for n in named if _case(cells[n]) != _usual(_case, below, n) and not HAS_CJK(cells[n])]
    return bool(odd) and (len(named) > 1 or labels[odd[0]] is Label.WORD)


def _heads_a_column(cell: str, below: list[Row], column: int) -> bool:
    """A header is written unlike the words below it, or breaks their alphabetical order."""
    if cell.lower() not in ("word", "term", "entry", "spelling", "english", "front", "lemma"):
        return True
    if _case(cell) != _usual(_case, below, column):
        return True
    words = [row[column].lower() for row in below if any(row[column : column + 1])]
    in_order = len(words) > 3 and words == sorted(words)
    return in_order and cell.lower() > words[0] and not cell.islower()


def _is_leading_title(row: Row, below: list[Row], set_apart: bool) -> bool:
    cells = [cell for cell in row if cell]
    line = " ".join(cells)
    if len(cells) > 1:
        titled = is_title(cells[0]) or FORM_FIELD.match(cells[0].rstrip(":") + ":")
        return bool(titled) and _kinds(row) != _kinds(below[-1])
    if is_heading(row, False) or not (re.search("[A-Za-z]", line) or line.islower()):
        return True
    firsts = [next(filter(None, later)) for later in below]
    if MARKER.match(line):
        return False
    if sum(bool(MARKER.match(first)) for first in firsts) > 0.7 * len(firsts):
        return True
    if line[-1] in ":：" or FORM_FIELD.match(line):
        alike = sum(bool(re.search("[:：]", first)) for first in firsts) > len(firsts) / 2
        if not alike or re.search(r"[:：] ?(\d|M[rs]+\b)", line):
            return True
    unlike = _case(line) != _usual(_case, below, row.index(cells[0]))
    if is_word(line):
        if line.isupper() and _usual(_case, below, row.index(cells[0])) == "lower":
            return True
        is_table = all(sum(map(bool, later)) > 1 for later in below)
        return line[0].isupper() and (unlike or is_table) and (set_apart or is_table)
    phrases = sum(" " in split_entry(first)[0] for first in firsts) > len(firsts) / 2
    return " " in line and (unlike or set_apart or (line[0].isupper() and not phrases))


def _case(cell: str) -> str:
    cell = unmarked(cell).lstrip("\"'“")
    return "lower" if cell[:1].islower() else "upper" if cell[:2].isupper() else "title"


def _usual(trait: Callable[[str], str], rows: list[Row], column: int) -> str | None:
    traits = Counter(trait(row[column]) for row in rows if any(row[column : column + 1]))
    return traits.most_common(1)[0][0] if traits else None


def _kind(cell: str) -> str:
    if not any(map(str.isalpha, cell)):
        return "number"
    if re.fullmatch(r"\(?(?:[a-z]{1,4}\.|n|v|adj|adv|noun|verb|adjective|adverb)\)?", cell, re.I):
        return "latin" if cell.lower() == "no." else "part"
    return "chinese" if HAS_CJK(cell) else "latin"


def _kinds(row: Row) -> list[str]:
    return [_kind(cell) for cell in row[:40] if cell]
