"""What a reload, a link, Back and Forward bring back: a lesson, a puzzle, a guided game, a pace."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urlencode

import pytest

from tests.widgets.pages import press, send
from tests.widgets.visitors import arrive, notice
from tycoonkit import castles, letters
from tycoonkit.widgets import Board, Course, Puzzles
from tycoonkit.widgets.framework import address as addresses
from tycoonkit.widgets.framework.settings import SETTINGS
from tycoonkit.words import Lexicon

KEPT = json.loads((Path(__file__).parents[1] / "fixtures/settings-v1.json").read_text("utf-8"))
STORED = {key.removeprefix("tycoonkit/settings/1/"): value for key, value in KEPT.items()}
both_games = pytest.mark.parametrize("module", [letters, castles])


def go(widget, **query):
    addresses._claimed.clear()  # the next widget is on another page
    return send(widget, "go", query=f"?{urlencode(query)}", asking="now")


def settings_of(widget):
    return {it["remember"]: it["value"] for it, *_ in widget.sent if it.get("shelf") == SETTINGS}


def reloaded(course, module, person="ada"):
    address, again = course._scene["address"], Course(module)
    send(again, "hello", shelves={SETTINGS: settings_of(course)})
    go(arrive(again, person, address["guided"]), **address)
    return again


@both_games
def test_every_lesson_has_an_address_that_opens_it(web_app, module):
    course = arrive(Course(module), "ada")
    for name in course.stars:
        scene = go(course, lesson=name, other="kept")
        assert (scene["lesson"]["id"], scene["address"]) == (name, {"lesson": name, "guided": ""})
    assert (go(course)["screen"], course._scene["answered"]) == ("course", "now")


def test_an_address_that_has_not_changed_leaves_the_try_alone(web_app):
    course = Course(letters)
    go(course, lesson="spell")
    send(course, "play", move="CAT")
    assert go(course, lesson="spell")["lesson"]["verdict"]


def test_an_unknown_lesson_leads_to_the_contents(web_app):
    course = Course(letters)
    go(course, lesson="spell")
    scene = go(course, lesson="<b>")
    assert (scene["screen"], notice(scene)) == ("course", "There is no lesson called “<b>”.")


def test_in_jupyterlab_the_address_is_left_alone_and_the_guided_game_is_kept():
    course = Course(letters)
    assert (course._address_word, send(course, "lesson", name="pay")["address"]) == ("", {})
    send(course, "first_game")
    log = send(course, "play", move="discard")["log"]
    press(course, "All lessons")
    assert press(course, "Play a guided game")["log"] == log


@both_games
def test_the_guided_game_and_its_tips_carry_on(web_app, module):
    course = arrive(Course(module), "ada")
    first = press(course, "Play a guided game")["tip"]
    assert reloaded(course, module)._scene["tip"] == first  # it has not been read yet
    game = course._stack.top.game
    seen = [first["rule"]]
    for _ in range(8):
        game.play(module.BOTS["greedy"](game.view(game.to_move), Random(0)))
        seen += [tip["rule"] for tip in [course._scene["tip"]] if tip]
    assert len(set(seen)) == len(seen) > 1
    again = reloaded(course, module)
    assert [again._scene[it] for it in ("moves", "tip")] == [8, course._scene["tip"]]
    press(again, "All lessons")
    assert press(again, "Play a guided game")["moves"] == 8
    assert [press(again, "Start this game again")[it] for it in ("moves", "tip")] == [0, first]


def test_a_link_to_a_guided_game_deals_each_pupil_their_own(web_app):
    teacher = arrive(Course(letters), "ada")
    address = press(teacher, "Play a guided game")["address"]
    assert address == {"lesson": "first-game", "guided": teacher._scene["code"]}
    scene = reloaded(teacher, letters, "bo")._scene
    assert (scene["screen"], scene["notice"]) == ("board", None)
    assert scene["code"] not in ("", address["guided"])


@both_games
def test_a_puzzle_has_an_address(web_app, module):
    puzzles = Puzzles(module, seed=1)
    daily = go(puzzles)["lesson"]["id"]
    press(puzzles, "Easy")
    scene = press(puzzles, "Easy")
    assert go(Puzzles(module), **scene["address"])["lesson"] == scene["lesson"]
    assert go(puzzles)["lesson"]["id"] == daily
    assert "no puzzle called" in notice(go(puzzles, puzzle="easy-1e9"))


def test_a_class_lists_puzzle_has_no_address(web_app):
    puzzles = Puzzles(letters, seed=1, targets=Lexicon(["river"]))
    scene = go(puzzles, puzzle="hard-3")
    assert (scene["lesson"]["id"], scene["address"]) == ("RIVER", {"puzzle": ""})


def test_the_bots_speed_is_remembered_unless_the_notebook_sets_one():
    board = arrive(Board(letters.Game(2)), "ada")
    press(board, "Fast")
    assert settings_of(board) == {"pace": STORED["pace"]}
    later = [Board(castles), Course(letters), Board(letters, pace=0)]
    for widget in later:
        send(widget, "hello", shelves={SETTINGS: STORED})
    assert [widget.pace for widget in later] == [0.3, 0.3, 0]
    send(board := Board(letters), "hello", shelves={SETTINGS: {"pace": ["warp"]}})
    assert (board.pace, board._scene["notice"]) == (1.2, None)


def test_stored_tips_are_not_given_again(web_app):
    course = arrive(Course(letters), "ada")
    code = press(course, "Play a guided game")["code"]
    send(again := Course(letters), "hello", shelves={SETTINGS: STORED})
    assert arrive(again, "ada", code)._scene["tip"]["rule"] == "word.dictionary"
