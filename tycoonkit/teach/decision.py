"""One decision of a game, beside the best alternative."""

from __future__ import annotations

from copy import copy
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.costing import Candidate, Costing
from tycoonkit.teach.lesson import Lesson, Words
from tycoonkit.teach.retrying import retry


class Decision:
    """A move that was played, and what it cost.

    kind, title: the kind of decision, as a key of `Analysis.costs` and as a heading.
    at, name: how many moves had been made before it, and the name of its round.
    played, best: the moves. `played_name` and `best_name` are the same in words.
    loss: the expected final points that it gave away. It is 0 if that is within `noise`.
    reason: why the best move is better, or that the move played was no mistake.
    theme: what the repeats of one mistake share, such as a patent that is missed in several
        turns. Most have none, and it is then "".
    """

    def __init__(self, costing: Costing, played: Any) -> None:
        self._costing = costing
        judge, game = costing.judge, costing.game
        own, best = costing.candidate(played), costing.best(played)
        self.kind, self.title = judge.kind_of(played)
        self.at, self.name = len(game.moves), coach_for(game.kind).round_name(game)
        self.played, self.played_name = played, own.name
        self.best, self.best_name = best.move, best.name
        self.loss, self.noise = own.loss, own.noise
        self.theme = judge.theme(played, best.move) if own.loss else ""
        self.reason: Words
        if own.loss:
            self.reason = judge.reason(played, best.move)
        elif own.value < 0:
            self.reason = text("The difference from the best move is too small to be sure of.")
        else:
            self.reason = text("No better move was found.")

    @property
    def game(self) -> Any:
        """A copy of the game as it stood before the move."""
        return copy(self._costing.game)

    @property
    def candidates(self) -> tuple[Candidate, ...]:
        """The few best moves and the one played, best first. They are costed when first read."""
        return self._costing.candidates(self.played)

    def again(self) -> Lesson:
        """This decision as a lesson. Any move that loses nothing solves it."""
        return retry(self._costing, self.played, self.best)

    def __repr__(self) -> str:
        return f"<{self.kind} decision: played {self.played}, best {self.best}, loss {self.loss:g}>"
