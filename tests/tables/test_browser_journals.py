"""Journals in a browser's storage."""

import pytest

from tycoonkit.core.files import BadFile
from tycoonkit.tables.browser import BrowserStore


def tab(storage):
    def keep(key, value):
        storage.pop(key) if value is None else storage.update({key: value})

    store = BrowserStore(keep)
    store.load(storage)
    return store


@pytest.fixture
def storage():
    kept = {}
    tab(kept).journals.open("BCDFGH", "teacher", "assignment", "/page?code=", "字".encode())
    return kept


def test_a_reload_has_each_entry_once(storage):
    journals = tab(storage).journals
    for key, stars in ("first", 0), ("second", 3), ("first", 2):
        journals.append("BCDFGH", "ada", key, {"stars": stars})
    journals = tab(storage).journals
    assert journals.heading("BCDFGH").decode() == "字"
    assert [(it.number, it.record["stars"]) for it in journals.entries("BCDFGH")] == [
        (1, 0),
        (2, 3),
    ]
    assert (journals.last("BCDFGH"), journals.last("BCDFGH", ["bo"])) == (2, 0)
    assert [it.code for it in journals.of_host("teacher")] == ["BCDFGH"]


def test_two_tabs_lose_nothing_of_each_others(storage):
    first, second = tab(storage), tab(storage)
    first.journals.append("BCDFGH", "ada", "a", {})
    second.load(storage)
    second.journals.append("BCDFGH", "bo", "a", {})
    assert [it.device for it in tab(storage).journals.entries("BCDFGH")] == ["ada", "bo"]


def test_only_its_host_removes_a_journal(storage):
    tab(storage).journals.remove("BCDFGH", "ada")
    assert storage
    tab(storage).journals.remove("BCDFGH", "teacher")
    assert not storage


def test_a_damaged_journal_is_named_and_left_alone(storage):
    storage["journal/BCDFGH"] = cut = storage["journal/BCDFGH"][:-9]
    with pytest.raises(BadFile, match="cut short"):
        tab(storage).journals.open("BCDFGH", "teacher", "assignment", "", b"")
    assert storage == {"journal/BCDFGH": cut}
