"""A quiz, as the teacher's page and the pupils' pages see it."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from tests.widgets.assignments import WORDS, asked, look, page, pupil, quiz, spell
from tests.widgets.pages import keys, press, send
from tests.widgets.visitors import notice
from tycoonkit import castles, letters, teach
from tycoonkit.core import environment
from tycoonkit.core.pupils import take_requests
from tycoonkit.tables.journals import Journals
from tycoonkit.tables.store import StoreError
from tycoonkit.teach.attempt import BoardAttempt
from tycoonkit.widgets import Assignment
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine
from tycoonkit.words import Lexicon

FIXTURES = Path(__file__).parents[1] / "fixtures"
pytestmark = pytest.mark.usefixtures("web_app")


def outcome(phone):
    return phone._scene["outcome"]["title"]


def bars(teacher):
    return [(it["label"], it["count"]) for it in teacher._scene["question"]["reveal"]["bars"]]


def events(teacher, name):
    return [(it.event, it.given) for it in teacher.marks if it.pupil == name and it.item]


def test_a_quiz_from_the_first_question_to_the_podium():
    teacher, ada, bo, cy = quiz("Ada", "Bo", "Cy")
    word = asked(teacher)
    assert WORDS[word] in ada._scene["lesson"]["intro"]
    for place in ("hand", "pool"):
        racks = [[it["letter"] for it in each._scene["position"][place]] for each in (ada, teacher)]
        assert racks[0] == racks[1]
    spell(ada, word)
    spell(bo, word[::-1])
    look(teacher)
    assert teacher._scene["question"]["answered"] == "2 of 3 have answered"

    press(teacher, "Show the answer")
    look(ada, bo, cy)
    assert teacher._scene["question"]["reveal"]["solution"]["answer"] == word
    assert bars(teacher) == [("Right", 1), (word[::-1], 1), ("No answer", 1)]
    assert outcome(ada).startswith("Right! +")
    assert (outcome(bo), outcome(cy)) == ("Not this time", "No answer in time")
    assert events(teacher, "Bo") == [("chance", ""), ("wrong", word[::-1])]
    assert bo.marks == ()

    press(teacher, "Next question")
    for phone in (ada, bo, cy):
        look(phone)
        spell(phone, asked(teacher))
    look(teacher)  # everyone has answered, so nobody waits for the timer
    assert bars(teacher) == [("Right", 3)]
    steps = press(teacher, "Show the podium")["podium"]["steps"]
    assert steps[0]["names"] == ["Ada"]
    look(bo)
    assert [it["answer"] for it in bo._scene["solutions"]] == [word]

    press(teacher, "Ask the hardest again")
    assert asked(teacher) == word
    press(teacher, "Show the answer")
    assert [it["label"] for it in teacher._scene["actions"]] == ["Show the podium"]


def everything_sent(widget):
    return json.dumps([widget.sent, widget._scene])


def test_nothing_sent_before_the_reveal_names_the_word_or_tells_right_from_wrong():
    teacher, ada, bo, _ = quiz("Ada", "Bo", "Cy")
    word = asked(teacher)
    for widget in (teacher, ada, bo):
        send(widget, "resend")  # from now on, each change is a message
        send(widget, "hint")
        assert word not in everything_sent(widget).lower()

    typed = {ada: word.upper(), bo: word[::-1].upper()}
    for phone, letters_typed in typed.items():
        keys(phone, letters_typed)
    right, wrong = (
        json.dumps(phone._scene["position"] | {"rows": []}).replace(letters_typed, "")
        for phone, letters_typed in typed.items()
    )
    assert right == wrong

    for phone in typed:
        phone.sent.clear()
        send(phone, "confirm")
    look(teacher, ada, bo)
    assert ada._scene | {"place": ""} == bo._scene | {"place": ""}
    assert len(ada.sent) == len(bo.sent) == 1
    for widget in (teacher, ada, bo):
        assert word not in everything_sent(widget).lower()
    assert teacher._scene["podium"] is None


def strings_in(node):
    if isinstance(node, dict | list | tuple):
        return set().union(*map(strings_in, node.values() if isinstance(node, dict) else node))
    return {node} if isinstance(node, str) else set()


def secrets_of(lesson):
    moves = [lesson.game.engine.read(move) for move in lesson.solution if not lesson.prediction]
    words = [word for move in moves for word in getattr(move, "words", ())]
    return {*words, *map(str, (lesson.moral, *lesson.hints))} - {""}


@pytest.mark.parametrize("module", [letters, castles])
def test_every_shipped_lesson_can_be_asked_answered_and_revealed(module):
    chapter = teach.Chapter("All", teach.lessons(module))
    teacher, phone = quiz("Ada", module=module, chapters=chapter)
    for lesson in chapter.lessons:
        shown = phone._scene["lesson"]
        assert re.fullmatch(r"Question \d+ of \d+", shown["title"])
        assert (shown["rules"], shown["help"], shown["verdict"]) == ([], [], None)
        assert not secrets_of(lesson) & (strings_in(phone._scene) | strings_in(teacher._scene))
        if lesson.prediction:
            attempt = BoardAttempt(lesson)
            attempt.guess(lesson.prediction.choices[0])
            right = lesson.prediction.answer(attempt)
            send(phone, "guess", at=list(lesson.prediction.choices).index(right))
        else:
            for move in lesson.solution:
                send(phone, "play", move=str(lesson.game.engine.read(move)))
        look(teacher, phone)
        assert bars(teacher) == [("Right", 1)], lesson.id
        assert outcome(phone).startswith("Right")
        send(teacher, **teacher._scene["enter"])
        look(phone)
    assert outcome(phone) == "This quiz is over."


def test_no_place_for_a_room_tells_its_points():
    puzzle = next(teach.puzzles(castles, "easy", seed=1))
    _, phone = quiz("Ada", module=castles, chapters=teach.Chapter("One", [puzzle]))
    held = send(phone, "tap", card=puzzle.solution[0].room)["position"]["held"]
    assert [it for it in held["verdicts"] if "refusal" not in it] == [{"label": "Build here"}]


def test_second_taps_do_nothing():
    teacher, ada, _ = quiz("Ada", "Bo")
    other_tab = page("Ada", teacher._scene["code"])
    spell(ada, "zzz")
    spell(other_tab, asked(teacher))
    for _ in range(2):
        send(teacher, "reveal_answer", question=1)
    assert bars(teacher) == [("Right", 0), ("zzz", 1), ("No answer", 1)]
    for _ in range(2):
        send(teacher, "ask", question=2)
        send(teacher, "reveal_answer", question=1)
    assert teacher._scene["question"]["title"] == "Question 2 of 2"
    assert not teacher._scene["question"]["reveal"]


def test_reloads_resume_and_a_late_joiner_gets_the_open_question():
    teacher, ada, _ = quiz("Ada", "Bo")
    code = teacher._scene["code"]
    spell(ada, asked(teacher))
    assert outcome(page("Ada", code)) == "Your answer is in"
    assert pupil("Cy", teacher)._scene["lesson"]["title"] == "Question 1 of 2"
    assert page("teacher", code)._scene["question"]["answered"] == "1 of 3 have answered"


def test_the_timer_ends_a_question_while_the_teachers_tab_is_closed(monkeypatch):
    teacher, ada, bo = quiz("Ada", "Bo")
    word, store = asked(teacher), type(ada._visit.store)
    press(teacher, "15 more seconds")
    began = ada._visit.store.now()
    teacher.close()
    monkeypatch.setattr(store, "now", lambda _: began + 55)
    assert outcome_of(spell(ada, word)) == "Your answer is in"
    monkeypatch.setattr(store, "now", lambda _: began + 62)
    assert outcome_of(spell(bo, word)) == "No answer in time"
    look(ada)
    assert outcome(ada).startswith("Right")


def outcome_of(scene):
    return scene["outcome"]["title"]


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(monkeypatch):
    teacher, ada = quiz("Ada")

    def fail(*_):
        raise StoreError("The disk is full.")

    with monkeypatch.context() as outage:
        outage.setattr(Journals, "append", fail)
        scene = spell(ada, asked(teacher))
    assert notice(scene) == "The disk is full."
    assert (scene["screen"], scene["lesson"]["verdict"]) == ("exercise", None)
    assert outcome_of(spell(ada, asked(teacher))) == "Your answer is in"


def test_a_pupil_whose_phone_died_carries_on_once_the_teacher_agrees():
    teacher, ada = quiz("Ada")
    spell(ada, asked(teacher))
    spare = pupil("ADA", teacher, person="spare")
    assert spare._scene["status"].startswith("Somebody here is called Ada already.")
    assert press(spare, "I am Ada")["status"] == "Ask your teacher to let you carry on as Ada."
    look(teacher)
    press(teacher, "Let them carry on")
    look(spare)
    assert outcome(spare).startswith("Right")


def test_the_teacher_removes_a_rude_name():
    teacher, rude, _ = quiz("Bum", "Bo")
    press(teacher, "Remove Bum")
    look(rude)
    assert "Bum" not in json.dumps([teacher._scene, teacher.marks])
    assert notice(send(rude, "join", name="bum")).startswith("Your teacher has removed")
    assert notice(send(rude, "join", name=" ")) == "Type your name first."
    assert send(rude, "join", name="Al")["screen"] == "exercise"


def test_last_weeks_assignment_opens_with_its_own_words_and_marks():
    teacher, ada = quiz("Ada")
    spell(ada, asked(teacher))
    look(teacher)
    later = page("teacher", words={"tiger": ""})
    assert later.marks == ()
    [earlier] = later._scene["earlier"]
    send(later, **earlier["open"])
    assert later.marks == teacher.marks
    assert events(later, "Ada") == [("chance", ""), ("right", "")]
    assert page("stranger")._scene["earlier"] == []

    send(later, "set_up")
    assert press(later, "Delete it")["earlier"] == []
    ada._stack._poller.poll()
    assert notice(ada._scene).startswith("Nothing has that code.")
    assert notice(page("Ada", earlier["code"])._scene).startswith("Nothing has that code.")


def own_chapter(hand="CATSEEN"):
    """With no seed, so that each call deals another pool."""
    need = teach.Need(lambda attempt: attempt.gain >= 2, "", "Longer!")
    game = letters.Game(2, position=letters.Position(hands=[hand]))
    lesson = teach.Lesson(id="a", title="Cats", task="Go", game=game, solution=["CATS"])
    return teach.Chapter("Mine", [replace(lesson, needs=[need])])


def test_a_notebooks_own_chapter_is_assigned_as_it_stands():
    teacher = page("teacher", chapters=own_chapter(), page="elsewhere.ipynb")
    press(teacher, "Quiz the class now")
    assert teacher._stack.sync.journal.page == "/play?assignment="
    ada = pupil("Ada", teacher, chapters=own_chapter())
    press(teacher, "Start the quiz")
    look(ada)
    assert [it["letter"] for it in ada._scene["position"]["pool"]] == [
        it["letter"] for it in teacher._scene["position"]["pool"]
    ]
    spell(ada, "cat")
    look(teacher, ada)
    assert ada._scene["outcome"]["lines"][1] == {"html": "<p>Longer!</p>\n"}

    changed = page("Ada", teacher._scene["code"], chapters=own_chapter("CATSOON"))
    assert notice(changed._scene).startswith("The notebook’s lessons have changed")


def test_a_code_for_the_other_game_says_so():
    teacher, _ = quiz("Ada")
    assert "another game: Letter Tycoon" in notice(
        page("Bo", teacher._scene["code"], castles)._scene
    )


def test_wrong_arguments_are_refused():
    with pytest.raises(TypeError, match="list of chapters"):
        Assignment(letters, ["basics"])
    with pytest.raises(ValueError, match="another game"):
        Assignment(letters, teach.chapters(castles))


def test_a_whole_word_in_the_tray_counts_when_time_ends(monkeypatch):
    timers = []
    monkeypatch.setattr("tycoonkit.widgets.framework.host.later", lambda _, act: timers.append(act))
    teacher, ada, bo = quiz("Ada", "Bo")
    word, began = asked(teacher).upper(), ada._visit.store.now()
    keys(ada, word)
    keys(bo, word[:4])
    for seconds, answered in ((30, 0), (45.2, 1)):
        monkeypatch.setattr(type(ada._visit.store), "now", lambda _, at=began + seconds: at)
        for timer in timers:
            timer()
        look(teacher)
        assert teacher._scene["question"]["answered"] == f"{answered} of 2 have answered"
    assert outcome(ada) == "Your answer is in"


def test_a_teacher_takes_a_quiz_back_in_another_browser(monkeypatch):
    teacher, ada = quiz("Ada")
    spell(ada, asked(teacher))
    look(teacher)
    other = page("new browser", teacher._scene["code"])
    assert (other._scene["takeBack"], other.marks) == (None, ())
    monkeypatch.setattr(OwnMachine, "run_if_local", lambda _, act: act())
    send(other, "take_back")
    assert other.marks == teacher.marks
    press(other, "Next question")
    look(ada)
    assert ada._scene["lesson"]["title"] == "Question 2 of 2"


def test_a_stored_quiz_of_version_1_opens():
    stored = json.loads((FIXTURES / "quiz-v1.json").read_text(encoding="utf-8"))
    visit = page("teacher")._visit
    heading = json.dumps(stored["heading"]).encode()
    visit.store.journals.open("BCDFGH", visit.device, "letter-tycoon", "/play?assignment=", heading)
    for number, (device, record) in enumerate(stored["entries"]):
        visit.store.journals.append("BCDFGH", device, str(number), record)
    teacher = page("teacher", "BCDFGH")
    assert bars(teacher) == [("Right", 1), ("rise", 1)]
    assert teacher._scene["podium"]["steps"][0]["score"] == 1000


def test_the_projector_shows_no_rude_rack_and_no_rude_mistake():
    teacher, ada, bo = quiz("Ada", "Bo", words={"grape": ""})
    position = teacher._scene["position"]
    assert "ARSE" not in "".join(it["letter"] for it in position["pool"] + position["hand"])
    spell(ada, "xarsex")
    spell(bo, "grapes")
    look(teacher)
    assert bars(teacher) == [("Right", 0), ("grapes", 1), ("1 other answer", 1)]
    assert events(teacher, "Ada")[1] == ("wrong", "xarsex")


def test_a_question_that_is_cut_short_counts_against_nobody_and_is_asked_next_time():
    teacher, ada = quiz("Ada")
    word = asked(teacher)
    press(teacher, "End the quiz")
    look(ada)
    assert (events(teacher, "Ada"), ada._scene["solutions"]) == ([], [])
    assert press(teacher, "Carry on")["question"]["title"] == "Question 1 of 2"
    assert asked(teacher) == word


def test_a_removed_pupil_who_had_answered_answers_again_and_is_told_nothing():
    teacher, rude, _ = quiz("Bum", "Bo")
    spell(rude, "zzz")
    press(teacher, "Remove Bum")
    look(rude)
    send(rude, "join", name="Al")
    assert outcome_of(spell(rude, "zzz")) == "Your answer is in"
    assert asked(teacher) not in everything_sent(rude).lower()


def test_a_late_joiners_result_is_of_the_questions_that_they_were_asked():
    teacher, _ = quiz("Ada")
    press(teacher, "Show the answer")
    late = pupil("Bo", teacher)
    press(teacher, "Next question")
    look(late)
    spell(late, asked(teacher))
    press(teacher, "End the quiz")
    look(late)
    assert late._scene["outcome"]["lines"] == ["You got 1 of 1 right."]


@pytest.mark.parametrize("name", ["7amy", "７ Ａｍｙ"])
def test_two_pupils_cannot_take_names_that_the_mark_book_would_merge(name):
    teacher, _ = quiz("7 Amy")
    assert pupil(name, teacher)._scene["status"].startswith("Somebody here is called 7 Amy")


def test_a_list_that_is_too_long_is_refused_and_the_rest_can_still_be_set():
    teacher = page("teacher", words=list(Lexicon.default().vocabulary("starter"))[:2000])
    cause = "An assignment can have at most 100 words. This list has 2000."
    assert teacher._scene["remarks"] == [cause]
    assert notice(send(teacher, "assign", pace="teacher")) == cause
    send(teacher, "choose", name="lessons", choice="1")
    assert press(teacher, "Quiz the class now")["screen"] == "hosting"


@pytest.mark.parametrize("label", ["Quiz the class now", "Set as homework"])
def test_the_server_is_asked_for_as_many_pages_as_there_are_pupils(label, monkeypatch, tmp_path):
    monkeypatch.setenv(environment.EXPECTED, str(tmp_path))
    teacher = page("teacher", words=WORDS)
    send(teacher, "choose", name="pupils", choice="40")
    press(teacher, label)
    assert list(take_requests(tmp_path)) == [("/play", 40)]
