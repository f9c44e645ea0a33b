"""Where people gather: the way in to one table or to a whole class, and the host's view of it."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import partial

from tycoonkit.core.text import text
from tycoonkit.tables import creating, joining, seats
from tycoonkit.tables.class_games import ClassGames
from tycoonkit.tables.store import Gone
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table, TableError
from tycoonkit.widgets.board.game_stack import GameStack
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.multiplayer import class_controls, unattended
from tycoonkit.widgets.multiplayer.lobby_scene import (
    PUPIL_NAME,
    LobbyPresenter,
    LobbyRemark,
    LobbyScene,
    has_podium,
)
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine
from tycoonkit.widgets.multiplayer.polling import Poller
from tycoonkit.widgets.multiplayer.sharing import SharingControl
from tycoonkit.widgets.multiplayer.visit import Visit

POLL_SECONDS = 0.2
TICK_SECONDS = 20  # between looks at the clock, to tell of a slow table and to go on waiting


class Lobby(Screen):
    """Commands name a table by its code, so a late one cannot land on another."""

    name = "lobby"
    stack: GameStack

    def __init__(self, stack: GameStack, visit: Visit, code: str) -> None:
        super().__init__(stack)
        self._visit, self.code = visit, code
        self._machine = OwnMachine(stack.host, lambda: self.on_top)
        self._games = ClassGames(visit.store, code)
        self._read()
        self._waiting_as, self._asked_at = self._waiting.get(visit.device, ""), 0.0
        # The table to go to as it begins: one's own, or for a spectator the only one there is.
        table = self._own or (None if self._tables[0].class_code else self._tables[0])
        self._awaited = table.code if table and not table.started else ""
        self._poller = Poller(stack.host, self._revisions, self._catch_up, POLL_SECONDS)
        self._sharing = SharingControl(stack.host, visit)

    def close(self) -> None:
        self._poller.stop()
        self._sharing.close()

    def receivers(self) -> Iterable[object]:
        return self, self._sharing

    def _revisions(self) -> Hashable:
        store, code = self._visit.store, self.code
        if self._tables[0].host != self._visit.device:
            return store.revisions(code), _tick()
        waiting = tuple(store.classes.waiting(code).items())
        edition = store.classes.edition(code)
        return store.revisions(code), _tick(), waiting, edition, self._unattended()

    def _unattended(self) -> tuple[str, ...]:
        hosted = (it for it in self._tables if it.host == self._visit.device)
        now = self._visit.store.now()
        return tuple(it.code for it in hosted if unattended.is_unattended(it, now))

    def _read(self) -> None:
        if not (tables := self._visit.store.current(self.code)):
            self.stack.start_over()
            raise Gone
        classes = self._visit.store.classes
        self._tables, self._waiting = tables, classes.waiting(self.code)
        self._edition = classes.edition(self.code)

    @property
    def _own(self) -> Table | None:
        device = self._visit.device
        return next((it for it in self._tables if device in it.devices and not it.over), None)

    def _catch_up(self) -> None:
        self._read()
        for code in self._unattended():
            unattended.move_on(self.stack, self._visit, code)
        if self._waiting_as:
            self._keep_waiting(self._waiting_as)
        for table in self._tables:
            mine = table is self._own or not table.class_code
            if table.code == self._awaited and table.started and mine:
                self.stack.show_table(table)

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
        return list(map(str, self.stack.controller_class.bot_names))

    def _do_sit(self, table: str, name: str = "", at: int = -1) -> None:
        self._read()
        if not self._own:
            self._check_unseated(name)
            self._sit(self._named(table), name, None if at < 0 else at)
            self._catch_up()

    def _do_join(self, name: str) -> None:
        self._read()
        if not self._own:
            self._check_unseated(name)
            if not self._find_seat(name, any_seat=True):
                self._wait(name)
                raise TableError(text("Every seat is taken. Ask the host for one."))
            self._catch_up()

    def _check_unseated(self, name: str) -> None:
        """With a new phone, a pupil would otherwise leave their table waiting and join another."""
        if table := joining.held_at(self._tables, name):
            self._wait(name)
            sentence = text(
                "{name} has a seat at table {n}. If that is you, ask the teacher to free it. "
                "If not, add an initial to your name."
            )
            held = table.seats[seats.seat_of(table, name) or 0]
            raise TableError(sentence.fill(name=held.name, n=table.number))

    def _find_seat(self, name: str, *, any_seat: bool) -> bool:
        for table in joining.with_room(self._tables, name, any_seat=any_seat):
            with suppress(seats.Full):
                self._sit(table, name)
                return True
        return False

    def _sit(self, table: Table, name: str, at: int | None = None) -> None:
        store, device = self._visit.store, self._visit.device
        self._awaited = store.change(table.code, lambda it: seats.sit(it, device, name, at)).code
        if table.class_code:
            store.classes.stop_waiting(table.class_code, device)
            if name:  # none is given to take back a seat
                self.stack.settings[PUPIL_NAME] = name
        self._waiting_as = ""

    def _wait(self, name: str) -> None:
        if self._tables[0].class_code:
            self._waiting_as = seats.checked(name)
            self._visit.store.classes.wait(self.code, self._visit.device, self._waiting_as)
            self._read()

    def _keep_waiting(self, name: str) -> None:
        """A waiting pupil's own page seats them, so nobody who has left is given a seat."""
        if self._own:  # from another tab
            self._waiting_as, self._awaited = "", self._own.code
        elif not joining.held_at(self._tables, name) and self._find_seat(name, any_seat=False):
            self.stack.host.notice = None
            self._read()
        elif self._asked_at != (now := _tick()):
            self._asked_at = now
            self._wait(name)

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

    def _do_add_table(self, number: int = 0) -> None:
        creating.add_table(self._visit.store, self.code, self._visit.device, number)
        self._catch_up()

    def _do_remove_table(self, table: str) -> None:
        creating.remove_table(self._visit.store, self.code, self._visit.device, table)
        self._catch_up()

    def _control(self, **changes: object) -> None:
        creating.control_class(self._visit.store, self.code, self._visit.device, **changes)
        self._catch_up()

    def _do_control(self, name: str, choice: str) -> None:
        self._control(**class_controls.chosen({name: choice}))

    def _do_pause(self, paused: bool) -> None:
        self._read()
        if paused != self._tables[0].controls.paused:  # or a double click would move the timers
            self._control(paused_at=self._visit.store.now() if paused else 0)

    def _do_last_round(self, called: bool) -> None:
        self._control(last_round=called)

    def _do_take_back(self) -> None:
        def become_host() -> None:
            creating.change_host(self._visit.store, self.code, self._visit.device)
            self._visit.store.classes.stop_waiting(self.code, self._visit.device)
            self.stack.show_lobby(self.code)

        self._machine.run_if_local(become_host)

    def _do_open(self, table: str) -> None:
        if (stored := self._named(table)).started:
            self.stack.show_table(stored)

    def _do_report(self, form: str) -> None:
        """It tells what each hand could have spelled, so it is the teacher's alone."""
        self._read()
        store, device = self._visit.store, self._visit.device
        report = self.stack.controller_class.report
        if not (report and self._tables[0].class_code and self._tables[0].host == device):
            return
        title = text("Table {n}, game {count}")
        games, overrulings = {}, {}
        for table in store.find(self.code):
            if table.started:
                name = title.fill(n=table.number, count=table.game_number)
                games[name] = TableSync(store, table, device).game
                overrulings[name] = table.overrulings
        if not games:
            raise TableError(text("No game has begun yet."))
        report(self.stack.host, games, form, overrulings)

    def _do_set_up(self) -> None:
        self.stack.start_over()

    def _remark(self) -> LobbyRemark | None:
        """Something that the host should know, with a button to put it right."""
        return None

    def _known_games(self) -> ClassGames:
        """Only the teacher's list of overrulings and the podium need a class's earlier games."""
        first, device = self._tables[0], self._visit.device
        if (first.class_code and first.host == device) or has_podium(self._tables, device):
            self._games.catch_up(self._tables)
        return self._games

    def scene(self) -> LobbyScene:
        lobby = LobbyPresenter(
            self._visit,
            self._tables,
            self._own,
            self.stack.controller_class,
            self._waiting,
            self._edition,
            self._known_games(),
            self.stack.settings[PUPIL_NAME],
        )
        return lobby.scene(
            self.stack.start_over_label,
            self._remark(),
            self._machine.picture,
            self._sharing.scene(),
        )


def _tick() -> float:
    return time.time() // TICK_SECONDS
