import pytest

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
