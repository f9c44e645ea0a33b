"""The review of a finished game, and the mistakes that it keeps as puzzles."""

import json
from copy import copy
from pathlib import Path
from random import Random

import pytest

from tests.letters.positions import position
from tests.widgets import visitors
from tests.widgets.pages import keys, press, reviewed, send
from tycoonkit import castles, letters, teach
from tycoonkit.core.packing import from_fragment, to_fragment
from tycoonkit.letters.state import Phase
from tycoonkit.teach.costing import Costing
from tycoonkit.teach.mistakes import Mistake
from tycoonkit.widgets import Board, Course, Puzzles
from tycoonkit.widgets.board.plain import controller_for
from tycoonkit.widgets.framework import host
from tycoonkit.widgets.teaching import kept_mistakes
from tycoonkit.words import Lexicon

SHELF = "mistakes/1/letter-tycoon"
WITH_SWANS = castles.Rules(swans=True, new_rooms=True)
FIXTURE = json.loads((Path(__file__).parents[1] / "fixtures/mistakes-v1.json").read_text("utf-8"))


def short_game(seed=0, words=("cat", "cats", "casket", "tackes")):
    """In its one round Ada spells CAT for $1, where a word of six letters pays far more."""
    start = letters.Position(hands=["CATSKEV", "WWFFGGV"], pool="UUU")
    rules = letters.Rules(round_limit=1)
    game = letters.Game(["Ada", "Bo"], seed, rules=rules, lexicon=Lexicon(words), position=start)
    game.play("CAT")
    while not game.over:
        game.play("pass")
    return game


def in_browser(widget, shelf):
    """The widget in a browser whose shelf of mistakes is this dict."""

    def remember(message, buffers=()):
        if message.get("shelf") == SHELF:
            shelf[message["remember"]] = message["value"]
            if message["value"] is None:
                del shelf[message["remember"]]

    widget.send = remember
    send(widget, "hello", shelves={SHELF: dict(shelf)}, today="2027-01-04")
    return widget


def kept_from(game):
    shelf = {}
    reviewed(in_browser(Board(game, {1: "greedy"}), shelf))
    return shelf


def tabs(puzzles):
    return [it["label"] for it in puzzles._scene["tools"]][4:]


def verdict(widget, move):
    return send(widget, "play", move=move)["lesson"]["verdict"]


@pytest.fixture
def timers(monkeypatch):
    """The steps that wait their turn. Each one costs a single decision."""
    waiting, step = [], teach.Analysis.step

    def one_decision(analysis, seconds):
        before = len(analysis.decisions)
        while len(analysis.decisions) == before:
            step(analysis, 0)

    monkeypatch.setattr(host, "later", lambda seconds, act: waiting.append(act))
    monkeypatch.setattr(teach.Analysis, "step", one_decision)
    return waiting


def run(timers):
    due, timers[:] = list(timers), []
    for act in due:
        act()


def test_a_review_leads_to_a_decision_and_back_without_touching_the_game():
    game = short_game()
    board, before = Board(game, {1: "greedy"}), game.state
    found = reviewed(board)
    assert found["summary"].startswith("Ada won by 1 point.")
    assert (found["costs"][0]["name"], found["costs"][0]["share"]) == ("Words", 1)
    [dear] = found["dearest"]
    assert "CAT" in dear["played"]
    assert "CASKET" in dear["best"] or "TACKES" in dear["best"]
    assert board._scene["chart"]["series"] == [[0, 1], [0, 0]]
    press(board, "Try it again")
    keys(board, "CASKET")
    press(board, "Play CASKET")
    assert send(board, "back")["findings"]["dearest"][0]["stars"]["earned"] == 3
    assert press(board, "Back to the scores")["sheet"]["title"] == "Ada wins"
    assert (board.game, game.state) == (game, before)


def test_the_answer_is_hidden_until_it_is_asked_for():
    board = Board(short_game(words=["cat", "cats", "casket"]), {1: "greedy"})
    reviewed(board)
    assert "CASKET" not in str(press(board, "Hide the answers"))
    assert "CASKET" not in str(press(board, "Try it again"))
    assert verdict(board, "CATS")["title"] == "Not yet"
    assert "CASKET" not in str(board._scene)
    assert "That is better, but still gives away" in str(board._scene["lesson"]["verdict"])


@pytest.mark.parametrize("word", ["CASKET", "TACKES"])
def test_any_move_as_good_as_the_best_solves_a_retry(word):
    board = Board(short_game(), {1: "greedy"})
    reviewed(board)
    press(board, "Try it again")
    assert verdict(board, word)["stars"]["earned"] == 3


@pytest.mark.parametrize("help_taken", ["a wrong try", "the answer"])
def test_three_stars_are_not_offered_once_they_are_out_of_reach(help_taken):
    board = Board(short_game(), {1: "greedy"})
    reviewed(board)
    press(board, "Try it again")
    if help_taken == "a wrong try":
        verdict(board, "CAT")
        press(board, "Try again")
    else:
        for _ in range(6):
            send(board, "hint")
    labels = [it["label"] for it in verdict(board, "CASKET")["actions"]]
    assert labels == ["Back to the review", "Try again"]


def test_a_worse_try_never_lowers_its_stars():
    board, earned = Board(short_game(), {1: "greedy"}), []
    for move in ("pass", "CAT", "CASKET", "discard C", "CAT"):
        reviewed(board)
        press(board, "Try it again")
        send(board, "play", move=move)
        won = send(board, "back")["findings"]["dearest"][0]["stars"]
        earned.append(won and won["earned"])
        press(board, "Back to the scores")
    assert earned == [None, None, 3, 3, 3]


def first_mistakes(module, rules, kinds):
    """The first mistake of each kind, in games where half of the moves are made at random."""
    rng, found = Random(1), {}
    for seed in range(10):
        game = module.Game(2, seed=seed, rules=rules)
        while not game.over:
            bot, costing = rng.choice(["random", "greedy"]), Costing(copy(game))
            game.play(game.engine.bot_move(module.BOTS[bot], rng))
            if costing.judge.kind_of(game.moves[-1])[0] not in found:
                decision = teach.Decision(costing, game.moves[-1])
                found |= {decision.kind: decision} if decision.loss else {}
            if found.keys() == kinds:
                return found.values()
    raise AssertionError(f"Only these came up: {list(found)}")


@pytest.mark.parametrize(
    ("module", "rules", "kinds"),
    [
        (letters, letters.Rules(judge="challenge"), {"word", "patent", "discard", "challenge"}),
        (castles, WITH_SWANS, {"price", "build", "keep", "reward", "swans"}),
    ],
)
def test_every_kind_of_mistake_is_drawn_kept_and_tried_again(module, rules, kinds):
    puzzles, name = Puzzles(module), f"mistakes/1/{module.Game.kind}"
    for decision in first_mistakes(module, rules, kinds):
        for move in (decision.played, decision.best):
            assert "<svg" in controller_for(module).decision_picture(decision.game, move)
        stored = Mistake(decision.game, decision.played, decision.best).encode(0)
        send(puzzles, "hello", shelves={name: {"key": stored}})
        press(puzzles, "Your mistakes: 1")
        told = verdict(puzzles, str(decision.played))
        assert f"gives away {decision.loss:.1f} points" in str(told["text"])
        assert str(decision.best_name) not in str(puzzles._scene["lesson"])
        press(puzzles, "Try again")
        assert verdict(puzzles, str(decision.best))["stars"]["earned"] == 2


def test_a_try_with_no_word_does_not_show_the_rivals_word_as_its_own():
    game = letters.Game(2, seed=7)
    game.play("BOSS")
    while game.view().phase != Phase.ACT:
        game.play("pass")
    lesson = teach.Decision(Costing(game), letters.Discard("")).again()
    course = Course(letters, [teach.Chapter("Mine", [lesson])])
    press(course, "Start the first lesson")
    assert send(course, "play", move="pass")["position"]["rows"] == [[]]


def test_a_game_in_progress_cannot_be_reviewed():
    assert send(Board(position("CAT")), "review")["screen"] == "board"


def test_work_is_done_only_while_it_is_seen_and_never_twice(timers):
    game = letters.Game(["Ada", "Bo"], seed=3, rules=letters.Rules(round_limit=5))
    while not game.over:
        game.play("pass")
    board = Board(game)

    def costed():
        run(timers)
        return board._scene["findings"]["count"]

    assert press(board, "Review the game")["findings"]["summary"] == "Ada shared the win."
    assert costed() == 1
    send(board, "seen", seen=False)
    assert (costed(), timers) == (1, [])
    send(board, "seen", seen=True)
    send(board, "seen", seen=True)
    assert costed() == 2
    press(board, "Back to the scores")
    run(timers)
    assert not timers
    assert press(board, "Review the game")["findings"]["count"] == 2
    assert press(board, "Bo")["findings"]["count"] == 0
    assert costed() == 1
    assert press(board, "Ada")["findings"]["count"] == 2


def test_a_mistake_comes_back_until_it_is_solved_unaided():
    shelf = kept_from(short_game())
    puzzles = in_browser(Puzzles(letters), shelf)
    press(puzzles, "Your mistakes: 1")
    assert verdict(puzzles, "CAT")["title"] == "Not yet"
    press(puzzles, "Try again")
    while puzzles._scene["lesson"]["help"][0]["label"] == "Hint":
        press(puzzles, "Hint")
    assert press(puzzles, "Show me")["lesson"]["hints"][-1].startswith("The answer: CASKET, for $4")
    assert verdict(puzzles, "CASKET")["stars"]["earned"] == 1

    puzzles = in_browser(Puzzles(letters), shelf)
    press(puzzles, "Your mistakes: 1")
    assert verdict(puzzles, "CASKET")["stars"]["earned"] == 3
    assert tabs(puzzles) == ["Your mistakes: 0"]
    assert press(puzzles, "Next puzzle")["tools"][0]["style"] == "pressed"

    reviewed(in_browser(Board(short_game(), {1: "greedy"}), shelf))
    assert not tabs(in_browser(Puzzles(letters), shelf))


def test_a_bots_mistakes_are_not_kept():
    shelf = {}
    board = in_browser(Board(short_game(), {0: "greedy"}), shelf)
    reviewed(board)
    assert reviewed(board, "Ada")["dearest"]
    send(board, "keep")
    assert not shelf


def test_people_who_share_a_device_choose_whether_it_keeps_theirs():
    shelf = {}
    board = in_browser(Board(short_game()), shelf)
    reviewed(board)
    assert not shelf
    told = press(board, "Keep these as puzzles")["keeping"]["text"]
    assert (len(shelf), told) == (1, "1 mistake waits on the puzzles page until you solve it.")
    assert "not kept" in send(board, "unkept")["keeping"]["text"]


@pytest.mark.usefixtures("web_app")
def test_a_rivals_mistakes_are_not_kept():
    ada, bo = visitors.pair(letters)
    assert send(bo, "review")["screen"] == "board"
    visitors.finish(ada, bo)
    review = press(bo, "Review the game")
    assert [it["label"] for it in review["seats"] if it["style"] == "pressed"] == ["Bo"]
    assert reviewed(bo, "Ada")["dearest"]
    send(bo, "keep")
    assert not [message for message, *_ in bo.sent if message.get("shelf") == SHELF]


@pytest.mark.parametrize("kind", FIXTURE)
def test_the_first_version_of_a_stored_mistake_opens(kind):
    for stored in FIXTURE[kind].values():
        if not json.loads(stored).get("solved"):
            mistake = Mistake.decode(stored, kind)
            assert teach.Attempt(mistake.puzzle()).play(mistake.best).stars == 3


def test_a_mistake_is_solved_by_its_word_though_the_list_has_lost_it():
    [(key, stored)] = kept_from(short_game(words=["cat", "casket"])).items()
    document = json.loads(stored)
    save = json.loads(from_fragment(document["game"], 10_000))
    save["setup"]["lexicon"] = Lexicon(["dog"]).to_data()
    document["game"] = to_fragment(json.dumps(save).encode())
    puzzles = in_browser(Puzzles(letters), {key: json.dumps(document)})
    press(puzzles, "Your mistakes: 1")
    keys(puzzles, "CASKET")
    assert press(puzzles, "Play CASKET")["lesson"]["verdict"]["stars"]["earned"] == 3


@pytest.mark.parametrize(
    ("change", "cause", "stays"),
    [
        (lambda stored: stored[:90], "cut short", False),
        (lambda stored: stored.replace('"game": "', '"game": "A'), "“game” field", False),
        (lambda stored: "", "empty", False),
        (lambda stored: stored.replace('"best": "', '"best": "ZZ'), "damaged", False),
        (lambda stored: stored.replace('"version": 1', '"version": 9', 1), "newer", True),
    ],
)
def test_a_mistake_that_cannot_be_opened_is_named_and_loses_no_other(change, cause, stays):
    [(key, stored)] = kept_from(short_game()).items()
    shelf = {"0": change(stored), key: stored}
    puzzles = in_browser(Puzzles(letters), shelf)
    scene = send(puzzles, "puzzle", level="mistakes")
    assert cause in visitors.notice(scene)
    assert "CAT" in str(scene["lesson"]["intro"])
    assert (tabs(puzzles), shelf[key], "0" in shelf) == (["Your mistakes: 1"], stored, stays)


def test_the_oldest_mistakes_give_way(monkeypatch):
    monkeypatch.setattr(kept_mistakes, "MOST_WAITING", 2)
    shelf = {}
    for seed in range(3):
        monkeypatch.setattr(kept_mistakes, "_now", lambda seed=seed: seed)
        reviewed(in_browser(Board(short_game(seed), {1: "greedy"}), shelf))
    assert sorted(json.loads(it)["when"] for it in shelf.values()) == [1, 2]
