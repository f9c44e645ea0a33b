import shutil
from random import Random

import numpy as np
import pytest

from tools import forecast
from tycoonkit import letters
from tycoonkit.letters.bots.network import Network
from tycoonkit.letters.bots.win_model import Outcome, WinModel
from tycoonkit.letters.components import ALPHABET
from tycoonkit.letters.view import unseen_cards

pytestmark = pytest.mark.skipif(not shutil.which("c++"), reason="needs a C++ compiler")
WORDS = ["CAT", "TEA", "RATE", "STONE", "QUIT", "JAR", "BOX", "ZOO", "VAN", "KIN", "LID", "HUE"]


@pytest.fixture(scope="module")
def simulator():
    return forecast.Simulator(WORDS)


def simulators_features(simulator, view, kept, pool):
    seats = len(view.holdings)
    holdings = [view.holdings[(view.turn + step) % seats] for step in range(seats)]
    chief = max(range(1, seats), key=lambda seat: holdings[seat].score)
    table = [seats, (view.first - view.turn - 1) % seats, chief, view.deck_size]
    numbers = [
        (it.money, it.score, it.patent_value, sum(1 << ALPHABET.index(own) for own in it.patents))
        for it in holdings
    ]
    unseen = unseen_cards(view)
    shares = np.array([100 * unseen.count(card) // len(unseen) for card in ALPHABET], np.int16)
    table, numbers = np.array(table, np.int32), np.array(numbers, np.int32)
    row = np.zeros(forecast.FEATURES, np.int16)
    cards = kept.encode(), pool.encode()
    simulator.library.describe(table.ctypes, numbers.ctypes, shares.ctypes, *cards, row.ctypes)
    return row.tolist()


@pytest.mark.parametrize("players", [2, 3, 5])
def test_the_simulator_has_the_kits_features(simulator, players):
    game, rng = letters.Game(players, seed=1), Random(1)
    while not game.over:
        view = game.view(game.to_move)
        kept, pool = view.hand[: rng.randrange(8)], view.pool[rng.randrange(4) :]
        ours = WinModel(view).features(Outcome(view.holdings, kept, pool))
        assert simulators_features(simulator, view, kept, pool) == ours
        game.play(letters.BOTS["greedy"](view, rng))


def test_a_fit_writes_a_network_that_the_kit_runs(simulator, tmp_path):
    learner = forecast.Learner(np.random.default_rng(0))
    forecast.fit(simulator, learner, forecast.TWO._replace(steps=1), tmp_path)
    data = (tmp_path / forecast.TWO.file).read_bytes()
    row = np.arange(forecast.FEATURES) % 5 - 1
    first, second, last = learner.network()
    gates, amounts = np.split(row @ first[:-1] + first[-1], 2)
    narrow = np.maximum(np.maximum(gates, 0) * amounts @ second[:-1] + second[-1], 0)
    assert Network(data)(row.tolist()) == pytest.approx(narrow @ last[:-1] + last[-1], abs=0.01)


def test_a_handful_pays_its_best_word_under_each_set_of_powers():
    table = forecast.pay_table(["CAT", "CATS", "TACT"])
    none, k, x, z = (forecast.subsets("BJKXZ").index(it) for it in ("", "K", "X", "Z"))
    assert [table["ACT"][it] // 256 for it in (none, k, x, z)] == [1, 2, 2, 2]
