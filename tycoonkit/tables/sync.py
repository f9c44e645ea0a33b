"""One page's copy of a stored game, kept in step with the store."""

from __future__ import annotations

from collections.abc import Callable

from tycoonkit.core import saves
from tycoonkit.core.files import damaged
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.tables import turns
from tycoonkit.tables.store import Store, common_start
from tycoonkit.tables.table import Change, Table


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
            if (keep := self._agreed()) < len(self.game.moves):
                self.game.timeline.rewind(keep)
            for number, (move, facts) in enumerate(table.steps[keep:], keep + 1):
                self.game.engine.learn(facts)
                saves.replay(self.game, number, move)
            self.game.timeline.handovers = table.handovers
        finally:
            self.replaying = False
