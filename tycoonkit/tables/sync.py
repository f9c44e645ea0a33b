"""One page's copy of a stored game, kept in step with the store."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from typing import Any

from tycoonkit.core import saves
from tycoonkit.core.files import damaged
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.tables import turns
from tycoonkit.tables.store import Store, common_start
from tycoonkit.tables.table import Change, Standing, Table


class TableSync:
    """`game` holds every secret, so a page may be sent only its seats' views of it."""

    def __init__(
        self, store: Store, table: Table, device: str, game: AnyGame | None = None
    ) -> None:
        self.store, self.table, self.device = store, table, device
        self.game = game or saves.decode(store.opening(table.code))
        if len(self.game.players) != len(table.seats):
            raise damaged(text("a table’s record cannot be read."))
        self.replaying = False  # whether the game's watchers are hearing of the store's moves
        self._match(table)

    def catch_up(self) -> None:
        self._match(self.store.table(self.table.code))

    def record(self) -> None:
        """Store what has been done to `game`. It is put back if that is refused, or has to wait."""
        keep = self._agreed()
        made, undone = self.game.moves[keep:], self.table.steps[keep:]
        if made or undone:
            ordinary = len(made) == 1 and not undone and not self.game.engine.needs_consent(made[0])
            act, change = turns.play if ordinary else turns.ask, Change.to(self.game, keep)
            self.change(lambda table: act(table, self.table, self.device, change))

    def time_out(self, idle_move: Callable[[Any], Any]) -> None:
        """Finish a turn whose time is up. `idle_move` gives the move to make, from a view."""
        trial, turn = copy(self.game), self.table.standing
        while (trial.to_move, Standing.of(trial).round) == (turn.to_move, turn.round):
            trial.play(idle_move(trial.view(trial.to_move)))
            if not turn.round:
                break  # without rounds, a lone player's turn would last the whole game
        change = Change.to(trial, len(self.game.moves))
        self.change(lambda table: turns.time_out(table, self.table, self.store.now(), change))

    def foresee(self, change: Change) -> list[Line]:
        """What the log would gain."""
        trial = self.game.engine.game_after(change.keep)
        for step in change.steps:
            trial.play(step.move)
        return [
            line
            for at in range(change.keep, len(trial.moves))
            for line in trial.engine.log_of(at + 1)
        ]

    def change(self, act: Callable[[Table], Table]) -> None:
        table = self.table
        try:
            table = self.store.change(table.code, act)
        finally:
            self._match(table)

    def _agreed(self) -> int:
        return common_start(list(map(str, self.game.moves)), [it.move for it in self.table.steps])

    def _match(self, table: Table) -> None:
        self.table, self.replaying = table, True
        try:
            if table.started:
                self.game.players = tuple(seat.player for seat in table.seats)
            timeline, keep = self.game.timeline, self._agreed()
            calls = {timeline.interventions.last_round_at, table.interventions.last_round_at}
            if len(calls) > 1:  # the moves since the call may lead elsewhere
                keep = min(keep, *(at for at in calls if at is not None))
            if keep < len(self.game.moves):
                timeline.rewind(keep)
            timeline.interventions = table.interventions
            for number, (move, facts) in enumerate(table.steps[keep:], keep + 1):
                self.game.engine.learn(facts)
                saves.replay(self.game, number, move)
            timeline.handovers = table.handovers
        finally:
            self.replaying = False
