"""Where people gather: the way in to one table or to a whole class, and the host's view of it."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tycoonkit.core.text import text
from tycoonkit.tables import laying, seats
from tycoonkit.tables.sitting import Sitting
from tycoonkit.tables.store import Gone
from tycoonkit.tables.table import Table, TableError
from tycoonkit.widgets.commands import Scene
from tycoonkit.widgets.stage import Screen
from tycoonkit.widgets.tables.following import Following
from tycoonkit.widgets.tables.hall_scene import hall_scene
from tycoonkit.widgets.tables.visit import Visit

if TYPE_CHECKING:
    from tycoonkit.widgets.tables.venue import Venue

LOOK_SECONDS = 0.2


class Hall(Screen):
    """Commands name a table by its code, so a late one cannot land on another."""

    name = "hall"
    stage: Venue

    def __init__(self, stage: Venue, visit: Visit, code: str) -> None:
        super().__init__(stage)
        self._visit, self.code = visit, code
        self._read()
        # The table to go to as it begins: one's own, or for a spectator the only one there is.
        table = self._own or (None if self._tables[0].class_code else self._tables[0])
        self._awaited = table.code if table and not table.started else ""
        self._following = Following(stage, self._pulse, self._catch_up, LOOK_SECONDS)

    def close(self) -> None:
        self._following.stop()

    def _pulse(self) -> Hashable:
        return self._visit.store.pulse(self.code), time.time() // 20  # a wait is told in minutes

    def _read(self) -> None:
        if not (tables := self._visit.store.current(self.code)):
            self.stage._start_over()
            raise Gone
        self._tables = tables

    @property
    def _own(self) -> Table | None:
        device = self._visit.device
        return next((it for it in self._tables if device in it.devices and not it.over), None)

    def _catch_up(self) -> None:
        self._read()
        for table in self._tables:
            mine = table is self._own or not table.class_code
            if table.code == self._awaited and table.started and mine:
                self.stage._sit(table)

    def _named(self, code: str) -> Table:
        for table in self._visit.store.current(code):
            if table.code == code and self.code in (code, table.class_code):
                return table
        raise Gone

    def _change(self, code: str, act: Callable[..., Table], **arguments: object) -> None:
        acting = partial(act, device=self._visit.device, **arguments)
        self._visit.store.change(self._named(code).code, acting)
        self._catch_up()

    @property
    def _bot_names(self) -> list[str]:
        return list(map(str, self.stage._desks.bot_names))

    def _do_sit(self, table: str, name: str = "", at: int = -1) -> None:
        self._read()
        if not self._own:
            self._check_unseated(name)
            sit = partial(
                seats.sit, device=self._visit.device, name=name, seat=None if at < 0 else at
            )
            self._awaited = self._visit.store.change(self._named(table).code, sit).code
            self._catch_up()

    def _check_unseated(self, name: str) -> None:
        """With a new phone, a pupil would otherwise leave their table waiting and join another."""
        for table in self._tables:
            at = seats.seat_of(table, name)
            if at is None or table.over or not table.class_code:
                continue
            seat = table.seats[at]
            kept = (
                seat.reserved and seat.bot and seat.name.casefold() == seats.tidy(name).casefold()
            )
            if seat.device or kept:
                sentence = text(
                    "{name} has a seat at table {n}. If that is you, ask the teacher to free it. "
                    "If not, add an initial to your name."
                )
                raise TableError(sentence.fill(name=seat.name, n=table.number))

    def _do_join(self, name: str) -> None:
        """The seat that bears the name; or else one that a game is waiting for; or else any.

        One that was freed for a classmate comes last.
        """

        def order(table: Table) -> tuple[bool, ...]:
            at = seats.seat_of(table, name)
            returning = at is not None and table.seats[at].reserved
            return not returning, not any(seat.open for seat in table.seats), not table.started

        self._read()
        for table in sorted((it for it in self._tables if not it.over), key=order):
            with suppress(seats.Full):
                return self._do_sit(table.code, name)
        raise TableError(text("Every seat is taken. Ask the host for one."))

    def _do_leave(self, table: str) -> None:
        self._change(table, seats.leave)

    def _do_free(self, table: str, at: int) -> None:
        self._change(table, seats.vacate, seat=at)

    def _do_bot(self, table: str, at: int) -> None:
        self._change(table, seats.give_to_bot, seat=at, names=self._bot_names)

    def _do_start(self, table: str) -> None:
        self._change(table, seats.start, names=self._bot_names)

    def _do_start_all(self) -> None:
        self._read()
        for table in self._tables:
            if table.devices and self.on_top:
                self._do_start(table.code)

    def _do_add_table(self) -> None:
        if self._tables[0].class_code:
            laying.lay_another(self._visit.store, self.code, self._visit.device)
            self._catch_up()

    def _do_open(self, table: str) -> None:
        if (stored := self._named(table)).started:
            self.stage._sit(stored)

    def _do_report(self, form: str) -> None:
        """It tells what each hand could have spelled, so it is the teacher's alone."""
        self._read()
        store, device, report = self._visit.store, self._visit.device, self.stage._desks.report
        taught = [
            it for it in store.find(self.code) if it.number and it.host == device and it.started
        ]
        games, counts = {}, Counter[int]()
        for table in taught:
            counts[table.number] += 1
            title = text("Table {n}, game {count}", n=table.number, count=counts[table.number])
            games[title] = Sitting(store, table, device).game
        if report and games:
            report(self.stage, games, form)

    def _do_set_up(self) -> None:
        self.stage._start_over()

    def scene(self) -> Scene:
        return hall_scene(self._visit, self._tables, self._own, self.stage._desks, self.stage._anew)
