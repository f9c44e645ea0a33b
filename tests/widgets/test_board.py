import asyncio
import json
from random import Random

import pytest

import tycoonkit
from tests.conformance.games import redeal_letters
from tests.letters.positions import position
from tests.widgets.pages import controller, keys, press, receipt, send, until
from tycoonkit import letters
from tycoonkit.core.text import speaking
from tycoonkit.widgets import Board, Cards, PatentPicker, Receipt, WordInput
from tycoonkit.words import Lexicon


def start(board, names=("", ""), bots=("", "greedy"), choices=(0, 3, 0, 0, 0), seed="4"):
    return send(
        board, "start", names=list(names), bots=list(bots), choices=list(choices), seed=seed
    )


def test_the_set_up_screen_makes_the_game_asked_for():
    lexicon = Lexicon(["cat"])
    board = Board(letters, lexicon=lexicon)
    start(board, ["Ada", "", ""], ["", "expert", ""], [1, 2, 1, 1, 2], " ７ ")
    game = board.game
    assert (game.players, game.seed, game.lexicon) == (("Ada", "Piston", "Player 3"), 7, lexicon)
    assert game.rules == letters.Rules(
        judge="challenge", vocabulary="basic", doubling="add", q_swaps_pool=True, round_limit=5
    )


@pytest.mark.parametrize(
    ("answers", "cause"),
    [({"names": ["Ada", "ada "]}, "different name"), ({"seed": "lucky"}, "whole number")],
)
def test_a_bad_set_up_stays_on_the_form(answers, cause):
    scene = start(Board(letters), **answers)
    assert cause in scene["notice"]["text"]
    assert "setUp" in scene


def test_python_and_the_board_share_one_game():
    game = position("CAT")
    board = Board(game, {"Bo": "greedy"})
    game.play("CAT")
    assert board._scene["log"][-1]["text"] == "Ada spells CAT for $1."
    press(board, "Draw and end turn")
    assert game.to_move == 1
    board.close()
    assert game.timeline.watchers == []


def test_bots_play_in_the_background_and_undo_returns_to_a_persons_choice():
    async def scenario():
        game = position("CAT", rivals=["", ""])
        board = Board(game, {1: "expert", 2: "random"}, pace=0)
        before = game.state
        game.play("pass")
        assert controller(board)["prompt"] == "Bo is looking for a word…"
        await until(lambda: game.to_move == 0)
        press(board, "Undo")
        assert game.state == before

    asyncio.run(scenario())


def test_two_boards_and_an_undo_never_make_a_bot_move_twice():
    async def scenario():
        game, calls = position("CAT"), []
        for _ in range(2):
            Board(game, {1: lambda view, rng: calls.append(view.seat) or "pass"}, pace=0)
        game.play("pass")
        game.undo()
        game.play("pass")
        for _ in range(20):
            await asyncio.sleep(0)
        assert (calls, len(game.moves)) == ([1], 2)

    asyncio.run(scenario())


def test_a_failing_bot_is_reported_and_the_game_goes_on():
    async def scenario():
        game = position("CAT")
        board = Board(game, {1: lambda view, rng: 1 / 0}, pace=0)
        game.play("pass")
        await until(lambda: game.to_move == 0)
        assert board._scene["notice"]["cause"] == "ZeroDivisionError: division by zero"

    asyncio.run(scenario())


def test_a_fault_in_a_callback_is_shown_and_the_game_goes_on(monkeypatch):
    board = Board(position("CAT"), {1: "greedy"})
    monkeypatch.setattr("tycoonkit.letters.teaching.coach.hints", lambda view: [][0])
    assert send(board, "hint")["notice"]["cause"].startswith("IndexError")
    keys(board, "CAT")
    assert press(board, "Play CAT")["players"][0]["score"] == 1


@pytest.mark.parametrize(
    "message", [{"do": "close"}, {"do": "type", "letter": 3}, {"do": "tap"}, {"do": None}]
)
def test_only_well_formed_commands_run(message):
    scene = send(Board(position("CAT")), **message)
    assert "cannot be done" in scene["notice"]["text"]


def test_a_late_click_is_dropped():
    board = Board(position("CAT"), {1: "greedy"})
    keys(board, "CAT")
    stamp = board._scene["stamp"]
    for _ in range(2):
        send(board, "confirm", stamp=stamp)
    assert len(board.game.moves) == 1


def test_a_curtain_stands_between_two_people():
    board = Board(position("CAT"))
    assert board._scene["curtain"]["title"] == "Pass the device to Ada"
    assert controller(board)["hand"] == []
    press(board, "I am Ada")
    assert len(controller(board)["hand"]) == 7
    board.game.play("pass")
    assert (board._scene["curtain"]["title"], controller(board)["hand"]) == (
        "Pass the device to Bo",
        [],
    )


def test_a_challenge_is_asked_in_the_open_with_no_hand_shown():
    board = Board(position("CAT", judge="challenge"))
    press(board, "I am Ada")
    board.game.play("CAT")
    assert (board._scene["curtain"], controller(board)["hand"]) == (None, [])
    assert controller(board)["prompt"] == "Bo, do you challenge Ada’s CAT?"


@pytest.mark.parametrize(("bots", "seat"), [({1: "greedy", 2: "greedy"}, 0), ({}, None)])
def test_nothing_sent_to_the_page_depends_on_a_hidden_card(bots, seat):
    game, rng = letters.Game(3, seed=2, rules=letters.Rules(judge="challenge")), Random(0)
    for _ in range(40):
        game.play(letters.BOTS["expert"](game.view(game.to_move), rng))
        real = game.state
        sent = []
        for state in (redeal_letters(real, seat, rng)._replace(chance=real.chance), real):
            game.timeline.states[-1] = state
            board = Board(game, bots)
            sent.append(json.dumps(board.get_state() | {"layout": None}))
            board.close()
        assert sent[0] == sent[1]


def test_a_download_uploads_as_the_same_game_with_the_same_bots(tmp_path):
    board, sent = Board(letters), []
    start(board, bots=["", "expert"])
    board.game.play("pass")
    board.send = lambda message, buffers: sent.append((message["download"], *buffers))
    send(board, "download")
    [(name, data)] = sent
    other = Board(letters)
    scene = send(other, "upload", [data], size=len(data))
    assert (other.game.state, scene["players"][1]["role"]) == (
        board.game.state,
        "Expert bot (hard)",
    )
    (tmp_path / name).write_bytes(data)
    assert tycoonkit.load(tmp_path / name).state == board.game.state


@pytest.mark.parametrize(
    ("buffers", "size", "cause"),
    [([b"hello"], 5, "not a saved game"), ([], 0, "empty"), ([], 10**9, "too large")],
)
def test_a_bad_upload_leaves_the_game(buffers, size, cause):
    game = position("CAT")
    board = Board(game)
    assert cause in send(board, "upload", buffers, size=size)["notice"]["text"]
    assert board.game is game


def test_the_score_sheet_and_playing_again():
    game = position("CAT", round_limit=1, rivals=["Z"], money=2)
    board = Board(game, {"Bo": "random"})
    game.play("pass")
    game.play("pass")
    sheet = board._scene["sheet"]
    assert sheet["title"] == "Bo wins"
    assert [row["points"] for row in sheet["rows"]] == [[0, 0, 2, 2], [2, 0, 0, 2]]
    assert [remark["rule"] for remark in sheet["remarks"]] == ["end.stalemate", "end.tie"]
    assert press(board, "Play again")["players"][1]["role"] == "Random bot"
    assert (board.game.players, board.game.rules, board.game.moves) == (
        game.players,
        game.rules,
        (),
    )


def test_a_part_carries_its_boards_name_and_no_scene():
    board = Board(position("CAT"), {1: "greedy"})
    state = board.part("tray").get_state()
    assert state["_board"] == f"IPY_MODEL_{board.model_id}"
    assert "_scene" not in state
    with pytest.raises(ValueError, match="no part called “moat”"):
        board.part("moat")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "Give Board a game"),
        ([letters.Game(2), {"Cy": "greedy"}], "no player or seat 'Cy'"),
        ([letters.Game(2), {1: "clever"}], "no bot called"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        Board(*arguments)


def test_the_small_widgets():
    word, patents = WordInput("quiz"), PatentPicker("J")
    send(word, "write", word="area!")
    send(patents, "type", letter="B")
    assert (word.value, patents.value) == ("AREA", "BJ")
    assert receipt(Receipt(word.value, patents.value)._scene)[-1] == "It pays $8"
    assert "too short" in receipt(Receipt("AT")._scene)[-1]
    assert [card["letter"] for card in Cards("hi")._scene["cards"]] == ["H", "I"]


def test_the_log_follows_an_undo_a_new_name_and_another_language():
    game = letters.Game(["Ada", "Bo"], seed=7)
    board = Board(game)
    for change in (
        lambda: game.play("BOSS"),
        lambda: (game.undo(), game.play("FOB")),
        lambda: setattr(game, "players", ("Cy", "Di")),
        lambda: setattr(board, "language", "zh-TW"),
    ):
        change()
        with speaking(board.language):
            assert [line["text"] for line in send(board, "dismiss")["log"]] == list(
                map(str, game.log)
            )
