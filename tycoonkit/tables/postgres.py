"""A PostgreSQL database, which the kernels of several machines can share."""

from __future__ import annotations

import time
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING, Any

from tycoonkit.core.text import text
from tycoonkit.tables.database import Busy, Database, StoreError, Values, is_polling
from tycoonkit.tables.postgres_schema import LOCK_ALL, LOCKS, prepare

if TYPE_CHECKING:
    from tycoonkit.tables.postgres_connection import Connection

MOST_BYTES = 16 * 2**30
PATIENCE_SECONDS = 5  # for any one answer. The page is frozen meanwhile.
REST_FACTOR = 3  # after a failure, it waits so many times as long as that took before trying again

# A table goes by its class's lock. They are taken in order, so that two writers cannot deadlock.
_LOCK_CODES = f"""SELECT owner,
    pg_advisory_xact_lock_shared({LOCKS}, {LOCKS}), pg_advisory_xact_lock({LOCKS}, hashtext(owner))
FROM (
    SELECT DISTINCT coalesce(nullif(class_code, ''), code) AS owner
    FROM unnest(string_to_array(?, ' ')) AS given (code) LEFT JOIN tables USING (code) ORDER BY 1
) AS owners"""
_OWN_TABLES = "pg_class WHERE relnamespace = 'tycoonkit'::regnamespace AND relkind = 'r'"


class PostgresDatabase(Database):
    """It connects again after a failure."""

    def __init__(self, url: str) -> None:
        self._url, self._patience = url, float(PATIENCE_SECONDS)
        self._connection: Connection | None = None
        self._transaction_on: Connection | None = None
        self._written: set[str] = set()  # the codes that the transaction may have changed
        self._clock_offset = time.time() - time.monotonic()  # the server's, once it has said
        self._failure: tuple[object, ...] = ()
        self._rests_until = 0.0

    def set_patience(self, seconds: float) -> None:
        """How long an answer may take."""
        self._patience = seconds
        self.close()

    def open(self) -> None:
        with self._connected():
            pass

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def each_row(self, query: str, values: Values = ()) -> Generator[Any, None, None]:
        with self._connected() as connection:
            rows = connection.rows(query, values)
        yield from rows

    def rows_about(self, code: str, query: str, values: Values) -> list[Any]:
        if self._transaction_on or not is_polling.get():
            return self.rows(query, values)
        with self._connected() as connection:
            return connection.remembered_rows(code, query, values)

    def reading(self) -> AbstractContextManager[object]:
        return self._transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")

    @contextmanager
    def writing(self, *codes: str) -> Iterator[None]:
        # At this level, what is read after the lock includes all that its last holder wrote.
        with self._transaction("BEGIN ISOLATION LEVEL READ COMMITTED"):
            if codes:
                locked = self.rows(_LOCK_CODES, [" ".join(codes)])
                self._written.update(codes, [owner for owner, *_ in locked])
            else:
                self.rows(LOCK_ALL)
            yield

    def now(self) -> float:
        return time.monotonic() + self._clock_offset

    def check_writable(self) -> None:
        self.rows("UPDATE layout SET version = version WHERE FALSE")

    def room(self) -> int:
        return MOST_BYTES - self.size()

    def size(self) -> int:
        [(size,)] = self.rows(f"SELECT sum(pg_total_relation_size(oid)) FROM {_OWN_TABLES}")
        return int(size)

    def shrink(self) -> None:
        """FULL gives the room back to the disk, but keeps readers out, so it is a last resort."""
        for (name,) in self.rows(f"SELECT oid::regclass::text FROM {_OWN_TABLES}"):
            self.rows(f"VACUUM FULL {name}" if self.room() < MOST_BYTES / 10 else f"VACUUM {name}")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self._transaction_on:
            yield
            return
        with self._connected() as connection:
            connection.rows(begin)
        self._transaction_on, self._written = connection, set()
        try:
            yield
        except BaseException:
            with suppress(StoreError):
                connection.rows("ROLLBACK")
            raise
        else:
            # If the answer to this is lost, the caller is told of a failure, and its next read
            # shows what became of the change. Trying again here could make it twice.
            with self._connected():
                connection.commit(self._written)
        finally:
            self._transaction_on = None

    @contextmanager
    def _connected(self) -> Iterator[Connection]:
        """Fails at once while it rests, so that a server that hangs does not keep a page frozen."""
        if (began := time.monotonic()) < self._rests_until:
            raise StoreError(*self._failure)
        try:
            yield self._transaction_on or self._live_connection()
        except StoreError as error:
            if (taken := time.monotonic() - began) > 1 and not isinstance(error, Busy):
                self._failure = error.args
                self._rests_until = time.monotonic() + REST_FACTOR * taken
            raise

    def _live_connection(self) -> Connection:
        if self._connection and self._connection.is_alive():
            return self._connection
        self.close()
        try:
            from tycoonkit.tables.postgres_connection import Connection
        except ImportError as error:
            raise StoreError(
                text(
                    "Keeping games in PostgreSQL needs psycopg. "
                    "Install it on the server: pip install 'tycoonkit[postgres]'"
                )
            ) from error
        connection = Connection(self._url, self._patience)
        try:
            prepare(connection.rows)
            [(server_time,)] = connection.rows("SELECT date_part('epoch', clock_timestamp())")
        except BaseException:
            connection.close()
            raise
        self._connection, self._clock_offset = connection, server_time - time.monotonic()
        return connection
