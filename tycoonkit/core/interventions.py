"""What a teacher did to a game from outside its rules: calling the last round, and timing turns."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple


class Interventions(NamedTuple):
    """last_round_at: how many moves had been made when the last round was called.

    timed_out: the numbers, from 0, of the moves that were made for a player whose time ran out.
    """

    last_round_at: int | None = None
    timed_out: tuple[int, ...] = ()

    def is_last_round(self, moves: int) -> bool:
        return self.last_round_at is not None and self.last_round_at <= moves

    def until(self, moves: int) -> Interventions:
        """As they stood after so many moves."""
        called_at = self.last_round_at if self.is_last_round(moves) else None
        return Interventions(called_at, tuple(at for at in self.timed_out if at < moves))

    def rewound(self, moves: int) -> Interventions:
        """An undo does not take back the teacher's call."""
        called_at = None if self.last_round_at is None else min(self.last_round_at, moves)
        return Interventions(called_at, self.until(moves).timed_out)

    @classmethod
    def from_data(cls, data: Any) -> Interventions:
        """Raises `ValueError` or `TypeError` for what no game could have stored."""
        called_at, timed_out = data
        numbers = [*timed_out] if called_at is None else [*timed_out, called_at]
        if not all(type(number) is int and number >= 0 for number in numbers):
            raise ValueError("interventions")
        return cls(called_at, tuple(timed_out))


NO_INTERVENTIONS = Interventions()


@dataclass(frozen=True)
class Overruled:
    """An overruling in a class. It stays on record even once its move, number `at`, is undone."""

    move: str
    at: int
    round: int
    name: str  # of whoever asked for it
    undone: bool = False
