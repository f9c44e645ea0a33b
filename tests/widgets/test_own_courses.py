"""A course that a teacher has put together."""

import json
import re
from pathlib import Path

import ipywidgets
import pytest

from tests.teach.test_authoring import lesson
from tests.widgets.pages import keys, press, send
from tests.widgets.test_teaching import hello
from tycoonkit import castles, letters, teach
from tycoonkit.widgets import Course, Predict, Sandbox

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


def shown(**fields):
    course = Course(letters, [teach.Chapter("Mine", [lesson(**fields)])])
    return send(course, "lesson", name="mine")["lesson"]


def test_a_teacher_s_sentences_are_markdown():
    scene = shown(intro="A **plural** counts:\n\n- cats\n- dogs")
    assert scene["intro"]["html"].split() == [
        *("<p>A", "<strong>plural</strong>", "counts:</p>"),
        *("<ul>", "<li>cats</li>", "<li>dogs</li>", "</ul>"),
    ]


@pytest.mark.parametrize(
    ("written", "html"),
    [
        ("<img src=x onerror=alert(1)>", "&lt;img src=x onerror=alert(1)&gt;"),
        ("[tap](javascript:alert(1))", "[tap](javascript:alert(1))"),
        ("It pays $3 and $5.", "It pays $3 and $5."),
        ("_ _ _", "_ _ _"),
    ],
)
def test_what_is_not_markdown_stays_text(written, html):
    assert shown(task=written)["task"]["html"] == f"<p>{html}</p>\n"


def test_stars_can_be_linked():
    course, bar = Course(letters, [teach.Chapter("Mine", [lesson()])]), ipywidgets.IntProgress()
    ipywidgets.dlink((course, "stars"), (bar, "value"), lambda stars: sum(stars.values()))
    send(course, "lesson", name="mine")
    keys(course, "CATS")
    send(course, "confirm")
    assert (course.stars, bar.value) == ({"mine": 3}, 3)
    send(course, "forget")
    assert bar.value == 0


def test_picked_lessons_keep_their_stars_and_clear_only_their_own():
    whole = Course(letters)
    hello(whole)
    first, second = [name for name, count in whole.stars.items() if count][:2]
    course = Course(letters, [teach.Chapter("Again", teach.lessons(letters, first))])
    hello(course)
    assert course.stars == {first: whole.stars[first]}
    sent = []
    course.send = sent.append
    send(course, "forget")
    assert [(it["remember"], it["value"]) for it in sent] == [(first, None)]
    assert whole.stars[second]


def test_the_guided_game_goes_with_the_first_chapter():
    course = Course(letters, teach.chapters(letters, "powers", "basics"))
    assert [bool(it["guidedGame"]) for it in course._scene["chapters"]] == [False, True]
    assert press(course, "Play a guided game")["players"][0]["name"] == "Ada"
    without = Course(letters, teach.chapters(letters, "powers"))
    assert without._scene["chapters"][0]["guidedGame"] is None


def test_another_game_s_lesson_is_refused():
    with pytest.raises(ValueError, match="“place” is for another game"):
        Course(letters, teach.chapters(castles, "basics"))


@pytest.mark.parametrize(("name", "game"), [("letters", letters), ("castles", castles)])
def test_a_learn_notebook_picks_every_chapter(name, game):
    cells = json.loads((NOTEBOOKS / f"{name}-learn.ipynb").read_bytes())["cells"]
    picks = [line for cell in cells for line in cell["source"] if "teach.chapters(" in line]
    assert re.findall('"([^"]+)"', "".join(picks)) == [it.id for it in teach.chapters(game)]


def test_a_prediction_works_in_interact():
    guesses, guess = [], Predict([4, 8], 8)
    ipywidgets.interactive(lambda dollars: guesses.append(dollars), dollars=guess)
    send(guess, "guess", index=0)
    assert guesses[-1] == 4


def test_a_prediction_about_castles_takes_their_colours():
    assert "tk-about-castles" in Predict([1], 1, [ipywidgets.VBox([Sandbox()])])._dom_classes
    assert "tk-about-castles" not in Predict([1], 1, [ipywidgets.VBox()])._dom_classes
