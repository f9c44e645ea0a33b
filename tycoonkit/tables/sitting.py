"""One page's copy of a stored game, kept in step with the store."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from tycoonkit.core import saves
from tycoonkit.core.game import AnyGame
from tycoonkit.tables import turns
from tycoonkit.tables.store import Store, common_start
from tycoonkit.tables.table import Change, Table


class Sitting:
    """`game` holds every secret, so a page may be sent only its seats' views of it."""

    def __init__(
        self, store: Store, table: Table, device: str, game: AnyGame | None = None
    ) -> None:
        self.store, self.table, self.device = store, table, device
        self.game = game or saves.decode(store.opening(table.code))
        self.replaying = False  # whether the game's watchers are hearing of the store's moves
        self._match(table)

    def catch_up(self) -> None:
        self._match(self.store.table(self.table.code))

    def record(self) -> None:
        """Store what has been done to `game`. If that is refused, the game is put back."""
        keep = self._agreed()
        if keep < len(self.game.moves) or keep < len(self.table.steps):
            change = Change.to(self.game, keep)
            self.change(lambda table: turns.play(table, self.table, self.device, change))

    def ask(self, keep: int, moves: Iterable[object]) -> None:
        """Go back to move number `keep` and make these moves, once the other people agree."""
        trial = self.game._after(keep)
        for move in moves:
            trial.play(move)
        change = Change.to(trial, keep)
        self.change(lambda table: turns.ask(table, self.table, self.device, change))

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
                self.game.players = tuple(seat.name for seat in table.seats)
            if (keep := self._agreed()) < len(self.game.moves):
                self.game._rewind(keep)
            for number, (move, facts) in enumerate(table.steps[keep:], keep + 1):
                self.game._learn(facts)
                saves.replay(self.game, number, move)
        finally:
            self.replaying = False
