"""One person's games in the web app: stored, resumed, listed and deleted."""

import pytest
import segno

from tests.widgets.pages import press, send
from tests.widgets.visitors import SITE, arrive, look, move, notice, opens, start
from tycoonkit import castles, letters
from tycoonkit.widgets import Board, Course, MyGames

pytestmark = pytest.mark.usefixtures("web_app")
both = pytest.mark.parametrize("module", [letters, castles])


def played(module, person="ada"):
    board = opens(module, person)
    start(board, "", "", seed="5")
    send(board, "reveal")
    move(board)
    return board, board._scene["code"]


def test_a_notebook_stores_nothing(monkeypatch, tmp_path):
    monkeypatch.delenv("VOILA_PREHEAT")
    board = opens(letters, "ada")
    assert "guests need the web app" in notice(start(board, "", "*")).lower()
    assert start(board, "", "greedy")["code"] == ""
    assert not (tmp_path / "data").exists()


@both
def test_a_reload_resumes_the_game(module):
    board, code = played(module)
    again = opens(module, "ada", code)
    assert (again.game.moves, again.game.state) == (board.game.moves, board.game.state)


def test_nobody_else_can_open_a_private_game():
    _, code = played(letters)
    thief = opens(letters, "thief", code)
    assert "no game with that code" in notice(thief._scene)
    assert "no game with that code" in notice(send(thief, "carry_on", name=code))
    send(thief, "delete", name=code)
    assert thief.game is None
    assert opens(letters, "ada", code).game.moves


def test_a_page_cannot_change_its_visitor():
    _, code = played(letters)
    thief = opens(letters, "thief")
    assert arrive(thief, "ada", code).game is None


@pytest.mark.parametrize(("code", "cause"), [("BCDFGH", "no game"), ("<b>", "no game")])
def test_a_wrong_code_leaves_the_set_up_screen(code, cause):
    scene = opens(letters, "ada", code)._scene
    assert (scene["screen"], cause in notice(scene)) == ("setUp", True)


def test_a_code_for_the_other_game_says_so():
    assert "another game: Letter Tycoon" in notice(opens(castles, "ada", played(letters)[1])._scene)


def test_the_set_up_screen_offers_unfinished_games_of_its_kind():
    (_, code), _ = played(letters), played(castles)
    board = opens(letters, "ada")
    [offer] = board._scene["unfinished"]
    assert (offer["who"], offer["state"]) == ("Ada and Player 2", "Round 1")
    assert send(board, **offer["open"])["code"] == code


def test_a_second_tab_follows_and_a_stale_one_plays_nothing():
    board, code = played(letters)
    other = opens(letters, "ada", code)
    stale = str(next(iter(other.game.legal_moves())))
    move(board)
    assert "moved on" in notice(send(other, "play", move=stale))
    look(other)
    assert other.game.moves == board.game.moves


def test_a_game_that_the_notebook_gave_is_stored_at_its_first_move():
    game = letters.Game(2, seed=5)
    board = arrive(Board(game, {1 - game.to_move: "greedy"}), "ada")
    assert not send(board, "hint")["code"]
    move(board)
    assert opens(letters, "ada", board._scene["code"]).game.moves == board.game.moves


def test_a_guided_game_is_still_guided_after_a_reload():
    code = send(arrive(Course(letters), "ada"), "first_game")["code"]
    again = arrive(Course(letters), "ada", code)
    assert again._scene["tip"]
    assert press(again, "All lessons")["code"] == ""


def test_two_boards_on_a_page_have_a_place_each_in_its_address():
    assert [Board(letters)._code_word, Board(castles)._code_word] == ["table", "table2"]


def test_with_no_store_a_game_goes_on_and_says_why(monkeypatch, tmp_path):
    board = opens(letters, "ada")
    monkeypatch.setattr("tycoonkit.tables.sqlite.MOST_BYTES", 0)
    scene = start(board, "", "greedy")
    assert (scene["screen"], "not being stored" in notice(scene)) == ("board", True)
    (tmp_path / "file").touch()
    monkeypatch.setenv("TYCOONKIT_DATA", str(tmp_path / "file"))
    board = opens(letters, "ada")
    assert "cannot be read or written" in notice(board._scene)
    assert start(board, "", "greedy")["screen"] == "board"


def test_the_home_page_lists_this_browsers_games_and_deletes_one():
    (board, first), (_, second), _ = played(letters), played(castles), played(letters, "bo")
    home = arrive(MyGames(), "ada")
    assert [(it["game"], it["href"]) for it in home._scene["games"]] == [
        ("Castles of Mad King Ludwig", f"/play?table={second}"),
        ("Letter Tycoon", f"/play?table={first}"),
    ]
    assert len(send(home, "delete", name=first)["games"]) == 1
    look(board)
    assert (board._scene["screen"], "deleted" in notice(board._scene)) == ("setUp", True)


def test_the_home_page_takes_a_code_but_not_endless_guesses():
    code, (_, private) = start(opens(letters, "ada"), "", "*")["code"], played(letters)
    home = arrive(MyGames(), "bo")
    send(home, "join", code=code.lower())
    assert home.sent == [({"go": f"/play?table={code}"},)]
    assert "six letters" in notice(send(home, "join", code="hello"))
    for _ in range(20):
        assert "no game" in notice(send(home, "join", code=private))
    assert "Too many" in notice(send(home, "join", code=code))


@pytest.mark.parametrize(
    ("path", "stored"),
    [
        ("//other.example/x", "/other.example/x"),
        ("/\\other.example", "/%5Cother.example"),
        ("/課.ipynb", "/%E8%AA%B2.ipynb"),
    ],
)
def test_a_link_never_leaves_the_site(path, stored):
    scene = start(opens(letters, "ada", path=path), "", "*")
    link = f"{SITE}{stored}?table={scene['code']}&openExternalBrowser=1"
    assert scene["invitation"]["link"] == link


def test_a_scanned_or_copied_link_leaves_lines_browser_and_the_typed_one_is_short(monkeypatch):
    monkeypatch.setenv("TYCOONKIT_SERVED", "1")
    monkeypatch.setenv("TYCOONKIT_ADDRESS", "http://192.168.1.7:8866")
    scene = start(opens(letters, "ada"), "", "*")
    invitation, short = scene["invitation"], f"192.168.1.7:8866/{scene['code']}"
    link = f"http://{short}?openExternalBrowser=1"
    assert (invitation["shown"], invitation["link"]) == (short, link)
    assert invitation["qr"] == segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)


def test_on_a_hub_a_link_leads_each_user_to_their_own_server(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_SERVICE_PREFIX", "/user/ada/")
    scene = start(opens(letters, "ada", path="/user/ada/voila/render/play.ipynb"), "", "*")
    assert scene["invitation"]["link"].startswith(f"{SITE}/hub/user-redirect/voila/render/play")


def test_on_a_static_site_the_browser_keeps_the_game(monkeypatch, tmp_path):
    monkeypatch.setattr("tycoonkit.core.environment.in_browser", lambda: True)
    board, code = played(letters)
    kept = {message["remember"]: message["value"] for (message,) in board.sent}
    assert opens(letters, "ada", code, kept=kept).game.moves == board.game.moves
    assert "could not store" in notice(send(board, "unkept"))
    assert not (tmp_path / "data").exists()
