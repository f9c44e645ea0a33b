"""Tables in one SQLite file, which every visitor's kernel opens for itself."""

from __future__ import annotations

import json
import sqlite3
import time
from collections.abc import Hashable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any

from tycoonkit.core.files import BadFile, StrPath, damaged
from tycoonkit.core.text import text
from tycoonkit.tables import schema
from tycoonkit.tables.classes import Classes
from tycoonkit.tables.store import Gone, Store, Unfinished, common_start
from tycoonkit.tables.table import Table, TableError

FILE_NAME = "tables.sqlite3"
MOST_BYTES = 2**30  # past this no game begins, so that visitors cannot fill the teacher's disk
PATIENCE_SECONDS = 10
CLAIM_SECONDS = 5  # after this, a page that was thinking for a bot counts as gone

_CODE_OR_CLASS = "code = :code OR class_code = :code AND :code != ''"
# The table with this code, or the latest game of each number in the class. It steps through the
# index from one number to the next, where GROUP BY would visit every game.
_CURRENT = """rowid IN (
    WITH RECURSIVE numbers (n) AS (
        SELECT min(number) FROM tables WHERE class_code = :code AND :code != ''
        UNION ALL
        SELECT (SELECT min(number) FROM tables WHERE class_code = :code AND number > n)
        FROM numbers WHERE n NOT NULL
    )
    SELECT (SELECT max(rowid) FROM tables WHERE class_code = :code AND number = n) FROM numbers
    UNION ALL
    SELECT rowid FROM tables WHERE code = :code
)"""


class StoreError(TableError):
    """The file cannot be read or written."""


class SqliteStore(Store):
    """The store in `folder`, which is made if need be. A change is on the disk once it returns."""

    shares = True

    def __init__(self, folder: StrPath) -> None:
        self.path = Path(folder, FILE_NAME)
        self.classes = Classes(self._rows)
        with _explained():
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=PATIENCE_SECONDS, isolation_level=None)
        try:
            with _explained():
                self._prepare()
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def check(self) -> None:
        """Read the whole file, and raise `StoreError` if any of it is damaged."""
        with _explained():
            if self._rows("PRAGMA quick_check(1)") != [("ok",)]:
                raise sqlite3.DatabaseError("database disk image is malformed")

    def link(self, code: str) -> str | None:
        """The address on this server of a shared table or a class."""
        return next((table.page + code for table in self.current(code) if table.shared), None)

    def find(self, code: str) -> Sequence[Table]:
        with self._transaction("BEGIN"):
            query = f"SELECT code, record FROM tables WHERE {_CODE_OR_CLASS} ORDER BY rowid"
            tables = [
                Table.from_record(_parsed(record), self._steps(its))
                for its, record in self._rows(query, {"code": code})
            ]
        return sorted(tables, key=lambda table: table.number)

    def current(self, code: str) -> Sequence[Table]:
        return [Table.from_record(_parsed(record), ()) for record in self._current_records(code)]

    def pulse(self, code: str) -> Hashable:
        query = f"SELECT code, revision FROM tables WHERE {_CURRENT}"
        return tuple(self._rows(query, {"code": code}))

    def opening(self, code: str) -> bytes:
        for (saved,) in self._rows("SELECT saved_game FROM openings WHERE code = ?", [code]):
            return bytes(saved)
        raise Gone

    def of_device(
        self, device: str, most: int | None = None, only: Unfinished | None = None
    ) -> Sequence[Table]:
        wanted, values = "device = ?", [device]
        if only:
            wanted += " AND kind = ? AND NOT is_over" + (" AND in_class" if only.in_class else "")
            values.append(only.kind)
        query = f"SELECT code FROM members WHERE {wanted} ORDER BY changed_at DESC"
        with self._transaction("BEGIN"), closing(self._db.execute(query, values)) as codes:
            readable = filter(None, (self._readable(code) for (code,) in codes))
            tables = list(chain.from_iterable(islice(readable, most)))
        return sorted(tables, key=lambda table: -table.changed_at)

    def _readable(self, code: str) -> list[Table]:
        tables = []
        for record in self._current_records(code):
            with suppress(BadFile):  # one damaged game must not hide the rest
                tables.append(Table.from_record(_parsed(record), ()))
        return tables

    def claim(self, table: Table) -> bool:
        with _explained():
            claimed = self._db.execute(
                """UPDATE tables SET claimed_revision = revision, claimed_at = ?1
                WHERE code = ?2 AND revision = ?3
                AND (claimed_revision != revision OR abs(?1 - claimed_at) > ?4)""",
                [time.time(), table.code, table.revision, CLAIM_SECONDS],
            )
        return claimed.rowcount > 0

    def remove(self, code: str, host: str) -> None:
        query = f"SELECT code, class_code FROM tables WHERE ({_CODE_OR_CLASS}) AND host = :host"
        with self._writing():
            self._delete(dict(self._rows(query, {"code": code, "host": host})))

    def _delete(self, classes_by_code: dict[str, str]) -> None:
        for code in classes_by_code:
            self._rows("DELETE FROM tables WHERE code = ?", [code])
            self._rows("DELETE FROM members WHERE code = ?", [code])
        for class_code in set(classes_by_code.values()) - {""}:
            self._list_class(class_code)

    def _prepare(self) -> None:
        found = schema.version(self._db, self.path)  # first, to leave a stranger's file untouched
        self._use_wal()
        for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            self._rows(f"PRAGMA {setting}")
        if found < len(schema.MIGRATIONS):
            with self._writing():
                schema.migrate(self._db, self.path)

    def _use_wal(self) -> None:
        """SQLite does not wait its turn for this one, and a class opens a new file all at once."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                self._db.execute("PRAGMA journal_mode = WAL").fetchall()
                return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
                time.sleep(0.01)

    def _rows(self, query: str, values: Any = ()) -> list[Any]:
        with _explained():
            return self._db.execute(query, values).fetchall()

    def _current_records(self, code: str) -> list[str]:
        query = f"SELECT record FROM tables WHERE {_CURRENT} ORDER BY number"
        return [record for (record,) in self._rows(query, {"code": code})]

    def _steps(self, code: str) -> list[tuple[str, Any]]:
        rows = self._rows("SELECT move, facts FROM moves WHERE code = ? ORDER BY number", [code])
        return [(move, {} if facts == "{}" else _parsed(facts)) for move, facts in rows]

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self._db.in_transaction:
            yield
            return
        with _explained(), self._db:  # which commits, or rolls back
            self._db.execute(begin)
            yield

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._transaction("BEGIN IMMEDIATE"):
            yield

    def _insert(self, table: Table, opening: bytes) -> None:
        [(used,)] = self._rows(
            """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )
        if used + len(opening) > MOST_BYTES:
            raise StoreError(text("There is no room for another game. Delete some old ones."))
        self._rows(
            "INSERT INTO tables (code, class_code, host, revision, record) VALUES (?, ?, ?, 0, '')",
            [table.code, table.class_code, table.host],
        )
        self._rows("INSERT INTO openings VALUES (?, ?)", [table.code, opening])
        if table.class_code:
            row = [table.class_code, table.kind, opening]
            self._rows("INSERT OR IGNORE INTO classes VALUES (?, ?, 0, ?)", row)
        self._update(None, table)

    def _update(self, before: Table | None, after: Table) -> None:
        code, kept = after.code, common_start(before.steps if before else (), after.steps)
        record = after.record()
        self._rows(
            """UPDATE tables SET record = :record, revision = :revision, host = :host, kind = :kind,
            number = :number, is_over = :is_over, changed_at = :changed_at WHERE code = :code""",
            record | {"record": json.dumps(record), "is_over": after.over},
        )
        self._rows("DELETE FROM moves WHERE code = ? AND number >= ?", [code, kept])
        for number, (move, facts) in enumerate(after.steps[kept:], kept):
            row = [code, number, move, json.dumps(facts)]
            self._rows("INSERT INTO moves VALUES (?, ?, ?, ?)", row)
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
            f"""INSERT INTO members SELECT :code, host, kind, 1, min(is_over), max(changed_at)
            FROM tables WHERE {_CURRENT} GROUP BY host""",
            {"code": code},
        )


def _parsed(stored: str) -> Any:
    try:
        return json.loads(stored)
    except ValueError as error:
        raise damaged(text("a table’s record cannot be read.")) from error


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error  # without the path: visitors read this
        sentence = text("The stored games cannot be read or written: {cause}.", cause=cause)
        raise StoreError(sentence) from error
