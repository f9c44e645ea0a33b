"""Tune a game's expert by self-play: python -m tools.tune letters --minutes 5

The method is SPSA. Each step nudges every weight up or down at random, plays that expert against
its mirror image, and moves towards the one that scored more. Each deal is played from both
sides, and points count in place of wins, so that less of the result is luck.

A game needs `bots.forecast.WEIGHTS`, a named tuple of numbers, and `bots.evaluation.rated_moves`.
"""

import argparse
from collections.abc import Callable, Sequence
from importlib import import_module
from math import sqrt, tanh
from random import Random
from statistics import fmean, stdev
from time import process_time
from typing import Any

SMALLEST_SCALE = 0.1  # so that a weight at zero can still move
CLEAR_WIN = 20  # a lead counts for no more, or a winning bot would learn to drag the game out


def duel(name: str, ours: Any, theirs: Any, seed: int, **table: Any) -> tuple[float, float]:
    """The lead in points and the share of wins of `ours`, over one deal played from both sides."""
    module = import_module(f"tycoonkit.{name}")
    rated_moves = import_module(f"tycoonkit.{name}.bots.evaluation").rated_moves
    lead = wins = 0.0
    for side in (0, 1):
        game = module.Game(seed=seed, **table)
        mine = [seat % 2 == side for seat in range(len(game.players))]
        while (seat := game.to_move) is not None:
            game.play(rated_moves(game.view(seat), ours if mine[seat] else theirs)[0][1])
        scores = list(zip(game.scores, mine, strict=True))
        margin = fmean(s for s, own in scores if own) - fmean(s for s, own in scores if not own)
        lead += CLEAR_WIN * tanh(margin / CLEAR_WIN)
        wins += fmean(mine[seat] for seat in game.winners)
    return lead / 2, wins / 2


def tuned(
    start: Any,
    lead: Callable[[Any, Any], float],
    progress: Callable[[], float],
    rng: Random,
    names: Sequence[str] = (),
    nudge: float = 0.4,
    rate: float = 0.02,
) -> Any:
    """Better weights, once `progress()` reaches 1. `nudge` and `rate` are shares of a weight."""
    scales = {
        name: max(abs(getattr(start, name)), SMALLEST_SCALE) for name in names or start._fields
    }

    def moved(weights: Any, signs: dict[str, int], step: float) -> Any:
        values = {it: getattr(weights, it) + step * signs[it] * scales[it] for it in scales}
        # A positive weight may be a divisor, so it stays positive.
        floors = {it: getattr(start, it) / 20 for it in scales if getattr(start, it) > 0}
        return weights._replace(**{it: max(v, floors.get(it, v)) for it, v in values.items()})

    weights, squares, steps = start, 0.0, 0
    while (done := progress()) < 1:
        signs = {name: rng.choice((-1, 1)) for name in scales}
        gain = lead(moved(weights, signs, nudge), moved(weights, signs, -nudge))
        squares, steps = squares + gain**2, steps + 1
        if gain:
            weights = moved(weights, signs, rate * (1 - done) * gain / sqrt(squares / steps))
    return weights._replace(**{name: float(f"{getattr(weights, name):.3g}") for name in scales})


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune a game's expert by self-play.")
    parser.add_argument("game", choices=("letters", "castles"))
    parser.add_argument("--minutes", type=float, default=5, help="of CPU time, judging included")
    parser.add_argument("--players", type=int, nargs="+", default=[2], choices=range(2, 6))
    parser.add_argument("--rules", nargs="+", default=[], help="options to turn on, as in: swans")
    parser.add_argument("--only", nargs="+", default=[], help="the weights to tune")
    parser.add_argument("--nudge", type=float, default=0.4, help="how far apart the trials are")
    parser.add_argument("--rate", type=float, default=0.02, help="the size of the first steps")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    start = import_module(f"tycoonkit.{given.game}.bots.forecast").WEIGHTS
    if unknown := set(given.only) - set(start._fields):
        parser.error(f"no such weight: {', '.join(sorted(unknown))}")
    rules = import_module(f"tycoonkit.{given.game}").Rules(**dict.fromkeys(given.rules, True))
    rng, began = Random(f"tune/{given.seed}"), process_time()

    def spent() -> float:
        return (process_time() - began) / (60 * float(given.minutes))

    def new_deal(ours: Any, theirs: Any) -> tuple[float, float]:
        players = rng.choice(given.players)
        return duel(given.game, ours, theirs, rng.getrandbits(53), players=players, rules=rules)

    def lead(ours: Any, theirs: Any) -> float:
        return new_deal(ours, theirs)[0]

    best = tuned(start, lead, lambda: spent() / 0.8, rng, given.only, given.nudge, given.rate)
    print(best, flush=True)
    results: list[tuple[float, float]] = []
    while spent() < 1 or len(results) < 2:
        results.append(new_deal(best, start))
    leads, wins = zip(*results, strict=True)
    error = 1.96 / sqrt(len(results))
    print(
        f"Against the present weights, in {2 * len(results)} games on other deals: "
        f"{fmean(leads):+.1f} ± {error * stdev(leads):.1f} capped points, "
        f"{fmean(wins):.1%} ± {error * stdev(wins):.1%} of wins"
    )


if __name__ == "__main__":
    main()
