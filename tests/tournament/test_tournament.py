"""Whole tournaments: their sums, their repeatability, and what they leave in a folder."""

import csv
import json
import linecache
import os
import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tycoonkit
from tests.tournament.games import Bids, bidding, write
from tycoonkit import BadFile, castles, letters, tournament
from tycoonkit.core.simulation.match import deal_seed
from tycoonkit.core.simulation.results import interval
from tycoonkit.core.tournament import standings
from tycoonkit.core.tournament.entries import missaved, read_folder
from tycoonkit.core.tournament.faults import Fault
from tycoonkit.core.tournament.games import Played
from tycoonkit.core.tournament.journal import Journal, read_tournament
from tycoonkit.core.tournament.schedule import Run, Schedule

FIXTURE = Path(__file__).parent.parent / "fixtures/tournament-v1.jsonl"
SECOND_SEAT_FAILS = "def bot(view, rng):\n    return 9 // (1 - view.seat)\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = {"=five": bidding(5), "five": bidding(5), "half": SECOND_SEAT_FAILS, "<b>": "def ("}
    if os.name == "nt":
        pytest.skip("Windows allows no < in a file's name")
    return write(tmp_path_factory.mktemp("class"), **files)


@pytest.fixture(scope="module")
def result(folder):
    return tournament(Bids, folder, games=3, out=folder / "out")


def test_the_standings_and_the_cross_table(result):
    # Each pair plays 4. "half" wins from seat 0, and forfeits from seat 1.
    rows = [(it.rank, it.bot, it.points, it.draws, it.forfeits) for it in result.standings]
    assert rows == [
        (1, "=five", 8, 4, 0),
        (1, "five", 8, 4, 0),
        (1, "half", 8, 0, 4),
        (4, "<b>", 0, 0, 12),
    ]
    assert result.cross_table["half"] == {"=five": 2, "five": 2, "<b>": 4}
    assert list(result.unloadable) == ["<b>"]
    assert "<b> could not be loaded. SyntaxError" in repr(result)
    assert not result.interrupted


def test_every_pair_has_the_same_deals_from_both_seats(result):
    seeds = [played.seed for played in result.games]
    assert seeds == [seeds[0], seeds[0], seeds[2], seeds[2]] * 6
    assert seeds[0] != seeds[2]
    assert result.games[0].bots == result.games[1].bots[::-1]


def test_names_stay_text(result, folder):
    with (folder / "out/standings.csv").open(encoding="utf-8-sig") as file:
        heading, first, *_ = csv.reader(file)
    assert (heading[:3], first[:3]) == (["bot", "points", "forfeits"], ["'=five", "8.0", "0"])
    crossed = (folder / "out/cross-table.csv").read_text(encoding="utf-8-sig").splitlines()
    assert crossed[:2] == ['"bot","\'=five","five","half","<b>"', '"\'=five","",2.0,2.0,4.0']
    for drawn in (result, result.standings, result.cross_table):
        assert "4. &lt;b&gt;" in drawn._repr_html_()


def test_a_pupil_gets_their_own_traceback_and_position(result, folder):
    reports = folder / "out/forfeits"
    assert sorted(path.name for path in reports.iterdir()) == ["_b_", "half"]
    page = (reports / "half/report.html").read_text(encoding="utf-8")
    assert "9 // (1 - view.seat)" in page
    assert "4 games were lost like this" in page
    assert "SyntaxError" not in page
    position = tycoonkit.load(reports / "half/position-1.json")
    assert (position.moves, position.to_move) == ((5,), 1)


def test_an_interval_widens_when_the_deal_decides():
    def games(points_by_deal):
        for deal, points in enumerate(points_by_deal):
            yield from [Played(("a", "b"), 0, deal, (points, 1 - points))] * 50

    # Five deals always won and five always lost tell as much as 9 games, and not 500.
    lucky = standings.rank("ab", games([1, 0] * 5))[0]
    assert (lucky.low, lucky.high) == pytest.approx(interval(0.5, 9))
    steady = standings.rank("ab", games([0.5] * 10))[0]
    assert (steady.low, steady.high) == interval(0.5, 500)


def notebooks_bots():
    cell = {"__name__": "__main__", "random": random, "calls": []}
    exec("def bot(view, rng): calls.append(1); return len(calls) + random.randrange(8)", cell)
    stateful = cell["bot"]
    exec("def bot(view, rng): return list({str(n) for n in range(10)})[rng.randrange(2)]", cell)
    return {"stateful": stateful, "sets": cell["bot"], "random": "random"}


@pytest.fixture(scope="module")
def on_one_core():
    return tournament(Bids, notebooks_bots(), 8, workers=1)


def test_cores_and_executors_change_nothing_even_for_careless_bots(on_one_core):
    assert not on_one_core.forfeits
    assert tournament(Bids, notebooks_bots(), 8, workers=3) == on_one_core
    with ThreadPoolExecutor(2) as pool:
        assert tournament(Bids, notebooks_bots(), 8, executor=pool) == on_one_core
        assert tournament(Bids, notebooks_bots(), 8, executor=pool, seed=1) != on_one_core


@pytest.mark.slow
def test_dask_changes_nothing(on_one_core):
    from distributed import Client

    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        assert tournament(Bids, notebooks_bots(), 8, executor=client.get_executor()) == on_one_core


@pytest.mark.parametrize("module", [letters, castles])
def test_an_isolated_bot_plays_as_it_does_at_home(module):
    expert = module.BOTS["expert"]
    bots = dict.fromkeys(["Ada", "Bo"], lambda view, rng: expert(view, random.Random(0)))
    rules = module.Rules(round_limit=3)
    [played, _] = tournament(module, bots, 2, 30, workers=1, rules=rules).games
    game = module.Game(2, played.seed, rules=rules)
    while not game.over:
        game.play(bots["Ada"](game.view(game.to_move), None))
    assert (played.game().moves, played.scores) == (game.moves, game.scores)


def test_a_game_from_a_notebook():
    cell = {"__name__": "__main__"}
    code = Path(__file__).with_name("games.py").read_text(encoding="utf-8")
    exec(code.replace("class Bids", "class NotebookBids"), cell)
    bots = {"low": lambda view, rng: 1, "high": lambda view, rng: max(view.legal_moves())}
    result = tournament(cell["NotebookBids"], bots, 2, workers=1)
    assert [(it.bot, it.points) for it in result.standings] == [("high", 2), ("low", 0)]


def test_a_bot_that_always_hangs_is_not_waited_for_in_every_game(tmp_path):
    write(tmp_path, ada=bidding(1), stuck="def bot(view, rng):\n    while True: pass")
    result = tournament(Bids, tmp_path, 40, seconds=0.1, workers=1)
    assert [(it.points, it.forfeits) for it in result.standings] == [(40, 0), (0, 40)]
    assert sum("It took more than" in it.cause for it in result.forfeits) < 20


def test_a_bot_that_hangs_from_one_seat_still_plays_every_game():
    run = Run({"a": "", "b": ""}, games=100, seed=0, options="", opening={})
    schedule = Schedule(run, {})
    for pairing in run.pairings():  # whoever is first fails: "a" hangs, and "b" raises
        assert schedule.is_wanted(pairing)
        fault = Fault("time" if pairing.bots[0] == "a" else "error", "")
        schedule.add(Played(*pairing, seed=0, points=(0, 1), faults=(fault, None)))


def test_a_bot_that_is_left_out_comes_back_if_it_finishes_a_game():
    run = Run({"a": "", "b": ""}, games=20, seed=0, options="", opening={})
    schedule, pairings = Schedule(run, {}), list(run.pairings())
    for pairing in pairings[:12]:
        assert schedule.is_wanted(pairings[-1])
        faults = tuple(Fault("time", "") if bot == "a" else None for bot in pairing.bots)
        schedule.add(Played(*pairing, seed=0, points=(0, 0), faults=faults))
    assert not schedule.is_wanted(pairings[-1])
    schedule.add(Played(*pairings[12], seed=0, points=(1, 0)))
    assert schedule.is_wanted(pairings[-1])


def test_a_traceback_quotes_a_notebooks_cell(monkeypatch):
    cell = {"__name__": "__main__"}
    lines = SECOND_SEAT_FAILS.splitlines(keepends=True)
    monkeypatch.setitem(linecache.cache, "cell-7", (0, None, lines, "cell-7"))
    exec(compile(SECOND_SEAT_FAILS, "cell-7", "exec"), cell)
    [forfeit] = tournament(Bids, {"a": cell["bot"], "b": "random"}, 2, workers=1).forfeits
    assert 'cell-7", line 2, in bot\n    return 9 // (1 - view.seat)' in forfeit.traceback


def test_a_script_among_the_bots_does_not_start_tournaments_without_end(tmp_path):
    script = "import tycoonkit\ntycoonkit.tournament(tycoonkit.letters, '.')"
    result = tournament(Bids, write(tmp_path, ada=bidding(1), script=script), 2, workers=1)
    assert "cannot run the tournament" in result.unloadable["script"].cause


def played_anew(folder, **options):
    """The pairs whose games a run adds to the journal, and its result."""
    path = folder / "out/games.jsonl"
    before = len(path.read_bytes().splitlines()) if path.exists() else 0
    result = tournament(Bids, folder, **{"games": 2, "workers": 1, "out": path.parent} | options)
    lines = map(json.loads, path.read_bytes().splitlines()[before:])
    return sorted("".join(line["bots"]) for line in lines if "key" in line), result


def test_only_what_has_changed_is_played_again(tmp_path):
    write(tmp_path, a=bidding(1), b=bidding(2), c="from _one import bot")
    write(tmp_path, _one="from _two import bot", _two=bidding(3))
    everything, first = played_anew(tmp_path)
    assert everything == ["ab", "ac", "ba", "bc", "ca", "cb"]
    assert played_anew(tmp_path) == ([], first)
    assert played_anew(tmp_path, seed=1)[0] == everything
    assert played_anew(tmp_path, games=4)[0] == everything  # the second deal alone
    write(tmp_path, _two=bidding(0))
    again, result = played_anew(tmp_path)
    assert (again, result.standings[-1].bot) == (["ac", "bc", "ca", "cb"], "c")
    assert read_tournament(tmp_path / "out") == result


def deals(bots, **options):
    return {it.seed for it in tournament(Bids, bots, 2, workers=1, **options).games}


def test_a_folders_deals_depend_on_every_file_and_are_then_kept(tmp_path):
    here, there = tmp_path / "here", tmp_path / "there"
    here.mkdir()
    shutil.copytree(write(here, a=bidding(1), b=bidding(2)), there)
    first = deals(here, out=here / "out")
    assert first == deals(there) != {deal_seed(0, 0)}
    write(here, b=bidding(3))
    assert deals(here) != first == deals(here, out=here / "out")
    assert deals(here, seed=0) == deals({"a": "random", "b": "random"}) == {deal_seed(0, 0)}


def test_an_interrupted_run_resumes_past_a_line_cut_short(tmp_path, monkeypatch):
    def interrupt(journal, run, played):
        if played.number == 3:
            with journal.path.open("a") as file:
                file.write('\n{"key": "')
            raise KeyboardInterrupt
        add(journal, run, played)

    add = Journal.add
    write(tmp_path, a=bidding(1), b=bidding(2))
    with monkeypatch.context() as patch:
        patch.setattr(Journal, "add", interrupt)
        stopped = tournament(Bids, tmp_path, 6, workers=1, out=tmp_path / "out")
    assert (stopped.interrupted, len(stopped.games)) == (True, 3)
    rest, result = played_anew(tmp_path, games=6)
    assert (len(rest), result.interrupted, result.standings[0].points) == (3, False, 6)


def test_a_stored_tournament_of_version_1_opens(tmp_path):
    result = read_tournament(FIXTURE)
    rows = [(it.bot, it.points, it.forfeits) for it in result.standings]
    assert rows == [("Ada", 4, 0), ("小明", 2, 2), ("typo", 0, 4)]
    assert all(played.game().scores == played.scores for played in result.games)
    newer = shutil.copy(FIXTURE, tmp_path / "games.jsonl")
    newer.write_bytes(newer.read_bytes().replace(b'"version": 1', b'"version": 2', 1))
    with pytest.raises(BadFile, match="newer tycoonkit"):
        tournament(Bids, {"a": "random", "b": "random"}, out=tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
def test_a_file_is_read_however_notepad_saved_it(tmp_path, encoding):
    code = '# 我的電腦玩家\nNAME = "許功蓋"\n' + bidding(1)
    (tmp_path / "王 小明.PY").write_bytes(code.replace("\n", "\r\n").encode(encoding))
    [entry] = read_folder(tmp_path)
    assert (entry.name, entry.source.code) == ("王 小明", code)


def test_stray_files_are_no_bots(tmp_path):
    for name in ("ada.py", "._ada.py", "_helpers.py", "notes.txt", "bo.py.txt", "cy.ipynb"):
        (tmp_path / name).touch()
    (tmp_path / "folder.py").mkdir()
    assert [entry.name for entry in read_folder(tmp_path)] == ["ada"]
    assert missaved(tmp_path) == ["bo.py.txt", "cy.ipynb"]


def test_a_bot_that_cannot_be_sent_is_named():
    lock = threading.Lock()
    result = tournament(Bids, {"a": "random", "b": lambda view, rng: lock}, 2, workers=1)
    assert "cannot be sent" in result.unloadable["b"].cause


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"bots": ["greedy", "expert"]}, "as a dict"),
        ({"bots": {"Ada": "greedy"}}, "two bots or more"),
        ({"bots": {"Ada": "greedy", "Bo": "clever"}}, "no bot called “clever”"),
        ({"bots": "no/such/folder"}, "no folder"),
        ({"seconds": float("nan")}, "above 0"),
        ({"memory": 5}, "at least 100"),
        ({"workers": 0}, "from 1 up"),
        ({"rules": castles.Rules()}, "letters.Rules"),
    ],
)
def test_a_wrong_argument_is_named(wrong, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        tournament(letters, **{"bots": {"Ada": "greedy", "Bo": "greedy"}} | wrong)


def test_a_browser_says_that_it_has_no_processes(monkeypatch):
    monkeypatch.setattr("tycoonkit.core.tournament.entries.in_browser", lambda: True)
    with pytest.raises(RuntimeError, match="in a browser cannot start one"):
        tournament(letters, {"Ada": "greedy", "Bo": "greedy"})
