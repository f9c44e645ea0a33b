"""Homework through its pages: on a server, and on a static site."""

import time
from urllib.parse import urlsplit

import pytest

from tests.widgets.assignments import WORDS, asked, look, page, pupil, quiz, spell
from tests.widgets.pages import press, send
from tests.widgets.visitors import key_of, notice
from tycoonkit import castles, letters
from tycoonkit.teach import Chapter, Lesson, Mark
from tycoonkit.teach.assignment import Try
from tycoonkit.teach.handing_in import HandIn
from tycoonkit.widgets import Assignment
from tycoonkit.widgets.assignments.site_links import site_root
from tycoonkit.widgets.framework import address as addresses
from tycoonkit.widgets.multiplayer import visit

pytestmark = pytest.mark.usefixtures("web_app")
STATIC = "https://school.example/kit/"


def homework(**keywords):
    teacher = page("teacher", **keywords or {"words": WORDS})
    press(teacher, "Set as homework")
    return teacher


def answer(phone, *words):
    for word in words:
        spell(phone, word)
        press(phone, "Next")
    return phone._scene


def events(teacher):
    return [it[:4] for it in teacher.marks if it.event in ("right", "wrong", "hint")]


def progress(teacher):
    lines = teacher._scene["progress"]["lines"]
    return [(it["name"], it["done"], it["first"], it["missed"]) for it in lines]


def test_a_misspelled_word_shows_its_answer_and_comes_back_until_it_is_right():
    teacher = homework()
    phone = pupil("Mei", teacher)
    verdict = spell(phone, "kitchne")["lesson"]["verdict"]
    assert verdict["title"] == "This one will come back"
    assert "The word is KITCHEN" in verdict["moral"]
    look(phone)  # the verdict stays until it has been read
    press(phone, "Next")
    assert answer(phone, "noodle")["lesson"]["title"] == "Once more"
    scene = answer(phone, "kitchen")
    assert scene["outcome"]["lines"][0] == "2 of 2 done, 1 right first time."
    look(teacher)
    assert progress(teacher) == [("Mei", "2 of 2", 1, "kitchen")]
    assert events(teacher) == [
        ("Mei", "kitchen", "wrong", "kitchne"),
        ("Mei", "noodle", "right", ""),
        ("Mei", "kitchen", "right", ""),
    ]


def test_a_word_that_was_shown_comes_back_even_after_a_reload():
    teacher = homework()
    phone = pupil("Mei", teacher)
    for label in ("Hint", "Hint", "Hint", "Show me"):
        press(phone, label)
    assert send(phone, "confirm")["lesson"]["verdict"]["title"] == "This one will come back"
    reloaded = page("Mei", teacher._scene["code"])
    assert reloaded._scene["place"] == "Mei: 0 of 2"
    assert answer(reloaded, "noodle", "kitchen")["screen"] == "finished"
    look(teacher)
    assert [event for _, _, event, _ in events(teacher)].count("hint") == 3
    assert progress(teacher) == [("Mei", "2 of 2", 1, "kitchen")]


def test_closing_the_homework_stops_a_pupil_and_opening_it_lets_them_carry_on():
    teacher = homework()
    phone = pupil("Mei", teacher)
    answer(phone, "kitchen")
    press(teacher, "Close the homework")
    look(phone)
    assert phone._scene["outcome"]["title"] == "This homework is closed."
    press(teacher, "Open it again")
    look(phone)
    assert answer(phone, "noodle")["outcome"]["title"] == "All done!"


def test_one_press_makes_homework_of_a_quiz_and_the_marks_have_both():
    teacher, _ = quiz("Mei")
    quiz_code = teacher._scene["code"]
    press(teacher, "End the quiz")
    press(teacher, "Set it as homework")
    code = teacher._scene["code"]
    answer(pupil("Mei", teacher), "kitchen")
    next_week = page("teacher", code)
    assert {it.source for it in next_week.marks} == {f"Quiz {quiz_code}", f"Homework {code}"}
    assert Mark("Mei", "kitchen", "right", source=f"Homework {code}") in next_week.marks
    assert "only on its own network" in next_week._scene["reach"]


def test_a_chapter_of_castles_can_be_homework():
    teacher = homework(module=castles)
    phone = pupil("Mei", teacher)
    lesson = teacher._stack.sync.lessons[0]
    for move in lesson.solution:
        send(phone, "play", move=str(move))
    look(teacher)
    assert events(teacher) == [("Mei", str(lesson.title), "right", "")]


@pytest.mark.parametrize(
    "typed",
    [
        "school.example/kit",
        " https://school.example/kit/ ",
        "https://school.example/kit/index.html?x=1#top",
        "https://school.example/kit/zh-TW/letters-class.html",
    ],
)
def test_any_page_of_a_site_gives_its_home(typed):
    assert site_root(typed) == STATIC


@pytest.mark.parametrize("typed", ["my site", "file:///C:/site/index.html", "http://[", "kit"])
def test_a_wrong_address_is_named(typed):
    assert "is not a site’s address" in notice(send(homework(), "use_site", address=typed))


@pytest.fixture
def static(monkeypatch):
    """Opens a page of the static site, in a browser whose storage is `kept`."""

    def opened(address, person, kept, *chapters, **keywords):
        with monkeypatch.context() as patch:
            patch.setattr(visit.environment, "in_browser", lambda: True)
            widget = Assignment(letters, chapters or None, **keywords)
            widget.send = lambda message, buffers=(): keep(kept, message)
            send(widget, "hello", shelves={visit.TABLES: kept}, key=key_of(person), address=address)
        addresses._claimed.clear()
        return widget

    return opened


def keep(kept, message):
    if message.get("shelf") == visit.TABLES:
        kept[message["remember"]] = message["value"]


def link_of(teacher):
    return send(teacher, "use_site", address=STATIC)["atHome"]["link"]


def result_of(phone, name, *words):
    send(phone, "join", name=name)
    if answer(phone, *words)["screen"] != "finished":
        press(phone, "Hand in")
    return phone._scene["handingIn"]["result"]


def receipts(teacher, pasted):
    return [it["text"] for it in send(teacher, "collect", pasted=pasted)["collecting"]["receipts"]]


def test_a_served_teacher_reads_the_results_of_a_static_site_each_once(static):
    teacher = homework(words=WORDS, page="voila/render/zh-TW/letters-assignment.ipynb")
    link, kept = link_of(teacher), {}
    assert urlsplit(link).path == "/kit/zh-TW/letters-assignment.html"
    half = result_of(static(link, "mei", kept), "Mei", "kitchne", "noodle")
    assert receipts(teacher, half) == ["Read 1 result: Mei."]
    reloaded = static(link.partition("#")[0], "mei", kept)
    whole = answer(reloaded, "kitchen")["handingIn"]["result"]
    bo = result_of(static(link, "bo", {}), "Bo", "kitchen")
    assert receipts(teacher, f"{whole}\n{bo}\n{whole}") == ["Read 2 results: Mei and Bo."]
    assert receipts(teacher, half + bo) == ["Counted already: Mei and Bo."]
    assert progress(teacher) == [("Bo", "1 of 2", 1, ""), ("Mei", "2 of 2", 1, "kitchen")]
    assert events(teacher).count(("Mei", "kitchen", "wrong", "kitchne")) == 1


def test_results_that_cannot_be_counted_are_named(static):
    teacher, other = homework(), homework()
    ours = result_of(static(link_of(teacher), "mei", {}), "Mei", "kitchen")
    theirs = result_of(static(link_of(other), "bo", {}), "Bo", "kitchen")
    wrong, cut = receipts(teacher, f"{theirs}\n{ours[:-12]}")
    assert wrong.startswith(f"Bo’s result is for another assignment, {other._scene['code']}.")
    assert cut.startswith("The result after “Mei, Homework")
    assert "no result in that" in notice(send(teacher, "collect", pasted="I did it!"))
    press(teacher, "Close the homework")
    assert "is closed" in notice(send(teacher, "collect", pasted=ours))
    assert progress(teacher) == []


def test_a_teacher_sets_an_own_chapter_and_keeps_its_marks_on_the_static_site_alone(static):
    game = letters.Game(2, seed=1, position=letters.Position(hands=["ACDGOST"]))
    own = Chapter("Pets", [Lesson(id="pet", title="A pet", task="Go", game=game, solution=["CAT"])])
    kept = {}
    teacher = static(f"{STATIC}mine.html", "teacher", kept, own)
    assert [it["label"] for it in teacher._scene["actions"]] == ["Set as homework"]
    link = press(teacher, "Set as homework")["atHome"]["link"]
    assert link.startswith(f"{STATIC}mine.html?assignment=")
    receipts(teacher, result_of(static(link, "mei", {}, own), "Mei", "cat"))
    assert events(static(link, "teacher", kept, own)) == [("Mei", "A pet", "right", "")]


def test_two_pupils_take_turns_at_one_browser(static):
    teacher = homework()
    phone = static(link_of(teacher), "library", {})
    first = result_of(phone, "Mei", "kitchen", "noodle")
    send(phone, "start_again")
    receipts(teacher, first + result_of(phone, "Bo", "kitchen"))
    assert progress(teacher) == [("Bo", "1 of 2", 1, ""), ("Mei", "2 of 2", 2, "")]


@pytest.mark.parametrize("cut", [40, 2000])
def test_a_link_that_was_cut_short_says_so(static, cut):
    address, _, fragment = link_of(homework()).partition("#")
    phone = static(f"{address}#{fragment[:-cut]}", "mei", {})
    assert "damaged or cut short" in notice(phone._scene)


def test_a_result_has_any_name_that_a_pupil_can_type_and_is_of_bounded_size():
    teacher = homework()
    result = HandIn(teacher._scene["code"], "0a1b", "Mei 👩\u200d🍳", [(0, Try(0, "z" * 999))], [])
    assert receipts(teacher, result.written()) == [f"Read 1 result: {result.name}."]
    assert events(teacher) == [(result.name, "kitchen", "wrong", "z" * 200)]
    assert "no pupil can have" in receipts(teacher, result._replace(name="B\0").written())[0]
    assert "cannot be read" in receipts(teacher, result._replace(hints=[0] * 3000).written())[0]


def test_a_quiz_its_homework_and_a_result_on_postgresql(postgres, monkeypatch):
    monkeypatch.setenv("TYCOONKIT_DATA", postgres.empty_database())

    def hears(widget, has_heard):
        """A notification takes a moment to arrive."""
        for _ in range(1000):
            look(widget)
            if has_heard(widget._scene):
                return
            time.sleep(0.01)
        raise AssertionError(widget._scene)

    teacher = page("teacher", words=WORDS)
    press(teacher, "Quiz the class now")
    phone = pupil("小美", teacher)
    hears(teacher, lambda scene: scene["pupils"])
    press(teacher, "Start the quiz")
    hears(phone, lambda scene: scene["screen"] == "exercise")
    word = asked(teacher)
    spell(phone, word)
    hears(teacher, lambda scene: scene["question"]["reveal"])
    hears(phone, lambda scene: scene["outcome"]["tone"] == "right")
    press(teacher, "End the quiz")

    code = press(teacher, "Set it as homework")["code"]
    at_home = pupil("小美", teacher)
    assert answer(at_home, "kitchne", "noodle", "kitchen")["screen"] == "finished"
    result = HandIn(code, "0a1b", "Bo", [(0, Try(3))], []).written()
    assert receipts(teacher, result * 2) == ["Read 1 result: Bo."]
    assert receipts(teacher, result) == ["Counted already: Bo."]
    assert progress(teacher) == [("Bo", "1 of 2", 1, ""), ("小美", "2 of 2", 1, "kitchen")]
    assert events(teacher)[0] == ("小美", word, "right", "")
    for widget in (teacher, phone, at_home):
        widget.close()
