"""Journals in a browser's own storage, so that a static site can run an assignment."""

from __future__ import annotations

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from tycoonkit.core import files
from tycoonkit.core.packing import from_fragment, to_fragment
from tycoonkit.core.text import text
from tycoonkit.tables.journals import Entry, Journal, JournalGone, Journals, JournalSummary

JOURNAL_FORMAT = files.Format("tycoonkit-journal", 1, text("an assignment"), 16 * files.MEGABYTE)
PREFIX = "journal/"  # of its key, on the shelf that the tables have


@dataclass
class _Kept:
    journal: Journal
    heading: bytes
    entries: dict[tuple[str, str], Entry] = field(default_factory=dict)  # by device and key

    def encode(self) -> str:
        """Compressed, since a whole site has about 5 MB."""
        rows = [[*named, entry.added_at, entry.record] for named, entry in self.entries.items()]
        body = {**self.journal._asdict(), "heading": self.heading.decode(), "entries": rows}
        return to_fragment(JOURNAL_FORMAT.encode(body))

    @classmethod
    def decode(cls, value: str) -> _Kept:
        try:
            data = from_fragment(value, JOURNAL_FORMAT.most_bytes)
        except files.BadFile as error:
            raise files.damaged(text("it is cut short, or is not valid JSON.")) from error
        document = JOURNAL_FORMAT.decode(data)
        code, host, kind, page, heading = (
            files.field(document, name, str) for name in ("code", "host", "kind", "page", "heading")
        )
        journal = Journal(code, host, kind, page, files.field(document, "opened_at", float))
        kept = cls(journal, heading.encode())
        for number, row in enumerate(files.field(document, "entries", list), 1):
            match row:
                case [str(device), str(key), float(added_at), dict(record)]:
                    kept.entries[device, key] = Entry(number, device, added_at, record)
                case _:
                    raise files.bad_field("entries")
        return kept


class BrowserJournals(Journals):
    """A copy of what the browser holds. `keep(key, value)` has it store a value, or drop one."""

    def __init__(self, keep: Callable[[str, str | None], None]) -> None:
        self._keep = keep
        self._kept: dict[str, _Kept] = {}
        self._unreadable: dict[str, files.BadFile] = {}
        self._unsaved: set[str] | None = None  # a set while inside `writing`

    def load(self, stored: Mapping[str, object]) -> None:
        """Take in what the browser holds, which another tab may have added to."""
        for key in filter(lambda key: key.startswith(PREFIX), stored):
            code = key.removeprefix(PREFIX)
            try:
                theirs = _Kept.decode(str(stored[key]))
            except files.BadFile as error:
                self._unreadable[code] = error
                continue
            entries = self._kept.setdefault(code, theirs).entries
            for named, entry in theirs.entries.items():
                entries.setdefault(named, entry._replace(number=len(entries) + 1))

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Store each journal once, at the end of the block."""
        if self._unsaved is not None:
            yield
            return
        unsaved: set[str] = set()
        self._unsaved = unsaved
        try:
            yield
        finally:
            self._unsaved = None
            for code in unsaved:
                self._save(code)

    def open(self, code: str, host: str, kind: str, page: str, heading: bytes) -> None:
        if not self.find(code):
            self._kept[code] = _Kept(Journal(code, host, kind, page, time.time()), heading)
            self._save(code)

    def find(self, code: str) -> Journal | None:
        if code in self._unreadable:
            raise self._unreadable[code]
        return self._kept[code].journal if code in self._kept else None

    def of_host(self, host: str) -> list[Journal]:
        own = (kept.journal for kept in self._kept.values() if kept.journal.host == host)
        return sorted(own, key=lambda journal: -journal.opened_at)

    def heading(self, code: str) -> bytes:
        return self._existing(code).heading

    def append(self, code: str, device: str, key: str, record: Mapping[str, Any]) -> Entry:
        entries = self._existing(code).entries
        if (device, key) not in entries:
            entries[device, key] = Entry(len(entries) + 1, device, time.time(), record)
            self._save(code)
        return entries[device, key]

    def entries(self, code: str, after: int = 0) -> list[Entry]:
        return list(self._kept[code].entries.values())[after:] if code in self._kept else []

    def last(self, code: str, devices: Collection[str] = ()) -> int:
        wanted = (it.number for it in self.entries(code) if not devices or it.device in devices)
        return max(wanted, default=0)

    def remove(self, code: str, host: str) -> None:
        if (journal := self.find(code)) and journal.host == host:
            del self._kept[code]
            self._save(code)

    def summaries(self, host: str | None) -> list[JournalSummary]:
        return []  # only a server clears old ones away

    def delete(self, journals: Sequence[JournalSummary]) -> list[JournalSummary]:
        return []

    def _existing(self, code: str) -> _Kept:
        if code not in self._kept:
            raise JournalGone
        return self._kept[code]

    def _save(self, code: str) -> None:
        if self._unsaved is not None:
            self._unsaved.add(code)
        else:
            self._keep(PREFIX + code, self._kept[code].encode() if code in self._kept else None)
