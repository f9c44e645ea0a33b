from dataclasses import replace
from random import Random

import pytest

from tests.letters.positions import position
from tycoonkit.core.simulation.search import Playout, Search

pytestmark = pytest.mark.usefixtures("full_search")


class Peeking:
    """A view whose guess at the hidden cards is the truth."""

    seat = 0

    def __init__(self, game):
        self.game, self.guesses = game, 0

    def imagine(self, rng):
        self.guesses += 1
        return self.game


SEARCH = Search(
    shortlist=lambda view: [(9, "CAT"), (0, "CATS"), (0, "pass"), (0, "ACT")],
    trials=Playout(
        policy=lambda view, rng: "pass",
        stop=lambda game, seat: True,
        value=lambda game, seat: game.scores[seat],
    ).trials,
    budget=12,
)


def test_playouts_overrule_the_first_estimate_unless_it_is_trusted():
    view = Peeking(position("CATS"))
    assert SEARCH(view, Random(0)) == "CATS"
    assert (view.guesses, view.game.moves) == (4, ())  # 2 × 4 moves, then 2 × 2
    assert replace(SEARCH, trust=1)(view, Random(0)) == "CAT"


def test_a_single_move_needs_no_playout():
    view = Peeking(position("CATS"))
    assert replace(SEARCH, shortlist=lambda view: [(0, "pass")])(view, Random(0)) == "pass"
    assert view.guesses == 0
