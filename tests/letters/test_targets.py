"""The house rules that deal target words, and pay for them."""

import json
import pickle
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import tycoonkit
from tests.letters.positions import play, purse
from tycoonkit import letters, teach
from tycoonkit.core import saves
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.letters.components import DECK, in_order, without
from tycoonkit.letters.history import played_words
from tycoonkit.letters.teaching.hints import hints
from tycoonkit.letters.view import offered_play, target_plays
from tycoonkit.words import Lexicon

FIXTURE = Path(__file__).parents[1] / "fixtures" / "game-v3.json"
FOOD = """apple banana bread butter cheese chicken chocolate coffee cookie dumpling hamburger
juice noodle pepper sandwich strawberry vegetable"""
LONG = """accountant apartment basketball bookstore butterfly classroom dangerous difficult
engineer furniture hospital mechanic restaurant scientist umbrella"""
CK = "back black block brick chicken clock duck jacket lucky neck pocket rock sock ticket truck"
DEALING = letters.Rules(deal_targets=True)


def set_out(targets, hands, pool, rules=DEALING, glosses=None, **table):
    position = letters.Position(hands=hands, pool=pool, **table)
    targets = Lexicon(targets.split())
    return letters.Game(
        ["Ada", "Bo"], 1, rules=rules, targets=targets, glosses=glosses, position=position
    )


def with_bonus(targets, hand, pool="VVX", **table):
    return set_out(targets, [hand], pool, letters.Rules(target_bonus=2), **table)


def unit(words, seed, players=4, **options):
    rules = replace(DEALING, **options)
    return letters.Game(players, seed, rules=rules, targets=Lexicon(words.split()).inflected())


def turns(game, bot):
    """Plays to the end, and gives the view as each turn begins."""
    rng = Random(game.seed)
    while not game.over:
        view = game.view(game.to_move)
        if view.phase == "act" and not view.swapped:
            yield view
        game.play(letters.BOTS[bot](view, rng) if bot else letters.Pass())


@pytest.mark.rule("targets.deal")
def test_only_the_missing_cards_come_and_only_to_the_hand():
    game = set_out("orange", ["ACHLSTU", "BDDFFII"], "EOR")
    state = game.state
    assert state.offer == ("ORANGE", "GN", 2, "", False, False)
    assert (state.pool, state.hands[1], len(state.hands[0])) == ("EOR", "BDDFFII", 7)
    assert [str(line) for line in game.log] == [
        "Ada exchanges 2 cards with the deck, and can spell a target word."
    ]
    assert purse(play(game, "ORANGE")) == (4, 1)


def test_a_hand_that_spells_a_new_target_is_left_alone():
    game = set_out("cat zebra", ["ACHLSTU"], "VVW")
    assert (game.state.hands[0], game.state.offer.word, game.log) == ("ACHLSTU", "CAT", ())


def test_the_pool_changes_only_as_far_as_a_long_word_needs():
    game = set_out("dangerous", ["ADEGNOR", "BCFFHII"], "SVW")  # nine letters, and no U
    assert (game.state.hands[0], game.state.pool) == ("ADEGNOR", "SUW")
    assert str(game.log[0]) == "For a long target word, the pool gets U from the deck."


def test_a_word_that_lies_in_the_pool_gets_its_card_from_the_hand():
    assert purse(play(set_out("egg", ["ACHLSTU", "BDDFFII"], "EGG"), "EGG")) == (1, 0)


def test_a_scarce_card_in_the_pool_is_not_asked_of_a_rival():
    # ZIP lies in the pool, and the only Z with it.
    game = set_out("zip zoo zap zebra zero zone", ["BCDFGHL", "BCDFGHL"], "IPZ")
    play(game, *["pass"] * 12)
    assert all(state.offer for state in game.timeline.states)


def test_a_card_that_a_rival_holds_is_not_taken():
    game = set_out("milk", ["ACHLSTU", "BDDFFIK"], "EOR")
    assert (game.state.hands, game.state.offer) == (("ACHLSTU", "BDDFFIK"), None)
    assert play(game, "pass").state.offer.word == "MILK"


def test_a_rival_gives_up_a_scarce_letter_that_the_whole_unit_needs():
    game = set_out("back duck lock neck rock sock", ["ACHLSTU", "BDDFFIK"], "EOR")
    mine, rivals = game.state.hands
    assert ("K" in mine, "K" in rivals, len(rivals)) == (True, False, 7)
    assert without("BDDFFI", rivals) == ""
    assert str(game.log[0]).startswith("A rival gives up a card that the target words need")


def test_a_rival_gives_up_a_card_if_every_word_of_a_unit_is_blocked():
    game = set_out("jam jet box fox zoo zip", ["ACHLSTU", "BDDFJXZ"], "EOR")
    assert game.state.offer.from_rival
    assert len(without("JXZ", game.state.hands[1])) == 1
    play(game, game.state.offer.word)


def test_a_discarded_card_comes_by_way_of_a_shuffle():
    game = set_out("milk", ["ACHLSTU", "BDDFFII"], "EOR", deck_size=1, top="V")
    assert (game.state.discards, len(game.state.deck)) == ("", 102 - 17)
    assert str(game.log[0]) == "The discards are shuffled back into the deck."


def test_a_forbidden_word_is_not_dealt_and_a_swap_deals_nothing():
    game = set_out("cat dog", ["ACHLSTU", "BDDFFII"], "VVW", patents=["Q"], top="X")
    play(game, "swap C", letters.Overrule("DOG", False))
    assert offered_play(game.view(0)) is None
    assert play(game, "pass").state.offer.word == "CAT"


def test_rivals_learn_neither_the_word_nor_the_cards():
    game = set_out("orange", ["ACHLSTU", "BDDFFII"], "EOR")
    assert game.view(1).offer == game.view().offer == ("", "", 2, "", False, False)
    assert game.view(1).imagine(Random(0)).state.met == ()
    assert game.view(0).imagine(Random(0)).view(0) == game.view(0)


@pytest.mark.parametrize("words", [FOOD, LONG, CK], ids=["food", "long", "ck"])
@pytest.mark.parametrize("bot", [None, "gentle", "expert"])
def test_four_rounds_offer_many_listed_words_and_lose_no_card(words, bot):
    for seed in range(4):
        game = unit(words, seed, round_limit=4, target_bonus=2, judge="challenge")
        views = list(turns(game, bot))
        assert sum(bool(target_plays(view)) for view in views) >= 0.9 * len(views)
        offered = {view.offer.word.lower() for view in views if view.offer}
        assert len(offered) >= 9
        assert offered <= set(words.split())
        for state in game.timeline.states:
            laid = "".join(word.cards for word in state.laid)
            cards = "".join(state.hands) + state.pool + state.deck + state.discards + laid
            assert in_order(cards) == DECK
        assert sum(line.points for line in game.log) <= sum(game.scores)


def test_a_word_that_ends_the_turn_by_itself_is_followed_by_a_deal():
    # It empties the hand, and Bo owns every patent that it could buy.
    game = set_out("dolphin cat", ["DHILNOP", "BDEFFIU"], "VVW", patents=["", "DHILNOP"])
    assert (play(game, "DOLPHIN").to_move, game.state.offer.word) == (1, "CAT")


def test_undo_brings_the_same_exchange_again():
    game = play(unit(FOOD, 3), "pass")
    dealt = game.state
    game.undo()
    assert play(game, "pass").state == dealt


def test_the_listed_words_are_dealt_even_if_one_is_a_form_of_another():
    game = letters.Game(2, 1, **ClassList(Lexicon(["go", "went"])).arguments())
    assert game.state.offer.word == "WENT"
    assert "1 target word can never be dealt: GO." in map(str, game.log)
    assert letters.Game(2, 1, **game.engine.arguments()).state == game.state


def test_a_unit_of_verb_forms_is_dealt_whole():
    words = "eat eats ate eaten eating sing sings sang sung singing write writes wrote written"
    targets = Lexicon([*words.split(), "writing"])
    game = letters.Game(4, 1, rules=replace(DEALING, round_limit=4), targets=targets)
    assert len({view.offer.word for view in turns(game, "greedy") if view.offer}) >= 9


def test_a_word_outside_the_dictionary_is_named_unless_it_is_added():
    monday = Lexicon(["monday"])
    assert list(letters.undealable(monday)) == ["monday"]
    assert not letters.undealable(monday, Lexicon.default().with_words(monday))
    assert not ClassList(monday).never_dealt
    with pytest.raises(TypeError, match="Lexicon"):
        letters.undealable(monday, ["monday"])


def test_with_no_targets_the_rules_change_nothing():
    rules = letters.Rules(deal_targets=True, target_bonus=2)
    games = letters.Game(2, 5, rules=rules), letters.Game(2, 5)
    assert len({play(game, "pass", "pass").state for game in games}) == 1


def test_words_that_can_never_be_dealt_are_named_with_the_reason():
    words = ["rice", "Pizza", "go", "ice cream", "firefighter", "zorb"]
    found = letters.undealable(words, Lexicon.default())
    assert {word: str(reason) for word, reason in found.items()} == {
        "Pizza": "It needs 2 Z cards, and the deck has 1.",
        "go": "A word has at least three letters.",
        "ice cream": "The cards have only the letters A to Z.",
        "firefighter": "It has 11 letters, and a hand and the pool have ten.",
        "zorb": "It is not in the game’s dictionary.",
    }


@pytest.mark.parametrize("bonus", [-1, 101, 1.5, True, "2"])
def test_a_bonus_is_a_small_whole_number(bonus):
    with pytest.raises(ValueError, match="whole number from 0 to 100"):
        letters.Rules(target_bonus=bonus)


@pytest.mark.rule("targets.bonus")
def test_the_bonus_is_a_line_of_the_receipt_that_no_doubler_touches():
    rules = letters.Rules(target_bonus=2)
    pay = letters.score("QUIZ", "J", rules=rules, targets=Lexicon(["quiz"]))
    assert pay.money == 2 * 2 * 2 + 2
    assert (pay.lines[-1].rule, pay.lines[-1].money) == ("targets.bonus", 2)
    assert sum(line.money for line in pay.lines) == pay.money


def test_each_of_two_words_earns_its_bonus_in_the_purse_the_log_and_the_report():
    game = play(with_bonus("cat dog", "ACDGOTU", patents=["V"]), "CAT DOG")
    assert purse(game) == (6, 0)
    assert [line.points for line in game.log] == [2, 2, 2]
    assert str(game.log[1]) == "Ada earns a bonus of $2 for the target word CAT."
    assert played_words(game)[0].pay.money == 6
    assert letters.WordReport(game).csv().decode().count(",3,0,") == 2


def test_the_solver_and_the_bots_count_the_bonus():
    game = with_bonus("cat", "ACHTUUI")  # CHAT pays $2, and CAT $1 and $2
    best = game.view(0).best_plays(1)
    assert (best[0].words, best[0].money) == (("CAT",), 3)
    words = Lexicon(["cat", "chat"])
    assert (
        letters.best_plays("ACHT", "", "", words, 1, rules=game.rules, targets=game.targets) == best
    )
    assert letters.BOTS["greedy"](game.view(0), Random(0)).words == ("CAT",)


@pytest.mark.parametrize("bot", ["expert", "master"])
def test_the_strong_bots_take_a_large_bonus_even_outside_their_vocabulary(bot):
    rules = letters.Rules(target_bonus=20, vocabulary="starter")
    game = set_out("tarn", ["AELNPST"], "RVW", rules)
    assert letters.BOTS[bot](game.view(0), Random(0)).words == ("TARN",)


def test_a_bot_leaves_a_rare_form_of_a_target_that_it_knows():
    rules = letters.Rules(target_bonus=20, vocabulary="school")
    game = set_out("rice riced", ["CDEIRUU"], "VVX", rules)
    assert letters.BOTS["greedy"](game.view(0), Random(0)).words == ("RICE",)


def test_a_review_names_the_missed_bonus():
    [turn] = teach.review(play(with_bonus("cat", "ACHTUUI"), "HUT"), 0).turns
    assert (turn.played.worth, turn.best.worth) == (1, 3)
    assert "A target word earns $2 more." in map(str, turn.missed)


def test_a_hint_for_a_target_begins_with_its_meaning():
    game = with_bonus("cat", "ACHTUUI", glosses={"cat": "貓"})
    assert [str(hint.sentence) for hint in hints(game.view(0))] == [
        "Its meaning (from the list): 貓 — a target word, worth $3.",
        "Look for 3 letters, starting with C.",
        "Try CAT, for $3.",
    ]
    first = hints(with_bonus("cat", "ACHTUUI").view(0))[0]
    assert str(first.sentence).startswith("Its meaning (noun): ")


def test_a_puzzle_keeps_its_cards_and_the_boxs_pay():
    puzzle = next(teach.puzzles(letters, **ClassList(Lexicon(FOOD.split())).arguments()))
    assert (puzzle.game.rules.deal_targets, puzzle.game.rules.target_bonus) == (False, 0)
    assert (
        puzzle.answer.money
        == letters.score(puzzle.answer.words[0], puzzle.game.view(0).patents).money
    )


def test_a_save_replays_without_todays_word_list_or_inflections(monkeypatch):
    game = unit(FOOD, 7, round_limit=3, target_bonus=2)
    list(turns(game, "greedy"))
    document = json.loads(game.engine.encode())
    document["setup"]["lexicon"] = {"words": "other"}
    monkeypatch.setattr("tycoonkit.words.inflections._table", dict)
    for twin in (saves.decode(json.dumps(document).encode()), pickle.loads(pickle.dumps(game))):
        assert (twin.timeline.states, twin.log) == (game.timeline.states, game.log)


def test_version_3_opens_to_the_same_game():
    game = tycoonkit.load(FIXTURE)
    assert game.engine.encode() == FIXTURE.read_bytes()
    assert (game.over, game.scores) == (True, (60, 58, 47))


def test_a_game_without_these_rules_saves_as_version_1():
    document = json.loads(letters.Game(2, 1, targets=Lexicon(["cat"])).engine.encode())
    assert document["version"] == 1
    assert not {"listed", "deal_targets", "target_bonus"} & {
        *document["setup"],
        *document["setup"]["rules"],
    }


@pytest.mark.parametrize("listed", [None, {}, {"dealt": "FIREFIGHTER", "never": ""}, {"dealt": 1}])
def test_a_damaged_list_of_words_to_deal_is_refused(listed):
    document = json.loads(FIXTURE.read_bytes())
    document["setup"]["listed"] = listed
    with pytest.raises(tycoonkit.BadFile, match="damaged"):
        saves.decode(json.dumps(document).encode())
