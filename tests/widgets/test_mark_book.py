"""The mark book, driven by messages."""

import csv
import io
import json

import pytest

from tests.widgets.pages import press
from tycoonkit.teach import Mark
from tycoonkit.widgets import MarkBook

QUIZ = [
    Mark(*fields, source="Quiz")
    for fields in [
        ("", "oven", "listed", "烤箱"),
        ("", "rice", "listed"),
        ("", "soup", "listed"),
        ("Zed", "", "joined"),
        ("小明", "oven", "chance"),
        ("小明", "oven", "wrong", "=1+1"),
        ("小明", "rice", "chance"),
        ("小明", "rice", "wrong", "<b>rise"),
        ("Ada", "oven", "chance"),
        ("Ada", "oven", "hint"),
        ("Ada", "oven", "right"),
        ("Ada", "rice", "chance"),
        ("Ada", "rice", "right"),
    ]
]
GAME = [Mark("小明", "rice", event, "", "Class", True) for event in ("chance", "right")]


def found(scene):
    return [[(it["name"], it["detail"]) for it in part["found"]] for part in scene["findings"]]


def rows(book):
    assert book.csv().startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(book.csv().decode("utf-8-sig"))))[1:]


def test_one_screen_says_what_to_teach_again_and_who_is_stuck():
    scene = MarkBook(QUIZ)._scene
    assert found(scene) == [
        [
            ("oven", "2 of 2 not right at first, 1 still not · =1+1"),
            ("rice", "1 of 2 not right at first, 1 still not · <b>rise"),
        ],
        [("小明", "oven and rice")],
    ]
    assert [part["remarks"] for part in scene["findings"]] == [
        ["Not yet put to anyone: soup"],
        ["Absent, or silent for four questions in a row: Zed"],
    ]
    assert [row["score"] for row in scene["grid"]["rows"]] == ["1/2", "–", "0/2"]


def test_activities_show_together_or_apart():
    book = MarkBook(QUIZ + GAME)
    assert found(book._scene)[1] == []
    assert found(press(book, "Quiz"))[1] == [("小明", "oven and rice")]
    assert press(book, "Class")["grid"]["items"] == ["rice"]
    book.marks = QUIZ  # the class is closed
    assert (book._scene["grid"]["items"], book._scene["sources"]) == (["oven", "rice"], [])


@pytest.mark.parametrize("by", ["both", "pupil", "item"])
def test_hidden_names_reach_neither_the_page_nor_a_saved_notebook(by):
    book = MarkBook(QUIZ, show_names=False, by=by)
    shown = json.dumps(book._scene, ensure_ascii=False) + book._picture()
    assert not any(name in shown for name in ("Ada", "Zed", "小明"))
    assert "小明" in book.html()
    assert found(press(book, "Show names"))[1][0][0] == "小明"


def test_the_spreadsheet_is_the_table_on_show():
    book = MarkBook(QUIZ)
    assert rows(book)[2:4] == [
        ["Zed", "", "No answer", "0", "0", "0", "0", ""],
        ["小明", "oven", "Not yet right", "1", "0", "0", "1", "'=1+1"],
    ]
    press(book, "By pupil")
    assert rows(book)[0] == ["Ada", "1", "2", "2", "2", "1", "0", ""]
    press(book, "By word")
    assert rows(book)[0] == ["oven", "烤箱", "0", "2", "2", "1", "1", "1", "'=1+1"]


def test_the_paper_keeps_answers_as_text_and_speaks_the_books_language():
    page = MarkBook(QUIZ, language="zh-TW").html()
    assert ("&lt;b&gt;rise" in page, "<b>rise" in page, "需要再教" in page) == (True, False, True)


def test_lessons_are_not_called_words():
    scene = MarkBook([Mark("Ada", "The first room", "right")])._scene
    assert scene["views"][-1]["label"] == "By lesson"


def test_a_bad_mark_is_named():
    with pytest.raises(TypeError, match="'Ada' is not a Mark"):
        MarkBook(["Ada"])
    with pytest.raises(ValueError, match="not 'correct'"):
        MarkBook([Mark("Ada", "egg", "correct")])
