"""What a store needs of an SQL database."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from typing import Any

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text
from tycoonkit.tables.table import TableError

Values = Sequence[object] | Mapping[str, object]

CANNOT = text("The stored games cannot be read or written: {cause}.")

is_polling: ContextVar[bool] = ContextVar("is_polling", default=False)


class StoreError(TableError):
    """The store cannot be read or written. It may come back."""


class Busy(StoreError):
    """Another writer kept its lock for too long. The database itself is well."""


class UnusableDatabase(StoreError, BadFile):
    """It is damaged, or another program's, or a newer kit's. Waiting will not help."""


class Database(ABC):
    """It connects when first used, and fails only with `StoreError`.

    A query's blanks are `?` or `:name`. Its SQL must suit both SQLite and PostgreSQL.
    """

    generation = 0  # how many times the whole database has been deleted or replaced

    @abstractmethod
    def open(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def each_row(self, query: str, values: Values = ()) -> Generator[Any, None, None]: ...

    def rows(self, query: str, values: Values = ()) -> list[Any]:
        return list(self.each_row(query, values))

    def rows_about(self, code: str, query: str, values: Values) -> list[Any]:
        """For a query whose answer changes only in `writing` this code, or a table of its class."""
        return self.rows(query, values)

    @abstractmethod
    def reading(self) -> AbstractContextManager[object]:
        """A transaction in which every query sees the same state."""

    @abstractmethod
    def writing(self, *codes: str) -> AbstractContextManager[object]:
        """A transaction, as in `Store.writing`."""

    def now(self) -> float:
        return time.time()

    @abstractmethod
    def check_writable(self) -> None: ...

    @abstractmethod
    def room(self) -> int:
        """How many more bytes it may take. Visitors must not be able to fill the disk."""

    @abstractmethod
    def size(self) -> int:
        """How many bytes it takes on the disk."""

    @abstractmethod
    def shrink(self) -> None:
        """Free the room of deleted rows."""

    def check_whole(self) -> None:  # noqa: B027
        """Raise `UnusableDatabase` if any of it is damaged."""

    def release_if_moved(self) -> None:  # noqa: B027
        """Close a file that is no longer at its path: what was written to it would be lost."""


@contextmanager
def polling() -> Iterator[None]:
    """Within this, `rows_about` may repeat its last answer until it hears of a change."""
    token = is_polling.set(True)
    try:
        yield
    finally:
        is_polling.reset(token)


def storable(values: Values) -> Values:
    """Spells out NUL and lone surrogates, which a browser can send and a database refuses."""

    def escaped(value: object) -> object:
        if not isinstance(value, str):
            return value
        return value.replace("\0", r"\x00").encode(errors="backslashreplace").decode()

    if isinstance(values, Mapping):
        return {name: escaped(value) for name, value in values.items()}
    return [escaped(value) for value in values]
