import asyncio
import json
from pathlib import Path

import pytest

from tests.letters.positions import position
from tests.teach.courses import COURSES
from tests.widgets import shelves
from tests.widgets.pages import controller, keys, press, send, until
from tycoonkit import letters, teach
from tycoonkit.widgets import Course, Puzzles
from tycoonkit.words import Lexicon

KEPT = json.loads((Path(__file__).parents[1] / "fixtures/progress-v1.json").read_text("utf-8"))


def at_lesson(name, module=letters):
    course = Course(module)
    course.sent = []
    course.send = course.sent.append
    send(course, "lesson", name=name)
    return course


def verdict(widget):
    return widget._scene["lesson"]["verdict"]


def hello(widget, stored=KEPT, today="2027-01-04"):
    shelf = f"tycoonkit/{widget._keeps}/"
    own = {key.removeprefix(shelf): value for key, value in stored.items() if key.startswith(shelf)}
    return shelves.hello(widget, own, today)


def test_a_wrong_try_stays_on_the_table_with_its_rule_and_stars_reward_the_best():
    course = at_lesson("pay")
    keys(course, "RING")
    press(course, "Play RING")
    assert (verdict(course)["stars"], verdict(course)["rule"]) == (None, "pay.length")
    assert [card["letter"] for card in controller(course)["rows"][0]] == list("RING")
    for again, word in (
        ("Try again", "GROIN"),
        ("Try for three", "HOMING"),
        ("Try for", "MORNING"),
    ):
        press(course, again)
        keys(course, word)
        send(course, "confirm")
    assert [(it["remember"], it["value"]) for it in course.sent] == [("pay", n) for n in "123"]


@pytest.mark.parametrize("subject", COURSES, ids=lambda course: course.module.Game.kind)
def test_show_me_solves_every_lesson_for_one_star(subject):
    for lesson in [each for each in subject.lessons if not each.prediction]:
        course = at_lesson(lesson.id, subject.module)
        for _ in lesson.hints:
            press(course, "Hint")
        for _ in lesson.solution:
            press(course, "Show me")
            assert not send(course, "confirm")["notice"], lesson.id
        assert course.stars[lesson.id] == 1, lesson.id


def test_a_prediction_is_played_out_and_a_second_guess_earns_less():
    course = at_lesson("royalties")
    assert controller(course)["hand"] != []
    assert press(course, "$1")["players"][0]["score"] == 13
    assert verdict(course)["text"] == "You said $1, but it is $3."
    press(course, "Try again")
    press(course, "$3")
    assert course.stars["royalties"] == 2


def test_a_lesson_offers_no_way_round_the_dictionary():
    assert keys(at_lesson("spell"), "TCA")["chips"] == []


def test_stored_progress_opens_and_what_is_damaged_is_passed_over():
    course = Course(letters)
    scene = hello(course, KEPT | {"tycoonkit/lessons/1/letter-tycoon/pool": "many"})
    assert {name: stars for name, stars in course.stars.items() if stars} == {"spell": 3, "pay": 2}
    assert scene["starts"][0]["command"]["name"] == "pool"
    press(course, "Yes, clear")
    assert not any(course.stars.values())


def test_the_path_ends_in_a_guided_game_whose_bots_wait_for_the_reader():
    async def scenario():
        course = at_lesson("score")
        course.pace = 0
        press(course, "Ada")
        assert press(course, "Play your first game")["tip"]["rule"] == "word.cards"
        game = course._stack.top.game
        while not (course._scene["tip"] and game.to_move):
            if game.to_move == 0:
                game.play(letters.BOTS["greedy"](game.view(0), None))
            await asyncio.sleep(0)
        moves = len(game.moves)
        for _ in range(20):
            await asyncio.sleep(0)
        assert len(game.moves) == moves
        press(course, "Got it")
        await until(lambda: len(game.moves) > moves)
        assert press(course, "All lessons")["screen"] == "course"

    asyncio.run(scenario())


def test_a_teachers_own_lesson():
    lesson = teach.Lesson(id="a", title="<b>", task="Go", game=position("CAT"), solution=["CAT"])
    course = Course(letters, [teach.Chapter("Mine", [lesson])])
    press(course, "Start the first")
    keys(course, "ACT")
    press(course, "Play ACT")
    assert course.stars == {"a": 3}
    with pytest.raises(ValueError, match="Two lessons"):
        Course(letters, [teach.Chapter("Mine", [lesson, lesson])])


def test_todays_puzzle_follows_the_readers_calendar():
    puzzles = Puzzles(letters)
    assert hello(puzzles)["place"] == "2027-01-04: Easy, solved"
    assert hello(puzzles, today="2027-01-09")["place"] == "2027-01-09: Hard"


def test_puzzles_follow_a_class_list():
    puzzles = Puzzles(letters, seed=1)
    puzzles.arguments = {"targets": Lexicon(["river"])}
    assert "target word with 5 letters that starts with R" in puzzles._scene["lesson"]["task"]
    keys(puzzles, "RIVER")
    press(puzzles, "Play RIVER")
    assert verdict(puzzles)["stars"]["earned"] == 3
    puzzles.arguments = {"lexicon": Lexicon(["zzz"])}
    assert "No puzzle" in puzzles._scene["notice"]["text"]
