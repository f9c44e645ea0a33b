"""The best move of one position, and what any other costs against it."""

from __future__ import annotations

from collections.abc import Iterator
from copy import copy
from itertools import islice
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.simulation.search import Search
from tycoonkit.core.text import excerpt, text
from tycoonkit.teach.coach import coach_for
from tycoonkit.teach.lesson import Words
from tycoonkit.teach.playout_judge import PlayoutJudge

_LISTED = 5
_STANDARD_ERRORS = 2.0


class Candidate(NamedTuple):
    """A move that could be played, and its `name` in words.

    value: expected final points, beside the move that the analysis chose. A worse move's is
        negative. Only a move that was played can have more than 0.
    noise: how far out `value` may be.
    """

    move: Any
    name: Words
    value: float
    noise: float

    @property
    def loss(self) -> float:
        """The points that it gives away, or 0 if that is within the noise."""
        return -self.value if -self.value > self.noise else 0.0


class Costing:
    """Some trials choose the best move and others cost a move, so no lucky trial counts twice.

    The choice does not depend on what was played, and a move costs the same whenever it is asked
    about. `prepare` does the work in small steps; the other methods do whatever is left of it.
    """

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.judge = coach_for(game.kind).judge(game.view(game.to_move)) or PlayoutJudge(game)
        self._ranking: list[Any] = []
        self._samples: dict[str, list[float]] = {}  # by notation

    def prepare(self, played: Any = None, listed: bool = False) -> Iterator[None]:
        """Choose the best move, and cost `played`. With `listed`, cost the other candidates too."""
        if not self._ranking:
            yield from self._choose()
        moves = self._ranking[:_LISTED] if listed else []
        for move in moves if played is None else [played, *moves]:
            if str(move) != str(self._ranking[0]):
                yield from self._sample(self._ranking[0])
                yield from self._sample(move)

    def candidate(self, move: Any) -> Candidate:
        finish(self.prepare(move))
        judge, chosen = self.judge, self._ranking[0]
        if str(move) == str(chosen):
            return Candidate(move, judge.name(move), 0.0, 0.0)
        value, error = judge.estimate(move) - judge.estimate(chosen), 0.0
        if judge.samples:
            pairs = zip(self._samples[str(move)], self._samples[str(chosen)], strict=True)
            gains = [ours - theirs for ours, theirs in pairs]
            share = len(gains) / (len(gains) + judge.trust)
            value = share * fmean(gains) + (1 - share) * value
            error = share * stdev(gains) / sqrt(len(gains)) if len(gains) > 1 else 0.0
        noise = hypot(_STANDARD_ERRORS * error, judge.tolerance)
        return Candidate(move, judge.name(move), round(value, 2) + 0.0, round(noise, 2))

    def best(self, played: Any) -> Candidate:
        """The move that was chosen, unless `played` did as well."""
        own = self.candidate(played)
        return own if own.value >= 0 else self.candidate(self._ranking[0])

    def candidates(self, played: Any = None) -> tuple[Candidate, ...]:
        finish(self.prepare(played, listed=True))
        own = None if played is None else self.candidate(played)
        found = [own] if own else []
        for other in map(self.candidate, self._ranking[:_LISTED]):
            # A move may have two notations, so it is known by its name and value.
            if not own or (other.name, other.value) != (own.name, own.value):
                # One that now beats the chosen move lost to it before, so they count as level.
                found.append(other._replace(value=min(other.value, 0.0)))
        return tuple(sorted(found, key=lambda it: -it.value))

    def _choose(self) -> Iterator[None]:
        judge = self.judge
        shortlist = judge.shortlist()
        yield
        if not judge.budget:
            self._ranking = [move for _, move in shortlist]
            return
        search = Search(
            shortlist=lambda _: shortlist,
            trials=lambda _, rng: judge.trials(rng),
            budget=judge.budget,
            trust=judge.trust,
        )
        self._ranking = yield from search.ranking(judge.view, self._rng("choose"))

    def _sample(self, move: Any) -> Iterator[None]:
        """Every move meets the same guesses, so their differences are less noisy than they are."""
        if str(move) in self._samples:
            return
        values = []
        trials = self.judge.trials_against(self._ranking[0], self._rng("cost"))
        for trial in islice(trials, self.judge.samples):
            values.append(trial(move)[0])
            yield
        self._samples[str(move)] = values

    def _rng(self, purpose: str) -> Random:
        # Not from the game's seed, which would tell of the hidden cards.
        return Random(f"{purpose}/{len(self.game.moves)}")


def candidates(game: AnyGame, played: Any = None) -> tuple[Candidate, ...]:
    """The few best moves of the seat to move, best first, judged by what that seat can see.

    played: a move, or its notation, to list among them however poor it is.
    """
    check_game(game)
    if game.over:
        return ()
    return Costing(copy(game)).candidates(None if played is None else settled(game, played))


def settled(game: AnyGame, move: Any) -> Any:
    """A move as the game would record it. An illegal one raises `IllegalMove`."""
    after = copy(game)
    after.play(move)
    if game.engine.needs_consent(after.moves[-1]):
        raise ValueError(text("“{move}” is the table’s decision, so it has no value.", move=move))
    return after.moves[-1]


def check_game(game: object) -> None:
    if not isinstance(game, Game):
        raise TypeError(text("Give a game, not {given}.", given=excerpt(repr(game))))


def finish(steps: Iterator[None]) -> None:
    for _ in steps:
        pass
