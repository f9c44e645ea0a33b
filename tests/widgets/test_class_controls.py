"""The teacher's switches, timer, pause and last round, and the marks that a class leaves."""

import csv
import io
import time
from random import Random

import pytest

from tests.widgets.pages import keys, press, send
from tests.widgets.visitors import arrive, finish, look, move, mover_first, notice, opens
from tycoonkit import castles, letters, teach
from tycoonkit.core import saves
from tycoonkit.letters.classroom.marking import meant
from tycoonkit.tables import creating
from tycoonkit.widgets import Classroom
from tycoonkit.words import Lexicon

pytestmark = pytest.mark.usefixtures("web_app")
both = pytest.mark.parametrize("module", [letters, castles])
THIRTY_SECONDS = {"turn_seconds": "1"}


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on by so many seconds. Otherwise it stands still."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])

    def wait(seconds):
        now[0] += seconds

    return wait


@pytest.fixture
def apple(monkeypatch):
    """Each hand can spell APPLE and BEAR, and the first seat begins."""
    position = letters.Position(hands=["APPLEDT", "ABERSIO"], pool="BRG")

    def dealt(game):
        return letters.Game(game.players, 1, position=position, **game.engine.arguments())

    monkeypatch.setattr(creating, "_dealt_again", dealt)
    return {"targets": Lexicon(["apple", "melon", "bear"]).inflected(), "glosses": {"bear": "熊"}}


def a_class(module, *names, controls=None, pupils=2, **arguments):
    """The teacher's page, then each pupil's. Bots take the seats that are left."""
    teacher = arrive(Classroom(module, page="play", **arguments), "teacher", path="/class")
    choices = [option["chosen"] for option in teacher._scene["setUp"]["options"]]
    form = {"pupils": pupils, "seats": 2, "bot": "greedy", "choices": choices}
    send(teacher, "open_class", **form, controls=controls or {})
    pages = [opens(module, name, teacher._scene["code"]) for name in names]
    for page, name in zip(pages, names, strict=True):
        send(page, "join", name=name)
    send(teacher, "start_all")
    look(*pages, teacher)
    return teacher, *pages


def control(teacher, name, label, *pages):
    choices = teacher._scene["controls"]["menus"][name]["choices"]
    [choice] = [key for key, words in choices.items() if words == label]
    send(teacher, "control", name=name, choice=choice)
    look(*pages)


def bot_moves(page):
    with page._host.changing():
        page._stack.top._let_bot_move()


def play_out(page, word):
    """A game of one round against a bot."""
    send(page, "play", move=word)
    while page.game.to_move == 0:
        send(page, "play", move="pass")
    while not page.game.over:
        bot_moves(page)


def events(teacher, *kinds):
    look(teacher)
    marks = [it for it in teacher.marks if it.event in kinds]
    return [(it.pupil, it.item, it.event, it.given) for it in marks]


@both
def test_hints_are_switched_off_and_on_while_a_game_runs(module):
    teacher, *pages = a_class(module, "Ada", "Bo", controls={"hints": "1"})
    mover, _ = mover_first(*pages)
    assert mover._scene["hint"] is None
    assert notice(send(mover, "hint")) == "Hints are off just now."
    assert not mover._scene["position"]["hint"]
    control(teacher, "hints", "Allowed", mover)
    assert press(mover, "Hint")["position"]["hint"]


def test_only_the_teacher_has_the_controls_and_only_their_choices():
    teacher, ada, _ = a_class(letters, "Ada", "Bo")
    assert send(ada, "seats")["controls"] is None
    assert "Only the host" in notice(send(ada, "pause", paused=True))
    for name, choice in ("hints", "7"), ("last_round", "0"):
        assert (
            notice(send(teacher, "control", name=name, choice=choice)) == "Choose from the lists."
        )


def test_a_pupil_alone_with_bots_cannot_overrule_until_the_teacher_says_so(apple):
    teacher, ada = a_class(letters, "Ada", **apple)
    keys(ada, "PLD")
    assert not ada._scene["position"]["mayOverrule"]
    assert "allows" not in str(ada._scene["position"]["chips"])
    assert "takes two pupils" in notice(send(ada, "overrule", word="PLD", allowed=True))
    assert "takes two pupils" in notice(send(ada, "play", move="allow PLD"))
    assert not ada.game.moves
    control(teacher, "overruling", "Even alone with bots", ada)
    press(ada, "The table allows PLD")
    assert dict(ada.game.state.overruled) == {"PLD": True}


def test_an_appeal_is_an_overruling_too(apple):
    rules = letters.Rules(judge="challenge")
    _, ada, bo = a_class(letters, "Ada", "Bo", controls={"overruling": "2"}, rules=rules, **apple)
    send(ada, "play", move="PLD")
    look(bo)
    send(bo, "play", move="challenge")
    look(ada)
    assert notice(send(ada, "appeal")) == "The teacher has switched overruling off."


def test_an_overruling_is_not_granted_because_the_other_pupil_left(apple):
    teacher, ada, _ = a_class(letters, "Ada", "Bo", **apple)
    send(ada, "overrule", word="PLD", allowed=True)
    send(teacher, "bot", table=ada._scene["code"], at=1)
    look(ada)
    assert not ada.game.moves


def test_an_overruling_is_shown_and_reported_even_once_undone(apple):
    teacher, ada = a_class(letters, "Ada", controls={"overruling": "1"}, **apple)
    send(ada, "overrule", word="FNRBEFIILO", allowed=True)
    send(ada, "undo")
    send(ada, "overrule", word="bear", allowed=False)
    look(teacher)
    assert teacher._scene["overrulings"]["lines"] == [
        "Table 1: Ada allowed FNRBEFIILO. It was undone.",
        "Table 1: Ada forbade BEAR.",
    ]
    press(teacher, "Download it as CSV")
    rows = csv.reader(io.StringIO(teacher.sent[-1][1].decode("utf-8-sig")))
    assert [row[1:6] for row in rows if row[2] == "Ada"] == [
        ["1", "Ada", "fnrbefiilo", "", "Allowed by overruling, then undone"],
        ["1", "Ada", "bear", "", "Forbidden by overruling"],
    ]
    press(teacher, "Print the word report")
    assert "fnrbefiilo" in teacher.sent[-1][0]["print"]


@both
def test_another_page_ends_the_turn_of_a_phone_that_sleeps(module, wait):
    _, *pages = a_class(module, "Ada", "Bo", controls=THIRTY_SECONDS)
    sleeper, other = mover_first(*pages)
    name = other.game.players[other.game.to_move]
    wait(29)
    look(other)
    reloaded = opens(module, name, other._scene["code"])
    assert not other.game.moves
    assert reloaded._scene["countdown"]["endsAt"] == pytest.approx(time.time() + 1, abs=0.2)
    wait(1)
    look(other, reloaded, sleeper)
    assert len(sleeper.game.moves) == 1
    assert other._scene["countdown"]["endsAt"] == pytest.approx(time.time() + 30, abs=0.2)
    assert notice(sleeper._scene) == "Time was up, so your turn has ended."
    assert f"Time is up for {name}." in [line["text"] for line in other._scene["log"]]
    assert not sleeper._scene["undo"]["on"]


@pytest.mark.parametrize(
    ("module", "rules"),
    [
        (letters, letters.Rules(judge="challenge", round_limit=4)),
        (
            castles,
            castles.Rules(round_limit=6, new_rooms=True, swans=True, moats=True, passages=True),
        ),
    ],
)
def test_time_can_run_out_at_any_decision_and_never_spells_or_builds(module, rules):
    idle_move = Classroom(module)._stack.controller_class.idle_move
    game, rng = module.Game(2, seed=3, rules=rules), Random(0)
    while not game.over:
        idle = idle_move(game.view(game.to_move))
        assert str(idle).split()[0] not in ("spell", "build", "buy", "sell", "challenge")
        game.engine.step(game.state, idle)
        game.play(game.engine.bot_move(module.BOTS["random"], rng))


def test_a_word_at_the_last_second_leaves_time_to_finish_the_turn(apple, wait):
    _, ada, _ = a_class(letters, "Ada", "Bo", controls=THIRTY_SECONDS, **apple)
    wait(29)
    send(ada, "play", move="APPLE")
    wait(14)
    look(ada)
    assert ada.game.to_move == 0
    wait(1)
    look(ada)
    assert (ada.game.to_move, ada.game.scores[0]) == (1, 3)


def test_a_pause_stops_moves_bots_and_the_timer(apple, wait):
    teacher, ada = a_class(letters, "Ada", controls=THIRTY_SECONDS, **apple)
    keys(ada, "APPLE")
    wait(20)
    press(teacher, "Pause all")
    wait(100)
    send(teacher, "pause", paused=True)
    look(ada)
    assert ada._scene["curtain"]["title"] == "Paused"
    assert notice(send(ada, "confirm")) == "The teacher has paused the game."
    press(teacher, "Carry on")
    wait(9)
    look(ada)
    assert ada._scene["position"]["actions"][0]["label"] == "Play APPLE"
    wait(1)
    look(ada)
    assert list(map(str, ada.game.moves)) == ["discard"]
    send(ada, "dismiss")
    press(teacher, "Pause all")
    bot_moves(ada)  # before its page has heard
    look(ada)
    bot_moves(ada)
    assert (len(ada.game.moves), ada._scene["notice"]) == (1, None)


@both
def test_the_last_round_ends_a_game_that_saves_replays_and_reviews(module):
    teacher, ada, bo = a_class(module, "Ada", "Bo")
    while ada.game.state.round < 2:
        move(mover_first(ada, bo)[0])
        look(ada, bo)
    called_at = len(ada.game.moves)
    look(teacher)
    press(teacher, "Call the last round")
    look(ada, bo)
    finish(ada, bo)
    game = saves.decode(ada.game.engine.encode())
    assert (game.over, game.state.round, game.scores) == (True, 2, bo.game.scores)
    assert game.log == ada.game.log
    assert not any("has reached" in str(line) or "run out" in str(line) for line in game.log)
    assert not game.engine.game_after(called_at - 1).view().last_round
    assert game.engine.game_after(called_at).view().last_round
    positions = map(game.engine.game_after, range(len(game.moves)))
    assert {it.to_move for it in positions if it.state.round == 2} == {0, 1}
    for seat in (0, 1):  # the deal is random, and a turn that takes money is not graded
        review = teach.review(game, seat)
        assert (str(review.turns[0].name), review.scores[2:]) == ("Round 1", (game.scores,))
    assert "no game follows" in notice(send(ada, "again"))
    look(teacher)
    steps = teacher._scene["podium"]["steps"]
    assert {name: step["score"] for step in steps for name in step["names"]} == dict(
        zip(game.players, game.scores, strict=True)
    )
    assert press(bo, "See the podium")["podium"] == teacher._scene["podium"]


def test_the_last_round_outlasts_an_undo_and_can_be_called_off(apple):
    teacher, ada = a_class(letters, "Ada", **apple)
    send(ada, "play", move="APPLE")
    press(teacher, "Call the last round")
    look(ada)
    assert send(ada, "undo")["position"]["lastRound"]
    send(ada, "play", move="pass")
    press(teacher, "Play on")
    look(ada)
    while ada.game.to_move == 1:
        bot_moves(ada)
    assert (ada.game.state.round, ada.game.state.last_round) == (2, False)


@both
def test_the_teachers_page_finishes_a_table_that_everyone_has_left(module, wait):
    teacher, ada = a_class(module, "Ada", controls=THIRTY_SECONDS)
    wait(60)
    look(teacher)
    assert not teacher._visit.store.table(ada._scene["code"]).steps
    press(teacher, "Call the last round")
    for _ in range(5):
        wait(40)
        look(teacher)
    assert [step["names"] for step in teacher._scene["podium"]["steps"]] == [["Ada"]]


def test_marks_tell_chances_hints_misspellings_and_words(apple):
    teacher, ada, bo = a_class(letters, "Ada", "Bo", **apple)
    assert events(teacher, "listed", "joined") == [
        ("", "bear", "listed", "熊"),
        ("", "apple", "listed", ""),
        ("", "melon", "listed", ""),
        ("Ada", "", "joined", ""),
        ("Bo", "", "joined", ""),
    ]
    keys(ada, "APLPE")
    send(ada, "erase")
    send(ada, "clear")
    send(ada, "hint")
    send(ada, "hint")
    send(ada, "play", move="APPLE")
    while ada.game.to_move == 0:
        send(ada, "play", move="pass")
    look(bo)
    send(bo, "play", move="BEARS")
    assert events(teacher, "wrong", "hint", "right") == [
        ("Ada", "apple", "wrong", "aplpe"),
        ("Ada", "apple", "hint", ""),
        ("Ada", "apple", "right", ""),
        ("Bo", "bear", "right", ""),
    ]
    chances = sorted(mark[:2] for mark in events(teacher, "chance"))
    assert chances == [("Ada", "apple"), ("Ada", "bear"), ("Bo", "bear")]
    again = arrive(Classroom(letters), "teacher", teacher._scene["code"])
    assert again.marks == teacher.marks
    send(again, "set_up")
    assert again.marks == ()


def test_a_turn_that_ran_out_is_no_chance_unless_the_pupil_tried_the_word(apple, wait):
    teacher, ada, bo = a_class(letters, "Ada", "Bo", controls=THIRTY_SECONDS, **apple)
    send(ada, "hint")
    for _ in range(2):
        wait(30)
        look(ada, bo)
    assert len(ada.game.moves) == 2
    assert events(teacher, "chance") == [("Ada", "apple", "chance", "")]
    report = letters.WordReport(ada.game).csv().decode()
    assert '"bear","Nobody had the cards in a turn that they played"' in report


def test_a_word_that_is_forbidden_after_an_undo_was_no_chance(apple):
    teacher, ada = a_class(letters, "Ada", controls={"overruling": "1"}, **apple)
    send(ada, "play", move="APPLE")
    look(teacher)
    send(ada, "undo")
    send(ada, "overrule", word="bear", allowed=False)
    send(ada, "play", move="APPLE")
    assert events(teacher, "chance") == [("Ada", "apple", "chance", "")]


def test_the_podium_keeps_a_tables_tie_break(apple):
    teacher, ada, bo = a_class(letters, "Ada", "Bo", rules=letters.Rules(round_limit=1), **apple)
    for page, moves in (ada, ["APPLE", "buy P", "pass"]), (bo, ["BEARS", "pass", "pass"]):
        for each in moves:
            look(page)
            send(page, "play", move=each)
    look(teacher)
    # Each word pays $3, and Ada has hers as a patent.
    steps = [(it["place"], it["names"], it["score"]) for it in teacher._scene["podium"]["steps"]]
    assert steps == [(1, ["Ada"], 3), (2, ["Bo"], 3)]


def test_a_pupil_with_no_points_does_not_share_the_podium_with_one_who_scored(apple):
    teacher, ada, bo = a_class(letters, "Ada", "Bo", rules=letters.Rules(round_limit=1), **apple)
    for page, moves in (ada, ["APPLE", "pass", "pass"]), (bo, ["discard"]):
        for each in moves:
            look(page)
            send(page, "play", move=each)
    look(teacher)
    assert [step["names"] for step in teacher._scene["podium"]["steps"]] == [["Ada"]]


def test_earlier_games_keep_their_marks_scores_and_overrulings_and_are_not_read_again(
    apple, monkeypatch
):
    rules = letters.Rules(round_limit=1)
    teacher, ada = a_class(letters, "Ada", controls={"overruling": "1"}, rules=rules, **apple)
    store, code = teacher._visit.store, teacher._scene["code"]
    read, find = [], store.find
    monkeypatch.setattr(store, "find", lambda code: read.append(code) or find(code))
    send(ada, "overrule", word="PLD", allowed=True)
    first = ada._scene["code"]
    for number, word in enumerate(["APPLE", "BEAR", "APPLE", "BEAR"]):
        if number:
            send(ada, "again")
        play_out(ada, word)
        if number == 2:  # three games have gone by unseen
            look(teacher)
            read.clear()
    assert [it[1] for it in events(teacher, "right")] == ["apple", "bear", "apple", "bear"]
    assert not {code, first} & set(read)
    again = arrive(Classroom(letters), "teacher", code)
    look(again)
    assert again.marks == teacher.marks
    for page in teacher, again:
        assert page._scene["overrulings"]["lines"] == ["Table 1: Ada allowed PLD."]
        assert [step["score"] for step in page._scene["podium"]["steps"]] == [3]


def test_a_damaged_earlier_game_does_not_stop_the_class(apple):
    teacher, ada = a_class(letters, "Ada", rules=letters.Rules(round_limit=1), **apple)
    first = ada._scene["code"]
    play_out(ada, "APPLE")
    send(ada, "again")
    play_out(ada, "BEAR")
    teacher._visit.store.database.rows("UPDATE tables SET record = '{' WHERE code = ?", [first])
    for page in teacher, arrive(Classroom(letters), "teacher", teacher._scene["code"]):
        assert events(page, "right") == [("Ada", "bear", "right", "")]
        assert not page._scene["notice"]


def test_a_fallen_word_is_a_misspelling_of_the_target_that_was_there(apple):
    teacher, ada, bo = a_class(
        letters, "Ada", "Bo", rules=letters.Rules(judge="challenge"), **apple
    )
    send(ada, "play", move="APLE")
    look(bo)
    send(bo, "play", move="challenge")
    assert events(teacher, "wrong", "right") == [("Ada", "apple", "wrong", "aple")]


def test_a_pupil_has_no_marks_for_what_others_did_in_their_seat(apple):
    teacher, ada, bo = a_class(letters, "Ada", "Bo", **apple)
    code = ada._scene["code"]
    send(ada, "play", move="APPLE")
    send(teacher, "bot", table=code, at=0)
    send(teacher, "bot", table=code, at=1)
    look(bo)
    while bo.game.state.round == 1:
        bot_moves(bo)
    send(teacher, "free", table=code, at=0)
    send(opens(letters, "Cy", teacher._scene["code"]), "join", name="Cy")
    assert {mark[0] for mark in events(teacher, "joined")} == {"Ada", "Bo", "Cy"}
    assert {mark[0] for mark in events(teacher, "chance", "right")} == {"Ada"}


def test_the_teachers_page_plays_each_move_once(apple, monkeypatch):
    teacher, ada, _ = a_class(letters, "Ada", "Bo", **apple)
    send(ada, "play", move="APPLE")
    look(teacher)
    send(ada, "play", move="pass")
    replayed, replay = [], saves.replay
    monkeypatch.setattr(saves, "replay", lambda *it: replayed.append(it[2]) or replay(*it))
    look(teacher)
    assert replayed == ["pass"]


def test_castles_marks_say_what_a_hint_was_for():
    teacher, ada, _ = a_class(castles, "Ada", "Bo")
    send(ada, "hint")
    assert events(teacher, "hint", "chance", "listed") == [("Ada", "Bonus cards", "hint", "")]
    assert "overruling" not in teacher._scene["controls"]["menus"]


@pytest.mark.parametrize(
    ("written", "target"),
    [("appel", "apple"), ("aple", "apple"), ("kat", "cat"), ("appl", None), ("dlp", None)],
)
def test_a_misspelling_is_near_its_word_and_not_just_its_start(written, target):
    assert meant(written, ["apple", "cat"]) == target
