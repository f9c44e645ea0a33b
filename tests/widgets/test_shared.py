"""Several devices at one table, and a class at many."""

import asyncio
import json

import pytest

from tests.widgets.pages import controller, keys, press, send, tray
from tests.widgets.visitors import (
    arrive,
    finish,
    key_of,
    look,
    move,
    mover_first,
    notice,
    opens,
    pair,
    start,
)
from tycoonkit import castles, letters
from tycoonkit.tables.codes import device_of
from tycoonkit.widgets import Board, Classroom, MyGames
from tycoonkit.words import Lexicon

pytestmark = pytest.mark.usefixtures("web_app")
both = pytest.mark.parametrize("module", [letters, castles])
SHORT = letters.Rules(round_limit=2)


def short_pair(rules=SHORT):
    ada = arrive(Board(letters, rules=rules), "ada")
    bo = opens(letters, "bo", start(ada, "", "*")["code"])
    send(bo, "join", name="Bo")
    look(ada)
    return ada, bo


def open_class(pupils=4, seats=2, **arguments):
    teacher = arrive(Classroom(letters, page="play", **arguments), "teacher", path="/class")
    choices = [option["chosen"] for option in teacher._scene["setUp"]["options"]]
    send(teacher, "open_class", pupils=pupils, seats=seats, bot="greedy", choices=choices)
    return teacher


def joins(teacher, name):
    pupil = opens(letters, name, teacher._scene["code"])
    send(pupil, "join", name=name)
    return pupil


def names(lobby):
    return [[seat["name"] for seat in table["seats"]] for table in lobby._scene["tables"]]


@both
def test_the_game_begins_on_every_device_when_the_last_guest_sits(module):
    ada, bo = pair(module, "greedy")
    assert [(it._scene["screen"], it._scene["me"]) for it in (ada, bo)] == [
        ("board", [0]),
        ("board", [1]),
    ]
    assert ada.game.players[:2] == bo.game.players[:2] == ("Ada", "Bo")


def test_a_game_with_guests_takes_no_seed():
    assert "no seed" in notice(start(opens(letters, "ada"), "", "*", seed="7"))


def hiding(game, seat):
    """The state with every secret that `seat` may not know replaced by something else."""
    state = game.state
    if game.kind == letters.Game.kind:
        hands = [it if at == seat else "Z" * len(it) for at, it in enumerate(state.hands)]
        return state._replace(hands=tuple(hands), deck="Z" * len(state.deck))
    supply, spare = state.supply, state.supply.bonus[:1]
    return state._replace(
        bonus=tuple(it if at == seat else spare * len(it) for at, it in enumerate(state.bonus)),
        drawn=state.drawn if seat == state.to_move else spare * len(state.drawn),
        supply=supply._replace(deck=supply.deck[::-1], bonus=supply.bonus[::-1]),
    )


@both
def test_a_page_is_the_same_whatever_its_seat_may_not_know(module):
    ada, bo = pair(module)
    eye = opens(module, "projector", ada._scene["code"])
    secrets = [
        str(ada.game.seed),
        *(f(who) for who in ("ada", "bo") for f in (key_of, lambda it: device_of(key_of(it)))),
    ]
    for _ in range(14):
        for board, seat in ((ada, 0), (bo, 1), (eye, None)):
            board._stack.resume()
            shown, true = board._scene | {"stamp": 0}, board.game.state
            assert not any(secret in json.dumps(board.get_state()) for secret in secrets)
            board.game.timeline.states[-1] = hiding(board.game, seat)
            board._stack.resume()
            assert board._scene | {"stamp": 0} == shown
            board.game.timeline.states[-1] = true
            board._stack.resume()
        move(mover_first(ada, bo)[0])
        look(ada, bo, eye)


@both
def test_no_command_moves_or_peeks_for_another_seat(module):
    mover, other = mover_first(*pair(module))
    legal = str(next(iter(mover.game.legal_moves())))
    for page in (other, opens(module, "stranger", mover._scene["code"])):
        before = controller(page)
        send(page, "play", move=legal)
        for command in ("reveal", "hint", "confirm", "undo", "review", "download", "again"):
            send(page, command)
        assert (controller(page), page.sent, page._scene["screen"]) == (before, [], "board")
    look(mover)
    assert mover.game.moves == ()


def test_a_double_click_plays_once():
    mover, _ = mover_first(*pair(letters))
    click = {
        "move": f"discard {controller(mover)['hand'][0]['letter']}",
        "stamp": mover._scene["stamp"],
    }
    for _ in range(2):
        assert not send(mover, "play", **click)["notice"]
    assert len(opens(letters, "eye", mover._scene["code"]).game.moves) == 1


def test_a_bot_thinks_once_however_many_pages_are_open(monkeypatch):
    thoughts, greedy = [], letters.BOTS["greedy"]
    counted = dict.fromkeys(letters.BOTS, lambda *it: thoughts.append(1) or greedy(*it))
    monkeypatch.setattr(letters, "BOTS", counted)

    async def play():
        host = arrive(Board(letters, pace=0, rules=SHORT), "ada")
        code = start(host, "greedy", "*")["code"]
        press(host, "Start now")
        pages = [opens(letters, f"eye {number}", code) for number in range(4)]
        async with asyncio.timeout(60):
            while not all(page.game.over for page in pages):
                await asyncio.sleep(0.01)
        return pages

    pages = asyncio.run(play())
    assert len({page.game.state for page in pages}) == 1
    assert len(thoughts) == len(pages[0].game.moves) > 3
    assert not any(page._scene["notice"] for page in pages)


def test_an_undo_is_asked_for_refused_and_then_granted():
    asker, other = mover_first(*pair(letters))
    name, its = (board.game.players[board._scene["me"][0]] for board in (asker, other))
    move(asker)
    assert press(asker, "Undo")["banner"]["text"] == f"Waiting for {its} to agree…"
    look(other)
    assert other._scene["banner"]["text"] == f"{name} asks to undo their last move."
    press(other, "Refuse")
    look(asker)
    assert (notice(asker._scene), len(asker.game.moves)) == (f"{its} said no.", 1)
    press(asker, "Undo")
    look(other)
    press(other, "Agree")
    look(asker)
    assert (asker.game.moves, other.game.moves, asker._scene["banner"]) == ((), (), None)


@pytest.mark.parametrize(
    "command",
    [{"do": "overrule", "word": "xyzzy", "allowed": True}, {"do": "play", "move": "allow XYZZY"}],
)
def test_an_overruling_is_put_to_the_table_and_the_tray_stays(command):
    mover, other = mover_first(*pair(letters))
    keys(mover, controller(mover)["hand"][0]["letter"])
    laid = tray(mover)
    send(mover, **command)
    look(other)
    assert "XYZZY" in other._scene["banner"]["text"]
    assert not mover.game.state.overruled
    press(other, "Agree")
    look(mover)
    assert (dict(mover.game.state.overruled), tray(mover)) == ({"XYZZY": True}, laid)


def test_an_appeal_is_one_request():
    mover, other = mover_first(*short_pair(letters.Rules(judge="challenge")))
    hand = mover.game.view(mover.game.to_move).hand
    send(mover, "play", move=f"spell {hand}")
    look(other)
    send(other, "play", move="challenge")
    look(mover)
    send(mover, "appeal")
    look(other)
    press(other, "Agree")
    assert list(map(str, other.game.moves))[1:] == [f"allow {hand}", "challenge"]


def test_the_host_hands_a_seat_to_a_new_device_and_then_to_a_bot():
    ada, bo = pair(letters)
    code, hand = ada._scene["code"], controller(bo)["hand"]
    press(ada, "Seats and link")
    send(ada, "free", table=code, at=1)
    look(bo)
    assert (controller(bo)["hand"], bo._scene["banner"]["text"]) == (
        [],
        "The seat of Bo is waiting for a device.",
    )
    tablet = opens(letters, "tablet", code)
    send(tablet, **tablet._scene["tables"][0]["seats"][1]["claim"]["command"])
    assert [card["letter"] for card in controller(tablet)["hand"]] == [
        card["letter"] for card in hand
    ]
    press(tablet, "Seats and link")
    assert "Only the host" in notice(send(tablet, "bot", table=code, at=0))
    send(ada, "bot", table=code, at=1)
    assert press(ada, "Back to the game")["players"][1]["role"] == "Gentle bot (easy)"


def test_at_the_end_everyone_can_save_and_meet_in_the_next_game():
    ada, bo = short_pair()
    finish(ada, bo)
    send(bo, "download")
    assert json.loads(bo.sent[0][1])["players"] == ["Ada", "Bo"]
    following = press(bo, "Play again")["code"]
    look(ada)
    assert press(ada, "Join the next game")["code"] == following
    assert (ada.game.moves, ada.game.rules, ada._scene["me"]) == ((), SHORT, [0])


def test_a_class_fills_table_by_table_and_the_teacher_starts_the_rest():
    teacher = open_class(pupils=5)
    assert teacher._scene["invitation"]["shown"].endswith(f"/play?table={teacher._scene['code']}")
    ada, bo, cy = (joins(teacher, name) for name in ("Ada", "Bo", "Cy"))
    look(teacher, ada)
    assert [page._scene["screen"] for page in (ada, bo, cy)] == ["board", "board", "lobby"]
    assert teacher._scene["status"].startswith("3 pupils have seats.")
    send(cy, "start_all")
    assert "Only the host" in notice(cy._scene)
    press(teacher, "Start the rest")
    press(teacher, "Add a table")
    assert names(teacher) == [["Ada", "Bo"], ["Cy", "Sprocket"], ["", ""], ["", ""]]
    look(cy)
    assert opens(letters, "Cy", teacher._scene["code"])._scene["code"] == cy._scene["code"]


def test_a_pupil_with_a_new_phone_gets_their_seat_back_by_name():
    teacher = open_class()
    table = [joins(teacher, name) for name in ("Ada", "Bo")][1]._scene["code"]
    send(teacher, "free", table=table, at=1)
    scene = send(opens(letters, "new phone", teacher._scene["code"]), "join", name=" bo ")
    assert (scene["code"], scene["me"]) == (table, [1])


def test_a_full_class_says_so():
    teacher = open_class(pupils=2)
    assert "Every seat is taken" in notice([joins(teacher, it) for it in "ABC"][-1]._scene)


@pytest.mark.parametrize(
    ("pupils", "seats", "cause"), [(0, 2, "1 to 48"), (49, 2, "1 to 48"), (4, 9, "lists")]
)
def test_a_class_of_the_wrong_size_is_refused(pupils, seats, cause):
    assert cause in notice(open_class(pupils, seats)._scene)


def test_the_teacher_follows_every_table_and_gets_one_report():
    teacher = open_class(rules=SHORT, targets=Lexicon(["quixotic"]))
    pupils = [joins(teacher, name) for name in ("Ada", "Bo", "Cy", "=1+1")]
    look(*pupils)
    finish(*pupils[:2])
    finish(*pupils[2:])
    again = arrive(Classroom(letters), "teacher", teacher._scene["code"])
    assert [table["state"] for table in again._scene["tables"]] == ["Game over"] * 2
    assert [seat["score"] for seat in again._scene["tables"][1]["seats"]] == list(
        pupils[2].game.scores
    )
    press(again, "Download it as CSV")
    report = again.sent[0][1].decode()
    words = [
        word for it in pupils[::2] for made in it.game.moves for word in getattr(made, "words", ())
    ]
    assert all(word.lower() in report.lower() for word in [*words, "quixotic"])
    assert ",=1+1" not in report
    press(pupils[0], "Play again")
    press(pupils[0], "All tables")
    send(pupils[0], "report", form="csv")
    assert [message.get("remember") for message, *_ in pupils[0].sent] == ["pupil"]  # no report
    [listed] = arrive(MyGames(), "teacher")._scene["games"]
    assert listed["who"] == f"Class {teacher._scene['code']}"


def test_outside_the_web_app_a_class_says_what_it_needs(monkeypatch):
    monkeypatch.delenv("VOILA_PREHEAT")
    assert "Run: tycoonkit serve" in Classroom(castles)._scene["planning"]["unavailable"]


def test_everyone_sees_why_play_has_stopped_and_the_asker_why_nothing_came_of_it():
    mover, asker = mover_first(*pair(letters))
    eye = opens(letters, "eye", mover._scene["code"])
    send(asker, "overrule", word="xyzzy", allowed=True)
    look(eye)
    assert eye._scene["banner"]["text"].endswith("to agree…")
    move(mover)
    look(asker)
    assert notice(asker._scene) == "Play went on before everyone had agreed."


def test_a_spectator_goes_in_as_the_game_begins():
    ada = opens(letters, "ada")
    eye = opens(letters, "eye", start(ada, "", "*")["code"])
    press(ada, "Start now")
    look(eye)
    assert (eye._scene["screen"], eye._scene["me"]) == ("board", [])


def test_a_page_that_fails_to_read_once_tries_again(monkeypatch):
    mover, other = mover_first(*pair(letters))
    move(mover)
    with monkeypatch.context() as patch:
        patch.setattr(other._visit.store, "_steps", lambda code: other._visit.store._rows("?"))
        look(other)
    assert "cannot be read" in notice(other._scene)
    look(other)
    assert other.game.moves == mover.game.moves


def test_changing_a_seat_tells_its_player_and_leaves_the_movers_word_alone():
    teacher = open_class()
    pupils = [joins(teacher, name) for name in ("Ada", "Bo")]
    look(*pupils)
    mover, other = mover_first(*pupils)
    keys(mover, controller(mover)["hand"][0]["letter"])
    laid = tray(mover)
    look(teacher)
    send(teacher, "bot", table=mover._scene["code"], at=other._scene["me"][0])
    look(*pupils)
    assert (tray(mover), "handed your seat on" in notice(other._scene)) == (laid, True)


def test_a_latecomer_gets_a_bots_freed_seat_but_not_a_classmates():
    teacher = open_class(pupils=6, seats=3)
    ada = joins(teacher, "Ada")
    send(teacher, "start_all")
    look(ada)
    for at in (0, 2):
        send(teacher, "free", table=ada._scene["code"], at=at)
    assert not any(seat["claim"] for seat in teacher._scene["tables"][0]["seats"])
    assert joins(teacher, "Bo").game.players == ("Ada", "Sprocket", "Bo")
    assert joins(teacher, "Cy")._scene["screen"] == "lobby"


def test_a_name_that_has_a_seat_gets_no_second_one():
    teacher = open_class()
    for name in ("Ada", "Bo"):
        joins(teacher, name)
    scene = send(opens(letters, "new phone", teacher._scene["code"]), "join", name="ada")
    assert notice(scene).startswith("Ada has a seat at table 1.")


def test_the_next_game_does_not_wait_for_a_pupil_who_has_changed_tables():
    teacher = open_class(rules=SHORT)
    ada, bo = joins(teacher, "Ada"), joins(teacher, "Bo")
    look(ada)
    finish(ada, bo)
    send(bo, "seats")
    send(bo, "join", name="Bo")
    assert press(ada, "Play again")["screen"] == "lobby"
    look(teacher)
    assert names(teacher) == [["Ada", ""], ["Bo", ""]]


def test_a_class_that_is_deleted_says_so():
    teacher = open_class()
    pupil = opens(letters, "ada", code := teacher._scene["code"])
    send(teacher, "delete", name=code)
    assert "deleted" in notice(send(pupil, "join", name="Ada"))
