"""Tell a list's words from its titles, headers, numbers and meanings."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from string import ascii_lowercase
from typing import TypeVar

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.words.bundled import is_listed
from tycoonkit.words.reading.entries import (
    HAS_CJK,
    MARKER,
    WITH_BRACKETED_WORDS,
    Entry,
    entries_in,
    is_word,
    last_of_a_run,
    spelled_out,
    split_entry,
    tidy_gloss,
    unmarked,
)
from tycoonkit.words.reading.headings import MOST_COLUMNS, header_of, is_heading, leading_titles
from tycoonkit.words.reading.labels import LINKING, PART_OF_SPEECH, Label, label_of
from tycoonkit.words.reading.rows import SAMPLE, Row, rows_of

_PART = re.compile(rf"(?:[(\s]?(?:{PART_OF_SPEECH})\b[.)/,& ]{{0,3}}){{1,4}}|[名動形副]詞?", re.I)
_LEVEL = re.compile(
    r"\w{0,6}[ -]?\d[\d.+-]*|[初中高]+級|第.{1,3}[級課冊]|基礎|進階|\d+[/-]\d+[/-]\d+ .*"
    "|easy|medium|hard|basic|beginner|elementary|(upper.|lower.|pre.)?intermediate|advanced",
    re.IGNORECASE,
)

T = TypeVar("T")
Column = int | str  # its number from 1, its letter, or its header

TITLE = text("It looks like a title or a header.")
NO_ENTRY = text("It has nothing in the column of words.")
IN_BRACKETS = text("It is in brackets after a word, and may be a hint or another word.")


class Layout:
    """How a text is laid out. `skipped` is complete once `entries` has been used up.

    `columns` pairs each column of words, counted from 0, with its column of meanings. It is
    empty if every cell holds words.
    """

    def __init__(self, content: str, words: Sequence[Column], meanings: Column | None) -> None:
        rows, aside = rows_of(content)
        self.skipped = dict.fromkeys(aside, TITLE)
        self.doubts: list[Text] = []
        self.header: Row = []
        self.rows = self._body(rows, [each for each in (*words, meanings) if isinstance(each, str)])
        self._sample = [row for row in self.rows[:SAMPLE] if not is_heading(row)]
        self.width = max(map(len, [self.header, *self._sample]))
        chosen = [self._place(column) for column in words] or self._word_columns(meanings)
        self._told = meanings is not None
        self._brackets_explain = (
            share(self._sample, lambda row: row[-1].endswith((")", "）"))) > 0.7
        )
        glosses = [self._place(meanings)] if meanings else []
        if chosen and meanings is None:
            glosses = self._meaning_columns(chosen)
        before = bool(chosen and glosses) and glosses[0] < chosen[0] and glosses[-1] < chosen[-1]
        self.columns: dict[int, int | None] = {}
        for n in chosen:  # a meaning is beside its word, on the same side all along the row
            side = [m for m in glosses if meanings or (m < n if before else m > n)]
            self.columns[n] = min(side, key=lambda m: abs(m - n), default=None)

    def entries(self) -> Iterator[Entry]:
        lower_case = share(self.rows[:SAMPLE], lambda row: unmarked(row[0])[:1].islower())
        for row in self.rows:
            if row == self.header or is_heading(row, lower_case >= 0.4):
                self._skip([row])
            elif not self.columns:
                for cell in (*row[:-1], *last_of_a_run(row[-1])) if len(row) > 1 else row:
                    if cell.isalpha() or not _PART.fullmatch(cell):
                        yield from self._entries_in(cell)
            elif not any(any(map(str.isalpha, _at(row, n))) for n in self.columns):
                self._skip([row] if any(map(str.isalpha, "".join(row))) else [], NO_ENTRY)
            else:
                for column, meaning in self.columns.items():
                    gloss = "" if meaning is None else tidy_gloss(_at(row, meaning))
                    for head, own in self._entries_in(_at(row, column)):
                        yield head, gloss if self._told else own or gloss

    def _entries_in(self, cell: str) -> Iterator[Entry]:
        """Brackets that hold no meanings are set aside: "bicycle (bike)", "bat (animal)"."""

        def set_aside(found: re.Match[str]) -> str:
            if spelled_out(found[0]) != found[0] or not is_listed(re.split("[,/]", found[2])[0]):
                return found[0]
            self.skipped[found[2]] = IN_BRACKETS
            return found[1]

        if cell.isalpha() or self._brackets_explain:
            return entries_in(cell)
        return entries_in(WITH_BRACKETED_WORDS.sub(set_aside, cell))

    def _skip(self, rows: Sequence[Row], reason: Text = TITLE) -> None:
        self.skipped.update((" ".join(filter(None, row)), reason) for row in rows if row)

    def _body(self, rows: list[Row], names: list[str]) -> list[Row]:
        """The rows below the titles and the header, with a record to a row."""
        filled = [row for row in rows if row]
        if _runs_across(filled):
            self._skip([row for row in filled if not any(row[1:])])
            across = (row for row in filled if any(row[1:]))
            filled = rows = [list(column) for column in zip_longest(*across, fillvalue="")]
        elif len(filled) == 1 and len(filled[0]) > 3 and header_of(filled) is None:
            down = [[cell] for cell in filled[0] if cell]
            if header_of(down[:SAMPLE]) == 0 or _alternate(filled[0][:SAMPLE], HAS_CJK):
                filled = rows = down
        wanted = {name.lower() for name in names if len(name) > 1}
        named = (n for n, row in enumerate(filled[:SAMPLE]) if wanted & set(map(str.lower, row)))
        header = next(named, header_of(filled[:SAMPLE]))
        start = leading_titles(rows[:SAMPLE]) if header is None else header + 1
        self._skip(filled[:start])
        self.header, body = [] if header is None else filled[header], filled[start:]
        if body and label_of(first := body[0][0]) is Label.WORD and first.isalpha():
            note = text("“{word}” was read as a word. If it is a header, delete it.", word=first)
            self.doubts.append(note)
        if any(len(row) - row.count("") > 1 for row in (self.header, *body[:SAMPLE])):
            return body
        return self._regrouped([row if row[0] else list(filter(None, row)) for row in body])

    def _regrouped(self, rows: list[Row]) -> list[Row]:
        """Lines with no delimiter may hold several words, or alternate with their meanings."""
        lines = [row[0] for row in rows[:SAMPLE] if not is_heading(row)]
        for size in 2, 3, 4:
            if _alternate(lines, lambda line: HAS_CJK(line) or " " in line, size):
                kept = [row[0] for row in rows if not is_heading(row)]
                return [kept[n : n + size] for n in range(0, len(kept), size)]
        splits, sure = _splits_at_spaces(lines)
        if not sure:
            self.doubts.append(text("Lines were split at spaces, so check the words."))
        if not splits:
            return rows
        return [row if is_heading(row) else _spaced(row[0], splits) for row in rows]

    def _place(self, column: Column) -> int:
        """Where the column is that the user names, counted from 0."""
        name, places = str(column).lower(), range(self.width)
        headers = [] if isinstance(column, int) else [cell.lower() for cell in self.header]
        for names in headers, [str(n + 1) for n in places], ascii_lowercase[: self.width]:
            if name in list(names):
                return names.index(name)
        raise BadFile(text("There is no column “{name}”.", name=excerpt(column)))

    def _cells(self, column: int) -> list[str]:
        return [row[column] for row in self._sample if _at(row, column)]

    def _word_columns(self, meanings: Column | None) -> list[int]:
        """The column that is most like English words, and any others that are as like them."""
        is_table = meanings or any(self.header[1:]) or not _are_runs(self._sample)
        if self.width <= 1 or not is_table:
            return []
        places = set(range(min(self.width, MOST_COLUMNS))) - {meanings and self._place(meanings)}
        cells = {n: self._cells(n) for n in sorted(places)}
        usable = [n for n in cells if _latin(cells[n]) and not _is_grammar(cells[n])]
        labels = {n: label_of(_at(self.header, n)) for n in cells}
        named = [n for n in cells if labels[n] is Label.WORD]
        usable = (
            [n for n in usable if n in named]
            or [n for n in usable if not labels[n]]
            or [n for n in named if not cells[n]]  # not yet filled in
            or usable
        )
        varied = [n for n in usable if _is_varied(cells[n])] or usable
        single = {n: share(cells[n], is_word) >= 0.5 for n in varied}
        known = {n: share(cells[n], lambda c: is_listed(split_entry(c)[0])) >= 0.5 for n in varied}
        plain = {n: not (_is_prose(cells[n]) or _is_level(cells[n])) for n in varied}
        best = max(varied, key=lambda n: (single[n], known[n], not _is_level(cells[n])), default=0)
        words = [n for n in varied if n == best or (known[n] and single[n] and plain[n])]
        if named and not any(cells[n] for n in words):
            return named
        if meanings or len(words) < sum(map(bool, cells.values())):
            return words
        if len(words) == 2:
            self.doubts.append(
                text(
                    "Both columns were read as words. If the second holds meanings, "
                    "choose the first as the column of words."
                )
            )
        return []

    def _meaning_columns(self, words: list[int]) -> list[int]:
        cells = {n: self._cells(n) for n in range(min(self.width, MOST_COLUMNS)) if n not in words}
        labels = {n: label_of(_at(self.header, n)) for n in cells if _explains(cells[n])}
        found = [n for n in labels if labels[n] is Label.MEANING] or [
            n for n in labels if labels[n] is not Label.OTHER and not _is_level(cells[n])
        ]
        found = [n for n in found if _is_varied(cells[n])] or found
        return [n for n in found if share(cells[n], HAS_CJK) > 0.5] or found


def share(cells: Sequence[T], test: Callable[[T], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def _at(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _latin(cells: Sequence[str]) -> bool:
    return share(cells, lambda cell: re.search("[A-Za-z]{2}", cell)) >= 0.5


def _is_grammar(cells: Sequence[str]) -> bool:
    """Whether a column is parts of speech or pronunciations."""
    return share(cells, lambda cell: _PART.fullmatch(cell) or cell[0] in "/[") > 0.5


def _is_prose(cells: Sequence[str]) -> bool:
    def is_phrase(cell: str) -> bool:
        words = split_entry(cell)[0].lower().split()
        return len(words) > 2 or (len(words) == 2 and words[0] in LINKING)

    return share(cells, is_phrase) >= 0.2


def _is_varied(cells: Sequence[str]) -> bool:
    return len(set(cells)) > 0.6 * len(cells)


def _is_level(cells: Sequence[str]) -> bool:
    """Whether a column sorts the words, by level, unit or topic, and does not explain them."""
    coded = share(cells, lambda cell: _LEVEL.fullmatch(cell)) > 0.5
    return coded or (len(cells) > 3 and not _is_varied(cells) and share(cells, HAS_CJK) < 0.5)


def _explains(cells: Sequence[str]) -> bool:
    worded = share(cells, lambda cell: any(map(str.isalpha, tidy_gloss(cell))))
    return worded > 0.5 and not _is_grammar(cells)


def _are_runs(rows: list[Row]) -> bool:
    """Whether rows are words side by side, as many as fit, rather than the records of a table."""
    widths = [len(row) for row in rows]
    cells = [cell for row in rows for cell in row[:SAMPLE] if cell][: 5 * SAMPLE]
    if len(rows) == 1:
        return sum(map(is_word, cells)) >= max(2, len(cells) / 2) and not _is_grammar(cells)
    ragged = len(set(widths)) > 2 and _is_varied(cells) and share(cells, is_word) >= 0.7
    return ragged or max(widths, default=0) > MOST_COLUMNS


def _runs_across(rows: list[Row]) -> bool:
    """Whether a table is on its side: a row of words, beside a row of numbers or meanings."""
    wide = [[cell for cell in row[1:SAMPLE] if cell] for row in rows[:12] if any(row[2:])]
    if len(rows) > 12 or len(wide) < 2 or len(wide[0]) < len(wide) or all(map(label_of, wide[0])):
        return False

    def is_words(cells: Row) -> bool:
        return share(cells, is_word) >= 0.6 and not _is_grammar(cells)

    def is_facts(cells: Row) -> bool:
        return _is_grammar(cells) or not _latin(cells) or share(cells, is_word) < 0.3

    runs = [cells for cells in wide if is_words(cells) and share(cells, label_of) < 0.5]
    return bool(runs) and any(map(is_facts, wide))


def _alternate(lines: Sequence[str], explains: Callable[[str], object], size: int = 2) -> bool:
    """Whether each word is followed by its meaning, in records of this many lines."""
    words, *others = (lines[n::size] for n in range(size))
    if len(lines) < 2 * size or share(words, is_word) < 0.8:
        return False
    explained = any(share(each, explains) >= 0.7 for each in others)
    return explained and all(share(each, is_word) <= 0.3 for each in others)


def _splits_at_spaces(lines: list[str]) -> tuple[int, bool]:
    """At how many spaces to split each line (-1 for all), and whether that is sure."""
    entries = [split_entry(line) for line in lines if not re.search("[,;/、]", line[:500])]
    spaced = [head.lower().split() for head, gloss in entries if " " in head and not gloss]
    if not spaced or 2 * len(spaced) < len(lines):
        return 0, True
    if share(spaced, lambda words: len(words[1]) > 3 and _PART.fullmatch(words[1])) > 0.7:
        return 2, True  # book noun
    has_single = any(" " not in head for head, _ in entries)
    are_pairs = share(spaced, lambda words: len(words) == 2) > 0.5
    if are_pairs and has_single:
        return 0, True  # post office, library
    if share(spaced, LINKING.intersection) < 0.3 or len(lines) == 1:
        return -1, not are_pairs  # apple borrow castle
    brief = [words for words in spaced if len(words) < 4]
    are_phrasal = 2 * sum(words[-1] in LINKING for words in brief) >= len(spaced)
    if are_pairs or are_phrasal or (has_single and 2 * len(brief) > len(spaced)):
        return 0, True  # give up, take care of
    return 1, False  # apple a round fruit


def _spaced(line: str, splits: int) -> Row:
    cells = unmarked(line).split(" ", splits)
    return [cell for cell in cells if not MARKER.fullmatch(cell)] or [""]
