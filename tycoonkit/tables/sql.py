"""Tables in an SQL database, which is all that the visitors' kernels share."""

from __future__ import annotations

import json
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from itertools import chain, islice
from typing import Any

from tycoonkit.core.files import BadFile, damaged
from tycoonkit.core.text import text
from tycoonkit.tables.classes import Classes
from tycoonkit.tables.database import Database, StoreError, Values
from tycoonkit.tables.journals import Journals
from tycoonkit.tables.store import GameFilter, GameSummary, Gone, Store, common_start
from tycoonkit.tables.table import Table

CLAIM_SECONDS = 5  # after this, a page that was thinking for a bot counts as gone
DELETED_AT_ONCE = 50  # so that games under way do not wait long, and a full disk has room to log it

_CODE_OR_CLASS = "code = :code OR class_code = :code AND :code != ''"
# The table with this code, or the latest game of each number in the class. It steps through the
# index from one number to the next, where GROUP BY would visit every game.
_CURRENT = """rowid IN (
    WITH RECURSIVE numbers (n) AS (
        SELECT min(number) FROM tables WHERE class_code = :code AND :code != ''
        UNION ALL
        SELECT (SELECT min(number) FROM tables WHERE class_code = :code AND number > n)
        FROM numbers WHERE n IS NOT NULL
    )
    SELECT (SELECT max(rowid) FROM tables WHERE class_code = :code AND number = n) FROM numbers
    UNION ALL
    SELECT rowid FROM tables WHERE code = :code
)"""
_CURRENT_RECORDS = f"SELECT record FROM tables WHERE {_CURRENT} ORDER BY number"


class SqlStore(Store):
    """A change is on the disk once it returns."""

    shares = True

    def __init__(self, database: Database) -> None:
        self.database = database
        self.classes, self.journals = Classes(database), Journals(database)
        self._found_in: dict[str, int] = {}  # for each code, a generation of the database

    def open(self) -> None:
        self.database.open()

    def close(self) -> None:
        self.database.close()

    def now(self) -> float:
        return self.database.now()

    def check_writable(self) -> None:
        self.database.check_writable()
        self._check_room(0)

    def link(self, code: str) -> str | None:
        """The address on this server of a shared table, a class or an assignment."""
        if (journal := self.journals.find(code)) and journal.page:
            return journal.page + code
        return next((table.page + code for table in self._readable(code) if table.shared), None)

    def change(self, code: str, act: Callable[[Table], Table]) -> Table:
        self.revisions(code)  # first, so that a late move does not make a deleted folder again
        return super().change(code, act)

    def find(self, code: str) -> Sequence[Table]:
        with self.database.reading():
            query = f"SELECT code, record FROM tables WHERE {_CODE_OR_CLASS} ORDER BY rowid"
            tables = [
                Table.from_record(_parsed(record), self._steps(its))
                for its, record in self._rows_of(code, query)
            ]
        return sorted(tables, key=lambda table: table.number)

    def current(self, code: str) -> Sequence[Table]:
        records = self._rows_of(code, _CURRENT_RECORDS)
        return [Table.from_record(_parsed(record), ()) for (record,) in records]

    def revisions(self, code: str) -> Hashable:
        return tuple(self._rows_of(code, f"SELECT code, revision FROM tables WHERE {_CURRENT}"))

    def opening(self, code: str) -> bytes:
        for (saved,) in self._rows("SELECT saved_game FROM openings WHERE code = ?", [code]):
            return bytes(saved)
        raise Gone

    def of_device(
        self, device: str, most: int | None = None, only: GameFilter | None = None
    ) -> Sequence[Table]:
        wanted, values = "device = ?", [device]
        if only:
            wanted += " AND kind = ? AND " + ("in_class" if only.in_class else "NOT is_over")
            values.append(only.kind)
        query = f"SELECT code FROM members WHERE {wanted} ORDER BY changed_at DESC"
        with closing(self.database.each_row(query, values)) as codes:
            readable = filter(None, (self._readable(code) for (code,) in codes))
            tables = list(chain.from_iterable(islice(readable, most)))
        return sorted(tables, key=lambda table: -table.changed_at)

    def _readable(self, code: str) -> list[Table]:
        tables = []
        for (record,) in self._rows(_CURRENT_RECORDS, {"code": code}):
            with suppress(BadFile):  # one damaged game must not hide the rest
                tables.append(Table.from_record(_parsed(record), ()))
        return tables

    def claim(self, table: Table) -> bool:
        self.revisions(table.code)  # as in `change`
        query = "SELECT claimed_revision, claimed_at FROM tables WHERE code = ? AND revision = ?"
        with self.writing(table.code):
            if not (found := self._rows(query, [table.code, table.revision])):
                return False
            [(claimed_revision, claimed_at)] = found
            if claimed_revision == table.revision and abs(self.now() - claimed_at) <= CLAIM_SECONDS:
                return False
            self._rows(
                "UPDATE tables SET claimed_revision = revision, claimed_at = ? WHERE code = ?",
                [self.now(), table.code],
            )
        return True

    def remove(self, code: str, host: str) -> None:
        query = f"SELECT code, class_code FROM tables WHERE ({_CODE_OR_CLASS}) AND host = :host"
        with self.writing(code):
            self._delete(dict(self._rows(query, {"code": code, "host": host})))

    def summaries(self, host: str | None) -> list[GameSummary]:
        # 20 bytes is what a move's row takes besides its text.
        rows = self._rows(
            """SELECT code, class_code, number, is_over, changed_at,
                length(record) + coalesce(length(saved_game), 0) + (
                    SELECT coalesce(sum(length(move) + length(facts) + 20), 0)
                    FROM moves WHERE code = tables.code
                )
            FROM tables LEFT JOIN openings USING (code)
            WHERE host = coalesce(?, host) ORDER BY tables.rowid""",
            [host],
        )
        return [GameSummary(*row) for row in rows]

    def delete(self, games: Sequence[GameSummary]) -> list[GameSummary]:
        deleted = []
        query = "SELECT 1 FROM tables WHERE code = ? AND changed_at = ?"
        for start in range(0, len(games), DELETED_AT_ONCE):
            batch = games[start : start + DELETED_AT_ONCE]
            with self.writing(*(it.code for it in batch)):
                unchanged = [it for it in batch if self._rows(query, [it.code, it.changed_at])]
                self._delete({it.code: it.class_code for it in unchanged})
            deleted += unchanged
        return deleted

    def _delete(self, classes_by_code: dict[str, str]) -> None:
        for code in classes_by_code:
            with self.writing(code):  # so that the pages at this table hear of it
                self._rows("DELETE FROM tables WHERE code = ?", [code])
                self._rows("DELETE FROM members WHERE code = ?", [code])
        for class_code in set(classes_by_code.values()) - {""}:
            self._list_class(class_code)

    def _rows(self, query: str, values: Values = ()) -> list[Any]:
        return self.database.rows(query, values)

    def _rows_of(self, code: str, query: str) -> list[Any]:
        """Tells a game that went with its file from one that its host deleted."""
        rows = self.database.rows_about(code, query, {"code": code})
        generation = self.database.generation
        if rows:
            self._found_in[code] = generation
        elif self._found_in.get(code, generation) != generation:
            raise StoreError(
                text(
                    "This game cannot go on, because the server’s file of games has been "
                    "deleted, moved or replaced. Put the file back, or begin a new game."
                )
            )
        return rows

    def _steps(self, code: str) -> list[tuple[str, Any]]:
        rows = self._rows("SELECT move, facts FROM moves WHERE code = ? ORDER BY number", [code])
        return [(move, {} if facts == "{}" else _parsed(facts)) for move, facts in rows]

    def writing(self, *codes: str) -> AbstractContextManager[object]:
        return self.database.writing(*codes)

    def _check_room(self, size: int) -> None:
        if size > self.database.room():
            raise StoreError(text("There is no room for another game. Delete some old ones."))

    def _insert(self, table: Table, opening: bytes) -> None:
        self._check_room(len(opening))
        self._found_in[table.code] = self.database.generation
        self._rows(
            "INSERT INTO tables (code, class_code, host, revision, record) VALUES (?, ?, ?, 0, '')",
            [table.code, table.class_code, table.host],
        )
        self._rows("INSERT INTO openings VALUES (?, ?)", [table.code, opening])
        if table.class_code:
            row = [table.class_code, table.kind, opening]
            self._rows("INSERT INTO classes VALUES (?, ?, 0, ?) ON CONFLICT DO NOTHING", row)
        self._update(None, table)

    def _update(self, before: Table | None, after: Table) -> None:
        code, kept = after.code, common_start(before.steps if before else (), after.steps)
        record = after.record()
        self._rows(
            """UPDATE tables SET record = :record, revision = :revision, host = :host, kind = :kind,
            number = :number, is_over = :is_over, changed_at = :changed_at WHERE code = :code""",
            record | {"record": json.dumps(record), "is_over": after.over},
        )
        if before and kept < len(before.steps):
            self._rows("DELETE FROM moves WHERE code = ? AND number >= ?", [code, kept])
        for number, (move, facts) in enumerate(after.steps[kept:], kept):
            row = [code, number, move, json.dumps(facts)]
            self._rows("INSERT INTO moves VALUES (?, ?, ?, ?)", row)
        if after.class_code and before and before.host != after.host:
            self.journals.change_host(after.class_code, after.host)
        self._list(after)

    def _list(self, table: Table) -> None:
        """Bring the table's line up to date in each of its members' lists."""
        in_class = bool(table.class_code)
        self._rows("DELETE FROM members WHERE code = ?", [table.code])
        for device in table.devices - {table.host} if in_class else table.members:
            row = [table.code, device, table.kind, in_class, table.over, table.changed_at]
            self._rows("INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)", row)
        if in_class:
            self._list_class(table.class_code)

    def _list_class(self, code: str) -> None:
        self._rows("DELETE FROM members WHERE code = ?", [code])
        self._rows(
            f"""INSERT INTO members
            SELECT :code, host, kind, TRUE, min(CAST(is_over AS INTEGER)) = 1, max(changed_at)
            FROM tables WHERE {_CURRENT} GROUP BY host, kind""",
            {"code": code},
        )


def _parsed(stored: str) -> Any:
    try:
        return json.loads(stored)
    except ValueError as error:
        raise damaged(text("a table’s record cannot be read.")) from error
