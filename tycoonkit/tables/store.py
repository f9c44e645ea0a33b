"""What any keeper of tables must do."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import ClassVar, NamedTuple

from tycoonkit.core.text import text
from tycoonkit.tables.classes import Classes
from tycoonkit.tables.codes import new_code
from tycoonkit.tables.database import StoreError as StoreError
from tycoonkit.tables.journals import Journals
from tycoonkit.tables.table import Table, TableError
from tycoonkit.tables.turn_timer import with_deadline


class Gone(TableError):
    """No table has that code."""

    def __init__(self) -> None:
        super().__init__(text("There is no game with that code. Its host may have deleted it."))


class GameFilter(NamedTuple):
    """Narrows a list to one kind: its unfinished games, or its classes, finished or not."""

    kind: str
    in_class: bool = False


class GameSummary(NamedTuple):
    """Enough of a stored game to decide whether to keep it. `size` is in bytes."""

    code: str
    class_code: str
    number: int
    over: bool
    changed_at: float
    size: int


class Store(ABC):
    """A table's `opening` is its game before the first move, in the format of a saved game."""

    shares: ClassVar[bool]  # whether other devices can reach it
    classes: Classes  # only if it `shares`
    journals: Journals  # likewise

    def open(self) -> None:  # noqa: B027
        """Raise `StoreError` now, rather than at the first use."""

    def check_writable(self) -> None:  # noqa: B027
        """Raise `StoreError` unless a game could be stored now."""

    def now(self) -> float:
        """The time by the store's clock, on which all its machines agree. It makes no query."""
        return time.time()

    def table(self, code: str) -> Table:
        for table in self.find(code):
            if table.code == code:
                return table
        raise Gone

    def unused_code(self) -> str:
        while True:
            code = new_code()
            if not self.revisions(code) and not (self.shares and self.journals.find(code)):
                return code

    def add(self, table: Table, opening: bytes) -> Table:
        with self.writing(table.class_code or table.code):
            table = with_deadline(replace(table, changed_at=self.now()))
            self._insert(table, opening)
        return table

    def change(self, code: str, act: Callable[[Table], Table]) -> Table:
        """Store what `act` makes of the table, with nobody else changing it meanwhile."""
        with self.writing(code):
            before = self.table(code)
            if (after := act(before)) != before:
                after = replace(after, revision=before.revision + 1, changed_at=self.now())
                after = with_deadline(after, before)
                self._update(before, after)
        return after

    @abstractmethod
    def find(self, code: str) -> Sequence[Table]:
        """The table with this code, or every game of the class, by number and oldest first."""

    def current(self, code: str) -> Sequence[Table]:
        """Like `find`, but only the latest game of each number. They may lack their moves.

        This is what a page follows, so its cost must not grow with the games already played.
        """
        return list({table.number: table for table in self.find(code)}.values())

    @abstractmethod
    def revisions(self, code: str) -> Hashable:
        """A cheap value that changes whenever `current(code)` does, and is false if it is empty."""

    @abstractmethod
    def opening(self, code: str) -> bytes: ...

    @abstractmethod
    def of_device(
        self, device: str, most: int | None = None, only: GameFilter | None = None
    ) -> Sequence[Table]:
        """The readable tables that it hosts or sits at, latest first. They may lack their moves.

        A class that it hosts gives its current tables, and counts once towards `most`.
        """

    @abstractmethod
    def claim(self, table: Table) -> bool:
        """Whether this page is the one to think for the bot that is to move."""

    @abstractmethod
    def remove(self, code: str, host: str) -> None:
        """Delete a table or a whole class, if this is its host."""

    @abstractmethod
    def summaries(self, host: str | None) -> list[GameSummary]:
        """Of every game, or of one host's, in the order in which they were created."""

    @abstractmethod
    def delete(self, games: Sequence[GameSummary]) -> list[GameSummary]:
        """Gives those that went. One that has changed since its summary was made stays."""

    @abstractmethod
    def writing(self, *codes: str) -> AbstractContextManager[object]:
        """A transaction that keeps other writers from these tables, classes or journals.

        A class, its tables and its journal count as one. With no code, it keeps all writers out.
        """

    @abstractmethod
    def _insert(self, table: Table, opening: bytes) -> None: ...

    @abstractmethod
    def _update(self, before: Table, after: Table) -> None: ...


def common_start(first: Sequence[object], second: Sequence[object]) -> int:
    """How many items two sequences share before they part."""
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
