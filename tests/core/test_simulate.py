from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from xml.etree import ElementTree

import pytest

from tycoonkit import BotFailed, castles, letters, load, simulate
from tycoonkit.core.bots import Reasoning
from tycoonkit.core.simulation.results import interval


def test_seats_rotate():
    seats = []

    def spy(view, rng):
        if view.round == 1:
            seats.append(view.seat)
        return "pass"

    results = simulate(letters, [spy, "greedy", "greedy"], games=3)
    assert sorted(seats) == [0, 1, 2]
    assert results.bots == ("spy", "greedy", "greedy")
    assert (results.win_rates[0], results.mean_scores[0]) == (0, 0)
    assert sum(results.win_rates) == pytest.approx(1)


def test_the_seed_decides_the_results():
    first, again, other = (simulate(letters, ["greedy"] * 2, 4, seed) for seed in (1, 1, 2))
    assert first == again != other


@pytest.fixture(params=["none", "threads", "spawned processes", "dask"])
def executor(request):
    if request.param == "dask":
        distributed = pytest.importorskip("distributed")
        cluster = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        with distributed.Client(n_workers=2, **cluster) as client:
            yield client.get_executor()
    elif request.param == "none":
        yield None
    else:
        spawned = partial(ProcessPoolExecutor, mp_context=get_context("spawn"))
        with (ThreadPoolExecutor if request.param == "threads" else spawned)(2) as pool:
            yield pool


def test_every_executor_gives_the_same_results_and_failures_for_a_notebooks_bots(executor):
    cell = {"__name__": "__main__", "BOTS": dict(letters.BOTS)}
    exec("def mine(view, rng): return BOTS[rng.choice(['greedy', 'gentle'])](view, rng)", cell)
    exec("def late(view, rng): return 1 / 0 if view.seat else mine(view, rng)", cell)
    run = partial(simulate, letters, record=lambda game, seat: {"rounds": game.state.round})
    bots = [cell["mine"], "greedy"]
    assert run(bots, 6, 1, executor).rows() == run(bots, 6, 1).rows()
    with pytest.raises(BotFailed, match="late failed in seat 1") as failed:
        run([cell["late"], "greedy"], 6, 1, executor)
    assert failed.value.results.games == 1
    failed.value.path.unlink()


@pytest.mark.parametrize(("move", "cause"), [("buy E", "one patent"), ("allow ZZZ", "not a bot")])
def test_a_bot_that_cheats_is_reported_with_a_game_to_replay(move, cause):
    def cheat(view, rng):
        return move

    with pytest.raises(BotFailed, match=rf"cheat failed in seat 0 .* seed \d+.*{cause}") as failed:
        simulate(letters, [cheat, "greedy"], games=1)
    game = load(failed.value.path)
    failed.value.path.unlink()
    assert (game.state, game.to_move) == (failed.value.game.state, 0)


def test_an_interrupt_keeps_the_games_so_far():
    def record(game, seat, finished=[]):  # noqa: B006
        finished.append(seat)
        if len(finished) > 6:
            raise KeyboardInterrupt
        return {}

    results = simulate(letters, ["greedy", "gentle"], 100, record=record)
    assert (results.interrupted, repr(results).splitlines()[0]) == (True, "3 games, stopped early")
    assert results == simulate(letters, ["greedy", "gentle"], 3)


def test_rows_agree_with_the_games_that_they_came_from():
    results = simulate(castles, ["greedy", "random", "random"], 3)
    for row in results.rows():
        game = results.game(row["game"])
        assert (game.seed, game.scores[row["seat"]]) == (row["seed"], row["score"])
        assert game.players[row["seat"]].startswith(row["bot"])
        assert (row["win"] > 0, row["order"]) == (row["seat"] in game.winners, row["seat"])
    frame = pytest.importorskip("pandas").DataFrame(results.rows())
    assert tuple(frame.groupby("order").win.mean()) == pytest.approx(results.order_win_rates)


def test_turn_order_counts_from_whoever_drew_to_start():
    results = simulate(letters, ["greedy"] * 3, 4)
    starters = [row["seat"] for row in results.rows() if row["order"] == 0]
    assert starters == [results.game(number).state.first for number in range(4)]


def test_intervals_are_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_results_draw_themselves_and_a_name_stays_text(capsys):
    bot = Reasoning("<b>&", letters.BOTS["greedy"], why=None)
    picture = ElementTree.fromstring(
        simulate(letters, [bot, "gentle"], 4, progress=True)._repr_svg_()
    )
    assert {"<b>&", "4 games", "Wins by turn order"} <= set(picture.itertext())
    assert "0/4" in capsys.readouterr().err


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"“clever”\. Choose from: random, .*greedy"):
        simulate(letters, ["clever", "greedy"])


def test_bots_are_named_by_a_dict_and_different_ones_never_share_a_name():
    short = letters.Rules(round_limit=1)
    named = simulate(letters, {"Ada": "greedy", "Bo": "greedy"}, 1, rules=short)
    assert [row["bot"] for row in named.rows()] == ["Ada", "Bo"]
    one, other = (lambda view, rng: "pass" for _ in range(2))
    bots = simulate(letters, [one, other, one, other], 1, rules=short).bots
    assert bots == ("<lambda>", "<lambda> (2)") * 2


def test_a_bot_that_exits_has_failed():
    def quitter(view, rng):
        raise SystemExit(0)

    with pytest.raises(BotFailed, match=r"quitter failed .* SystemExit"):
        simulate(letters, [quitter, "greedy"], games=1)
