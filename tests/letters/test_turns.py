from itertools import pairwise

import pytest

from tests.letters.positions import adjust, play, position, purse, refusal
from tycoonkit import letters
from tycoonkit.core.chance import Chance
from tycoonkit.letters.deck import draw_for_first


@pytest.mark.rule("setup.first-player")
def test_the_card_nearest_z_starts_and_only_those_tied_draw_again():
    ties = 0
    for seed in range(60):
        draws, _ = draw_for_first(4, Chance(seed))
        for draw, redraw in pairwise(draws):
            assert list(redraw) == [seat for seat in draw if draw[seat] == max(draw.values())]
            ties += 1
        *others, best = sorted(draws[-1].items(), key=lambda drawn: drawn[1])
        assert others[-1][1] < best[1]
        assert letters.Game(4, seed=seed).to_move == best[0]
    assert ties


@pytest.mark.rule("setup.deal")
@pytest.mark.parametrize(("players", "deck"), [(2, 85), (3, 78), (4, 71), (5, 64)])
def test_the_deal(players, deck):
    game = letters.Game(players, seed=1)
    view = game.view(0)
    assert (view.hand_sizes, len(view.pool), view.deck_size) == ((7,) * players, 3, deck)
    assert game.scores == (0,) * players


@pytest.mark.rule("turn.order")
def test_play_goes_clockwise():
    game = position("CAT", rivals=["", ""])
    assert [play(game, "pass").to_move for _ in range(4)] == [1, 2, 0, 1]
    assert game.state.round == 2


@pytest.mark.parametrize("move", ["", "spell", "buy", "buy AB", "discard 3", "c4t!", None, 7])
def test_what_is_not_a_move_is_refused(move):
    assert refusal(position("CAT"), move)[0] == "turn.order"


@pytest.mark.rule("turn.discard")
def test_a_discard_draws_back_to_seven():
    game = play(position("ABCDEHI", top="ZY"), "discard ba")
    assert (game.state.hands[0], game.state.discards, game.to_move) == ("CDEHIYZ", "AB", 1)


def test_only_held_cards_can_be_discarded():
    assert refusal(position("ABCDEHI"), "discard AA") == (
        "turn.discard",
        "Your hand has no A to discard.",
    )


@pytest.mark.rule("turn.refill")
def test_the_pool_is_refilled_before_the_hand():
    game = play(position("CABDHIK", "TUU", top="ZYXS"), "CAT")
    assert (game.state.pool, game.state.hands[0], game.state.discards) == ("UUZ", "BDHIK", "ACT")
    assert refusal(game, "BID")[0] == "turn.refill"
    game.play("discard K")
    assert (game.state.hands[0], game.state.discards, game.to_move) == ("BDHISXY", "ACKT", 1)


def test_an_empty_hand_is_refilled_without_a_question():
    game = play(position("PAINTER"), "PAINTER", "pass")
    assert (game.to_move, len(game.state.hands[0])) == (1, 7)


@pytest.mark.rule("deck.reshuffle")
def test_the_discards_become_the_deck_only_when_a_card_is_needed():
    game = adjust(position("ABCDEHI"), deck="Z", discards="SS")
    assert play(game, "discard A").state.discards == "ASS"
    game.undo()
    state = play(game, "discard AB").state
    assert "Z" in state.hands[0]
    assert (len(state.hands[0]), len(state.deck), state.discards) == (7, 3, "")
    assert game.log[-1].rule == "deck.reshuffle"


@pytest.mark.rule("word.cards")
def test_each_card_is_used_once():
    game = position("BOKCDHI", "LMN")
    assert refusal(game, "BOOK") == (
        "word.cards",
        "Your hand and the pool have no card left for O.",
    )
    assert refusal(game, "(C)OB") == ("word.cards", "The pool has no card for C.")


def test_the_player_picks_the_hand_or_the_pool_copy():
    game = position("CAT", "TUU", top="Z")
    assert play(game, "CAT").state.pool == "TUU"
    game.undo()
    assert play(game, "CA(T)").state.pool == "UUZ"
    assert "T" in game.state.hands[0]


@pytest.mark.rule("word.hand-card")
def test_the_pool_alone_is_not_enough():
    assert refusal(position("BCDHIKL", "ERA"), "ERA") == (
        "word.hand-card",
        "ERA needs at least one card from your hand.",
    )


@pytest.mark.rule("word.length")
def test_two_letters_are_too_few():
    assert refusal(position("AT"), "at") == (
        "word.length",
        "AT is too short: a word needs at least three letters.",
    )


@pytest.mark.rule("word.dictionary")
@pytest.mark.parametrize(
    ("word", "sentence"),
    [
        ("PARIS", "PARIS is a name or an abbreviation, and those do not count."),
        ("RPM", "RPM is a name or an abbreviation, and those do not count."),
        ("SPRIM", "SPRIM is not in the dictionary."),
        ("MA'S", "A word cannot have an apostrophe or a hyphen."),
    ],
)
def test_a_refused_word_says_why(word, sentence):
    assert refusal(position("PARISM"), word) == ("word.dictionary", sentence)


def test_the_table_can_allow_a_word_and_the_record_keeps_it():
    game = play(position("BLORP"), "allow blorp")
    assert "spell BLORP" in map(str, game.legal_moves())
    assert purse(play(game, "BLORP")) == (3, 0)
    assert str(game.log[1]) == "The table agrees that BLORP counts."


def test_the_table_can_forbid_a_word():
    game = play(position("CAT", words=["cat", "act"]), "forbid CAT")
    assert refusal(game, "CAT")[1] == "The table has agreed that CAT does not count."
    assert [found.words for found in game.view(0).best_plays()] == [("ACT",)]


@pytest.mark.rule("pay.royalty")
def test_rivals_earn_a_dollar_a_card_and_the_speller_none():
    game = play(position("LETTER", patents="R", rivals=["ET", "LZ"]), "LETTER")
    assert [purse(game, seat) for seat in range(3)] == [(4, 1), (4, 0), (1, 0)]
    assert game.scores == (4 + 1 + 6, 4 + 18, 1 + 6)


def test_royalties_are_never_doubled():
    game = play(position("QUIT", rivals=["T"]), "QUIT")
    assert (purse(game), purse(game, 1)) == ((4, 0), (1, 0))


@pytest.mark.rule("patent.buy")
def test_this_turns_pay_buys_a_patent_for_a_pool_card():
    game = play(position("LAMS", "PUU"), "LAMPS", "buy P")
    assert game.state.holdings[0] == (0, 0, "P")
    assert refusal(game, "buy M")[0] == "patent.buy"


@pytest.mark.parametrize(
    ("letter", "sentence"),
    [
        ("A", "The A patent costs $8, and you have $3."),
        ("M", "The M patent is already owned."),
        ("Z", "You can buy only a patent for a card in your word, and Z is not."),
    ],
)
def test_a_refused_patent_says_why(letter, sentence):
    game = play(position("LAMPS", rivals=["M"]), "LAMPS")
    assert refusal(game, f"buy {letter}") == ("patent.buy", sentence)


def test_stock_cannot_be_spent():
    game = play(position("HANDLE"), "HANDLE")  # $4 and 1 stock; H costs $5
    assert refusal(game, "buy H")[0] == "patent.buy"


def test_a_power_works_from_the_next_turn():
    assert play(position("KICS", "TUU"), "STICK", "buy K").state.holdings[0] == (1, 0, "K")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"players": 1}, "for 2 to 5 players, not 1"),
        ({"players": list("ABCDEF")}, "for 2 to 5 players, not 6"),
        ({"players": ["Ada", " "]}, "needs a name"),
        ({"players": ["Ada", "B\x00"]}, "control characters"),
        ({"players": "Ada"}, "a number or as a list"),
        ({"seed": "seven"}, "whole number"),
        ({"lexicon": ["cat"]}, "Lexicon"),
    ],
)
def test_a_bad_set_up_names_its_fault(arguments, message):
    with pytest.raises((ValueError, TypeError), match=message):
        letters.Game(**arguments)


@pytest.mark.parametrize("option", ["judge", "doubling", "vocabulary", "q_swaps_pool"])
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=f"{option} must be one of"):
        letters.Rules(**{option: "sometimes"})
