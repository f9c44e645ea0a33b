"""A pupil's result as text, to hand in by chat or mail when no server has seen the work.

It is in Base32, which survives a change of case, and which no chat app takes for formatting.
Damage is noticed. Forgery is not: the pupil's browser holds all that is needed to write one.
"""

from __future__ import annotations

import base64
import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, NamedTuple

from tycoonkit.core.files import MEGABYTE, is_unicode
from tycoonkit.core.packing import pack, unpack
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.teach.assignment import Try
from tycoonkit.teach.attempt import MOST_STARS

VERSION = 1
MOST_BYTES = 4 * MEGABYTE  # of the text in which results are looked for
_MOST_UNPACKED = MEGABYTE // 10
_MOST_ENTRIES = 3000  # tries and hints in one result: 30 a word, for the longest list
_LONGEST_GIVEN = 200
_RESULT = re.compile(r"\[\s*TK([0-9])([^\[\]]*)(\]?)", re.IGNORECASE)
_ENDING = re.compile(r"(?<![A-Z2-7])[A-Z2-7]{20,}+\]")
# A file in UTF-16, read as UTF-8, has a NUL after each letter.
_INVISIBLE = re.compile("[\x00\u00ad\u200b-\u200f\u2060\ufeff]")
# What mail and chat add as they wrap, quote or export a line.
_ADDED = re.compile(r"<[^<>]*>|&[a-z]+;|\\[nr]|[\W_]", re.IGNORECASE)


class HandIn(NamedTuple):
    """`code` is the assignment's. `browser` tells one pupil's result from a namesake's."""

    code: str
    browser: str
    name: str
    tries: list[tuple[int, Try]]
    hints: list[int]

    def written(self) -> str:
        tries = [[item, it.stars, "" if it.stars else it.given] for item, it in self.tries]
        packed = pack([self.code, self.browser, self.name, tries, self.hints])
        return f"[TK{VERSION} {base64.b32encode(packed).decode().rstrip('=')}]"

    def records(self) -> Iterator[tuple[str, dict[str, Any]]]:
        """For the teacher's journal, by key. A later result has the same keys, and some more."""
        yield "join", {"do": "join", "name": self.name, "returning": True}
        for number, (item, tried) in enumerate(self.tries):
            yield f"try {number}", {"do": "try", "item": item, **tried._asdict()}
        for number, item in enumerate(self.hints):
            yield f"hint {number}", {"do": "hint", "item": item}


def find_hand_ins(pasted: str) -> Iterator[HandIn | Text]:
    """Each result among any other words, or else what is wrong with it."""
    pasted, start = _INVISIBLE.sub("", unicodedata.normalize("NFKC", pasted)), 0
    for found in _RESULT.finditer(pasted):
        version, payload, closing = found.groups()
        # The line before a result says whose it is.
        lines = re.findall(r"\w.*", pasted[start : found.start()])
        start = found.end() if closing else found.start(2)
        if int(version) > VERSION:
            yield _about(lines, text("it is from a newer tycoonkit."))
        elif hand_in := _read(payload):
            yield hand_in
        elif closing:
            yield _about(lines, text("it was changed on the way. Ask for it again, or as a file."))
        else:
            yield _about(lines, text("it is cut off. Ask for all of it, up to the last ]."))
    for _ in _ENDING.finditer(_RESULT.sub("", pasted)):
        yield _about([], text("its beginning is missing. Ask for all of it, from the first [."))


def _about(lines: list[str], cause: Text) -> Text:
    if not lines:
        return text("A result cannot be read: {cause}", cause=cause)
    sentence = text("The result after “{line}” cannot be read: {cause}", cause=cause)
    return sentence.fill(line=excerpt(lines[-1].strip(), 80))


def _read(payload: str) -> HandIn | None:
    letters = _ADDED.sub("", payload)
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        return _checked(json.loads(unpack(packed, _MOST_UNPACKED)))
    except (ValueError, RecursionError):
        return None


def _checked(value: object) -> HandIn | None:
    match value:
        case [str(code), str(browser), str(name), list(tries), list(hints)]:
            is_sound = (
                len(tries) + len(hints) <= _MOST_ENTRIES
                and all(map(_is_try, tries))
                and all(type(item) is int for item in hints)
                and is_unicode(json.dumps(value, ensure_ascii=False))
            )
            if is_sound:
                tried = [(item, Try(stars, given[:_LONGEST_GIVEN])) for item, stars, given in tries]
                return HandIn(code, browser, name, tried, hints)
    return None


def _is_try(value: object) -> bool:
    match value:
        case [int(), int(stars), str()]:
            return 0 <= stars <= MOST_STARS
    return False
