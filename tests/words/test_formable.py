"""Which words a rack spells."""

import random
from collections import Counter
from string import ascii_lowercase

import pytest

from tycoonkit.words import Lexicon

WORDS = Lexicon(["act", "cat", "tact", "attack", "cattac", "coat", "dog"])


def brute_force(words, rack, repeats):
    held = Counter(rack)
    candidates = (word for word in words if not word.strip(rack))
    return [word for word in candidates if (Counter(word) - held).total() <= repeats]


def test_each_letter_is_used_at_most_once():
    assert sorted(WORDS.formable("TACK")) == ["act", "cat"]


def test_a_repeat_reuses_one_letter_but_brings_no_new_one():
    assert sorted(WORDS.formable("TACK", repeats=1)) == ["act", "cat", "tact"]
    assert sorted(WORDS.formable("TACK", repeats=2)) == ["act", "attack", "cat", "tact"]


def test_the_rack_is_folded_and_its_order_does_not_matter():
    assert WORDS.formable("T, á, ｃ, O?") == WORDS.formable("coat") == ["coat", "cat", "act"]


def test_nothing_spells_nothing():
    assert WORDS.formable("", repeats=3) == Lexicon([]).formable("cat", repeats=1) == []


def test_negative_repeats_are_refused():
    with pytest.raises(ValueError, match="negative"):
        WORDS.formable("cat", repeats=-1)


def test_very_long_words_and_racks():
    words = Lexicon(["a" * 12, "a" * 13, "a" * 5000])
    assert [len(word) for word in words.formable("a" * 12)] == [12]
    assert [len(word) for word in words.formable("a" * 4999)] == [12, 13]
    assert [len(word) for word in words.formable("a", repeats=10**9)] == [12, 13, 5000]


@pytest.mark.parametrize("seed", range(30))
def test_random_lists_agree_with_brute_force(seed):
    rng = random.Random(seed)
    alphabet = rng.sample(ascii_lowercase, rng.choice([2, 4, 8, 26]))
    words = Lexicon("".join(rng.choices(alphabet, k=rng.randint(1, 15))) for _ in range(300))
    for _ in range(20):
        rack, repeats = "".join(rng.choices(alphabet, k=rng.randint(1, 30))), rng.randint(0, 3)
        assert sorted(words.formable(rack, repeats=repeats)) == brute_force(words, rack, repeats)


@pytest.mark.parametrize("rack", ["tycoonsera", "quizjaxesw", "bvkfmphgdle", "internationaliz"])
@pytest.mark.parametrize("repeats", [0, 1])
def test_the_default_list_agrees_with_brute_force(rack, repeats):
    for words in (Lexicon.default(), Lexicon.default().vocabulary()):
        assert sorted(words.formable(rack, repeats=repeats)) == brute_force(words, rack, repeats)
