"""A stage on which whole games are played, and in a web app stored."""

from __future__ import annotations

from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.tables import laying
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.sitting import Sitting
from tycoonkit.tables.store import Gone, Unfinished
from tycoonkit.tables.table import Seat, Table, TableError
from tycoonkit.widgets.commands import Refused, Scene
from tycoonkit.widgets.playing import Playing, SettingUp
from tycoonkit.widgets.seating import Seating
from tycoonkit.widgets.setup import usual_bot
from tycoonkit.widgets.stage import Stage
from tycoonkit.widgets.tables import listing
from tycoonkit.widgets.tables.at_table import AtTable
from tycoonkit.widgets.tables.hall import Hall
from tycoonkit.widgets.tables.visit import Visit, Visited, query_name

MOST_OFFERED = 3


class Venue(Visited, Stage):
    """`name` is the word in the page's address that holds the code of its table."""

    _anew = text("New game")  # the way back to its first screen
    _offers_only_classes = False  # among the unfinished games

    def __init__(self, game: object, home: str | None, name: str, **traits: Any) -> None:
        super().__init__(game, home, _meets=query_name(name), **traits)

    @property
    def _shares(self) -> bool:
        return bool(self._visit and self._visit.store.shares)

    def _is_guided(self, game: AnyGame) -> bool:
        return False

    def _welcome(self, visit: Visit) -> None:
        if asked := visit.asked(self._meets):
            self._enter(read_code(asked) or "")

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
            table = laying.lay(visit.store, game, seats, visit.device, page, stand_in)
        except TableError as error:
            if seating.away:
                raise
            self._turn_to(Playing(self, seating))
            warning = text("This game is not being stored, so a reload would end it. {cause}")
            raise Refused(warning.fill(cause=error.args[0])) from error
        if table.shared:
            self._enter(table.code)
        else:
            self._sit(table, game)

    def _enter(self, code: str) -> None:
        """Go to this device's place at a table or in a class, or else to where it can take one."""
        assert self._visit
        device, kind = self._visit.device, self._desks.module.Game.kind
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
        self._turn_to(AtTable(self, Sitting(store, whole, device, game)))

    def _gather(self, code: str) -> None:
        assert self._visit
        self._turn_to(Hall(self, self._visit, code))

    def _start_over(self) -> None:
        self._turn_to(SettingUp(self))

    def _unfinished(self) -> list[Scene]:
        if not (visit := self._visit):
            return []
        only = Unfinished(self._desks.module.Game.kind, self._offers_only_classes)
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

    def _draw(self) -> Scene:
        code = next((screen.code for screen in self._screens if screen.code), "")
        awaited = "" if self._arrived else self._meets
        return super()._draw() | {"code": code, "awaited": awaited}
