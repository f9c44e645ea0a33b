import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tycoonkit import IllegalMove, letters
from tycoonkit.letters import components


def pay(word, patents="", **options):
    result = letters.score(word, patents=patents, rules=letters.Rules(**options))
    return result.money, result.stock


def test_the_box_holds_102_cards_and_110_dollars_of_patents():
    assert len(components.DECK) == 102
    assert sum(components.PRICES.values()) == 110
    assert [components.COPIES[letter] for letter in "AEOQY"] == [9, 12, 8, 1, 2]
    assert [components.PRICES[letter] for letter in "AETHZ"] == [8, 10, 8, 5, 2]


@pytest.mark.parametrize(
    ("word", "patents", "expected"),
    [
        ("CAT", "", (1, 0)),
        ("TYCOON", "", (4, 1)),
        ("TYCOON", "J", (8, 2)),
        ("QUIZ", "", (4, 0)),
        ("QUIZ", "J", (8, 0)),
        ("AREA", "BJ", (8, 0)),
        ("STRENGTH", "K", (12, 4)),
        ("RHYTHM", "K", (8, 2)),
        ("PLANE", "J", (3, 0)),
        ("EARLY", "B", (6, 0)),
    ],
)
def test_worked_values(word, patents, expected):
    assert pay(word, patents) == expected


@pytest.mark.rule("pay.length")
def test_pay_for_every_length():
    assert [pay("T" * length) for length in range(3, 13)] == [
        (1, 0),
        (2, 0),
        (3, 0),
        (4, 1),
        (6, 1),
        (6, 2),
        (6, 3),
        (6, 4),
        (6, 5),
        (6, 6),
    ]


@pytest.mark.rule("word.q")
def test_the_q_card_doubles_money_and_stock_without_any_patent():
    assert pay("SQUARE") == (8, 2)


@pytest.mark.rule("power.b")
def test_b_needs_a_vowel_at_both_ends():
    assert [pay(word, "B") for word in ("ORANGE", "APPLY", "EARN", "TREE")] == [
        (8, 2),
        (6, 0),
        (2, 0),
        (2, 0),
    ]


@pytest.mark.rule("power.j")
def test_j_doubles_at_exactly_half_and_not_below():
    assert [pay(word, "J") for word in ("BOAT", "TRAIN", "AUDIO", "CAT", "OUTSIDE", "CAPTAIN")] == [
        (4, 0),
        (3, 0),
        (6, 0),
        (1, 0),
        (12, 2),
        (6, 1),
    ]


@pytest.mark.rule("power.k")
def test_k_needs_exactly_one_vowel():
    assert [pay(word, "K") for word in ("CAT", "NTH", "BOOK")] == [(2, 0), (1, 0), (2, 0)]


@pytest.mark.rule("word.y")
def test_y_is_read_as_pays_best_unless_the_player_says():
    assert pay("PARTY", "K") == (6, 0)  # a consonant
    assert pay("PARTY:v", "K") == (3, 0)
    assert pay("RHYTHM:c", "K") == (4, 1)


def test_each_y_is_chosen_separately():
    assert pay("GYPSY", "K") == (6, 0)
    assert pay("GYPSY:vv", "K") == (3, 0)
    assert pay("GYPSY:c?", "K") == (6, 0)


def test_one_reading_of_y_holds_for_every_power():
    # As a vowel ARMY earns B and J; as a consonant, K. It cannot earn all three.
    assert pay("ARMY", "BJK") == (8, 0)
    assert pay("ARMY:c", "BJK") == (4, 0)


@pytest.mark.rule("pay.doubling")
@pytest.mark.parametrize(
    ("doubling", "two", "three"), [("multiply", 8, 16), ("add", 6, 8), ("once", 4, 4)]
)
def test_doublers_combine_by_the_house_rule(doubling, two, three):
    assert pay("AREA", "BJ", doubling=doubling) == (two, 0)
    assert pay("AQUA", "BJ", doubling=doubling) == (three, 0)


def test_a_power_serves_only_the_word_that_gains_more():
    assert pay("CAT STRONG", "KV") == (9, 2)


def test_different_powers_serve_different_words():
    assert pay("BOAT STRING", "JKV") == (12, 2)


def test_the_doubling_cap_is_for_each_word():
    assert pay("AREA IDEA", "BJV", doubling="once") == (8, 0)
    assert pay("AREA IDEA", "BJV") == (10, 0)


def test_a_copied_q_does_not_double_again():
    assert pay("QA[Q]T", "X") == (4, 0)


def test_an_added_s_counts_for_length_j_and_b():
    assert pay("IDEA+S", "BZ") == (3, 0)
    assert pay("BOAT+S", "JZ") == (3, 0)


def test_the_receipt_gives_its_reasons():
    lines = letters.score("quiz", patents="j").lines
    assert [(line.rule, str(line), line.money) for line in lines] == [
        ("pay.length", "QUIZ: 4 letters", 2),
        ("word.q", "The Q card doubles", 2),
        ("power.j", "J doubles: 2 of 4 are vowels", 4),
        ("pay.doubling", "2 doublers together: ×4", 0),
    ]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.text("AEYQT", min_size=3, max_size=8), min_size=1, max_size=2),
    st.text("BJK", max_size=3),
    st.sampled_from(["multiply", "add", "once"]),
)
def test_the_lines_add_up_to_the_pay(words, patents, doubling):
    result = letters.score(" ".join(words), patents + "V", rules=letters.Rules(doubling=doubling))
    assert sum(line.money for line in result.lines) == result.money
    assert sum(line.stock for line in result.lines) == result.stock


@pytest.mark.parametrize(
    ("word", "rule"),
    [
        ("", "word.length"),
        ("AT", "word.length"),
        ("T" * 13, "word.cards"),
        ("DON'T", "word.dictionary"),
        ("STRAßE", "word.dictionary"),
        ("CAT DOG", "power.v"),
        ("CAT:v", "word.y"),
    ],
)
def test_what_cannot_be_a_word_is_refused(word, rule):
    with pytest.raises(IllegalMove) as refused:
        letters.score(word)
    assert refused.value.rule == rule
