"""A teacher's lists, kept from week to week."""

from pathlib import Path

from tests.widgets.pages import press, send
from tests.widgets.shelves import browse
from tests.widgets.test_classroom import give
from tycoonkit import letters
from tycoonkit.teach import recipes
from tycoonkit.widgets import WordListInput
from tycoonkit.widgets.letters.classroom import kept_lists

FIXTURES = Path(__file__).parent.parent / "fixtures"


def use(widget, words):
    give(widget, words)
    return press(widget, "Use these")


def titles(widget):
    return [entry["who"] for entry in widget._scene["earlier"]]


def reopen(widget, at):
    return send(widget, **widget._scene["earlier"][at]["open"])


def test_last_weeks_list_comes_back_with_its_name_meanings_and_choices():
    shelf = {}
    widget = browse(WordListInput, shelf)
    use(widget, "rice\t米飯\nsoup\t湯")
    send(widget, "name_list", name=" Unit  1 ")
    send(widget, "inflections", on=False)
    first = widget.arguments
    use(widget, "nurse\ndoctor")
    use(widget, "tiger")
    widget = browse(WordListInput, shelf)
    assert titles(widget) == ["doctor, nurse", "Unit 1"]
    assert reopen(widget, 1)["name"] == "Unit 1"
    assert (widget.arguments, list(widget.value.words)) == (first, ["rice", "soup"])
    assert titles(widget) == ["tiger", "doctor, nurse"]
    assert browse(WordListInput, shelf).arguments == first


def test_a_lists_name_is_the_title_of_its_assignments():
    widget = browse(WordListInput, {})
    use(widget, "rice\nsoup")
    send(widget, "name_list", name="Unit 1")
    assert str(recipes.offers(letters, {}, widget.value)[0].title) == "Unit 1 (2 words)"
    use(widget, "tiger")
    assert str(recipes.offers(letters, {}, widget.value)[0].title) == "The list’s 1 word"


def test_the_same_list_is_kept_once_until_it_is_deleted():
    shelf = {}
    widget = browse(WordListInput, shelf)
    use(widget, "rice")
    use(widget, "rice")
    press(widget, "Stop using")
    assert titles(widget) == ["rice"]
    press(widget, "Delete it for good")
    assert list(shelf) == ["list"]


def test_a_released_list_is_untouched_until_the_next_and_is_then_kept():
    released = {"list": (FIXTURES / "class-list-v1.json").read_text(encoding="utf-8")}
    shelf = dict(released)
    widget = browse(WordListInput, shelf)
    before = widget.arguments
    assert (shelf, widget._scene["unkept"]) == (released, None)
    use(widget, "tiger")
    reopen(widget, 0)
    assert widget.arguments == before


def test_a_kept_list_of_version_1_opens():
    stored = (FIXTURES / "kept-list-v1.json").read_text(encoding="utf-8")
    widget = browse(WordListInput, {"earlier/1": stored})
    assert reopen(widget, 0)["name"] == "第三課"
    assert widget.arguments["glosses"] == {"goose": "鵝"}


def test_with_no_room_it_says_so_and_deletes_nothing(monkeypatch):
    monkeypatch.setattr(kept_lists, "MOST_LISTS", 1)
    shelf = {}
    widget = browse(WordListInput, shelf)
    use(widget, "rice")
    assert "no room" in use(widget, "soup")["unkept"]
    assert titles(widget) == ["rice"]
    assert not press(widget, "Delete it for good")["unkept"]
    use(widget, "tiger")
    assert titles(widget) == ["soup"]


def test_a_damaged_list_says_why_and_is_not_written_over():
    shelf = {"earlier/1": '{"format": "tycoonkit-kept-list", "version": 2}'}
    widget = browse(WordListInput, shelf)
    use(widget, "rice")
    assert titles(widget) == ["A list that cannot be opened"]
    assert "newer tycoonkit" in reopen(widget, 0)["notice"]["text"]
    assert sorted(shelf) == ["earlier/1", "earlier/2", "list"]


def test_a_full_browser_is_reported():
    assert "could not store" in send(browse(WordListInput, {}), "unkept")["notice"]["text"]
