from random import Random

import pytest

from tests.letters.positions import play, position
from tycoonkit import letters, simulate
from tycoonkit.words import Lexicon


def choice(bot, game):
    return str(letters.BOTS[bot](game.view(game.to_move), Random(0)))


@pytest.mark.parametrize("bot", letters.BOTS)
@pytest.mark.parametrize("vocabulary", ["basic", "familiar"])
def test_bots_keep_to_their_vocabulary(bot, vocabulary):
    game, rng = letters.Game(2, seed=5, rules=letters.Rules(vocabulary=vocabulary)), Random(5)
    while not game.over:
        game.play(letters.BOTS[bot](game.view(game.to_move), rng))
    words = [word for move in game.moves if isinstance(move, letters.Spell) for word in move.words]
    assert len(words) > 10
    assert all(word in Lexicon.default().vocabulary(vocabulary) for word in words)


@pytest.mark.parametrize("bot", letters.BOTS)
def test_bots_and_hints_never_swear(bot):
    game = position("SHIT", words=["shit"], vocabulary="all")
    assert choice(bot, game).startswith("discard")
    assert game.view(0).best_plays() == []


def test_greedy_takes_the_best_pay_and_the_dearest_patent():
    game = position("PLANT", money=4, words=["plan", "plant"])
    assert choice("greedy", game) == "spell PLANT"
    assert choice("greedy", play(game, "PLANT")) == "buy N"


def test_expert_buys_a_power_before_a_dearer_patent():
    assert choice("expert", play(position("JOKER", money=9), "JOKER")) == "buy J"


def test_expert_avoids_paying_royalties():
    game = position("TREELMP", "AUU", rivals=["ERT"], words=["tree", "lamp"])
    assert choice("expert", game) == "spell L(A)MP"


@pytest.mark.parametrize("bot", ["greedy", "expert"])
def test_bots_challenge_nonsense_only(bot):
    assert choice(bot, play(position("CAT", judge="challenge"), "TCA")) == "challenge"
    assert choice(bot, play(position("CAT", judge="challenge"), "CAT")) == "pass"


def test_the_levels_are_in_order():
    assert simulate(letters, ["expert", "greedy"], games=20).win_rates[0] >= 0.75
    assert simulate(letters, ["greedy", "random"], games=6).win_rates[0] >= 0.8
