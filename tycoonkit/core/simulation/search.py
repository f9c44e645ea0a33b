"""A bot that thinks by playing ahead, for any game."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import partial
from math import ceil, log2
from random import Random
from typing import Any

from tycoonkit.core.game import AnyGame, Bot

Rated = tuple[float, Any]
# One guess at all that is hidden. It tells what a move is then worth, and the steps that took.
Trial = Callable[[Any], tuple[float, int]]


@dataclass(frozen=True, kw_only=True)
class Search:
    """Guesses the hidden cards, plays each likely move out, and drops the worse half in turn.

    shortlist: a view's moves worth trying, each with a first estimate of its value, best first.
    trials: endless guesses from a view, which value a move in the shortlist's units.
    budget: how many steps to play out for one decision. A count, unlike a clock, gives the same
        choice on any machine.
    trust: how many trials the first estimate is worth.
    """

    shortlist: Callable[[Any], Sequence[Rated]]
    trials: Callable[[Any, Random], Iterator[Trial]]
    budget: int
    trust: float = 0.0

    def __call__(self, view: Any, rng: Random) -> Any:
        ranking = self.ranking(view, rng)
        while True:
            try:
                next(ranking)
            except StopIteration as finished:
                return finished.value[0]

    def ranking(self, view: Any, rng: Random) -> Generator[None, None, list[Any]]:
        """Pauses after each playout, and returns the moves: the longest to survive first."""
        listed, trials = self.shortlist(view), self.trials(view, rng)
        totals = [self.trust * estimate for estimate, _ in listed]
        alive = list(range(len(listed)))
        dropped: list[int] = []
        stages, spent = ceil(log2(len(listed))), 0
        for stage in range(1, stages + 1):
            while spent < self.budget * stage / stages:
                # Every move meets the same cards and luck, so few trials tell them apart.
                trial = next(trials)
                for at in alive:
                    value, steps = trial(listed[at][1])
                    totals[at] += value
                    spent += steps
                    yield
            alive.sort(key=lambda at: -totals[at])
            half = ceil(len(alive) / 2)
            alive, dropped = alive[:half], alive[half:] + dropped
        return [listed[at][1] for at in alive + dropped]


@dataclass(frozen=True)
class Playout:
    """Trials that play the game itself, from `view.imagine`. A step is a move.

    policy: the bot that plays every seat.
    stop: given a playout and the seat, whether it has gone far enough. It starts with no history.
    value: what the end of a playout is worth to the seat.
    """

    policy: Bot
    stop: Callable[[AnyGame, int], bool]
    value: Callable[[AnyGame, int], float]

    def trials(self, view: Any, rng: Random) -> Iterator[Trial]:
        while True:
            yield partial(self._play_out, view.imagine(rng), rng.getrandbits(53))

    def _play_out(self, world: AnyGame, luck: int, move: object) -> tuple[float, int]:
        game, rng, seat = copy(world), Random(luck), world.to_move
        assert seat is not None
        game.play(move)
        while not game.over and not self.stop(game, seat):
            game.play(game.engine.bot_move(self.policy, rng))
        return self.value(game, seat), len(game.moves)
