"""A board and a replay are observed, linked and laid out like any other widget."""

import pytest
from ipywidgets import IntSlider, Label, dlink, interactive, link
from traitlets import TraitError

from tests.widgets.pages import send
from tests.widgets.visitors import look, move, mover_first, pair, start
from tycoonkit import castles, letters
from tycoonkit.widgets import Board, Classroom, MyGames, PatentPicker, Replay, WordInput


def passed(turns):
    game = letters.Game(2, seed=7)
    for _ in range(turns):
        game.play(letters.Discard(""))
    return game


def test_moves_follow_the_page_and_the_notebook_and_undo():
    game, counts = passed(1), []
    board = Board(game)
    board.observe(lambda change: counts.append(len(change["new"])), "moves")
    send(board, "reveal")
    send(board, "play", move=str(game.moves[0]))
    game.play(game.moves[0])
    game.undo()
    assert counts == [2, 3, 2]
    assert board.moves == game.moves


def test_moves_follow_a_game_that_is_behind_another_screen():
    board = Board(passed(1))
    send(board, "set_up")
    board.game.undo()
    assert board.moves == ()


def test_the_game_can_be_linked_before_there_is_one():
    board, label = Board(letters), Label()
    dlink((board, "game"), (label, "value"), lambda game: game.players[0] if game else "Nobody")
    assert label.value == "Nobody"
    start(board, "", "")
    assert label.value == "Ada"
    with pytest.raises(TraitError, match="read-only"):
        board.game = passed(0)


def test_an_observer_that_fails_is_shown_and_the_move_stands():
    board = Board(passed(1))
    board.observe(lambda _: 1 / 0, "moves")
    board.game.undo()
    assert "ZeroDivisionError" in board._scene["notice"]["cause"]
    assert board._scene["moves"] == 0


def test_a_replays_move_is_linked_both_ways():
    replay, slider = Replay(passed(4), move=1), IntSlider(max=4)
    link((replay, "move"), (slider, "value"))
    send(replay, "step", by=1)
    assert slider.value == 2
    slider.value = 3
    assert replay._scene["count"] == "Move 3 of 4"
    replay.move = -1
    assert (replay.move, slider.value) == (4, 4)
    with pytest.raises(ValueError, match="the moves are 0 to 4"):
        replay.move = 5


@pytest.mark.parametrize("make", [Board, Classroom, Replay, lambda _, **given: MyGames(**given)])
def test_the_layout_goes_to_the_widget(make):
    assert make(castles, layout={"width": "50%"}).layout.width == "50%"


def test_letter_tycoons_inputs_work_in_interact():
    word, patents = WordInput("cat"), PatentPicker()
    shown = interactive(lambda word, held: letters.score(word, held).money, word=word, held=patents)
    send(word, "write", word="quiz")
    send(patents, "type", letter="J")
    assert shown.result == 8  # $2 for four letters, doubled by the Q card and by the J patent
    assert (word._scene["inputLabel"], patents._scene["inputLabel"]) == ("word", "held")


@pytest.mark.parametrize("make", [Board, Replay])
def test_a_saved_notebooks_picture_names_the_players_and_shows_no_hand(make):
    def picture(hand):
        position = letters.Position(hands=[hand, "BCDFGHJ"], pool="XYZ")
        return make(letters.Game(["Ada", "Bo"], seed=1, position=position))._picture()

    assert "Ada to move" in picture("AEIOULM")
    assert picture("AEIOULM") == picture("KNPRSTW")


def test_an_observer_can_answer_a_move_with_a_move():
    game = letters.Game(2, seed=7)
    board, answering = Board(game), 1 - game.to_move

    def answer(_):
        if game.to_move == answering:
            game.play(letters.Discard(""))

    board.observe(answer, "moves")
    game.play(letters.Discard(""))
    assert (len(board.moves), board._scene["moves"], board._scene["notice"]) == (2, 2, None)


def test_moves_follow_another_device_at_a_shared_table(web_app):
    mover, other = mover_first(*pair(letters))
    seen = []
    other.observe(lambda change: seen.append(change["new"]), "moves")
    move(mover)
    look(other)
    assert seen == [mover.moves]
    assert len(mover.moves) == 1
