"""A teacher's word list, and an account of how it was read."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tycoonkit.core.files import MEGABYTE, BadFile, StrPath, read_at_most
from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.words import bundled
from tycoonkit.words.spelling import fold, is_plain

MOST_BYTES = 30 * MEGABYTE
MOST_LINES, MOST_BREAKS = 2_000_000, 8_000_000
MOST_SHOWN = 40  # rows and columns of a `Table`
SHORTEST, LONGEST = 3, 12  # what the game can play

_COVER = re.compile("read ?me|instructions|about|cover|(使用)?說明|封面", re.IGNORECASE)
_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": text(
        "This is an old Office file (.xls or .doc), or it has a password. "
        "Save it as .xlsx, .docx or .csv, with no password."
    ),
    rb"%PDF-": text("A PDF cannot be read. Copy its words and paste them, or save them as .txt."),
    rb"\{\\rtf": text("Rich text (.rtf) cannot be read. Save it as .txt or .docx."),
    rb"(?i)(\xef\xbb\xbf)?\s{0,99}<(!doctype|html|\?xml|table)": text(
        "A web page cannot be read. Copy its words and paste them, or save them as .txt."
    ),
}


@dataclass(frozen=True)
class Rejected:
    """An entry or a line that was left out, and why. `gloss` is the teacher's meaning for it."""

    entry: str
    reason: Text
    gloss: str = field(default="", compare=False, repr=False)


@dataclass(frozen=True)
class Table:
    """The top of a list as it was read, and the choices made. Columns are counted from 1.

    words: the columns of words, or none if every cell holds words.
    """

    header: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    words: tuple[int, ...] = ()
    meanings: tuple[int, ...] = ()
    encoding: str | None = None
    sheet: str = ""
    sheets: tuple[str, ...] = ()


_NO_TABLE = Table()


@dataclass(frozen=True)
class WordList:
    """The playable words in the order given, what was left out, and the teacher's meanings.

    rejected: the entries that cannot be played.
    skipped: the lines that were not taken for entries, such as titles.
    doubts: those of the `notes` that may call for another reading.
    """

    words: tuple[str, ...]
    rejected: tuple[Rejected, ...]
    notes: tuple[Text, ...]
    glosses: Mapping[str, str]
    skipped: tuple[Rejected, ...] = field(default=(), compare=False)
    doubts: tuple[Text, ...] = field(default=(), compare=False)
    table: Table = field(default=_NO_TABLE, compare=False, repr=False)


def read_word_list(
    source: StrPath | bytes,
    encoding: str | None = None,
    words: int | str | Sequence[int | str] | None = None,
    meanings: int | str | None = None,
    sheet: int | str | None = None,
) -> WordList:
    """Read a text, CSV, JSON, Excel, Word or OpenDocument file, from its path or its bytes.

    What is not given is inferred. Raises `BadFile`, naming the cause, if the file is empty,
    binary or too large, holds no entries, or lacks the column or the sheet.

    encoding: a text file's, by any name that Python knows.
    words: the column of words, or several: by header, by letter, or by number from 1.
    meanings: the column of meanings, or `False` to read none.
    sheet: a workbook's, by name or by number from 1.
    """
    if isinstance(source, bytes | bytearray | memoryview):  # an upload is a memoryview
        data = bytes(source)
    else:
        data = read_at_most(source, MOST_BYTES)
    check_size(len(data))
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise BadFile(advice)
    doubts: list[Text] = []
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from tycoonkit.words.reading.office import sheets

        contents, encoding = dict(sheets(data)), None
    else:
        from tycoonkit.words.reading.decoding import decode

        content, encoding, doubts = decode(data, encoding)
        contents = {"": content}
    filled = tuple(name for name, content in contents.items() if content.strip())
    asked = [name for number, name in enumerate(contents, 1) if sheet in (name, number)]
    if sheet is not None and not asked:
        raise BadFile(text("There is no sheet “{name}”.", name=excerpt(sheet)))
    covers_last = sorted(filled, key=lambda name: bool(_COVER.fullmatch(name)))
    worded = (name for name in covers_last if len(filled) == 1 or _parse(contents[name]).words)
    name = asked[0] if asked else next(worded, "")
    content = contents.get(name, "")
    if len(filled) > 1 and not asked:
        doubts.append(text("Only the sheet “{name}” was read.", name=excerpt(name)))
    if "\ufffd" in content:
        doubts.append(text("Some characters could not be read. Save the file as UTF-8."))
    table = Table(encoding=encoding, sheet=name, sheets=filled)
    columns = [words] if isinstance(words, int | str) else words or ()
    return _with_entries(_parse(content, columns, meanings, table, doubts))


def parse_word_list(content: str, /) -> WordList:
    """Read a list that was typed or pasted. Raises `BadFile` if it holds no entries."""
    if not isinstance(content, str):
        raise TypeError(str(text("Give the list as text. For a file, use read_word_list.")))
    check_size(len(content))
    return _with_entries(_parse(content))


def warnings_of(found: WordList) -> list[Text]:
    """What to tell someone who sees only the words. Raises `BadFile` if there are none."""
    if not found.rejected:
        return list(found.doubts)
    entries = _some([each.entry for each in found.rejected])
    if not found.words:
        raise BadFile(text("Nothing in this list can be played: {entries}.", entries=entries))
    left_out = counted(
        "Left out {n} entry that is not a word of 3 to 12 letters, A to Z: {entries}.",
        "Left out {n} entries that are not words of 3 to 12 letters, A to Z: {entries}.",
        len(found.rejected),
    )
    return [left_out.fill(entries=entries), *found.doubts]


def _parse(
    content: str,
    columns: Sequence[int | str] = (),
    meanings: int | str | None = None,
    table: Table = _NO_TABLE,
    doubts: Sequence[Text] = (),
) -> WordList:
    # Imported late, as its many patterns are slow to compile.
    from tycoonkit.words.reading.layout import IN_BRACKETS, NO_ENTRY, TITLE, Layout

    lines = max(content.count("\n"), content.count("\r"))
    if lines > MOST_LINES or sum(map(content.count, "\t,;| 、，")) > MOST_BREAKS:
        cause = text("This list is too long: it can have {limit} entries.", limit=f"{MOST_LINES:,}")
        raise BadFile(cause)
    layout = Layout(content, columns, meanings)
    words: dict[str, str] = {}
    rejected: dict[str, Rejected] = {}
    repeats: dict[str, None] = {}
    for entry, gloss in layout.entries():
        word = fold(entry)
        if word[-1:].isdigit() and len(word) > SHORTEST and bundled.is_listed(word[:-1]):
            word = word[:-1]  # a dictionary numbers its homographs
        if is_plain(word) and SHORTEST <= len(word) <= LONGEST:
            if word in words:
                repeats[word] = None
            words[word] = words.get(word) or gloss
        elif word not in rejected and any(map(str.isalpha, word)):
            meaning = "" if meanings is False else gloss
            rejected[word] = Rejected(excerpt(entry, 80), _objection(word), meaning)
    table = replace(
        table,
        header=tuple(layout.header),
        rows=tuple(tuple(row[:MOST_SHOWN]) for row in layout.rows[:MOST_SHOWN]),
        words=tuple(n + 1 for n in layout.columns),
        meanings=tuple(n + 1 for n in layout.columns.values() if n is not None),
    )
    titles = [line for line, why in layout.skipped.items() if why is TITLE]
    doubts = (*doubts, *layout.doubts)
    if lost := [line for line, why in layout.skipped.items() if why is NO_ENTRY]:
        doubts += (text("Some rows have no word: {lines}.", lines=_some(lost)),)
    if lost := [line for line, why in layout.skipped.items() if why is IN_BRACKETS]:
        doubts += (text("Words in brackets were left out: {words}.", words=_some(lost)),)
    return WordList(
        tuple(words),
        tuple(rejected.values()),
        (*doubts, *_remarks(table, titles, list(repeats), words)),
        {word: gloss for word, gloss in words.items() if gloss and meanings is not False},
        tuple(Rejected(excerpt(line, 80), reason) for line, reason in layout.skipped.items()),
        doubts,
        table,
    )


def _remarks(
    table: Table, skipped: list[str], repeats: list[str], words: Iterable[str]
) -> Iterator[Text]:
    if table.encoding not in (None, "UTF-8"):
        yield text("The text was read as {encoding}.", encoding=table.encoding)
    if table.words:
        yield counted(
            "The words are from column {columns}.",
            "The words are from columns {columns}.",
            len(table.words),
            columns=listed(table.words),
        )
    if skipped:
        yield counted(
            "Skipped {n} title or header: {lines}.",
            "Skipped {n} titles or headers: {lines}.",
            len(skipped),
            lines=_some(skipped),
        )
    if repeats:
        yield counted(
            "{n} word is listed more than once: {words}.",
            "{n} words are listed more than once: {words}.",
            len(repeats),
            words=_some(repeats),
        )
    names = set(bundled.read("names").split())  # Monday is spelled right
    if unknown := [word for word in words if not bundled.is_listed(word) and word not in names]:
        yield counted(
            "{n} word is not in the dictionary, so check its spelling: {words}.",
            "{n} words are not in the dictionary, so check their spelling: {words}.",
            len(unknown),
            words=_some(unknown),
        )


def _objection(word: str) -> Text:
    if is_plain(word):
        if len(word) < SHORTEST:
            return text("It is too short: a word needs {n} letters.", n=SHORTEST)
        return text("It is too long: a word can have {n} letters.", n=LONGEST)
    if any(char.isalpha() and not char.isascii() for char in word.replace("ʼ", "")):
        return text("It is not in English letters.")
    if " " in word:
        return text("It has a space, and only single words can be played.")
    if re.search("['’‘`ʼ]", word):
        return text("It has an apostrophe, and there is no card for that.")
    if re.search("[-‐‑]", word):
        return text("It has a hyphen, and there is no card for that.")
    return text("It has a digit or a symbol, and the cards are only A to Z.")


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        limit = MOST_BYTES // MEGABYTE
        raise BadFile(text("This list is too large: it can be at most {limit} MB.", limit=limit))


def _with_entries(found: WordList) -> WordList:
    if not (found.words or found.rejected):
        raise BadFile(text("No words were found. Put one word on each line."))
    return found


def _some(items: Sequence[str], most: int = 8) -> Text:
    """The first few of a user's items, in quotes."""
    quoted = [text("“{item}”", item=excerpt(item)) for item in items[:most]]
    more = [text("{number} more", number=f"{len(items) - most:,}")] if items[most:] else []
    return listed(quoted + more)
