"""Tables in one SQLite file, which may be locked, full, read-only, deleted or replaced."""

from __future__ import annotations

import errno
import os
import sqlite3
import tempfile
import time
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tycoonkit.core.files import BadFile, StrPath
from tycoonkit.core.text import text
from tycoonkit.tables import schema
from tycoonkit.tables.database import (
    CANNOT,
    Database,
    StoreError,
    UnusableDatabase,
    Values,
    storable,
)
from tycoonkit.tables.sql import SqlStore

FILE_NAME = "tables.sqlite3"
MOST_BYTES = 2**30
PATIENCE_SECONDS = 10
SHORT_PATIENCE_SECONDS = 0.05  # after a failure, so that trying again does not freeze a page
TRIAL_BYTES = 128 * 1024  # more than a move takes
_SETTINGS = ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")


class SqliteStore(SqlStore):
    """The store in `folder`, which is made if need be. Every visitor's kernel opens it for itself.

    If it is `lazy`, it opens the file only when it is used.
    """

    def __init__(self, folder: StrPath, *, lazy: bool = False) -> None:
        self.path = Path(folder, FILE_NAME)
        super().__init__(SqliteDatabase(self.path))
        if not lazy:
            self.open()


class SqliteDatabase(Database):
    """A file that is not there reads as empty, until a write."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._files = [path, Path(f"{path}-wal"), Path(f"{path}-shm")]
        self._identities: list[object] = []
        self._connection: sqlite3.Connection | None = None
        self._failure: StoreError | None = None  # since the last write

    def open(self) -> None:
        with self._explained():
            self._connected(create=True)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def each_row(self, query: str, values: Values = ()) -> Generator[Any, None, None]:
        with self._explained():
            if connection := self._connected():
                with closing(connection.execute(query, storable(values))) as cursor:
                    yield from cursor

    def reading(self) -> AbstractContextManager[object]:
        return self._transaction(writing=False)

    def writing(self, *codes: str) -> AbstractContextManager[object]:
        return self._transaction(writing=True)  # SQLite has one lock, for the whole file

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[None]:
        with self._explained():
            connection = self._connected(create=writing)
            if not connection or connection.in_transaction:
                yield
                return
            if writing:  # or the cache would hide that the file has been overwritten
                connection.execute("PRAGMA shrink_memory")
            with connection:  # which commits, or rolls back
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield
            if writing and self._failure:
                self._set_failure(None)

    def check_whole(self) -> None:
        if any(verdict != "ok" for (verdict,) in self.rows("PRAGMA quick_check(1)")):
            raise UnusableDatabase(CANNOT.fill(cause="database disk image is malformed"))

    def check_writable(self) -> None:
        if isinstance(self._failure, UnusableDatabase):
            self.check_whole()
        with self.writing():
            self.rows(f"CREATE TABLE trial AS SELECT zeroblob({TRIAL_BYTES})")
            self.rows("DROP TABLE trial")

    def room(self) -> int:
        [(used,)] = self.rows(
            """SELECT (page_count - freelist_count) * page_size
            FROM pragma_page_count, pragma_freelist_count, pragma_page_size"""
        )
        return MOST_BYTES - int(used)

    def size(self) -> int:
        return sum(path.stat().st_size for path in self._files if path.exists())

    def shrink(self) -> None:
        """Give the room of deleted rows back to the disk. Nobody else can write meanwhile."""
        self.rows("VACUUM")
        self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    def release_if_moved(self) -> None:
        connection, held = self._connection, self._identities
        if not connection or (found := list(map(_identity, self._files))) == held:
            return
        with suppress(sqlite3.Error, OSError):
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # a moved file is then whole
            if found[0] != held[0]:
                # SQLite would take the old file's log for part of the new file.
                connection.execute("BEGIN IMMEDIATE")  # so that kernels do this one at a time
                for path, identity in zip(self._files[1:], held[1:], strict=True):
                    if _identity(path) == identity:
                        path.unlink()
        self.close()
        self.generation += 1

    def _connected(self, *, create: bool = False) -> sqlite3.Connection | None:
        if not (self._connection and self._connection.in_transaction):
            self.release_if_moved()
            if not self._connection and (create or self.path.exists()):
                self._connect()
        return self._connection

    def _connect(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        # SQLite would open it for reading only, and stay so after the permission was mended.
        if any(path.exists() and not os.access(path, os.W_OK) for path in self._files):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        connection = sqlite3.connect(self.path, timeout=self._patience, isolation_level=None)
        try:
            _prepare(connection, self.path, self._patience)
        except BaseException:
            connection.close()
            raise
        self._connection, self._identities = connection, list(map(_identity, self._files))

    @property
    def _patience(self) -> float:
        return SHORT_PATIENCE_SECONDS if self._failure else PATIENCE_SECONDS

    def _set_failure(self, failure: StoreError | None) -> None:
        self._failure = failure
        if self._connection:
            self._connection.execute(f"PRAGMA busy_timeout = {round(self._patience * 1000)}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            failure = _explain(error, self._files[1])
            self._set_failure(failure)
            raise failure from error


def _prepare(connection: sqlite3.Connection, path: Path, patience: float) -> None:
    try:
        found = schema.version(connection, path)  # first, to leave a stranger's file untouched
    except BadFile as error:
        raise UnusableDatabase(*error.args) from error
    _use_wal(connection, patience)
    for setting in _SETTINGS:
        connection.execute(f"PRAGMA {setting}").fetchall()
    if found < len(schema.MIGRATIONS):
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            schema.migrate(connection, path)


def _use_wal(connection: sqlite3.Connection, patience: float) -> None:
    """SQLite does not wait its turn for this one, and a class opens a new file all at once."""
    deadline = time.monotonic() + patience
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _identity(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


_LOCKED = text(
    "Games cannot be stored, because another program on the server has locked their file. "
    "Close that program."
)
_FULL = text("Games cannot be stored, because the server’s disk is full. Free some space on it.")
_READ_ONLY = text(
    "Games cannot be stored, because their file or folder on the server is read-only. "
    "Allow writing to it."
)


def _explain(error: sqlite3.Error | OSError, log: Path) -> StoreError:
    """The cause and its remedy, with no path: visitors read this."""
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF  # without its extension
    if kind == sqlite3.SQLITE_BUSY:
        return StoreError(_LOCKED)
    if kind in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return UnusableDatabase(CANNOT.fill(cause=str(error)))
    if kind in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
        error = _refusal_to_grow(log) or error  # these do not tell what the system said
    number = getattr(error, "errno", None)
    if kind == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return StoreError(_FULL)
    if number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return StoreError(_READ_ONLY)
    if isinstance(error, FileExistsError | NotADirectoryError):
        return StoreError(CANNOT.fill(cause=text("a file is in the place of their folder")))
    return StoreError(CANNOT.fill(cause=getattr(error, "strerror", None) or str(error)))


def _refusal_to_grow(log: Path) -> OSError | None:
    """What the system says to a file beside the log, and a little longer."""
    try:
        with tempfile.TemporaryFile(dir=log.parent) as file:
            file.seek(log.stat().st_size if log.exists() else 0)
            file.write(bytes(TRIAL_BYTES))
    except OSError as error:
        return error
    return None
