"""Short addresses, and the folder of games behind them."""

import sqlite3
from contextlib import closing

import pytest

from tests.browser import launch
from tests.serving.pages import markdown, write_notebook
from tests.serving.visitor import ask
from tycoonkit import letters
from tycoonkit.serving import CannotServe
from tycoonkit.serving.data import open_store, writable_place
from tycoonkit.tables.creating import create_table
from tycoonkit.tables.sqlite import FILE_NAME, SqliteStore
from tycoonkit.tables.table import Seat

PAGE = "/voila/render/letters-play.ipynb?table="


def table(folder, page=PAGE, other=None):
    seats = [Seat("Ada", device="host"), other or Seat()]
    with closing(SqliteStore(folder)) as store:
        return create_table(store, letters.Game(2, seed=1), seats, "host", page, "greedy").code


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for name in ("week 1.ipynb", "<b>.ipynb", ".draft.ipynb"):
        write_notebook(folder / name, markdown("Hello"))
    with launch.serve(folder) as server:
        yield server


def test_a_folder_with_no_index_lists_its_pages(server):
    html = ask(server, "/").text
    assert '<a href="/voila/render/week%201.ipynb">week 1</a>' in html
    assert ">&lt;b&gt;</a>" in html
    assert "draft" not in html


def test_a_code_leads_to_its_table_however_it_is_typed(server):
    code = table(server.data)
    typed = f"/{code}", f"/{code.lower()}/", f"/join?code=+{code[:3]}-{code[3:].lower()}"
    for path in (*typed, f"/{code}?openExternalBrowser=1"):
        assert ask(server, path).headers["Location"] == PAGE + code


@pytest.mark.parametrize("page", ["//another.invalid/", "/\\another.invalid/", "http://a.invalid/"])
def test_a_code_never_leads_to_another_site(server, page):
    assert ask(server, f"/{table(server.data, page)}").status == 404


def test_a_private_game_has_no_short_address(server):
    assert ask(server, f"/{table(server.data, other=Seat(bot='greedy'))}").status == 404


def test_an_unknown_code_offers_another_try(server):
    assert "找不到這個代碼的牌局" in ask(server, "/BCDFGH", Accept_Language="zh-TW").text
    assert 'value="&#34;&gt;&lt;b&gt;"' in ask(server, "/join?code=%22%3E%3Cb%3E").text
    assert 'action="/join"' in ask(server, "/join").text


def test_only_wrong_guesses_use_up_the_tries(server):
    code = table(server.data)
    assert {ask(server, f"/{code}").status for _ in range(60)} == {302}
    statuses = [ask(server, "/join?code=BCDFGH").status for _ in range(60)]
    assert statuses[0] == 404
    assert statuses.count(429) > 20
    wrong_then_right = [ask(server, f"/{each}").status for each in ("BCDFGH", code) * 3]
    assert 429 in wrong_then_right[1::2]


def newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


def overwritten(path):
    path.write_bytes(b"not a database" * 99)


def torn(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(newer, "newer tycoonkit"), (overwritten, "not a database"), (torn, "malformed")],
)
def test_a_bad_database_stops_the_start_and_is_left_alone(tmp_path, spoil, cause):
    table(tmp_path)
    path = tmp_path / FILE_NAME
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(CannotServe, match=f"{FILE_NAME}.*{cause}.*--data"):
        open_store(tmp_path)
    assert path.read_bytes() == before


def test_games_cannot_be_kept_in_a_file(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(CannotServe, match="it is not a folder"):
        writable_place(tmp_path / "file")
