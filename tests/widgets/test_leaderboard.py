"""The page to project, on a tournament of four whose results can be worked out on paper."""

import nbformat
import pytest

from tests.widgets.notebooks import inside
from tests.widgets.pages import press, send
from tycoonkit import BadFile, letters, tournament
from tycoonkit.cli import main
from tycoonkit.serving import webapp
from tycoonkit.widgets import Leaderboard, Replay

# In a game of one round, Ada's word beats Bo's pass. Cy raises at once, and Di does not load.
BOTS = {
    "Ada": "from tycoonkit import letters\nbot = letters.BOTS['greedy']",
    "Bo": "def bot(view, rng):\n    return 'pass'",
    "Cy": "def bot(view, rng):\n    raise ValueError('<b>oops</b>')",
    "Di": "def bot(view rng):",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bots")
    for name, source in BOTS.items():
        (folder / f"{name}.py").write_text(source)
    return folder


@pytest.fixture(scope="module")
def results(folder):
    rules, out = letters.Rules(round_limit=1), folder / "tournament-results"
    return tournament(letters, folder, games=2, workers=1, out=out, rules=rules)


def test_the_standings_and_the_podium(results, folder):
    board = Leaderboard(folder / "tournament-results")
    rows = board._scene["standings"]
    assert [(it["name"], it["points"], it["percent"], it["forfeits"]) for it in rows] == [
        ("Ada", 6, "100%", 0),
        ("Bo", 4, "67%", 0),
        ("Cy", 2, "33%", 4),
        ("Di", 0, "0%", 6),
    ]
    assert all(row["low"] <= row["rate"] <= row["high"] for row in rows)
    steps = press(board, "Podium")["podium"]["steps"]
    assert [step["names"] for step in steps] == [["Ada"], ["Bo"], ["Cy"]]


def test_a_square_of_the_cross_table_leads_to_a_replay_and_back(results):
    page = Leaderboard(results).with_replay()
    [board] = inside(page, Leaderboard)
    cells = press(board, "Cross-table")["cross"][1]["cells"]
    assert cells[:2] == [{"points": 0, "against": 2}, None]
    assert send(board, "open_pair", at=1, rival=0)["heading"] == "Bo 0 : 2 Ada"
    assert [link["note"] for link in board._scene["detail"]["links"]] == ["Ada won."] * 2
    press(board, "Game 2")
    [replay] = inside(page, Replay)
    assert (replay.move, set(board.value.players), board.value.over) == (0, {"Ada", "Bo"}, True)
    assert press(board, "Back")["heading"] == "Bo 0 : 2 Ada"
    assert (board.value, inside(page, Replay)) == (None, [])
    assert press(board, "Back")["cross"]


def test_a_forfeit_has_its_traceback_and_opens_where_the_bot_failed(results):
    page = Leaderboard(results).with_replay()
    [board] = inside(page, Leaderboard)
    press(board, "Forfeits")
    [card] = press(board, "Cy: 4 forfeits")["detail"]["forfeits"]
    assert card["cause"] == "ValueError: <b>oops</b>"
    assert 'Cy.py", line 2' in card["traceback"]
    assert card["note"].startswith("4 games were lost like this.")
    press(board, "Show the position")
    game, [replay] = board.value, inside(page, Replay)
    assert (game.players[game.to_move], replay.move) == ("Cy", len(game.moves))


def test_a_file_that_did_not_load_has_no_position(results):
    board = Leaderboard(results, tab="forfeits")
    [card] = press(board, "Di: 6 forfeits")["detail"]["forfeits"]
    assert ("SyntaxError" in card["cause"], card["position"]) == (True, None)


def test_a_double_click_opens_a_bot_once(results):
    board = Leaderboard(results)
    stamp = board._scene["stamp"]
    for _ in range(2):
        send(board, "open_bot", at=0, stamp=stamp)
    assert press(board, "Back")["standings"]


def test_what_is_not_a_tournament_is_refused(tmp_path):
    with pytest.raises(TypeError, match="Give what tournament returned"):
        Leaderboard(letters)
    with pytest.raises(BadFile, match="There is no tournament"):
        Leaderboard(tmp_path)


def test_the_command_serves_only_the_page_and_only_when_asked(results, folder, monkeypatch, capsys):
    served = []

    def serve(pages, **options):
        files = sorted(path for path in pages.rglob("*") if path.is_file())
        served.extend(path.relative_to(pages).as_posix() for path in files)
        for path in files:
            cells = nbformat.read(path, as_version=4).cells
            exec("\n".join(it.source for it in cells if it.cell_type == "code"), names := {})
            assert names["results"] == str(folder / "tournament-results")
            assert names["leaderboard"].results == results

    monkeypatch.setattr(webapp, "serve", serve)
    command = ["tournament", "letters", str(folder), "--games", "2", "--rule", "round_limit=1"]
    assert (main(command), served) == (0, [])
    assert "the same command with --show" in capsys.readouterr().out
    assert (main([*command, "--show"]), served) == (0, ["index.ipynb", "zh-TW/index.ipynb"])
