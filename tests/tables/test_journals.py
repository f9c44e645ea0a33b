from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.tables.examples import PAGE, limit_size
from tycoonkit import letters
from tycoonkit.tables import creating
from tycoonkit.tables.journals import SPARE_BYTES
from tycoonkit.tables.places import store_at
from tycoonkit.tables.table import TableError


@pytest.fixture
def journals(store):
    store.journals.open("QZWRDS", "teacher", "assignment", "/pupil?work=", b"heading")
    return store.journals


def test_entries_are_numbered_in_order_whichever_kernel_adds_them(journals, connect):
    journals.append("QZWRDS", "ada", "a", {"word": "貓"})
    connect().journals.append("QZWRDS", "ben", "a", {"word": "dog"})
    found = [(it.number, it.device, it.record) for it in journals.entries("QZWRDS")]
    assert found == [(1, "ada", {"word": "貓"}), (2, "ben", {"word": "dog"})]
    assert [it.device for it in journals.entries("QZWRDS", after=1)] == ["ben"]
    assert journals.last("QZWRDS") == 2
    assert journals.last("QZWRDS", ["teacher", "ada"]) == 1


def test_an_entry_sent_twice_is_stored_once(journals):
    first = journals.append("QZWRDS", "ada", "a", {"word": "cat"})
    assert journals.append("QZWRDS", "ada", "a", {"word": "cot"}) == first
    assert journals.entries("QZWRDS") == [first]


def test_answers_sent_at_once_are_all_kept_with_no_gap(journals, place):
    def answer(pupil):
        with closing(store_at(place)) as own:
            return [own.journals.append("QZWRDS", pupil, key, {}).number for key in "abc"]

    with ThreadPoolExecutor(8) as pool:
        numbers = [number for given in pool.map(answer, "ABCDEFGH") for number in given]
    assert sorted(numbers) == list(range(1, 25))


def test_a_full_store_opens_no_journal_and_lets_an_open_one_grow_a_little(journals, monkeypatch):
    limit_size(monkeypatch, 1000)
    with pytest.raises(TableError, match="no room"):
        journals.open("NWNWNW", "teacher", "assignment", "", b"")
    journals.open("QZWRDS", "teacher", "assignment", "", b"")
    journals.append("QZWRDS", "ada", "a", {})
    limit_size(monkeypatch, 1000 - SPARE_BYTES)
    with pytest.raises(TableError, match="no room"):
        journals.append("QZWRDS", "ada", "b", {})


def test_a_classs_journal_follows_its_new_host(store):
    code = creating.create_class(store, letters.Game(2), 2, "teacher", PAGE, "greedy")
    store.journals.open(code, "teacher", "class", "", b"")
    creating.change_host(store, code, "new laptop")
    assert store.journals.find(code).host == "new laptop"


def test_its_code_leads_to_its_page(store, journals):
    assert store.link("QZWRDS") == "/pupil?work=QZWRDS"
    assert journals.heading("QZWRDS") == b"heading"
    assert [it.code for it in journals.of_host("teacher")] == ["QZWRDS"]


def test_only_its_host_removes_it(journals):
    journals.append("QZWRDS", "ada", "a", {})
    journals.remove("QZWRDS", "ada")
    assert journals.last("QZWRDS") == 1
    journals.remove("QZWRDS", "teacher")
    assert journals.entries("QZWRDS") == []
    with pytest.raises(TableError, match="Nothing has that code"):
        journals.append("QZWRDS", "ada", "b", {})
