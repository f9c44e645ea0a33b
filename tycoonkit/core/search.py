"""A bot that thinks by playing ahead, for any game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from math import ceil, log2
from random import Random
from typing import Any

from tycoonkit.core.game import AnyGame, Bot

Rated = tuple[float, Any]


@dataclass(frozen=True, kw_only=True)
class Search:
    """Guesses the hidden cards, plays each likely move out, and drops the worse half in turn.

    shortlist: a view's moves worth trying, each with a first estimate of its value, best first.
    policy: the bot that plays every seat in a playout.
    stop: given a playout and the seat, whether it has gone far enough. It starts with no history.
    value: what the end of a playout is worth to the seat, in the shortlist's units.
    budget: how many moves to play out for one decision. A count, unlike a clock, gives the same
        choice on any machine.
    trust: how many playouts the first estimate is worth.
    """

    shortlist: Callable[[Any], Sequence[Rated]]
    policy: Bot
    stop: Callable[[AnyGame, int], bool]
    value: Callable[[AnyGame, int], float]
    budget: int
    trust: float = 0.0

    def __call__(self, view: Any, rng: Random) -> Any:
        listed = self.shortlist(view)
        totals = [self.trust * estimate for estimate, _ in listed]
        alive = list(range(len(listed)))
        stages, spent = ceil(log2(len(listed))), 0
        for stage in range(1, stages + 1):
            while spent < self.budget * stage / stages:
                # Every move meets the same cards and luck, so few playouts tell them apart.
                world, luck = view.imagine(rng), rng.getrandbits(53)
                for at in alive:
                    game = self._play_out(copy(world), listed[at][1], Random(luck))
                    totals[at] += self.value(game, view.seat)
                    spent += len(game.moves)
            alive = sorted(alive, key=lambda at: -totals[at])[: ceil(len(alive) / 2)]
        return listed[alive[0]][1]

    def _play_out(self, game: AnyGame, move: object, rng: Random) -> AnyGame:
        seat = game.to_move
        assert seat is not None
        game.play(move)
        while not game.over and not self.stop(game, seat):
            game.play(game._ask(self.policy, rng))
        return game
