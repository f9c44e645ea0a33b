"""A teacher's word list, and an account of how it was read."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from tycoonkit.core.files import MEGABYTE, BadFile, StrPath, read_at_most
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.words import bundled
from tycoonkit.words.spelling import fold, is_plain

MOST_BYTES = 30 * MEGABYTE
MOST_LINES, MOST_BREAKS = 2_000_000, 8_000_000
SHORTEST, LONGEST = 3, 12  # what the game can play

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
    """An entry that the game cannot play."""

    entry: str
    reason: Text


@dataclass(frozen=True)
class WordList:
    """The playable words in the order given, what was left out, and the teacher's meanings."""

    words: tuple[str, ...]
    rejected: tuple[Rejected, ...]
    notes: tuple[Text, ...]
    glosses: Mapping[str, str]


def read_word_list(source: StrPath | bytes) -> WordList:
    """Read a text, CSV, Excel, Word or OpenDocument file, from its path or its bytes.

    Raises `BadFile`, naming the cause, if it is empty, binary, too large or holds no entries.
    """
    from tycoonkit.words.reading.decoding import decode

    if isinstance(source, bytes | bytearray | memoryview):  # an upload is a memoryview
        data = bytes(source)
    else:
        data = read_at_most(source, MOST_BYTES)
    check_size(len(data))
    for signature, advice in _OTHER_FORMATS.items():
        if re.match(signature, data):
            raise BadFile(advice)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _read_office_file(data)
    content, encoding = decode(data)
    if not content.strip("\ufeff \t\r\n"):
        raise BadFile(text("This file is empty."))
    notes = []
    if encoding != "UTF-8":
        notes.append(text("The text was read as {encoding}.", encoding=encoding))
    if "\ufffd" in content:
        notes.append(text("Some characters could not be read. Save the file as UTF-8."))
    return _noted(parse_word_list(content), notes)


def parse_word_list(content: str, /) -> WordList:
    """Read a list that was typed or pasted. Raises `BadFile` if it holds no entries."""
    if not isinstance(content, str):
        raise TypeError(str(text("Give the list as text. For a file, use read_word_list.")))
    check_size(len(content))
    found = _parse(content)
    if not (found.words or found.rejected):
        raise _no_words()
    return found


def playable_words(path: StrPath) -> tuple[tuple[str, ...], Text | None]:
    """A file's words, and a warning if any entries were left out."""
    from tycoonkit.words.reading.layout import some

    found = read_word_list(path)
    if not found.rejected:
        return found.words, None
    entries = some([each.entry for each in found.rejected])
    if not found.words:
        raise BadFile(text("Nothing in this list can be played: {entries}.", entries=entries))
    return found.words, counted(
        "Left out {n} entry that is not a word of 3 to 12 letters, A to Z: {entries}.",
        "Left out {n} entries that are not words of 3 to 12 letters, A to Z: {entries}.",
        len(found.rejected),
        entries=entries,
    )


def _read_office_file(data: bytes) -> WordList:
    from tycoonkit.words.reading.office import sheets

    remaining = sheets(data)
    for name, content in remaining:
        if (found := _parse(content)).words:
            note = text("Only the sheet “{name}” was read.", name=excerpt(name))
            return _noted(found, [note] if any(other.strip() for _, other in remaining) else [])
    raise _no_words()


def _parse(content: str) -> WordList:
    from tycoonkit.words.reading.layout import Layout, some  # slow to import: many patterns

    lines = max(content.count("\n"), content.count("\r"))
    if lines > MOST_LINES or sum(map(content.count, "\t,;| 、，")) > MOST_BREAKS:
        cause = text("This list is too long: it can have {limit} entries.", limit=f"{MOST_LINES:,}")
        raise BadFile(cause)
    layout = Layout(content, bundled.is_listed)
    words: dict[str, str] = {}
    rejected: dict[str, Rejected] = {}
    repeats: dict[str, None] = {}
    for entry, gloss in layout.entries():
        word = fold(entry)
        if is_plain(word) and SHORTEST <= len(word) <= LONGEST:
            if word in words:
                repeats[word] = None
            words[word] = words.get(word) or gloss
        elif word not in rejected and any(map(str.isalpha, word)):
            rejected[word] = Rejected(excerpt(entry, 80), _objection(word))
    notes = layout.notes
    if repeats:
        sentence = counted(
            "{n} word is listed more than once: {words}.",
            "{n} words are listed more than once: {words}.",
            len(repeats),
        )
        notes.append(sentence.fill(words=some(list(repeats))))
    if unknown := [word for word in words if not bundled.is_listed(word)]:
        sentence = counted(
            "{n} word is not in the dictionary, so check its spelling: {words}.",
            "{n} words are not in the dictionary, so check their spelling: {words}.",
            len(unknown),
        )
        notes.append(sentence.fill(words=some(unknown)))
    glosses = {word: gloss for word, gloss in words.items() if gloss}
    return WordList(tuple(words), tuple(rejected.values()), tuple(notes), glosses)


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


def _no_words() -> BadFile:
    return BadFile(text("No words were found. Put one word on each line."))


def _noted(found: WordList, notes: list[Text]) -> WordList:
    return replace(found, notes=(*notes, *found.notes))
