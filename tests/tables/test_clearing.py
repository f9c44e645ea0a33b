"""Deleting old games: from a store, with the command, and on the home page."""

import io
import time
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tests.tables.examples import PAGE, advance, lobby, private, seat
from tests.tables.history import add_past
from tests.tables.test_stores import in_browser
from tests.widgets.pages import press, send
from tests.widgets.visitors import arrive, key_of, opens, start
from tycoonkit import letters
from tycoonkit.cli import main
from tycoonkit.tables import creating
from tycoonkit.tables.clearing import DAY, Clearing, Old
from tycoonkit.tables.codes import device_of
from tycoonkit.tables.postgres import PostgresDatabase
from tycoonkit.tables.sqlite import SqliteStore
from tycoonkit.widgets import MyGames
from tycoonkit.widgets.framework import address as addresses


@contextmanager
def days_ago(days):
    then = time.time() - days * DAY
    with (
        patch("time.time", return_value=then),
        patch.object(PostgresDatabase, "now", return_value=then),
    ):
        yield


def class_of(store, count=2):
    return creating.create_class(store, letters.Game(2), count, "teacher", PAGE, "greedy")


def left(store):
    return [game.code for game in store.summaries(None)]


def test_only_games_idle_for_so_long_go(store):
    with days_ago(31):
        lobby(store)
    with days_ago(29):
        recent = lobby(store)
    clearing = Clearing(store, Old(30))
    assert [str(it) for it in clearing.warnings()][1:] == ["1 game is not finished."]
    assert len(left(store)) == 2
    assert str(clearing.carry_out()).startswith("Deleted 1 game, of about ")
    assert left(store) == [table.code for table in store.of_device("ada")] == [recent]


def test_a_host_clears_only_their_own_and_may_keep_the_unfinished(store):
    unfinished = store.table(lobby(store))
    add_past(store, unfinished, 120)
    add_past(store, unfinished, 1, host="bo")  # Ada has a seat there
    Clearing(store, Old(0, finished=True, host="ada")).carry_out()
    assert [(it.host, it.over) for it in map(store.table, left(store))] == [
        ("ada", False),
        ("bo", True),
    ]


def test_a_class_in_use_keeps_each_tables_latest_game(store):
    with days_ago(40):
        first, second = store.find(code := class_of(store))
        add_past(store, first, 3)
    seat(store, second.code, "Bo")
    before = store.current(code)
    Clearing(store, Old(30)).carry_out()
    store.database.shrink()
    assert store.find(code) == store.current(code) == before


def test_an_idle_class_goes_whole_and_leaves_no_row(store):
    with days_ago(40):
        store.classes.wait(code := class_of(store), "bo", "Bo")
        store.journals.open(code, "teacher", "class", "", b"")
        store.journals.append(code, "bo", "hint", {})
    clearing = Clearing(store, Old(30))
    assert "1 class goes altogether" in " ".join(map(str, clearing.warnings()))
    clearing.carry_out()
    names = store._rows(
        "SELECT name FROM sqlite_master WHERE type = 'table'"
        if isinstance(store, SqliteStore)
        else "SELECT tablename FROM pg_tables WHERE schemaname = 'tycoonkit' EXCEPT SELECT 'layout'"
    )
    assert [name for (name,) in names if store._rows(f"SELECT * FROM {name}")] == []


def test_what_changed_after_the_warning_stays(store):
    with days_ago(40):
        resumed, code = private(store, letters.Game(2)), class_of(store)
    clearing, games = Clearing(store, Old(0)), store.summaries("ada")
    advance(resumed)
    assert store.delete(games) == []
    new = lobby(store)
    clearing.carry_out()
    assert (left(store), store.find(code)) == ([resumed.table.code, new], [])


def assign(store, code, host="teacher"):
    store.journals.open(code, host, "assignment", PAGE, b"")
    store.journals.append(code, "bo", "first", {})


def assignments(store):
    return {it.code for it in store.journals.summaries(None)}


def test_an_assignment_is_as_old_as_its_last_answer(store):
    with days_ago(40):
        for code in ("LDLDLD", "LTLTLT", "BCKBCK"):
            assign(store, code)
        assign(store, "THRTHR", host="another")
    store.journals.append("LTLTLT", "bo", "late", {})
    assert Clearing(store, Old(0, finished=True)).is_empty
    clearing = Clearing(store, Old(30, host="teacher"))
    assert [str(it)[:27] for it in clearing.warnings()] == ["This deletes 2 assignments "]
    store.journals.append("BCKBCK", "bo", "after the warning", {})
    assert str(clearing.carry_out()) == "Deleted 0 games and 1 assignment, of about 1 kB."
    assert assignments(store) == {"LTLTLT", "BCKBCK", "THRTHR"}


def test_a_class_in_use_keeps_its_old_notes(store):
    with days_ago(40):
        store.journals.open(code := class_of(store), "teacher", "class", "", b"")
    seat(store, store.current(code)[0].code, "Bo")
    assert Clearing(store, Old(30)).is_empty


def test_the_command_clears_games_and_assignments(store, place, capsys):
    with days_ago(31):
        lobby(store)
        assign(store, "LDLDLD")
    recent = lobby(store)
    assert main(["clear", "--yes", "--data", place]) == 0
    assert (left(store), assignments(store)) == ([recent], set())
    said = capsys.readouterr().out
    assert ("Deleted 1 game and 1 assignment" in said, "swordfish" in said) == (True, False)


def test_the_home_page_clears_a_teachers_assignments(store, place, monkeypatch):
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    monkeypatch.setenv("TYCOONKIT_DATA", place)
    addresses._claimed.clear()
    with days_ago(31):
        assign(store, "LDLDLD", device_of(key_of("ada")))
    home = arrive(MyGames(), "ada")
    assert "1 assignment" in press(home, "Clear old games")["clearing"]["warnings"][0]
    assert (press(home, "Delete them")["clear"], assignments(store)) == (None, set())


def test_a_browser_clears_its_own_storage():
    store = in_browser(kept := {})
    with days_ago(40):
        old = private(store, letters.Game(2)).table.code
    new, size = private(store, letters.Game(2)).table.code, len(kept[old])
    clearing = Clearing(store, Old(30))
    assert [game.size for game in clearing.games] == [size]
    clearing.carry_out()
    assert (kept[old], left(store)) == (None, [new])


@pytest.mark.database("sqlite")
@pytest.mark.parametrize(("typed", "count"), [("y\n", 1), ("n\n", 301), ("\n", 301), ("", 301)])
def test_the_command_asks_first_and_shrinks_the_file(store, monkeypatch, capsys, typed, count):
    like = store.table(lobby(store))
    with days_ago(31):
        add_past(store, like, 300)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    store.database.shrink()
    before = store.path.stat().st_size
    assert main(["clear", "--data", str(store.path.parent)]) == 0
    assert "This deletes 300 games" in capsys.readouterr().out
    assert (len(left(store)), store.path.stat().st_size < before / 3) == (count, count == 1)


def test_the_command_makes_no_store_and_takes_only_a_number_of_days(tmp_path, capsys):
    assert main(["clear", "--yes", "--data", str(tmp_path / "none")]) == 0
    assert "No games are stored" in capsys.readouterr().out
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(SystemExit):
        main(["clear", "--days", "-1"])
    assert "from 0 to" in capsys.readouterr().err


def test_the_home_page_clears_its_browsers_games_after_a_warning(store, place, monkeypatch):
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    monkeypatch.setenv("TYCOONKIT_DATA", place)
    addresses._claimed.clear()
    with days_ago(10):
        codes = [start(opens(letters, name), "", "")["code"] for name in ("ada", "ada", "bo")]
    home = arrive(MyGames(), "ada")
    send(home, "clear", name="week")
    assert press(home, "Clear old games")["clearing"]["warnings"] == ["There are no such games."]
    assert "deletes 2 games" in press(home, "Not played for a week")["clearing"]["warnings"][0]
    assert left(store) == codes
    scene = press(home, "Delete 2 games")
    assert (scene["games"], scene["cleared"][:15]) == ([], "Deleted 2 games")
    assert [it.code for it in store.summaries(device_of(key_of("bo")))] == codes[2:]
