"""What a teacher's page knows of every game of its class: the marks, and the overrulings."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text
from tycoonkit.tables import creating
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table
from tycoonkit.teach.marking import Marker, Note
from tycoonkit.teach.marks import Mark
from tycoonkit.widgets.board.screens import ScreenStack
from tycoonkit.widgets.multiplayer.polling import Poller
from tycoonkit.widgets.multiplayer.visit import Visit

POLL_SECONDS = 1


class ClassRecord:
    """Each game is read once, and then follows its new moves. Only a changed game is marked."""

    def __init__(
        self,
        stack: ScreenStack,
        visit: Visit,
        code: str,
        publish: Callable[[tuple[Mark, ...]], None],
    ) -> None:
        self.code, self._store, self._device = code, visit.store, visit.device
        self._controller_class, self._publish = stack.controller_class, publish
        self.tables: dict[str, Table] = {}  # by their codes
        self._current: set[str] = set()
        self._followed: dict[str, tuple[TableSync, Marker]] = {}
        self._marks: dict[str, list[Mark]] = {}  # a game has none here once it has changed
        self._pupils: dict[str, set[str]] = {}
        self._read_at: Hashable = None
        self._notes: dict[str, list[Note]] = defaultdict(list)
        self._last_entry, self._edition = 0, -1
        self._listed: dict[str, str] = {}
        self.poller = Poller(stack.host, self._revisions, self.catch_up, POLL_SECONDS)

    def close(self) -> None:
        self.poller.stop()
        self._publish(())

    def _revisions(self) -> Hashable:
        store, code = self._store, self.code
        return store.revisions(code), store.journals.last(code), store.classes.edition(code)

    def catch_up(self) -> None:
        if (revisions := self._revisions()) == self._read_at:
            return
        self._read_tables()
        self._read_list()
        self._read_notes()
        for code in self.tables.keys() - self._marks.keys():
            marks = []
            with suppress(BadFile):  # one damaged game must not hide the rest
                marks = self._mark(self.tables[code])
            self._marks[code] = self._signed(marks)
            self._pupils[code] = {name for _, name in self.tables[code].pupils}
        self._read_at = revisions
        self._publish(self._all_marks())

    def _read_notes(self) -> None:
        for entry in self._store.journals.entries(self.code, self._last_entry):
            record, self._last_entry = dict(entry.record), entry.number
            code = record.pop("table")
            self._notes[code].append(Note(**record))
            self._marks.pop(code, None)

    def _read_tables(self) -> None:
        """Earlier games are read again only when one has given way to the next."""
        tables = self._store.current(self.code)
        if (current := {table.code for table in tables}) != self._current:
            tables, self._current = self._store.find(self.code), current
            in_order = sorted(tables, key=lambda table: table.game_number)
            self.tables = {it.code: self.tables.get(it.code, it) for it in in_order}
        for table in tables:
            if table.revision != self.tables[table.code].revision:
                self.tables[table.code] = table
                self._marks.pop(table.code, None)

    def _read_list(self) -> None:
        marker, edition = self._controller_class.marker, self._store.classes.edition(self.code)
        if marker and self.tables and edition != self._edition:
            game = creating.class_game(self._store, self.code)
            self._listed, self._edition = dict(marker(game).listed()), edition

    def _mark(self, table: Table) -> list[Mark]:
        notes, make_marker = self._notes[table.code], self._controller_class.marker
        if not make_marker:
            rules = self._controller_class.theme.rules
            return [Mark(it.pupil, str(rules[it.item].title), it.event) for it in notes]
        if not table.started or (table.edition == self._edition and not self._listed):
            return []
        if table.code not in self._followed:
            sync = TableSync(self._store, self._store.table(table.code), self._device)
            self._followed[table.code] = sync, make_marker(sync.game)
        sync, marker = self._followed[table.code]
        if sync.table.revision != table.revision:
            sync.catch_up()
        if table.over:
            del self._followed[table.code]  # so that memory does not grow with the games played
        return marker.marks(sync.table.pupils, notes)

    def _signed(self, marks: Iterable[Mark]) -> list[Mark]:
        source = str(text("Class {code}", code=self.code))
        return [mark._replace(source=source, in_game=True) for mark in marks]

    def _all_marks(self) -> tuple[Mark, ...]:
        names = set[str]().union(*(self._pupils[code] for code in self.tables))
        words = [Mark("", word, "listed", meaning) for word, meaning in self._listed.items()]
        roll = [Mark(name, "", "joined") for name in sorted(names)]
        played = (mark for code in self.tables for mark in self._marks[code])
        return (*self._signed(words + roll), *played)
