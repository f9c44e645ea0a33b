"""Each version of the SQLite file holds the same games, and lists them alike."""

import pytest

from tests.tables.examples import reopened
from tests.tables.test_stores import FIXTURES, run_sql
from tycoonkit.tables.store import GameFilter

pytestmark = pytest.mark.database("sqlite")


def load(folder, version, then=""):
    run_sql(folder, (FIXTURES / f"tables-v{version}.sql").read_text(encoding="utf-8") + then)


def codes(tables):
    return sorted(table.code for table in tables)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_stored_file_opens_whole_and_lists_its_games(tmp_path, connect, version):
    load(tmp_path / "data", version)
    store = connect()
    assert reopened(store, "CSTLSX").game.scores == (32, 21)
    assert reopened(store, "TBLFRS", "小明").game.scores == (10, 3)
    assert [table.code for table in store.current("CLSSRM")] == ["TBLFRS", "TBLSCN"]
    assert codes(store.of_device("ada")) == ["CSTLSX", "TBLFRS"]
    assert codes(store.of_device("teacher", 1)) == ["TBLFRS", "TBLSCN"]
    assert codes(store.of_device("ada", 3, GameFilter("castles"))) == ["CSTLSX"]
    assert codes(store.of_device("ada", 3, GameFilter("castles", in_class=True))) == []
    assert codes(store.of_device("小明", 3, GameFilter("letter-tycoon", True))) == ["TBLFRS"]


def test_version_3_keeps_its_journals(tmp_path, connect):
    load(tmp_path / "data", 3)
    store = connect()
    assert (store.link("HMWRKS"), store.journals.heading("HMWRKS")) == ("/pupil?work=HMWRKS", b"{}")
    assert [(it.number, it.device, it.record) for it in store.journals.entries("HMWRKS")] == [
        (1, "ada", {"word": "goose"}),
        (2, "小明", {"word": "鵝"}),
    ]
    assert store.journals.find("CLSSRM").host == "teacher"


def test_the_upgrade_writes_what_the_kit_would(tmp_path, connect):
    over = "json_set(record, '$.standing.to_move', NULL)"
    load(tmp_path / "data", 1, f"UPDATE tables SET record = {over} WHERE code = 'TBLFRS';")
    store = connect()

    def rows():
        columns = "code, host, kind, number, is_over, changed_at"
        return store._rows(f"SELECT {columns} FROM tables"), store._rows("SELECT * FROM members")

    upgraded = rows()
    for table in (*store.find("CLSSRM"), *store.find("CSTLSX")):
        store._update(table, table)
    assert rows() == upgraded


def test_a_damaged_record_does_not_stop_the_upgrade(tmp_path, connect):
    load(tmp_path / "data", 1, "UPDATE tables SET record = '{' WHERE code = 'CSTLSX';")
    assert codes(connect().of_device("ada", 1)) == ["TBLFRS"]
