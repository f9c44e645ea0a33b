"""A stored game being played or watched. Each move is stored before it is drawn."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tycoonkit.core.text import text
from tycoonkit.tables import creating, turns
from tycoonkit.tables.store import Gone
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.playing import Playing
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.multiplayer import consent
from tycoonkit.widgets.multiplayer.polling import Poller

if TYPE_CHECKING:
    from tycoonkit.widgets.multiplayer.stored_board import StoredBoard

SHARED_SECONDS, PRIVATE_SECONDS = 0.05, 0.5  # between looks at the store
RETRY_SECONDS = 0.4


class AtTable(Playing):
    def __init__(self, stage: StoredBoard, sync: TableSync) -> None:
        self._sync, self._drawn, self.code = sync, sync.table, sync.table.code
        super().__init__(stage, _seating(stage, sync))
        seconds = SHARED_SECONDS if sync.table.shared else PRIVATE_SECONDS
        pulse = partial(sync.store.pulse, self.code)
        self._following = Poller(stage, pulse, self._catch_up, seconds)

    @property
    def _table(self) -> Table:
        return self._sync.table

    @property
    def _sets_next_game(self) -> bool:
        """A teacher who watches a table keeps the word list on their own page."""
        return not (self._table.class_code and self._table.host == self._sync.device)

    def close(self) -> None:
        self._following.stop()
        super().close()

    def _catch_up(self) -> None:
        try:
            self._sync.catch_up()
        except Gone:
            self.stage._start_over()
            raise
        self._follow()

    def _moved(self) -> None:
        if not self._sync.replaying:
            try:
                self._sync.record()
            finally:
                self._follow()

    def _follow(self) -> None:
        """A new controller only if need be, so that a word half spelled survives a request."""
        before, table, had = self._drawn, self._table, self._seating.people
        self._drawn = table
        if before.seats != table.seats:
            self._seating = _seating(self.stage, self._sync)
        undisturbed = self._seating.people == had == [self.game.to_move]
        if before.steps != table.steps or (before.seats != table.seats and not undisturbed):
            super()._moved()
        if had and not self._seating.people:
            self.stage._notice = {
                "text": text("The host has handed your seat on. Ask them if you want it back.")
            }
        elif news := consent.outcome(before, table, self._sync.device):
            self.stage._notice = {"text": news}

    def _let_bot_move(self) -> None:
        """Every open page gets here, and the store picks one to think."""
        self.stage._later(RETRY_SECONDS, self._let_bot_move)  # dropped once anybody has moved
        if not self._table.pending and self._sync.store.claim(self._table):
            with suppress(turns.Overtaken):
                super()._let_bot_move()

    def _do_answer(self, at: int, agreed: bool) -> None:
        self._sync.change(lambda table: turns.answer(table, self._sync.device, at, agreed))
        self._follow()

    def _do_again(self) -> None:
        sync = self._sync
        self.stage._enter(creating.lay_next(sync.store, self.code, sync.device).code)

    def _do_seats(self) -> None:
        if self._table.shared:
            self.stage._gather(self._table.class_code or self.code)

    def _do_download(self) -> None:
        if self._table.shared and not self.game.over:
            raise Refused(text("A saved game shows every hand, so wait until this one is over."))
        super()._do_download()

    def scene(self) -> Scene:
        scene, table = super().scene(), self._table
        scene["moves"] = len(self.game.moves)
        if not table.shared:
            return scene
        seats = button(text("All tables") if table.class_code else text("Seats and link"), "seats")
        place = text("Table {n}", n=table.number) if table.number else None
        withheld = "" if self.game.over else "download"
        scene["menu"] = [
            seats,
            *(it for it in scene["menu"] if it and it["command"]["do"] != withheld),
        ]
        if self.game.over:
            scene["undo"]["on"] = False
            scene["sheet"]["actions"] = list(self._closing(scene["sheet"]["actions"], seats))
        if not self._seating.people:
            scene |= {"undo": None, "hint": None, "watching": seats}
        return scene | {
            "strip": consent.strip(self._sync),
            "me": self._seating.people,
            "place": place,
        }

    def _closing(self, usual: list[Scene], seats: Scene) -> Iterator[Scene]:
        table, (again, *others) = self._table, usual
        if table.successor:
            playing = bool(self._seating.people)
            label = text("Join the next game") if playing else text("Watch the next game")
            yield again | {"label": label}
        elif self._sync.device in table.members:
            yield again
        for action in others:
            yield seats if table.class_code and action["command"]["do"] == "set_up" else action


def _seating(stage: StoredBoard, sync: TableSync) -> Seating:
    seats = dict(enumerate(sync.table.seats))
    sync.game.timeline.bot_names = {at: seat.bot for at, seat in seats.items() if seat.bot}
    away = [at for at, seat in seats.items() if not seat.bot and seat.device != sync.device]
    return Seating(sync.game, None, stage._known_bots, away)
