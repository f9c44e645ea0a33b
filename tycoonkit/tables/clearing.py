"""Choosing old games and assignments to delete, and saying what that would remove and free."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.text import Text, counted, text
from tycoonkit.tables.journals import JournalSummary
from tycoonkit.tables.store import GameSummary, Store

DAY = 24 * 60 * 60


@dataclass(frozen=True)
class Old:
    """The games that nobody has played for `days`: all, or only `finished` ones, or one host's."""

    days: int
    finished: bool = False
    host: str | None = None

    def among(self, games: list[GameSummary], now: float) -> list[GameSummary]:
        """A class keeps the latest game at each table until they can all go."""
        since = now - self.days * DAY
        old = {it for it in games if it.changed_at <= since and (it.over or not self.finished)}
        latest = {(it.class_code, it.number): it for it in games if it.class_code}.values()
        in_use = {it.class_code for it in latest if it not in old}
        old -= {it for it in latest if it.class_code in in_use}
        return [it for it in games if it in old]

    def assignments(self, store: Store) -> list[JournalSummary]:
        """None counts as finished, since a pupil may yet hand in homework."""
        if self.finished or not store.shares:
            return []
        since = store.now() - self.days * DAY
        return [it for it in store.journals.summaries(self.host) if it.changed_at <= since]


class Clearing:
    """What would be deleted. Nothing is, until `carry_out`."""

    def __init__(self, store: Store, old: Old) -> None:
        self._store, self.old = store, old
        every = store.summaries(old.host)
        self.games = old.among(every, store.now())
        self.assignments = old.assignments(store)
        left = {it.class_code for it in set(every) - set(self.games)}
        self._classes = {it.class_code for it in self.games} - {""}
        self._whole_classes = self._classes - left

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.assignments)

    def warnings(self) -> Iterator[Text]:
        if self.is_empty:
            yield text("There are no such games.")
        if self.games:
            yield from self._warnings_of_games()
        if self.assignments:
            yield counted(
                "This deletes {n} assignment for good, with its pupils’ answers and marks.",
                "This deletes {n} assignments for good, with their pupils’ answers and marks.",
                len(self.assignments),
            )

    def _warnings_of_games(self) -> Iterator[Text]:
        yield counted(
            "This deletes {n} game for good, with its moves and names, and frees about {size}.",
            "This deletes {n} games for good, with their moves and names, and frees about {size}.",
            len(self.games),
            size=_size_of(self.games),
        )
        if unfinished := sum(not it.over for it in self.games):
            yield counted("{n} game is not finished.", "{n} games are not finished.", unfinished)
        if whole := len(self._whole_classes):
            yield counted(
                "{n} class goes altogether, and its code stops working.",
                "{n} classes go altogether, and their codes stop working.",
                whole,
            )
        if self._classes:
            yield text("A class’s report no longer counts the games that are deleted.")

    def carry_out(self) -> Text:
        """Only what the warnings told of, and of that only what nobody has come back to."""
        told_of = set(self.games)
        still_old = self.old.among(self._store.summaries(self.old.host), self._store.now())
        deleted = self._store.delete([it for it in still_old if it in told_of])
        if self.assignments:
            assignments = self._store.journals.delete(self.assignments)
            return text(
                "Deleted {games} and {assignments}, of about {size}.",
                games=counted("{n} game", "{n} games", len(deleted)),
                assignments=counted("{n} assignment", "{n} assignments", len(assignments)),
                size=_size_of([*deleted, *assignments]),
            )
        return counted(
            "Deleted {n} game, of about {size}.",
            "Deleted {n} games, of about {size}.",
            len(deleted),
            size=_size_of(deleted),
        )


def size_text(size: int) -> str:
    return f"{size / MEGABYTE:,.1f} MB" if size >= MEGABYTE else f"{ceil(size / 1000)} kB"


def _size_of(summaries: Sequence[GameSummary | JournalSummary]) -> str:
    return size_text(sum(it.size for it in summaries))
