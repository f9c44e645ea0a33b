"""What Letter Tycoon's decisions cost, and why."""

from copy import copy
from random import Random

import pytest

from tests.letters.positions import adjust, play, position
from tycoonkit import letters, teach
from tycoonkit.core.chance import Chance
from tycoonkit.core.text import speaking
from tycoonkit.letters.components import in_order
from tycoonkit.letters.state import Holdings
from tycoonkit.words import Lexicon


def decisions(game, *moves, seat=0):
    return teach.analyse(play(game, *moves), seat).decisions


def last_turn(game):
    """Ada's is the last turn of the game, so a move is worth just what it pays."""
    return adjust(game, last_round=True, first=1)


def finished(bot, players=2, **options):
    rng, game = Random(1), letters.Game(players, 1, **options)
    while not game.over:
        game.play(game.engine.bot_move(letters.BOTS[bot], rng))
    return game


def test_a_short_word_costs_the_pay_that_it_missed():
    game = last_turn(position("CASTLEV", words=["cat", "castle"]))
    [word] = decisions(game, "CAT")
    assert (word.kind, word.best.words) == ("word", ("CASTLE",))
    assert word.loss == pytest.approx(5 - 1, abs=0.3)
    assert str(word.reason).startswith("It pays only $1")
    assert "Playing CASTLE pays $4 and 1 stock" in str(word.reason)


@pytest.mark.parametrize("rivals", [[""], ["", "", ""]])
def test_the_last_of_a_fixed_number_of_rounds_is_costed_by_its_pay(rivals):
    game = position("CASTLEV", rivals=rivals, words=["cat", "castle"], round_limit=1)
    assert decisions(game, "CAT")[0].loss == 5 - 1


def test_no_decision_of_a_short_game_costs_more_than_its_patents_could_earn():
    """J, the best power, adds about 5 points to each of the three words that can follow."""
    rng, game = Random(5), letters.Game(4, 5, rules=letters.Rules(round_limit=4))
    while not game.over:
        game.play(game.engine.bot_move(letters.BOTS["expert"], rng))
    assert max(it.loss for it in teach.analyse(game, 0).decisions) < 3 * 5 + 3


def test_royalties_count_against_a_word():
    game = last_turn(position("SEESCAT", rivals=["ES"], words=["sees", "cat"]))
    [word] = decisions(game, "SEES")
    assert word.loss == pytest.approx((1 - 0) - (2 - 4), abs=0.3)
    assert "It hands over $4 in royalties" in str(word.reason)


def test_no_word_costs_the_whole_pay():
    [word] = decisions(last_turn(position("CASTLEV", words=["castle"])), "discard V")
    assert word.loss == pytest.approx(5, abs=0.3)
    assert str(word.played_name) == "no word, and discard V"


def test_a_patent_that_is_not_bought_is_charged_to_the_purchase_and_not_to_the_word():
    word, patent = decisions(position("JOKERVV", words=["joker"]), "JOKER", "pass")
    assert (word.loss, patent.kind, patent.best) == (0, "patent", letters.Buy("J"))
    assert patent.loss > 5
    assert "The J patent doubles a word that is at least half vowels" in str(patent.reason)


def test_a_patent_that_is_missed_twice_is_studied_once():
    game = position("CATJOKE", top="CAT", words=["cat", "jacket"])
    analysis = teach.analyse(play(game, "CAT", "pass", "pass", "CAT"), 0)
    missed = [it for it in analysis.mistakes if it.kind == "word"]
    assert [it.theme for it in missed] == ["J", "J"]
    assert [it in analysis.dearest for it in missed] == [True, False]
    assert f"The same mistake came up in {missed[1].name}." in analysis._repr_html_()


def test_keeping_a_dull_hand_forgoes_the_powers_in_the_deck():
    discard = decisions(position("CATDGOU", words=["cat"]), "CAT", "pass")[-1]
    assert str(discard.reason).startswith("It draws too few cards, when a new one may bring a")
    assert "keeps" not in str(discard.again().hints[0])


def test_ending_a_game_that_is_lost_is_a_mistake_only_of_the_purchase():
    game = position("CATVVWW", words=["cat"])
    # Patents of $41, $8 and CAT's $1 make 50 points. T's $8 take the patents past the goal.
    adjust(game, holdings=(Holdings(8, 0, "AEIOSU"), Holdings(56)), first=1)
    patent = decisions(game, "CAT", "buy T")[1]
    assert patent.loss
    assert str(patent.reason).startswith("Buying T starts the last round, while you are 6 points")


def test_ending_a_game_that_is_won_is_no_mistake_though_the_lead_would_have_grown():
    game = position("CATVVWW", words=["cat"])
    adjust(game, holdings=(Holdings(30, 20, "ABEIJOS"), Holdings(20)), first=1)
    patent = decisions(game, "CAT", "buy T")[1]
    assert (patent.kind, patent.loss) == ("patent", 0)


def test_throwing_away_a_power_for_sale():
    game = position("CATJEAR", words=["cat"])
    discard = decisions(game, "CAT", "discard J")[-1]
    assert (discard.kind, "J" in discard.best.cards) == ("discard", False)
    assert str(discard.reason).startswith("It throws away J, whose patent doubles")


def test_a_bluff_costs_the_same_whether_or_not_it_is_called():
    game = last_turn(position("CASTLEV", words=["castle"], judge="challenge"))
    [called, penalty] = decisions(copy(game), "CLAVETS", "challenge", "discard V")
    assert called.loss == decisions(game, "CLAVETS", "pass")[0].loss == pytest.approx(5, abs=0.3)
    assert str(called.reason).startswith("CLAVETS does not count")
    assert (penalty.kind, penalty.loss) == ("discard", 0)


@pytest.mark.parametrize(
    ("word", "answer", "loss"),
    [
        ("CASTLE", "challenge", 2),  # $1 from Bo to Ada
        ("CASTLE", "pass", 0),
        ("CLEAT", "challenge", 0),  # it counts, but is beyond the vocabulary
        ("CLATES", "pass", 0),  # and this could be as rare
        ("TCVSLA", "pass", 5),  # but not this
        ("TCVSLA", "challenge", 0),
    ],
)
def test_a_challenge_is_judged_only_where_it_is_fair_to_know(word, answer, loss):
    game = last_turn(position("CASTLEV", judge="challenge", vocabulary=Lexicon(["castle"])))
    adjust(game, holdings=(Holdings(), Holdings(3)))
    [challenge] = decisions(game, word, answer, seat=1)
    assert (challenge.kind, challenge.loss) == ("challenge", pytest.approx(loss, abs=0.3))


def test_nobody_is_blamed_for_a_word_beyond_the_vocabulary_or_for_finding_one():
    game = last_turn(position("CASTLEV", vocabulary=Lexicon(["cat"])))
    assert decisions(copy(game), "CAT")[0].loss == 0
    [rare] = decisions(game, "CASTLE")
    assert (rare.loss, rare.best) == (0, rare.played)
    assert rare.candidates[0].value == pytest.approx(4, abs=0.3)


def test_a_target_bonus_counts():
    game = letters.Game(
        2,
        0,
        lexicon=Lexicon(["cat", "castle"]),
        targets=Lexicon(["cat"]),
        rules=letters.Rules(target_bonus=10),
        position=letters.Position(hands=["CASTLEV"], pool="WWV", first=1),
    )
    [word] = decisions(last_turn(game), "CASTLE")
    assert word.loss == pytest.approx(11 - 5, abs=0.3)
    assert "with the bonus for a target word" in str(word.reason)


def test_an_overruling_is_no_decision_and_its_word_counts():
    game = last_turn(position("CASTLEV", words=["cat"]))
    [word] = decisions(game, "allow CLAVETS", "CLAVETS")
    assert (word.at, word.loss) == (1, 0)
    with pytest.raises(ValueError, match="the table’s decision"):
        teach.candidates(word.game, "forbid CAT")


def test_hidden_cards_change_nothing():
    for decision in teach.analyse(finished("greedy"), 0).decisions[:6]:
        game, state = decision.game, decision.game.state
        hidden = (state.hands[1] + state.deck)[::-1]
        hands = (state.hands[0], in_order(hidden[:7]))
        adjust(game, hands=hands, deck=hidden[7:], chance=Chance(99))
        game.seed = 99
        assert teach.candidates(game, decision.played) == decision.candidates


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (2, letters.Rules(round_limit=12, q_swaps_pool=True)),
        (3, letters.Rules(round_limit=6, judge="challenge", doubling="once")),
        (5, letters.Rules(round_limit=4, vocabulary="starter", deal_targets=True, target_bonus=2)),
    ],
)
def test_every_decision_of_a_wild_game_can_be_read_and_put_right(players, rules):
    start = letters.Position(patents=["QVX"], money=[9])
    targets = Lexicon(["kite", "apple", "river"])
    game = finished("random", players, rules=rules, position=start, targets=targets)
    analysis = teach.analyse(game, 0)
    assert sum(analysis.costs.values()) == pytest.approx(sum(it.loss for it in analysis.decisions))
    assert analysis.mistakes
    for decision in analysis.decisions:
        assert decision.loss == 0 or decision.loss > decision.noise
        assert decision.candidates[0].move == decision.best
        assert teach.Attempt(decision.again()).play(decision.best).stars == 3
        english = str(decision.reason)
        with speaking("zh-TW"):
            assert str(decision.reason) != english
