"""Records that only grow, to which many devices add: an assignment's tries, or a class's notes."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from tycoonkit.core.text import text
from tycoonkit.tables.table import TableError

_JOURNALS = "SELECT code, host, kind, page, opened_at FROM journals"
_ENTRIES = "SELECT number, device, added_at, record FROM entries"


class Journal(NamedTuple):
    """`page` is what goes before the code to make its address, or is empty if it has none."""

    code: str
    host: str
    kind: str
    page: str
    opened_at: float


class Entry(NamedTuple):
    """Entries are numbered from 1, in the order in which they were stored."""

    number: int
    device: str
    added_at: float
    record: Mapping[str, Any]


class Journals:
    """`rows` runs a query, and `writing` keeps other writers out."""

    def __init__(
        self,
        rows: Callable[[str, Any], list[Any]],
        writing: Callable[[], AbstractContextManager[object]],
    ) -> None:
        self._rows, self._writing = rows, writing

    def open(self, code: str, host: str, kind: str, page: str, heading: bytes) -> None:
        """`heading` says what the journal is about. One that is already open stays as it is."""
        with self._writing():
            self._rows(
                "INSERT INTO journals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [code, host, kind, page, time.time(), heading],
            )

    def find(self, code: str) -> Journal | None:
        found = self._rows(f"{_JOURNALS} WHERE code = ?", [code])
        return Journal(*found[0]) if found else None

    def of_host(self, host: str) -> list[Journal]:
        """The latest first."""
        query = f"{_JOURNALS} WHERE host = ? ORDER BY opened_at DESC"
        return [Journal(*row) for row in self._rows(query, [host])]

    def heading(self, code: str) -> bytes:
        for (heading,) in self._rows("SELECT heading FROM journals WHERE code = ?", [code]):
            return bytes(heading)
        raise _gone()

    def append(self, code: str, device: str, key: str, record: Mapping[str, Any]) -> Entry:
        """Gives the entry that is stored. A device's second with the same `key` changes nothing."""
        with self._writing():
            if not self.find(code):
                raise _gone()
            self._rows(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [code, self.last(code) + 1, device, key, time.time(), json.dumps(record)],
            )
            query = f"{_ENTRIES} WHERE code = ? AND device = ? AND key = ?"
            return _entry(*self._rows(query, [code, device, key])[0])

    def entries(self, code: str, after: int = 0) -> list[Entry]:
        query = f"{_ENTRIES} WHERE code = ? AND number > ? ORDER BY number"
        return [_entry(*row) for row in self._rows(query, [code, after])]

    def last(self, code: str, devices: Collection[str] = ()) -> int:
        """The number of the last entry, of any device or of these. It is cheap enough to poll."""
        query = "SELECT coalesce(max(number), 0) FROM entries WHERE code = ?"
        if devices:
            query += f" AND device IN ({', '.join('?' * len(devices))})"
        found = self._rows(query, [code, *devices])
        return int(found[0][0]) if found else 0

    def remove(self, code: str, host: str) -> None:
        """Delete a journal, if this is its host."""
        with self._writing():
            self._rows("DELETE FROM journals WHERE code = ? AND host = ?", [code, host])


def _entry(number: int, device: str, added_at: float, record: str) -> Entry:
    return Entry(number, device, added_at, json.loads(record))


def _gone() -> TableError:
    return TableError(text("Nothing has that code. Its teacher may have deleted it."))
