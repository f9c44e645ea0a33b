from random import Random
from typing import NamedTuple

import pytest

from tools.tune import duel, tuned
from tycoonkit.castles.bots.forecast import WEIGHTS


class Pair(NamedTuple):
    low: float = 1.0
    high: float = 1.0


def test_tuning_finds_the_top_of_a_noisy_hill():
    rng, steps = Random(0), iter(range(2001))

    def height(pair):
        return -((pair.low - 0.5) ** 2) - (pair.high - 2) ** 2 + rng.gauss(0, 0.2)

    best = tuned(Pair(), lambda a, b: height(a) - height(b), lambda: next(steps) / 2000, rng)
    assert best == pytest.approx((0.5, 2), abs=0.1)


def test_equal_weights_draw_a_duel():
    assert duel("castles", WEIGHTS, WEIGHTS, seed=0, players=2) == (0, 0.5)
