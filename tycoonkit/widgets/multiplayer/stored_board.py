"""A stage on which whole games are played, and in a web app stored."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.tables import creating
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.store import Gone, StoreError, Unfinished
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Seat, Table
from tycoonkit.widgets.board.playing import Playing, SettingUp
from tycoonkit.widgets.board.screens import Screen, Stage
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.board.setup import usual_bot
from tycoonkit.widgets.framework.commands import Refused, Scene
from tycoonkit.widgets.multiplayer import listing
from tycoonkit.widgets.multiplayer.at_table import AtTable
from tycoonkit.widgets.multiplayer.lobby import Lobby
from tycoonkit.widgets.multiplayer.visit import Visit, Visited, query_name

MOST_OFFERED = 3


class StoredBoard(Visited, Stage):
    """`name` is the word in the page's address that holds the code of its table."""

    _anew = text("New game")  # the way back to its first screen
    _offers_only_classes = False  # among the unfinished games
    _held_up: tuple[Screen, Callable[[], None]] | None = None  # by an outage, on that screen

    def __init__(self, game: object, home: str | None, name: str, **traits: Any) -> None:
        super().__init__(game, home, _meets=query_name(name), **traits)

    @property
    def _shares(self) -> bool:
        return bool(self._visit and self._visit.store.shares)

    def _is_guided(self, game: AnyGame) -> bool:
        return False

    def _welcome(self, visit: Visit) -> None:
        if asked := visit.asked(self._meets):
            try:
                self._enter(read_code(asked) or "")
            except StoreError:
                self._held_up = self._screens[-1], partial(self._welcome, visit)
                raise

    def _recover(self, visit: Visit) -> None:
        self._finish_held_up()
        if self._code:
            visit.store.pulse(self._code)  # the game may have gone with its file
        super()._recover(visit)

    def _do_back(self) -> None:
        super()._do_back()
        self._finish_held_up()

    def _finish_held_up(self) -> None:
        if self._held_up and self._held_up[0].on_top:
            (_, act), self._held_up = self._held_up, None
            act()

    def _begin(self, seating: Seating) -> None:
        game, visit = seating.game, self._visit
        if seating.away and not self._shares:
            raise Refused(text("Guests need the web app. Run: tycoonkit serve --share"))
        if not visit:
            self._turn_to(Playing(self, seating))
            return
        self._known_bots |= seating.named_bots
        seats = [
            Seat()
            if at in seating.away
            else Seat(name, seating.bot_names.get(at, ""), visit.device * (at in seating.people))
            for at, name in enumerate(game.players)
        ]
        stand_in, page = usual_bot(self._known_bots), visit.page(self._meets)
        try:
            table = creating.lay(visit.store, game, seats, visit.device, page, stand_in)
        except StoreError as error:
            if seating.away:
                raise
            shown = self._screens[-1]
            if not (isinstance(shown, Playing) and shown.game is game):
                self._turn_to(Playing(self, seating))
            self._held_up = self._screens[-1], partial(self._begin, seating)
            warning = text("This game is not being stored, so a reload would end it. {cause}")
            raise StoreError(warning.fill(cause=error.args[0])) from error
        if table.shared:
            self._enter(table.code)
        else:
            self._sit(table, game)

    def _enter(self, code: str) -> None:
        """Go to this device's place at a table or in a class, or else to where it can take one."""
        assert self._visit
        device, kind = self._visit.device, self._controller_class.module.Game.kind
        tables = [it for it in self._visit.store.current(code) if it.shared or it.host == device]
        if not tables:
            raise Gone
        if tables[0].kind != kind:
            raise Refused(text("That code is for another game: {kind}.", kind=tables[0].kind))
        own = [table for table in tables if device in table.devices]
        table = max(own or tables, key=lambda table: (not table.over, table.changed_at))
        if table.code == code:
            goes_in = table.started and (bool(own) or not table.has_room)
        else:
            goes_in = table.started and bool(own) and table.host != device
        if goes_in:
            self._sit(table)
        else:
            self._gather(table.class_code or code)

    def _sit(self, table: Table, game: AnyGame | None = None) -> None:
        """To play, or with no seat to watch."""
        assert self._visit
        store, device = self._visit.store, self._visit.device
        whole = table if game else store.table(table.code)  # with its moves
        self._turn_to(AtTable(self, TableSync(store, whole, device, game)))

    def _gather(self, code: str) -> None:
        assert self._visit
        self._turn_to(Lobby(self, self._visit, code))

    def _start_over(self) -> None:
        self._turn_to(SettingUp(self))

    def _unfinished(self) -> list[Scene]:
        if not (visit := self._visit):
            return []
        only = Unfinished(self._controller_class.module.Game.kind, self._offers_only_classes)
        tables: list[Table] = []
        with self._despite_outage():
            tables = listing.own_tables(visit, MOST_OFFERED, only)
        return [
            entry | {"open": {"do": "carry_on", "name": entry["code"]}}
            for entry in (listing.entry(visit, table) for table in tables)
        ]

    def _do_carry_on(self, name: str) -> None:
        visit = self._visit
        if not (visit and any(visit.device in it.members for it in visit.store.current(name))):
            raise Gone
        self._enter(name)

    @property
    def _code(self) -> str:
        return next((screen.code for screen in self._screens if screen.code), "")

    def _draw(self) -> Scene:
        awaited = "" if self._arrived else self._meets
        return super()._draw() | {"code": self._code, "awaited": awaited}
