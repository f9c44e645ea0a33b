"""The databases and the browser's storage: their formats, and what can go wrong with them."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from tests.tables.examples import PAGE, advance, limit_size, lobby, private, reopened, seat, shared
from tycoonkit import BadFile, letters
from tycoonkit.tables import creating, schema, turns
from tycoonkit.tables.browser import BrowserStore
from tycoonkit.tables.database import polling
from tycoonkit.tables.places import store_at
from tycoonkit.tables.sqlite import FILE_NAME, SqliteStore
from tycoonkit.tables.store import Gone, StoreError

FIXTURES = Path(__file__).parent.parent / "fixtures"


def run_sql(folder, script):
    folder.mkdir(exist_ok=True)
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def version_1(folder):
    run_sql(folder, (FIXTURES / "tables-v1.sql").read_text(encoding="utf-8"))


def in_browser(kept):
    store = BrowserStore(kept.__setitem__)
    store.load(kept)
    return store


@pytest.mark.database("sqlite")
def test_the_file_is_in_wal_mode_and_syncs_each_move(store):
    assert store._rows("PRAGMA journal_mode") == [("wal",)]
    assert store._rows("PRAGMA synchronous") == [(2,)]  # FULL


@pytest.mark.database("sqlite")
def test_version_1_of_the_file_opens_whole(tmp_path, connect):
    version_1(tmp_path / "data")
    store = connect()
    castle = reopened(store, "CSTLSX")
    assert (len(castle.game.moves), castle.game.scores) == (30, (32, 21))
    first, second = store.find("CLSSRM")
    assert [place.name for place in first.seats] == ["Ada", "小明"]
    assert (second.number, second.started, store.link("CLSSRM")) == (2, False, PAGE + "CLSSRM")
    pupil = reopened(store, first.code, "小明")
    assert (list(pupil.game.targets), pupil.game.scores) == (["goose"], (10, 3))
    pupil.change(lambda table: turns.answer(table, "小明", table.request.number, True))
    assert dict(pupil.game.state.overruled) == {"XYZZY": True}
    assert {table.number for table in store.of_device("teacher")} == {1, 2}


def test_version_1_of_a_browsers_table_opens_whole():
    kept = {"BRWSRX": (FIXTURES / "table-v1.json").read_text(encoding="utf-8")}
    game = reopened(in_browser(kept), "BRWSRX").game
    assert (len(game.moves), game.scores) == (8, (10, 9))


@pytest.mark.database("sqlite")
def test_a_migration_runs_once_and_keeps_the_games(tmp_path, connect, monkeypatch):
    version_1(tmp_path / "data")
    step = ("ALTER TABLE tables ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, step))
    connect()
    assert connect()._rows("PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert len(connect().table("CSTLSX").steps) == 30


@pytest.mark.database("sqlite")
def test_a_migration_that_fails_changes_nothing(tmp_path, connect, monkeypatch):
    version_1(tmp_path / "data")
    with monkeypatch.context() as patch:
        patch.setattr(schema, "MIGRATIONS", (*schema.MIGRATIONS, ("DELETE FROM moves", "NONSENSE")))
        with pytest.raises(StoreError):
            connect()
    assert len(connect().table("CSTLSX").steps) == 30


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("CREATE TABLE marks (name)", "another program’s database"),
        (f"PRAGMA application_id = {schema.APPLICATION_ID}; PRAGMA user_version = 99", "newer"),
    ],
)
def test_a_strange_database_is_refused_and_left_alone(tmp_path, script, cause):
    run_sql(tmp_path, script)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(BadFile, match=cause):
        SqliteStore(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_named_as_the_cause(tmp_path):
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    with pytest.raises(StoreError, match="not a database"):
        SqliteStore(tmp_path)


def test_a_class_can_open_a_new_store_all_at_once(place):
    def visit(_):
        with closing(store_at(place)) as store:
            return lobby(store)

    with ThreadPoolExecutor(12) as pool:
        assert len(set(pool.map(visit, range(12)))) == 12


def test_a_damaged_game_says_so_and_hides_no_other(store):
    bad, worse, good = (private(store, letters.Game(2, seed=1)) for _ in range(3))
    advance(bad, 2)
    store._rows("UPDATE moves SET move = 'buy 7'")
    store._rows("UPDATE tables SET record = '{' WHERE code = ?", [worse.table.code])
    for sync, cause in ((bad, "move 1"), (worse, "cannot be read")):
        with pytest.raises(BadFile, match=cause):
            reopened(store, sync.table.code)
    assert good.table in store.of_device("ada")


def test_a_move_that_cannot_be_written_is_taken_back(store):
    sync = private(store, letters.Game(2, seed=1))
    is_a_file = isinstance(store, SqliteStore)
    store._rows("PRAGMA query_only = ON" if is_a_file else "SET default_transaction_read_only = on")
    with pytest.raises(StoreError, match="readonly" if is_a_file else "read-only"):
        advance(sync)
    assert sync.game.moves == ()


def test_a_full_store_begins_no_game_but_finishes_those_under_way(store, monkeypatch):
    sync = private(store, letters.Game(2, seed=1))
    limit_size(monkeypatch, 1000)
    with pytest.raises(StoreError, match="no room"):
        lobby(store)
    advance(sync)
    assert len(store.table(sync.table.code).steps) == 1


def test_only_its_host_deletes_a_game_and_nothing_of_it_stays(store):
    mover, _ = shared(store, "Bo")
    advance(mover)
    code = mover.table.code
    store.remove(code, "bo")
    store.remove("", "ada")
    assert store.revisions(code)
    store.remove(code, "ada")
    with pytest.raises(Gone):
        store.table(code)
    for name in ("moves", "openings", "members"):
        assert store._rows(f"SELECT * FROM {name}") == []


@pytest.mark.parametrize("odd", ["A\0B", "\ud800", "'; --", "%s ? :code", "A B", "A" * 99])
def test_any_text_from_a_browser_is_only_text(store, odd):
    code = creating.create_class(store, letters.Game(2), 1, "teacher", PAGE, "greedy")
    store.remove(odd, "teacher")
    with polling():
        assert (store.current(odd), store.link(odd), store.of_device(odd)) == ([], None, [])
    store.classes.wait(code, "bo", odd)
    assert list(store.classes.waiting(code)) == ["bo"]
    store.journals.open(code, "teacher", "class", "", b"\0")
    assert store.journals.append(code, "bo", odd, {"word": odd}).record == {"word": odd}


def test_only_a_shared_table_has_a_link(store):
    code, own = lobby(store), private(store, letters.Game(2)).table.code
    assert [store.link(it) for it in (code, own, "")] == [PAGE + code, None, None]


def test_the_pulse_changes_with_the_table(store):
    before = store.revisions(code := lobby(store, 3))
    seat(store, code, "Ada")
    assert store.revisions(code) == before
    seat(store, code, "Bo")
    assert store.revisions(code) != before


def test_a_browser_keeps_a_game_and_another_tab_follows_it():
    kept = {}
    first = private(in_browser(kept), letters.Game(2, seed=1))
    second = reopened(in_browser(kept), first.table.code)
    earlier = dict(kept)
    advance(first, 3)
    first.store.load(earlier)  # news that comes late is no news
    second.store.load(kept)
    for tab in (first, second):
        tab.catch_up()
        assert len(tab.game.moves) == 3


def test_a_browsers_table_from_a_newer_kit_is_refused_and_kept():
    newer = json.loads((FIXTURES / "table-v1.json").read_bytes()) | {"version": 3}
    store = in_browser(kept := {"BRWSRX": json.dumps(newer)})
    with pytest.raises(BadFile, match="newer"):
        store.table("BRWSRX")
    assert json.loads(kept["BRWSRX"]) == newer


@pytest.mark.parametrize(
    "damage",
    [
        {"changed_at": None},
        {"seats": []},
        {"seats": [{"name": None}, {}]},
        {"seats": [{}], "standing": {"to_move": 0, "scores": [0], "round": 1}},
        {"standing": {"to_move": 7, "scores": [0, 0], "round": 1}},
        {"standing": {"to_move": 0, "scores": [0, "0"], "round": 1}},
        {"colour": "red"},
    ],
)
def test_a_record_with_a_wrong_value_is_damaged(damage):
    document = json.loads((FIXTURES / "table-v1.json").read_bytes())
    document["table"] |= damage
    with pytest.raises(BadFile, match="damaged"):
        reopened(in_browser({"BRWSRX": json.dumps(document)}), "BRWSRX")


def test_a_game_deleted_in_another_tab_is_gone():
    store = in_browser({"BRWSRX": (FIXTURES / "table-v1.json").read_text(encoding="utf-8")})
    store.load({})
    assert not store.of_device("ada")


def test_version_1_keeps_a_seat_for_its_player():
    document = json.loads((FIXTURES / "table-v1.json").read_bytes())
    document["table"]["seats"][1] = {"name": "Bo", "bot": "", "device": "", "reserved": True}
    kept = in_browser({"BRWSRX": json.dumps(document)}).table("BRWSRX").seats[1]
    assert (kept.name, kept.free, kept.open) == ("Bo", True, False)
