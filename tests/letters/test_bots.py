import pickle
from collections import Counter
from copy import copy
from random import Random

import pytest

from tests.conformance.games import letter_cards, redeal_letters
from tests.letters.positions import adjust, play, position
from tycoonkit import letters, simulate, teach
from tycoonkit.letters.bots.master import master
from tycoonkit.letters.components import DECK
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.teaching.hints import hints
from tycoonkit.words import Lexicon


def choice(bot, game):
    return str(letters.BOTS[bot](game.view(game.to_move), Random(0)))


@pytest.mark.parametrize("bot", letters.BOTS)
@pytest.mark.parametrize("vocabulary", ["starter", "basic", "familiar"])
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
    assert simulate(letters, ["greedy", "gentle"], games=6).win_rates[0] >= 0.8
    assert simulate(letters, ["gentle", "novice"], games=6).win_rates[0] >= 0.8


def reason(bot, game):
    view = game.view(game.to_move)
    return str(letters.BOTS[bot].why(view, letters.BOTS[bot](view, Random(0))))


def test_expert_gives_up_pay_for_a_power_and_says_so():
    game = position("JAMPLNT", money=2, words=["jam", "plant"])
    assert reason("expert", game) == "Playing JAM pays less than PLANT, but can buy the J patent."
    assert reason("greedy", game) == (
        "Playing PLANT pays $3, and no word that the bot knows pays more."
    )


def test_expert_names_royalties_when_they_decide():
    game = position("TREESMP", "ALU", "B", rivals=["ERTS"], words=["trees", "lamp"])
    assert reason("expert", game).endswith("pays less than TREES, but gives fewer royalties.")


def test_expert_takes_a_good_letter_from_the_pool_and_keeps_its_own():
    assert choice("expert", position("CATS", "S", words=["cats"])) == "spell CAT(S)"


def test_expert_keeps_a_power_card_only_while_its_patent_is_for_sale():
    assert "J" not in choice("expert", play(position("CATJ", words=["cat"]), "CAT"))
    assert "J" in choice("expert", play(position("CATJ", rivals=["J"], words=["cat"]), "CAT"))


@pytest.mark.parametrize(("rival_money", "move"), [(0, "buy C"), (90, "pass")])
def test_expert_ends_the_game_only_when_ahead(rival_money, move):
    game = position("CAT", words=["cat"])
    adjust(game, holdings=(Holdings(2, 0, "AEOTHL"), Holdings(rival_money)))  # $42 of $45
    assert choice("expert", play(game, "CAT")) == move
    [hint] = hints(game.view(0))
    assert (str(hint.move), str(hint[0])) == (move, reason("expert", game))


def test_expert_lets_nonsense_stand_that_pays_it_more_than_the_speller():
    game = play(position("CAT", rivals=["ACT"], judge="challenge"), "TCA")
    assert choice("expert", game) == "pass"


def test_master_finds_the_word_that_wins_the_last_turn():
    # Bo leads 18 to 17. STREET makes it 22 all, and Bo wins the tie; LAMP wins by 19 to 18.
    game = position("STREETM", "ALP", rivals=["", ""], words=["street", "lamp"], round_limit=1)
    adjust(game, first=1, holdings=(Holdings(0, 17), Holdings(0, 0, "ET"), Holdings()))
    assert choice("expert", game) == "spell STREET"
    assert master(game.view(0), Random(0)).words == ("LAMP",)


def test_master_repeats_itself_for_a_seed():
    views = [letters.Game(2, seed).view(letters.Game(2, seed).to_move) for seed in range(4)]
    first, second = ([master(view, Random(1)) for view in views] for _ in range(2))
    assert first == second


@pytest.mark.parametrize("name", [name for name in letters.BOTS if name != "random"])
def test_every_move_has_a_whole_sentence_for_a_reason(name):
    game, rng = letters.Game(3, seed=3, rules=letters.Rules(judge="challenge")), Random(3)
    bot = pickle.loads(pickle.dumps(letters.BOTS[name]))
    while not game.over:
        view = game.view(game.to_move)
        move = bot(view, rng)
        sentence = str(bot.why(view, move))
        assert sentence.endswith(".")
        assert "{" not in sentence
        game.play(move)


def test_one_bot_can_have_its_own_vocabulary():
    view = position("QUINCES", vocabulary="basic").view(0)
    scholar = pickle.loads(pickle.dumps(letters.with_vocabulary("greedy", "all")))
    word = scholar(view, Random(0)).words[0]
    assert word not in Lexicon.default().vocabulary("basic")
    assert word in str(scholar.why(view, scholar(view, Random(0))))
    assert letters.BOTS["greedy"](view, Random(0)).words[0] != word
    named = [scholar, letters.with_vocabulary("random", "basic")]
    assert simulate(letters, named, games=1).bots == ("greedy (all)", "random (basic)")
    with pytest.raises(ValueError, match="vocabulary must be one of"):
        letters.with_vocabulary("greedy", "huge")


def test_an_imagined_game_fits_the_view_and_depends_on_nothing_else():
    game, rng = letters.Game(3, seed=1, rules=letters.Rules(judge="challenge")), Random(1)
    while not game.over:
        game.play(letters.BOTS["greedy"](game.view(game.to_move), rng))
        for seat in (None, 0, game.to_move):
            imagined = game.view(seat).imagine(Random(0))
            assert (imagined.view(seat), imagined.moves, imagined.log) == (game.view(seat), (), ())
            assert letter_cards(imagined.state) == Counter(DECK)
            twin = copy(game)
            twin.timeline.states[-1] = redeal_letters(game.state, seat, rng)
            assert twin.view(seat).imagine(Random(0)).state == imagined.state
            assert game.view(seat).imagine(Random(1)).state.deck != imagined.state.deck or (
                game.view(seat).deck_size < 3
            )


def test_an_imagined_game_plays_on_but_cannot_be_saved(tmp_path):
    imagined = position("CAT").view(0).imagine(Random(0))
    assert play(imagined, "CAT").scores == (1, 0)
    with pytest.raises(ValueError, match="cannot be saved"):
        imagined.save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


def test_master_finishes_a_game_that_it_has_won():
    game = position("CAT")
    adjust(game, holdings=(Holdings(40, 0, "ABEGJKOTX"), Holdings()))  # $44 of $45
    assert str(master(play(game, "CAT").view(0), Random(0))) == "buy C"


def test_a_hint_gives_up_pay_only_for_a_clear_gain_and_says_why():
    game = position("JAMPLNT", money=2, words=["jam", "plant"])
    first, *_, last = hints(game.view(0))
    assert (str(first.sentence), str(last.move)) == ("There is a word worth $1.", "spell JAM")
    assert str(last.sentence) == (
        "Try JAM, for $1. Playing JAM pays less than PLANT, but can buy the J patent."
    )
    sold = position("JAMPLNT", money=2, rivals=["J"], words=["jam", "plant"])
    assert str(hints(sold.view(0))[-1].sentence) == "Try PLANT, for $3."


def test_a_review_says_when_the_poorer_word_was_the_wiser():
    game = play(position("JAMPLNT", money=2, words=["jam", "plant"]), "JAM")
    [turn] = teach.review(game, seat=0).turns
    assert [str(line.sentence) for line in turn.missed] == [
        "The expert bot prefers your word. "
        "Playing JAM pays less than PLANT, but can buy the J patent."
    ]


def test_master_races_to_the_goal_when_it_leads_but_earns_less():
    game = position("CAT")
    adjust(game, first=1, holdings=(Holdings(22, 10, "EIKNRV"), Holdings(21, 2, "ABGJOUXZ")))
    assert str(master(play(game, "CAT").view(0), Random(0))) == "buy T"


def test_master_swaps_the_card_that_blocks_a_long_word():
    game = position("PLANTZS", "VVW", "Q", rivals=["Z"], words=["plants", "planets"])
    assert str(master(game.view(0), Random(0))) == "swap Z"


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("words", [["cat"], ["incomprehensibilities"]])
def test_master_plays_on_with_hardly_a_word_to_spell(players, words):
    rules = letters.Rules(round_limit=4)
    game = letters.Game(players, seed=1, rules=rules, lexicon=Lexicon(words))
    while not game.over:
        game.play(master(game.view(game.to_move), Random(0)))
    assert game.state.round == 4


def test_master_plays_from_a_position_with_short_hands():
    table = letters.Position(hands=["CATS", "DOG", "EEL"], pool="RNI")
    game = letters.Game(3, seed=0, position=table)
    game.play(master(game.view(0), Random(0)))
    assert game.scores[0] >= 3
