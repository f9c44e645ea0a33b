import pytest

from tests.letters.positions import adjust, play, position, purse, refusal
from tycoonkit.letters.state import Holdings


def table(*args, **options):
    return position(*args, rivals=["T", ""], judge="challenge", **options)


@pytest.mark.rule("challenge.who")
def test_rivals_are_asked_clockwise_and_the_first_to_challenge_has_it():
    game = play(table("CAT"), "CAT")
    assert (game.to_move, purse(game)) == (1, (0, 0))
    assert refusal(game, "discard")[0] == "challenge.who"
    assert play(game, "pass").to_move == 2
    game.undo()
    assert play(game, "challenge").to_move == 0


def test_an_unchallenged_non_word_scores():
    game = play(table("TCAB"), "TCAB", "pass", "pass")
    assert (purse(game), purse(game, 1)) == ((2, 0), (1, 0))


def test_the_referee_leaves_no_window():
    assert refusal(play(position("CAT"), "CAT"), "challenge")[0] == "challenge.who"


@pytest.mark.rule("challenge.word-stands")
def test_a_wrong_challenger_pays_the_speller():
    game = adjust(table("CAT"), holdings=(Holdings(), Holdings(), Holdings(money=5)))
    play(game, "CAT", "pass", "challenge")
    assert (purse(game), purse(game, 2)) == ((2, 0), (4, 0))


def test_the_bank_pays_for_a_penniless_challenger_who_keeps_their_royalty():
    game = play(table("CAT"), "CAT", "challenge")
    assert (purse(game), purse(game, 1)) == ((2, 0), (1, 0))


@pytest.mark.rule("challenge.word-falls")
def test_a_fallen_word_goes_back_and_costs_one_card():
    game = play(table("CABDHIK", "TUU", top="Z"), "TCAB", "challenge")
    assert (game.state.hands[0], game.state.pool) == ("ABCDHIK", "TUU")
    assert [purse(game, seat) for seat in range(3)] == [(0, 0)] * 3
    for move in ("discard", "discard AB", "pass", "CAT"):
        assert refusal(game, move)[0] == "challenge.word-falls"
    game.play("discard K")
    assert (game.state.hands[0], game.to_move) == ("ABCDHIZ", 1)


def test_one_bad_word_voids_both():
    game = play(table("CATDOGB", patents="V"), "CAT DGO", "challenge")
    assert (purse(game), game.state.hands[0]) == ((0, 0), "ABCDGOT")


def test_an_overruling_decides_a_challenge():
    assert purse(play(table("TCAB"), "TCAB", "allow TCAB", "challenge")) == (3, 0)
    assert purse(play(table("CAT"), "CAT", "forbid CAT", "challenge")) == (0, 0)


def test_the_log_tells_a_challenge_and_then_the_pay():
    game = play(table("CAT"), "CAT", "challenge")
    assert [str(line) for line in game.log[-4:]] == [
        "Ada lays CAT.",
        "Bo challenges CAT, and is wrong. The bank pays Ada $1.",
        "Ada spells CAT for $1.",
        "Bo earns $1 in royalties on T.",
    ]
