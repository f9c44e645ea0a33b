"""Tell a list's words from its titles, headers, numbers and meanings."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest

from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.words.reading.entries import (
    HAS_CJK,
    MARKER,
    Entry,
    entries_in,
    is_word,
    last_of_a_run,
    split_entry,
    tidy_gloss,
    unmarked,
)
from tycoonkit.words.reading.headings import header_of, is_heading, leading_titles
from tycoonkit.words.reading.labels import PART_OF_SPEECH, Label, label_of
from tycoonkit.words.reading.rows import SAMPLE, Row, rows_of

_PART = re.compile(rf"(?:[(\s]?(?:{PART_OF_SPEECH})\b[.)/,& ]{{0,3}}){{1,4}}|[名動形副]詞?", re.I)
_LINKING = {"a", "an", "to", "of", "or", "in", "on", "is", "up", "at", "the", "for", "that", "with"}
_MOST_COLUMNS = 40  # a wider row is a run of words, not a row of a table


class Layout:
    """How a text is laid out. `notes` is complete once `entries` has been used up."""

    def __init__(self, content: str, is_known: Callable[[str], bool]) -> None:
        self._is_known = is_known
        self.notes: list[Text] = []
        rows, self._skipped = rows_of(content)
        self._header: Row = []
        self._rows = self._body(rows)

    def entries(self) -> Iterator[Entry]:
        sample = self._rows[:SAMPLE]
        lower_case = share([row[0] for row in sample], lambda cell: unmarked(cell)[:1].islower())
        columns = self._columns()
        for row in self._rows:
            if row == self._header or is_heading(row, lower_case >= 0.4):
                self._skip([row])
            elif columns is None:
                for cell in (*row[:-1], *last_of_a_run(row[-1])) if len(row) > 1 else row:
                    if cell.isalpha() or not _PART.fullmatch(cell):
                        yield from entries_in(cell)
            else:
                for column, meaning in columns.items():
                    gloss = "" if meaning is None else tidy_gloss(_at(row, meaning))
                    for head, own in entries_in(_at(row, column)):
                        yield head, own or gloss
        if self._skipped:
            lines = list(dict.fromkeys(self._skipped))
            self.notes.append(
                counted(
                    "Skipped {n} title or header: {lines}.",
                    "Skipped {n} titles or headers: {lines}.",
                    len(lines),
                    lines=some(lines),
                )
            )

    def _skip(self, rows: Sequence[Row]) -> None:
        self._skipped += (" ".join(filter(None, row)) for row in rows if row)

    def _body(self, rows: list[Row]) -> list[Row]:
        """The rows below the titles and the header, with a record to a row."""
        filled = [row for row in rows if row]
        if _runs_across(filled):
            self._skip([row for row in filled if not any(row[1:])])
            across = (row for row in filled if any(row[1:]))
            filled = rows = [list(column) for column in zip_longest(*across, fillvalue="")]
        elif len(filled) == 1 and len(filled[0]) > 3 and header_of(filled) is None:
            down = [[cell] for cell in filled[0][:SAMPLE] if cell]
            if header_of(down) == 0:  # Word, apple, borrow
                self._skip(down[:1])
                filled = rows = [filled[0][filled[0].index(down[0][0]) + 1 :]]
        header = header_of(filled[:SAMPLE])
        start = leading_titles(rows[:SAMPLE]) if header is None else header + 1
        self._skip(filled[:start])
        self._header, body = [] if header is None else filled[header], filled[start:]
        if body and label_of(first := body[0][0]) is Label.WORD and first.isalpha():
            note = text("“{word}” was read as a word. If it is a header, delete it.", word=first)
            self.notes.append(note)
        if any(len(row) - row.count("") > 1 for row in body[:SAMPLE]):
            return body
        return _regrouped([row if row[0] else list(filter(None, row)) for row in body])

    def _columns(self) -> dict[int, int | None] | None:
        """The columns of words, each with its column of meanings. None if every cell is words."""
        sample = [row for row in self._rows[:SAMPLE] if not is_heading(row, False)]
        width = max(map(len, sample), default=0)
        if width <= 1 or width > _MOST_COLUMNS or (len(sample) == 1 and _is_a_run(sample[0])):
            return None
        cells = [[row[n] for row in sample if _at(row, n)] for n in range(width)]
        labels = [label_of(_at(self._header, n)) for n in range(width)]
        named = [n for n in range(width) if labels[n] is Label.WORD and _latin(cells[n])]
        words = self._likeliest(named or [n for n in range(width) if not labels[n]], cells)
        words = words or self._likeliest(range(width), cells)
        if not words:
            return None
        others = [n for n in range(width) if n not in words and _explains(cells[n])]
        meanings = [n for n in others if labels[n] is Label.MEANING]
        meanings = meanings or [n for n in others if labels[n] is not Label.OTHER]
        meanings = [n for n in meanings if share(cells[n], HAS_CJK) > 0.5] or meanings
        if len(words) == sum(map(bool, cells)):
            if len(words) == 2:
                self.notes.append(
                    text(
                        "Both columns were read as words. If the second holds meanings, "
                        "add the header “Word, Meaning”."
                    )
                )
            return None
        self.notes.append(
            counted(
                "The words are from column {columns}.",
                "The words are from columns {columns}.",
                len(words),
                columns=listed(n + 1 for n in words),
            )
        )
        if meanings and meanings[0] < words[0] and meanings[-1] < words[-1]:
            return {n: max((m for m in meanings if m < n), default=None) for n in words}
        return {n: min((m for m in meanings if m > n), default=None) for n in words}

    def _likeliest(self, candidates: Sequence[int], cells: list[list[str]]) -> list[int]:
        """The column that is most like English words, and any others that are as like them."""
        usable = [n for n in candidates if _latin(cells[n]) and not _is_grammar(cells[n])]
        varied = [n for n in usable if len(set(cells[n])) > 0.6 * len(cells[n])] or usable
        single = {n: share(cells[n], is_word) for n in varied}
        known = {n: share(cells[n], lambda c: self._is_known(split_entry(c)[0])) for n in varied}
        best = max(varied, key=lambda n: (single[n] >= 0.5, known[n] >= 0.5), default=None)
        return [
            n
            for n in varied
            if n == best or (known[n] >= 0.5 and single[n] >= 0.5 and not _is_prose(cells[n]))
        ]


def share(cells: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)


def some(items: Sequence[str], most: int = 8) -> Text:
    """The first few of a user's items, in quotes."""
    quoted = [text("“{item}”", item=excerpt(item)) for item in items[:most]]
    more = [text("{number} more", number=f"{len(items) - most:,}")] if items[most:] else []
    return listed(quoted + more)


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
        return len(words) > 2 or (len(words) == 2 and words[0] in _LINKING)

    return share(cells, is_phrase) >= 0.2


def _explains(cells: Sequence[str]) -> bool:
    return share(cells, lambda cell: any(map(str.isalpha, cell))) > 0.5 and not _is_grammar(cells)


def _is_a_run(row: Row) -> bool:
    """Whether a row is words side by side, rather than one word and facts about it."""
    cells = [cell for cell in row[:SAMPLE] if cell]
    return sum(map(is_word, cells)) >= max(2, len(cells) / 2) and not _is_grammar(cells)


def _runs_across(rows: list[Row]) -> bool:
    """Whether a table is on its side: a row of words, beside a row of numbers or meanings."""
    wide = [[cell for cell in row[1:SAMPLE] if cell] for row in rows[:12] if any(row[2:])]
    if len(rows) > 12 or len(wide) < 2 or len(wide[0]) < len(wide):
        return False

    def is_words(cells: Row) -> bool:
        return share(cells, is_word) >= 0.6 and not _is_grammar(cells)

    def is_facts(cells: Row) -> bool:
        return _is_grammar(cells) or not _latin(cells) or share(cells, is_word) < 0.3

    runs = [cells for cells in wide if is_words(cells) and share(cells, label_of) < 0.5]
    return bool(runs) and any(map(is_facts, wide))


def _regrouped(rows: list[Row]) -> list[Row]:
    """Lines with no delimiter may still hold several words, or alternate with their meanings."""
    lines = [row[0] for row in rows[:SAMPLE] if not is_heading(row, False)]
    first, second = share(lines[::2], is_word), share(lines[1::2], is_word)
    explained = share(lines[1::2], lambda line: HAS_CJK(line) or " " in line)
    if len(lines) > 3 and first >= 0.8 and second <= 0.3 and explained >= 0.7:
        kept = [row[0] for row in rows if not is_heading(row, False)]
        return [list(pair) for pair in zip_longest(kept[::2], kept[1::2], fillvalue="")]
    heads = [split_entry(line)[0] for line in lines if not re.search("[,;/、]", line[:500])]
    phrases = [head.lower().split() for head in heads if " " in head]
    if not phrases or 2 * len(phrases) < len(lines):
        return rows
    linked = sum(not _LINKING.isdisjoint(words) for words in phrases) / len(phrases)
    longer = sum(len(words) > 2 for words in phrases) / len(phrases)
    if linked < 0.3 or len(lines) == 1:
        splits = -1  # apple borrow castle
    elif longer >= 0.5:
        splits = 1  # apple a round fruit
    else:
        return rows  # give up
    return [row if is_heading(row, False) else _spaced(row[0], splits) for row in rows]


def _spaced(line: str, splits: int) -> Row:
    cells = unmarked(line).split(" ", splits)
    return [cell for cell in cells if not MARKER.fullmatch(cell)] or [""]
