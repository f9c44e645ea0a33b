"""What a teacher has set for a class. Each table has a copy, against which moves are checked."""

from dataclasses import dataclass
from typing import Literal

MayOverrule = Literal["never", "together", "always"]


@dataclass(frozen=True)
class Controls:
    """overruling: "together" needs two or more people at the table.

    turn_seconds: 0 is no timer.
    paused_at: by the store's clock, or 0 while play goes on.
    last_round: each game ends with its present round, and no other follows.
    """

    hints: bool = True
    overruling: MayOverrule = "together"
    turn_seconds: int = 0
    paused_at: float = 0
    last_round: bool = False

    @property
    def paused(self) -> bool:
        return bool(self.paused_at)


USUAL_CONTROLS = Controls()
