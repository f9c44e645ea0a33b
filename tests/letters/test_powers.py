import pytest

from tests.letters.positions import play, position, purse, refusal


@pytest.mark.rule("power.q")
def test_q_swaps_one_hand_card_a_turn_before_acting():
    game = play(position("ACTBDHI", patents="Q", top="S"), "swap B")
    assert (game.state.hands[0], game.state.discards, game.to_move) == ("ACDHIST", "B", 0)
    assert refusal(game, "swap D") == ("power.q", "The Q patent swaps only one card a turn.")
    play(game, "pass", "pass", "swap D")
    assert "D" in game.state.discards


def test_q_swaps_neither_without_the_patent_nor_after_the_word():
    assert refusal(position("CATB"), "swap B")[0] == "power.q"
    assert refusal(play(position("CATB", patents="Q"), "CAT"), "swap B")[0] == "power.q"
    assert refusal(position("CATB", patents="Q"), "swap Z")[0] == "power.q"


def test_q_swaps_a_pool_card_only_by_house_rule():
    assert refusal(position("CAT", "BDH", "Q"), "swap (B)")[0] == "power.q"
    game = play(position("CAT", "BDH", "Q", top="S", q_swaps_pool=True), "swap (B)")
    assert game.state.pool == "DHS"
    assert refusal(game, "swap C")[0] == "power.q"


@pytest.mark.rule("power.v")
def test_v_pays_two_words_separately_and_buys_one_patent():
    game = play(position("CATLAMP", patents="V", money=10), "CAT LAMP")
    assert purse(game) == (10 + 1 + 2, 0)
    assert [str(move) for move in game.legal_moves()] == [
        "buy A",
        "buy C",
        "buy L",
        "buy M",
        "buy P",
        "buy T",
        "pass",
    ]
    assert refusal(play(game, "buy C"), "buy L")[0] == "patent.buy"


@pytest.mark.parametrize(
    ("patents", "move", "rule"),
    [
        ("", "CAT DOG", "power.v"),
        ("V", "CAT DOG HIE", "power.v"),
        ("V", "CAT DO", "word.length"),
        ("V", "CAT COD", "word.cards"),
        ("V", "CAT HIE", "word.hand-card"),
        ("V", "CAT DGO", "word.dictionary"),
        ("VZ", "CAT+S DOG+S", "power.z"),
        ("VZ", "CATS DOGS", "word.cards"),
        ("VX", "TAC[T] GO[O]D", "power.x"),
        ("VX", "CAT DO[T]E", "power.x"),
    ],
)
def test_the_limits_of_two_words(patents, move, rule):
    assert refusal(position("CATDOGB", "HIE", patents), move)[0] == rule


def test_the_only_hand_card_goes_to_the_word_that_needs_it():
    game = play(position("BEDCHIK", "ERA", "V"), "BED ERA")
    assert str(game.moves[0]) == "spell B(E)D E(R)(A)"


@pytest.mark.rule("power.x")
def test_x_copies_a_card_that_counts_for_length_and_vowels_but_earns_no_royalty():
    game = play(position("BOK", patents="JX", rivals=["O"]), "BOOK")
    assert str(game.moves[0]) == "spell BO[O]K"
    assert (purse(game), purse(game, 1)) == ((4, 0), (1, 0))


def test_x_needs_three_real_cards():
    assert refusal(position("TO", patents="X"), "TOO") == (
        "power.x",
        "A word with a copied card needs at least three real cards.",
    )
    assert refusal(position("AD", patents="XZ"), "ADDS")[0] == "power.x"


def test_x_and_z_need_their_patents():
    assert refusal(position("BOK"), "BO[O]K")[0] == "power.x"
    assert refusal(position("CAT"), "CAT+S")[0] == "power.z"


def test_a_power_is_not_spent_where_a_card_would_do():
    assert str(play(position("BOKS", "OUU", "XZ"), "BOOKS").moves[0]) == "spell BO(O)KS"


@pytest.mark.rule("power.z")
def test_z_adds_an_s_that_earns_no_royalty():
    game = play(position("CAT", patents="Z", rivals=["S"]), "CATS")
    assert (purse(game), purse(game, 1)) == ((2, 0), (0, 0))


def test_an_added_s_cannot_be_patented():
    game = play(position("CAT", patents="Z", money=20), "CATS")
    assert refusal(game, "buy S")[0] == "power.z"


def test_an_added_s_counts_for_the_minimum_length():
    assert purse(play(position("AD", patents="Z"), "ADS")) == (1, 0)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("+SAT", "power.z"),
        ("CAT+E", "power.z"),
        ("MA[S]+S", "power.x"),
        ("TAC+S", "word.dictionary"),
    ],
)
def test_the_limits_of_z(move, rule):
    game = position("CATM", patents="XZ", words=["sat", "cate", "mass", "tac"])
    assert refusal(game, move)[0] == rule


def test_ten_cards_with_x_and_z_make_twelve_letters():
    game = play(position("RELATIO", "NHP", "XZ", words=["relationhhps"]), "RELATIONHHPS")
    assert purse(game) == (6, 6)
