"""A game's states and moves so far, and who is told when they change."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic, TypeVar

from tycoonkit.core.handovers import Handover, rewound
from tycoonkit.core.interventions import NO_INTERVENTIONS, Interventions

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
Watcher = Callable[[], None]


@dataclass(eq=False, repr=False)
class Timeline(Generic[StateT, MoveT]):
    """`moves[n]` leads from `states[n]` to `states[n + 1]`. Change them only through the methods.

    bot_names: the seats that a board's bots play, which a save keeps.
    """

    states: list[StateT]
    moves: list[MoveT] = field(default_factory=list)
    handovers: tuple[Handover, ...] = ()
    bot_names: dict[int, str] = field(default_factory=dict)
    watchers: list[Watcher] = field(default_factory=list)
    interventions: Interventions = NO_INTERVENTIONS

    def watch(self, watcher: Watcher) -> None:
        """Call `watcher` after every change."""
        self.watchers.append(watcher)

    def unwatch(self, watcher: Watcher) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)

    def add(self, move: MoveT, state: StateT) -> None:
        self.moves.append(move)
        self.states.append(state)
        self._announce()

    def rewind(self, keep: int) -> None:
        """Take back all but the first `keep` moves, as one change."""
        del self.moves[keep:], self.states[keep + 1 :]
        self.handovers = rewound(self.handovers, keep)
        self.interventions = self.interventions.rewound(keep)
        self._announce()

    def follow(self, branch: Timeline[StateT, MoveT], keep: int) -> None:
        """Take the moves of a timeline that shares the first `keep`, as one change."""
        self.moves[:], self.states[:] = branch.moves, branch.states
        self.handovers = rewound(self.handovers, keep)
        self.interventions = self.interventions.rewound(keep)
        self._announce()

    def copy(self) -> Timeline[StateT, MoveT]:
        """A timeline that goes its own way, and that nobody watches."""
        return replace(self, states=list(self.states), moves=list(self.moves), watchers=[])

    def _announce(self) -> None:
        for watcher in tuple(self.watchers):
            watcher()
