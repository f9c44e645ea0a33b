"""A table in a class, under its teacher's controls."""

from __future__ import annotations

import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from tycoonkit.core.text import text
from tycoonkit.tables import turns
from tycoonkit.tables.notes import add_note
from tycoonkit.tables.store import StoreError
from tycoonkit.tables.turn_timer import has_run_out
from tycoonkit.teach.marking import Note
from tycoonkit.teach.marks import Event
from tycoonkit.widgets.board.controller import Supervision
from tycoonkit.widgets.board.frame import Curtain
from tycoonkit.widgets.board.playing import Banner
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.framework.countdown import CountdownScene, countdown
from tycoonkit.widgets.framework.notices import Notice
from tycoonkit.widgets.multiplayer.at_table import AtTable


class AtClassTable(AtTable):
    """Every page at the table watches the timer, so a sleeping phone holds nobody up."""

    @property
    def _is_overdue(self) -> bool:
        return has_run_out(self._table, self._sync.store.now())

    def resume(self) -> None:
        super().resume()
        self._supervise()

    def _revisions(self) -> Hashable:
        return super()._revisions(), self._is_overdue

    def _catch_up(self) -> None:
        super()._catch_up()
        if self._is_overdue:
            with suppress(turns.Overtaken, turns.Paused):
                self._sync.time_out(self.stack.controller_class.idle_move)
            self._follow()

    def _follow(self) -> None:
        known = self._drawn.interventions.timed_out
        super()._follow()
        self._supervise()
        states = self.game.timeline.states
        missed = set(self._table.interventions.timed_out) - set(known)
        if any(states[at].to_move in self.seating.people for at in missed):
            self.stack.host.notice = Notice(text=text("Time was up, so your turn has ended."))

    def _supervise(self) -> None:
        table = self._table
        if self.controller:
            note = partial(self._note, table.name_at(self._sync.device), table.standing.round)
            hints = table.controls.hints and not table.controls.paused
            self.controller.supervise(Supervision(hints, table.may_overrule, note))

    def _note(self, pupil: str, round_: int, event: Event, item: str, given: str) -> None:
        note = Note(pupil, round_, event, item, given)
        with suppress(StoreError):  # play goes on without it, and the next move tells of the fault
            add_note(self._sync.store, self._table, self._sync.device, note._asdict())

    @property
    def _may_bots_move(self) -> bool:
        return super()._may_bots_move and not self._table.controls.paused

    def _curtain_on_show(self) -> Curtain | None:
        if not self._table.controls.paused or self.game.over:
            return super()._curtain_on_show()
        return Curtain(
            title=text("Paused"), text=text("The teacher has paused the game."), action=None
        )

    def _banner(self) -> Banner | None:
        controls = self._table.controls
        if controls.paused:
            told = text("The teacher has paused the game.")
            return Banner(text=told, actions=[]) if self.game.over else None
        if waiting := super()._banner():
            return waiting
        if not controls.last_round:
            return None
        if self.game.over:
            podium = button(text("See the podium"), "seats")
            return Banner(text=text("That was the last game."), actions=[podium])
        if self._table.interventions.last_round_at == len(self._table.steps):
            return Banner(text=text("The teacher calls the last round."), actions=[])
        return None

    def _countdown(self) -> CountdownScene | None:
        table = self._table
        if not table.deadline:
            return None
        # The store may be on another machine, with another clock.
        ahead = round(time.time() - self._sync.store.now(), 1)
        stopped_at = table.controls.paused_at + ahead if table.controls.paused else None
        return countdown(table.controls.turn_seconds, table.deadline + ahead, stopped_at)

    def _undo_button(self) -> Button | None:
        return None if self._table.controls.paused else super()._undo_button()

    def _hint_button(self, active: bool) -> Button | None:
        controls = self._table.controls
        return super()._hint_button(active) if controls.hints and not controls.paused else None

    def _again_button(self) -> Button | None:
        if self._table.controls.last_round and not self._table.successor:
            return None
        return super()._again_button()
