import pytest

from tests.definitions import definitions_cache, no_corpora  # noqa: F401
from tests.letters.positions import position
from tests.widgets.pages import controller, keys, press, send
from tycoonkit import letters
from tycoonkit.widgets import Board
from tycoonkit.words import Definitions, Lexicon


@pytest.mark.usefixtures("no_corpora")
def test_an_everyday_word_needs_no_download():
    board = Board(position("KITES"), {1: "greedy"}, language="zh-TW")
    keys(board, "KITES")
    scene = send(board, "confirm")["position"]
    [played] = scene["latest"]
    assert (played["pronunciation"], played["source"], scene["preparing"]) == (
        "[kaɪts]",
        None,
        None,
    )
    assert played["senses"][0]["definition"].startswith("風箏 — ")
    assert "kite" in played["senses"][0]["example"]
    assert "風箏" in letters.WordReport(board.game, Definitions()).html()


def test_a_rarer_word_is_marked_as_from_a_general_dictionary(definitions_cache, monkeypatch):  # noqa: F811
    monkeypatch.setenv("TYCOONKIT_CACHE", str(definitions_cache))
    board = Board(position("AUK"), {1: "greedy"})
    keys(board, "AUK")
    assert send(board, "confirm")["position"]["latest"][0]["source"] == "general dictionary"


def test_hints_go_from_worth_to_outline_to_meaning_to_the_word():
    board = Board(position("APPLE", words=["apple"]), {1: "greedy"})
    worth, outline, meaning, word = (press(board, "Hint")["position"]["hint"] for _ in range(4))
    assert (worth, outline) == ("There is a word worth $3.", "Look for 5 letters, starting with A.")
    assert meaning == "Its meaning (noun): a round fruit with red or green skin"
    assert word == "Try APPLE, for $3."


def test_a_clue_does_not_hold_its_own_word():
    board = Board(position("CATS", words=["cats"]), {1: "greedy"})
    *_, meaning = (press(board, "Hint")["position"]["hint"] for _ in range(3))
    assert "as a pet" in meaning
    assert " cats" not in meaning


def test_no_meaning_gives_away_a_challenge():
    board = Board(position("CAT", judge="challenge"), {1: "greedy"})
    assert "entries" not in keys(board, "CAT")["receipt"]
    assert press(board, "Play CAT")["position"]["latest"] == []
    board.game.play("pass")
    assert "as a pet" in controller(board)["latest"][0]["senses"][0]["definition"]


@pytest.mark.usefixtures("no_corpora")
def test_without_the_data_play_goes_on_and_a_target_is_still_marked():
    start = letters.Position(hands=["AUK"])
    board = Board(letters.Game(2, position=start, targets=Lexicon(["auk"])), {1: "greedy"})
    assert keys(board, "AUK")["verdict"]["text"] == "Good for $1. A target word!"
    scene = press(board, "Play AUK")["position"]
    assert (scene["latest"][0]["target"], scene["latest"][0]["senses"]) == ("target word", [])
    assert scene["preparing"]["text"] == "Rarer words’ meanings need a download, once."


def test_a_teachers_meaning_comes_first_and_serves_as_the_clue():
    start, words = letters.Position(hands=["GEESVVW"], pool="EFF"), Lexicon(["geese"])
    game = letters.Game(2, position=start, lexicon=words, glosses={"Goose": "鵝"})
    board = Board(game, {1: "greedy"})
    *_, clue = (press(board, "Hint")["position"]["hint"] for _ in range(3))
    assert clue == "It is a form of a word that means (from the list): 鵝"
    game.play("GEESE")
    assert "鵝" in letters.WordReport(game).html()
