"""Records that only grow, to which many devices add: an assignment's tries, or a class's notes."""

from __future__ import annotations

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from tycoonkit.core.text import text
from tycoonkit.tables.database import Database, StoreError
from tycoonkit.tables.table import TableError

SPARE_BYTES = 2**27  # by which open journals may overfill the store, so that a lesson can finish

_JOURNALS = "SELECT code, host, kind, page, opened_at FROM journals"
_ENTRIES = "SELECT number, device, added_at, record FROM entries"


class JournalGone(TableError):
    def __init__(self) -> None:
        super().__init__(text("Nothing has that code. Its teacher may have deleted it."))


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


class JournalSummary(NamedTuple):
    """Enough of a journal to decide whether to keep it. `size` is in bytes."""

    code: str
    changed_at: float
    size: int


class Journals:
    """A journal with a class's code belongs to that class: it has its host, and goes with it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, code: str, host: str, kind: str, page: str, heading: bytes) -> None:
        """`heading` says what the journal is about. One that is already open stays as it is."""
        with self._database.writing(code):
            if self.find(code):
                return
            self._check_room(len(heading))
            self._database.rows(
                "INSERT INTO journals VALUES (?, ?, ?, ?, ?, ?)",
                [code, host, kind, page, self._database.now(), heading],
            )

    def find(self, code: str) -> Journal | None:
        found = self._database.rows_about(code, f"{_JOURNALS} WHERE code = ?", [code])
        return Journal(*found[0]) if found else None

    def of_host(self, host: str) -> list[Journal]:
        """The latest first."""
        query = f"{_JOURNALS} WHERE host = ? ORDER BY opened_at DESC"
        return [Journal(*row) for row in self._database.rows(query, [host])]

    def heading(self, code: str) -> bytes:
        for (heading,) in self._database.rows(
            "SELECT heading FROM journals WHERE code = ?", [code]
        ):
            return bytes(heading)
        raise JournalGone

    def append(self, code: str, device: str, key: str, record: Mapping[str, Any]) -> Entry:
        """Gives the entry that is stored. A device's second with the same `key` changes nothing."""
        with self._database.writing(code):
            if not self.find(code):
                raise JournalGone
            self._check_room(-SPARE_BYTES)
            self._database.rows(
                "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                [code, self.last(code) + 1, device, key, self._database.now(), json.dumps(record)],
            )
            query = f"{_ENTRIES} WHERE code = ? AND device = ? AND key = ?"
            return _entry(*self._database.rows(query, [code, device, key])[0])

    def entries(self, code: str, after: int = 0) -> list[Entry]:
        query = f"{_ENTRIES} WHERE code = ? AND number > ? ORDER BY number"
        return [_entry(*row) for row in self._database.rows_about(code, query, [code, after])]

    def last(self, code: str, devices: Collection[str] = ()) -> int:
        """The number of the last entry, of any device or of these. It is cheap enough to poll."""
        query = "SELECT coalesce(max(number), 0) FROM entries WHERE code = ?"
        if devices:
            query += f" AND device IN ({', '.join('?' * len(devices))})"
        found = self._database.rows_about(code, query, [code, *devices])
        return int(found[0][0]) if found else 0

    def change_host(self, code: str, host: str) -> None:
        """The caller must know that the new host has the right."""
        with self._database.writing(code):
            self._database.rows("UPDATE journals SET host = ? WHERE code = ?", [host, code])

    def remove(self, code: str, host: str) -> None:
        """Delete a journal, if this is its host."""
        with self._database.writing(code):
            self._database.rows("DELETE FROM journals WHERE code = ? AND host = ?", [code, host])

    def summaries(self, host: str | None) -> list[JournalSummary]:
        """Of every journal that belongs to no class, or of one host's."""
        return self._summaries("host = coalesce(?, host)", host)

    def delete(self, journals: Sequence[JournalSummary]) -> list[JournalSummary]:
        """Gives those that went. One that has grown since its summary was made stays."""
        deleted = []
        for journal in journals:
            with self._database.writing(journal.code):
                if self._summaries("code = ?", journal.code) == [journal]:
                    self._database.rows("DELETE FROM journals WHERE code = ?", [journal.code])
                    deleted.append(journal)
        return deleted

    def _summaries(self, condition: str, value: str | None) -> list[JournalSummary]:
        # 30 bytes is what an entry's row takes besides its text, and its index repeats two fields.
        query = f"""SELECT code, coalesce(max(added_at), opened_at),
                length(heading) + coalesce(sum(length(record) + 2 * length(device || key) + 30), 0)
            FROM journals LEFT JOIN entries USING (code)
            WHERE {condition} AND code NOT IN (SELECT code FROM classes)
            GROUP BY journals.code ORDER BY opened_at"""
        return [JournalSummary(*row) for row in self._database.rows(query, [value])]

    def _check_room(self, size: int) -> None:
        if size > self._database.room():
            raise StoreError(text("There is no room to store that. Delete some old games."))


def _entry(number: int, device: str, added_at: float, record: str) -> Entry:
    return Entry(number, device, added_at, json.loads(record))
