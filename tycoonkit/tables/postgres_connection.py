"""One connection to PostgreSQL. This is the only importer of psycopg.

No error quotes the URL, or what libpq says of it: in a mistyped one, any part may be the password.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from tycoonkit.core.text import Text, text
from tycoonkit.tables.database import CANNOT, Busy, StoreError, Values, storable

# A URL may set these otherwise. With keepalives, an idle page notices a machine that has vanished.
_DEFAULTS = {
    "application_name": "tycoonkit",
    "connect_timeout": "5",
    "keepalives_idle": "15",
    "keepalives_interval": "5",
    "keepalives_count": "3",
}
# A kernel that freezes in a transaction must not keep its class locked.
_SETTINGS = """SELECT set_config('search_path', 'tycoonkit', FALSE),
    set_config('lock_timeout', ?, FALSE),
    set_config('idle_in_transaction_session_timeout', '15s', FALSE),
    CASE current_setting('synchronous_commit')
        WHEN 'off' THEN set_config('synchronous_commit', 'on', FALSE) END"""


class _Impatient(psycopg.Connection[Any]):
    """The server's own timeouts are no use when it is the server that hangs."""

    patience: float | None = None

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        return super().wait(gen, interval, self.patience if timeout is None else timeout)


class Connection:
    """Any failure closes it, which also ends its transaction. `patience` is in seconds."""

    def __init__(self, url: str, patience: float) -> None:
        self._answers: dict[str, dict[str, list[Any]]] = {}  # by channel, and then by query
        self._connection = _connect(url)
        self._connection.patience = patience
        self._connection.add_notify_handler(lambda notice: self._forget(notice.channel))
        self.rows(_SETTINGS, [f"{patience * 0.8}s"])

    def close(self) -> None:
        self._connection.close()

    def rows(self, query: str, values: Values = ()) -> list[Any]:
        return self._run(_with_blanks(query, values), storable(values) or None)

    def commit(self, codes: Iterable[str]) -> None:
        """And tell those who listen for these codes.

        A NOTIFY inside the transaction would make every commit on the server wait its turn for
        the disk. Sent in one message with the COMMIT, it goes out even if this process dies.
        """
        channels = filter(None, map(_channel, codes))
        self._run("; ".join(["COMMIT", *(f'NOTIFY "{channel}"' for channel in channels)]))

    def remembered_rows(self, code: str, query: str, values: Values) -> list[Any]:
        """Asks again only after a notification for the code. `is_alive` takes those in."""
        if not (channel := _channel(code)):
            return self.rows(query, values)
        if channel not in self._answers:
            self._run(f'LISTEN "{channel}"')
        # If a notification comes during the query, `answers` is dropped with the stale rows in it.
        answers, asked = self._answers.setdefault(channel, {}), f"{query} {values}"
        if asked not in answers:
            answers[asked] = self.rows(query, values)
        return answers[asked]

    def is_alive(self) -> bool:
        """Reads what the server has sent unasked. It neither waits nor sends."""
        libpq = self._connection.pgconn
        try:
            libpq.consume_input()
            libpq.consume_input()  # a server that stops says why, and only then hangs up
            while notice := libpq.notifies():
                self._forget(notice.relname.decode())
        except psycopg.Error:
            return False
        return not self._connection.closed

    def _forget(self, channel: str) -> None:
        self._answers[channel] = {}

    def _run(self, query: str, values: Any = None) -> list[Any]:
        try:
            cursor = self._connection.execute(query, values)
            return cursor.fetchall() if cursor.description else []
        except (errors.LockNotAvailable, errors.DeadlockDetected) as error:
            self.close()
            raise Busy(text("The database is busy. Try again.")) from error
        except psycopg.Error as error:
            self.close()
            raise StoreError(_why_it_failed(error)) from error


def _channel(code: str) -> str | None:
    """None for what cannot be a code, and so is never put into SQL."""
    return f"tycoonkit_{code}" if re.fullmatch("[A-Za-z0-9]{1,50}", code) else None


def _with_blanks(query: str, values: Values) -> str:
    if isinstance(values, Mapping):
        return re.sub(r"(?<!:):(\w+)", r"%(\1)s", query)
    return query.replace("?", "%s") if values else query


def _connect(url: str) -> _Impatient:
    settings: dict[str, Any] = _DEFAULTS | _settings_in(url.strip()) | {"client_encoding": "UTF8"}
    try:
        return _Impatient.connect(autocommit=True, **settings)
    except (psycopg.Error, ValueError) as error:
        cause = _why_it_refused(str(error))
    raise StoreError(cause)  # here, so that it has no link to psycopg's error


def _settings_in(url: str) -> dict[str, Any]:
    settings = None
    if url.startswith(("postgresql://", "postgres://")):
        with suppress(psycopg.Error, ValueError):
            settings = conninfo_to_dict(url)
    # A password with a bare @ or / spills into these, and would be sent out as a name.
    if settings is None or any("@" in str(settings.get(it)) for it in ("host", "port", "dbname")):
        raise StoreError(_MALFORMED)
    return settings


_MALFORMED = text(
    "The database’s URL cannot be read. Write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, "
    "and percent-encode any punctuation in the password, such as %40 for @."
)
_UNREACHABLE = text("The database cannot be reached. Check that it is running, and its address.")
# A refusal to connect has no SQLSTATE, so it is known by its words.
_REFUSALS = {
    "authentication failed|no password": text("The database refused the user or the password."),
    "pg_hba|permission denied for|not permitted to log in": text(
        "The database does not let this user in from this machine."
    ),
    "too many|slots are reserved": text(
        "The database has too many connections. Raise its max_connections."
    ),
    '(database|role) ".*" does not exist': text(
        "The database or the user in the URL does not exist."
    ),
    "invalid .*(value|port)|bad value": _MALFORMED,
    "certificate|support SSL": text("A secure connection to the database could not be made."),
    "the database system is": _UNREACHABLE,  # starting up, shutting down or recovering
    # libpq puts two spaces after FATAL, in whatever language the server says it.
    r"\w:  ": text("The database refused the connection. Its log says why."),
}


def _why_it_refused(said: str) -> Text:
    return next(
        (cause for words, cause in _REFUSALS.items() if re.search(words, said)), _UNREACHABLE
    )


def _why_it_failed(error: psycopg.Error) -> Text:
    match error:
        case errors.DiskFull():
            return text(
                "Games cannot be stored, because the server’s disk is full. Free some space on it."
            )
        case errors.ReadOnlySqlTransaction():
            return text("Games cannot be stored, because the database is read-only.")
        case errors.InsufficientPrivilege():
            return text(
                "The user in the database’s URL needs the right to create and change tables."
            )
        case psycopg.OperationalError() | errors.IdleInTransactionSessionTimeout():
            return text(
                "The database stopped answering. When it is back, this page shows what was stored."
            )
    return CANNOT.fill(cause=error.diag.message_primary or type(error).__name__)
