"""Every game of a class, followed at a cost that does not grow with the games already played."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tycoonkit.core.files import BadFile
from tycoonkit.core.interventions import Overruled
from tycoonkit.tables.store import Gone, Store
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table


class Finish(NamedTuple):
    """How a pupil ended a game."""

    score: int
    table: Table
    seat: int


class ClassGames:
    """A game that has given way to the next is read one last time, and added to the totals."""

    def __init__(self, store: Store, class_code: str) -> None:
        self._store, self._class_code = store, class_code
        self._current: dict[str, Table] = {}  # by their codes
        self._revisions: dict[str, int] = {}  # of every game that has been read
        self._ranks: dict[tuple[str, int], list[tuple[int, ...]]] = {}
        # The totals of the earlier games.
        self._names: set[str] = set()
        self._best: dict[str, Finish] = {}
        self._overruled: dict[str, Table] = {}

    def begin_with(self, current: Sequence[Table]) -> Sequence[Table]:
        """Take only the store's `current` tables, and leave the earlier games to `catch_up`."""
        self._current = {table.code: table for table in current}
        return current

    def catch_up(self, current: Sequence[Table]) -> list[Table]:
        """Given the store's `current` tables, gives the games that are new or have changed."""
        by_code = {table.code: table for table in current}
        earlier = self._replaced(by_code)
        self._current = by_code
        for table in earlier:
            self._names.update(name for _, name in table.pupils)
            _keep_best(self._best, table)
            if table.overrulings:
                self._overruled[table.code] = table
        games = sorted([*earlier, *current], key=lambda table: table.game_number)
        changed = [it for it in games if self._revisions.get(it.code) != it.revision]
        self._revisions.update((it.code, it.revision) for it in changed)
        return changed

    def _replaced(self, current: dict[str, Table]) -> list[Table]:
        """The games that have given way since the last look, without their moves."""
        games = []
        for code in self._current:
            with suppress(Gone, BadFile):  # a table can be removed
                while code and code not in current:
                    games.append(self._store.table(code))
                    code = games[-1].successor
        expected = {table.successor for table in games}
        strangers = (it for it in current.values() if it.code not in self._revisions)
        if any((it.started or it.game_number > 1) and it.code not in expected for it in strangers):
            with suppress(BadFile):  # a damaged earlier game must not stop the class
                games = [it for it in self._store.find(self._class_code) if it.code not in current]
        return [replace(table, steps=()) for table in games]

    def names(self) -> set[str]:
        """Of every pupil who has had a seat."""
        return self._names | {name for it in self._current.values() for _, name in it.pupils}

    def overrulings(self) -> Iterator[tuple[int, Overruled]]:
        """Each with its table's number."""
        for table in (self._overruled | self._current).values():
            yield from ((table.number, each) for each in table.overrulings)

    def best_finishes(self) -> dict[str, Finish]:
        """Each pupil's best game, among those that they saw to the end."""
        best = dict(self._best)
        for table in self._current.values():
            _keep_best(best, table)
        return best

    def ties_lost(self) -> dict[str, int]:
        """For each pupil's best game, how many pupils beat them in it only by its tie-break."""
        finishes, lost = self.best_finishes(), {}
        for name, (score, table, seat) in finishes.items():
            tied = [it.seat for it in finishes.values() if (it.score, it.table) == (score, table)]
            if len(tied) > 1:
                with suppress(BadFile, Gone):  # then they share a place
                    ranks = self._ranks_in(table)
                    lost[name] = sum(ranks[other] > ranks[seat] for other in tied)
        return lost

    def _ranks_in(self, table: Table) -> list[tuple[int, ...]]:
        """A table's record has only the scores, so its game is replayed."""
        if (key := (table.code, table.revision)) not in self._ranks:
            game = TableSync(self._store, self._store.table(table.code), table.host).game
            self._ranks[key] = game.engine.ranks()
        return self._ranks[key]


def _keep_best(best: dict[str, Finish], table: Table) -> None:
    if not table.over:
        return
    for at, (seat, score) in enumerate(zip(table.seats, table.standing.scores, strict=True)):
        is_better = seat.name not in best or score > best[seat.name].score
        if seat.is_persons and not seat.bot and is_better:
            best[seat.name] = Finish(score, table, at)
