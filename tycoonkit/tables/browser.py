"""Tables in a browser's own storage, for a static site, which has no server and no SQLite."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import AbstractContextManager

from tycoonkit.core.files import MEGABYTE, BadFile, Format, field
from tycoonkit.core.text import text
from tycoonkit.tables.browser_journals import PREFIX, BrowserJournals
from tycoonkit.tables.store import GameFilter, GameSummary, Gone, Store
from tycoonkit.tables.table import Table

TABLE_FORMAT = Format("tycoonkit-table", 2, text("a stored game"), 32 * MEGABYTE)


class BrowserStore(Store):
    """A copy of what the browser holds. `keep(code, value)` has it store a value, or drop one."""

    shares = False

    def __init__(self, keep: Callable[[str, str | None], None]) -> None:
        self._keep = keep
        self.journals: BrowserJournals = BrowserJournals(keep)
        self._tables: dict[str, Table] = {}
        self._openings: dict[str, bytes] = {}
        self._unreadable: dict[str, BadFile] = {}
        self._held: set[str] = set()

    def load(self, kept: Mapping[str, object]) -> None:
        """Take in what the browser holds, which another tab may have changed."""
        self.journals.load(kept)
        kept = {code: value for code, value in kept.items() if not code.startswith(PREFIX)}
        for code in self._held - kept.keys():  # deleted in another tab
            self._tables.pop(code, None)
        self._held = set(kept)
        for code, value in kept.items():
            try:
                document = TABLE_FORMAT.decode(str(value).encode(errors="replace"))
                table = Table.from_record(document.get("table"), field(document, "moves", list))
                opening = field(document, "opening", str).encode(errors="replace")
            except BadFile as error:
                self._unreadable[code] = error
                continue
            self._unreadable.pop(code, None)
            # This tab's own latest change may not have reached the browser yet.
            if code not in self._tables or _age(table) > _age(self._tables[code]):
                self._tables[code], self._openings[code] = table, opening

    def find(self, code: str) -> Sequence[Table]:
        if code in self._unreadable:
            raise self._unreadable[code]
        return [self._tables[code]] if code in self._tables else []

    def revisions(self, code: str) -> Hashable:
        return tuple(map(_age, self.find(code)))

    def opening(self, code: str) -> bytes:
        if code not in self._openings:
            raise Gone
        return self._openings[code]

    def of_device(
        self, device: str, most: int | None = None, only: GameFilter | None = None
    ) -> Sequence[Table]:
        own = [table for table in self._tables.values() if table.host == device]
        if only:  # a browser holds no class
            own = [it for it in own if it.kind == only.kind and not (it.over or only.in_class)]
        return sorted(own, key=lambda table: -table.changed_at)[:most]

    def claim(self, table: Table) -> bool:
        return True  # a bot is seeded by the position, so two tabs make the same move

    def remove(self, code: str, host: str) -> None:
        if any(table.host == host for table in self.find(code)):
            del self._tables[code], self._openings[code]
            self._keep(code, None)

    def summaries(self, host: str | None) -> list[GameSummary]:
        own = (table for table in self._tables.values() if host in (None, table.host))
        return [
            GameSummary(it.code, "", 0, it.over, it.changed_at, len(self._data(it))) for it in own
        ]

    def delete(self, games: Sequence[GameSummary]) -> list[GameSummary]:
        present = self.summaries(None)
        unchanged = [game for game in games if game in present]
        for game in unchanged:
            self.remove(game.code, self._tables[game.code].host)
        return unchanged

    def writing(self, *codes: str) -> AbstractContextManager[object]:
        return self.journals.writing()

    def _insert(self, table: Table, opening: bytes) -> None:
        self._openings[table.code] = opening
        self._update(table, table)

    def _update(self, before: Table, after: Table) -> None:
        self._keep(after.code, self._data(after).decode())
        self._tables[after.code] = after

    def _data(self, table: Table) -> bytes:
        opening = self._openings[table.code].decode()
        return TABLE_FORMAT.encode(
            {"table": table.record(), "moves": table.steps, "opening": opening}
        )


def _age(table: Table) -> tuple[int, float]:
    return table.revision, table.changed_at
