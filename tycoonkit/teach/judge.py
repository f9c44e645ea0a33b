"""What a game tells an analysis about one position."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Any

from tycoonkit.core.simulation.search import Rated, Trial
from tycoonkit.core.text import text
from tycoonkit.teach.lesson import Words


class Judge:
    """Values the moves of one position, from the `view` of the seat to move and nothing else.

    A value is that seat's lead at the end of the game, in points, if it plays well after the move.
    Only the differences between one position's values matter. Making a judge should be quick.

    kind, title: the kind of decision, as a key of `Analysis.costs` and as a heading.
    budget: how many steps of trials choose the best move. With 0, the estimates choose it.
    samples: how many fresh trials then cost a move against it. With 0, the estimates cost it.
    trust: how many trials an estimate is worth.
    tolerance: how far out the values may be however many trials are made, in points.
    """

    kind: str = "move"
    title: Words = text("Decisions")
    budget: int = 0
    samples: int = 0
    trust: float = 0.0
    tolerance: float = 0.0

    def __init__(self, view: Any) -> None:
        self.view = view

    def is_forced(self) -> bool:
        """Whether there is nothing to decide. An analysis leaves such a position out."""
        return len(list(islice(self.view.legal_moves(), 2))) < 2

    def kind_of(self, move: Any) -> tuple[str, Words]:
        """The kind and title of a decision in which this move was played."""
        return self.kind, self.title

    def shortlist(self) -> Sequence[Rated]:
        """The moves that could be best, each after its estimate, best first."""
        rated = [(self.estimate(move), move) for move in self.view.legal_moves()]
        return sorted(rated, key=lambda pair: -pair[0])

    def estimate(self, move: Any) -> float:
        """The value of any move that can be played, without trials."""
        return 0.0

    def trials(self, rng: Random) -> Iterator[Trial]:
        """Endless guesses at all that is hidden.

        Each is a function of any move that can be played. It gives the move's value if the guess
        is right, and how many steps that took.
        """
        while True:
            yield lambda move: (self.estimate(move), 1)

    def trials_against(self, best: Any, rng: Random) -> Iterator[Trial]:
        """The trials that cost a move, once `best` is known.

        If a move leaves `best` open, they should go on with it, or its loss is counted again at
        the next decision.
        """
        return self.trials(rng)

    def name(self, move: Any) -> Words:
        """A move in words, as a phrase with no full stop."""
        return str(move)

    def reason(self, played: Any, best: Any) -> Words:
        """Why `best` is worth more than `played`. It is asked only about mistakes."""
        sentence = text("Played out many times, “{best}” ended further ahead than “{played}”.")
        return sentence.fill(best=self.name(best), played=self.name(played))

    def fault(self, played: Any, best: Any) -> Words:
        """What is wrong with a mistake, for one who will try again. It must not reveal `best`."""
        return text("There is a better move than that.")

    def theme(self, played: Any, best: Any) -> str:
        """A key that the repeats of this mistake share, so that a review leads with only one."""
        return ""

    def hints(self, best: Any) -> Sequence[Words]:
        """Hints that lead to this move without giving it away."""
        return ()
