"""The house rules for target words, on the teacher's page and on the board."""

import pytest

from tests.letters.test_targets import set_out
from tests.widgets.pages import keys, receipt, send
from tests.widgets.test_class import linked, seated
from tests.widgets.test_classroom import FIXTURE, KEPT, give, opened
from tests.widgets.test_shared import open_class
from tycoonkit import letters
from tycoonkit.widgets import Board

BOTH = letters.Rules(deal_targets=True, target_bonus=2)


def using(words, typed):
    give(words, typed)
    send(words, "accept")
    return words


def test_target_words_start_with_both_rules_and_other_uses_have_neither():
    words = using(opened(), "goose\nriver")
    assert words.arguments["rules"] == BOTH
    assert send(words, "mode", use="added")["list"]["targetRules"] is None
    assert "rules" not in words.arguments


def test_the_teacher_switches_them_off_and_the_browser_remembers():
    words = using(opened(), "goose\nriver")
    send(words, "deal_targets", on=False)
    send(words, "target_bonus", money=0)
    assert "rules" not in opened(words.kept[-1]).arguments


def test_stored_lists_keep_their_rules():
    second = opened(FIXTURE.with_name("class-list-v2.json").read_text(encoding="utf-8"))
    assert second.arguments["rules"] == letters.Rules(deal_targets=True, target_bonus=3)
    first = opened(KEPT.replace('"only"', '"targets"'))
    assert first.arguments["rules"] == letters.Rules(vocabulary="basic")
    assert using(first, "apple").arguments["rules"].deal_targets


def test_words_that_can_never_be_dealt_are_named_before_the_list_is_used():
    assert give(opened(), "rice\npepper")["list"]["targetRules"]["neverDealt"] == {
        "title": "1 word can never be dealt.",
        "lines": ["“pepper”: It needs 3 P cards, and the deck has 2."],
    }


@pytest.mark.usefixtures("web_app")
def test_words_given_to_an_open_class_are_dealt_at_its_tables():
    teacher = open_class(pupils=2)
    using(linked(teacher), "orange\nnoodle")
    ada, bo = seated(teacher, "Ada", "Bo")
    assert (ada.game.rules.deal_targets, ada.game.rules.target_bonus) == (True, 2)
    assert ada.game.state == bo.game.state
    assert ada.game.state.offer.word in ("ORANGE", "NOODLE")


def test_the_board_gives_the_clue_shows_the_exchange_and_pays_the_bonus():
    game = set_out("orange", ["ACHLSTU", "BDDFFII"], "EOR", BOTH, glosses={"orange": "柳橙"})
    board = Board(game, {"Bo": "greedy"})
    shown = send(board, "sort")["position"]
    assert shown["clue"] == (
        "You can spell a target word of 6 letters. Its meaning (from the list): 柳橙"
    )
    assert shown["verdict"]["text"] == "2 cards were exchanged for new ones."
    assert [card["letter"] for card in shown["hand"] if card.get("tag")] == ["G", "N"]
    assert "Bonus for a target word" in str(receipt(keys(board, "ORANGE")))
