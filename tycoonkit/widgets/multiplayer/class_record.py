"""What a teacher's page knows of every game of its class: its `games`, and their marks."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from itertools import chain

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import text
from tycoonkit.tables import creating
from tycoonkit.tables.class_games import ClassGames
from tycoonkit.tables.store import Gone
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
        self.games = ClassGames(visit.store, code)
        self._unmarked: dict[str, None] = {}  # the codes of games that have changed, in order
        self._followed: dict[str, tuple[TableSync, Marker]] = {}
        # By the code of each game. The class's own code has the words and the pupils' names.
        self._marks: dict[str, list[Mark]] = {code: []}
        self._has_news = False  # whether the marks have changed since they were published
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

    def open(self) -> None:
        """Only the present games, so that the page is drawn before the earlier ones are read."""
        self._read(self.games.begin_with)
        self._marks = {self.code: []}  # to be made again, in order of play

    def catch_up(self) -> None:
        if (revisions := self._revisions()) != self._read_at:
            self._read(self.games.catch_up)
            self._read_at = revisions

    def _read(self, changed_games: Callable[[Sequence[Table]], Sequence[Table]]) -> None:
        current = self._store.current(self.code)
        self._unmarked |= dict.fromkeys(table.code for table in changed_games(current))
        if current:
            self._read_list()
        self._read_notes()
        for code in list(self._unmarked):
            with suppress(BadFile, Gone):  # one damaged game must not hide the rest
                self._keep(code, self._mark(code))
            del self._unmarked[code]
        words = [Mark("", word, "listed", meaning) for word, meaning in self._listed.items()]
        roll = [Mark(name, "", "joined") for name in sorted(self.games.names())]
        self._keep(self.code, words + roll)
        if self._has_news:
            self._publish(tuple(chain.from_iterable(self._marks.values())))
            self._has_news = False

    def _keep(self, code: str, marks: Iterable[Mark]) -> None:
        source = str(text("Class {code}", code=self.code))
        signed = [mark._replace(source=source, in_game=True) for mark in marks]
        self._has_news |= signed != self._marks.get(code, [])
        self._marks[code] = signed

    def _read_notes(self) -> None:
        for entry in self._store.journals.entries(self.code, self._last_entry):
            record, self._last_entry = dict(entry.record), entry.number
            code = record.pop("table")
            self._notes[code].append(Note(**record))
            self._unmarked[code] = None

    def _read_list(self) -> None:
        marker, edition = self._controller_class.marker, self._store.classes.edition(self.code)
        if marker and edition != self._edition:
            game = creating.class_game(self._store, self.code)
            self._listed, self._edition = dict(marker(game).listed()), edition

    def _mark(self, code: str) -> list[Mark]:
        notes, make_marker = self._notes[code], self._controller_class.marker
        if not make_marker:
            rules = self._controller_class.theme.rules
            return [Mark(it.pupil, str(rules[it.item].title), it.event) for it in notes]
        if code in self._followed:
            self._followed[code][0].catch_up()
        else:
            table = self._store.table(code)
            if not table.started or (table.edition == self._edition and not self._listed):
                return []
            sync = TableSync(self._store, table, self._device)
            self._followed[code] = sync, make_marker(sync.game)
        sync, marker = self._followed[code]
        if sync.table.over:
            del self._followed[code]  # so that memory does not grow with the games played
        return marker.marks(sync.table.pupils, notes)
