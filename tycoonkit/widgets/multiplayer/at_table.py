"""A stored game being played or watched. Each move is stored before it is drawn."""

from __future__ import annotations

from collections.abc import Hashable
from contextlib import suppress

from tycoonkit.core.text import text
from tycoonkit.tables import creating, turns
from tycoonkit.tables.store import Gone
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.game_stack import GameStack
from tycoonkit.widgets.board.playing import Banner, Playing, Sharing
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.framework.commands import Button, Refused, button
from tycoonkit.widgets.framework.countdown import CountdownScene
from tycoonkit.widgets.framework.notices import Notice
from tycoonkit.widgets.multiplayer import consent
from tycoonkit.widgets.multiplayer.polling import Poller

SHARED_SECONDS, PRIVATE_SECONDS = 0.05, 0.5  # between polls of the store
RETRY_SECONDS = 0.4


class AtTable(Playing):
    def __init__(self, stack: GameStack, sync: TableSync) -> None:
        self._sync, self._drawn, self.code = sync, sync.table, sync.table.code
        super().__init__(stack, seating_at(stack, sync))
        seconds = SHARED_SECONDS if sync.table.shared else PRIVATE_SECONDS
        self._poller = Poller(stack.host, self._revisions, self._catch_up, seconds)

    @property
    def _table(self) -> Table:
        return self._sync.table

    @property
    def _sets_next_game(self) -> bool:
        """A teacher who watches a table keeps the word list on their own page."""
        return not (self._table.class_code and self._table.host == self._sync.device)

    @property
    def _is_watching(self) -> bool:
        return self._table.shared and not self.seating.people

    @property
    def _may_download(self) -> bool:
        return self.game.over or not self._table.shared

    @property
    def _may_bots_move(self) -> bool:
        return not self._table.pending

    def close(self) -> None:
        self._poller.stop()
        super().close()

    def _revisions(self) -> Hashable:
        return self._sync.store.revisions(self.code)

    def _catch_up(self) -> None:
        try:
            self._sync.catch_up()
        except Gone:
            self.stack.start_over()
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
        before, table, had = self._drawn, self._table, self.seating.people
        self._drawn = table
        if before.seats != table.seats:
            self.seating = seating_at(self.stack, self._sync)
        undisturbed = self.seating.people == had == [self.game.to_move]
        if before.steps != table.steps or (before.seats != table.seats and not undisturbed):
            super()._moved()
        news = consent.outcome(before, table, self._sync.device)
        if had and not self.seating.people:
            news = text("The host has handed your seat on. Ask them if you want it back.")
        if news:
            self.stack.host.notice = Notice(text=news)

    def _let_bot_move(self) -> None:
        """Every open page gets here, and the store picks one to think."""
        self.stack.host.later(RETRY_SECONDS, self._let_bot_move)  # dropped once anybody has moved
        if self._may_bots_move and self._sync.store.claim(self._table):
            with suppress(turns.Overtaken, turns.Paused):
                super()._let_bot_move()

    def _do_answer(self, at: int, agreed: bool) -> None:
        self._sync.change(lambda table: turns.answer(table, self._sync.device, at, agreed))
        self._follow()

    def _do_again(self) -> None:
        sync = self._sync
        self.stack.enter(creating.next_game(sync.store, self.code, sync.device).code)

    def _do_seats(self) -> None:
        if self._table.shared:
            self.stack.show_lobby(self._table.class_code or self.code)

    def _do_download(self) -> None:
        if not self._may_download:
            raise Refused(text("A saved game shows every hand, so wait until this one is over."))
        super()._do_download()

    def _sharing(self) -> Sharing:
        table = self._table
        if not table.shared:
            return super()._sharing()
        return Sharing(
            banner=self._banner(),
            countdown=self._countdown(),
            me=self.seating.people,
            place=text("Table {n}", n=table.number) if table.number else None,
            watching=self._seats_button() if self._is_watching else None,
        )

    def _banner(self) -> Banner | None:
        return consent.banner(self._sync)

    def _countdown(self) -> CountdownScene | None:
        return None

    def _seats_button(self) -> Button:
        label = text("All tables") if self._table.class_code else text("Seats and link")
        return button(label, "seats")

    def _undo_button(self) -> Button | None:
        if self._is_watching:
            return None
        if self._table.shared and self.game.over:
            return button(text("Undo"), "undo", on=False)
        return super()._undo_button()

    def _hint_button(self, active: bool) -> Button | None:
        return None if self._is_watching else super()._hint_button(active)

    def _download_button(self) -> Button | None:
        return super()._download_button() if self._may_download else None

    def _again_button(self) -> Button | None:
        table = self._table
        if table.shared and table.successor:
            label = text("Watch the next game") if self._is_watching else text("Join the next game")
            return button(label, "again", style="primary")
        return super()._again_button() if self._sync.device in table.members else None

    def _players_button(self) -> Button:
        return self._seats_button() if self._table.class_code else super()._players_button()

    def _menu(self) -> list[Button]:
        return [self._seats_button(), *super()._menu()] if self._table.shared else super()._menu()


def seating_at(stack: GameStack, sync: TableSync) -> Seating:
    seats = dict(enumerate(sync.table.seats))
    sync.game.timeline.bot_names = {at: seat.bot for at, seat in seats.items() if seat.bot}
    away = [at for at, seat in seats.items() if not seat.bot and seat.device != sync.device]
    return Seating(sync.game, None, stack.known_bots, away)
