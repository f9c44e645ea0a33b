"""The solver against a brute-force search that shares none of its code."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest

from tests.letters.positions import position, purse
from tycoonkit import letters
from tycoonkit.letters.components import DECK
from tycoonkit.words import Lexicon

PAY = {3: (1, 0), 4: (2, 0), 5: (3, 0), 6: (4, 1), 7: (6, 1)}
POWER_SETS = ["".join(each) for size in range(7) for each in combinations("BJKVXZ", size)]


def ways(word, hand, pool, patents):
    """Every set of numbered cards and powers that lays the word."""
    cards = list(enumerate(hand + pool))
    stems = [(word, set())] + [(word[:-1], {"Z"})] * ("Z" in patents and word[-1] == "S")
    found = set()
    for stem, powers in stems:
        reals = [(stem, powers)]
        if "X" in patents and len(stem) > 3:
            twice = [letter for letter in stem if stem.count(letter) > 1]
            reals += [(stem.replace(letter, "", 1), powers | {"X"}) for letter in twice]
        for real, used in reals:
            choices = [
                combinations([number for number, card in cards if card == letter], count)
                for letter, count in Counter(real).items()
            ]
            for choice in product(*choices):
                numbers = {number for group in choice for number in group}
                if min(numbers) < len(hand):
                    found.add(frozenset(numbers | used))
    return found


def worth(word, powers, doubling):
    money, stock = PAY.get(len(word), (6, len(word) - 6))
    best = 0
    for vowels in product(*[(True, False) if c == "Y" else (c in "AEIOU",) for c in word]):
        count = "Q" in word
        count += "B" in powers and vowels[0] and vowels[-1]
        count += "J" in powers and sum(vowels) / len(word) >= 0.5
        count += "K" in powers and sum(vowels) == 1
        best = max(
            best, {"multiply": 2**count, "add": 1 + count, "once": 1 + bool(count)}[doubling]
        )
    return best * (money + stock)


def brute_force(words, hand, pool, patents, doubling):
    laid = {word: found for word in words if (found := ways(word, hand, pool, patents))}
    plays = {(word,): worth(word, patents, doubling) for word in laid}
    splits = [set(each) for size in range(4) for each in combinations("BJK", size)]
    for first, second in combinations_with_replacement(sorted(laid), 2) if "V" in patents else ():
        if any(one.isdisjoint(other) for one in laid[first] for other in laid[second]):
            plays[first, second] = max(
                worth(first, set(patents) & split, doubling)
                + worth(second, set(patents) - split, doubling)
                for split in splits
            )
    return plays


def deal(rng):
    cards = "".join(rng.sample(DECK, 9)) + rng.choice("YQSE")
    # Made-up words reach corners that English rarely does: two Ys, tripled letters, S after S.
    words = {
        "".join(rng.sample(cards + rng.choice(cards), rng.randint(2, 9)))
        + rng.choice(["", "", "S"])
        for _ in range(50)
    }
    english = Lexicon.default().formable(cards + "S", repeats=1)
    words |= {word.upper() for word in rng.sample(english, min(25, len(english)))}
    return cards[3:], cards[:3], sorted(word for word in words if len(word) > 2)


@pytest.mark.parametrize("patents", POWER_SETS)
def test_every_play_and_its_pay_match_brute_force(patents):
    rng = Random(patents)
    for doubling in ("multiply", "add", "once"):
        hand, pool, words = deal(rng)
        rules = letters.Rules(doubling=doubling)
        plays = letters.best_plays(hand, pool, patents, Lexicon(words), limit=None, rules=rules)
        totals = [play.money + play.stock for play in plays]
        found = {tuple(sorted(play.words)): play.money + play.stock for play in plays}
        assert found == brute_force(words, hand, pool, patents, doubling)
        assert len(found) == len(plays)
        assert totals == sorted(totals, reverse=True)


@pytest.mark.parametrize("seed", range(12))
def test_the_engine_accepts_each_play_and_pays_what_the_solver_said(seed):
    rng = Random(seed)
    cards = "".join(rng.sample(DECK, 10))
    game = position(cards[:7], cards[7:], "BJKVXZ")
    plays = letters.best_plays(cards[:7], cards[7:], "BJKVXZ", limit=25)
    assert len(plays) == 25
    for play in plays:
        for move in (play.move, " ".join(play.words)):
            game.play(move)
            assert purse(game) == (play.money, play.stock)
            game.undo()


def test_legal_moves_list_every_choice_of_cards():
    game = position("TACBDHI", "TUU", "X", words=["tact"])
    spells = [str(move) for move in game.legal_moves() if isinstance(move, letters.Spell)]
    assert sorted(spells) == ["spell (T)AC[T]", "spell TAC(T)", "spell TAC[T]"]


def test_two_short_words_can_beat_one_long_one():
    lexicon = Lexicon(["plant", "plan", "tree"])
    best, second, *_ = letters.best_plays("plantre", "e", "v", lexicon)
    assert (set(best.words), best.money, second.words) == ({"PLAN", "TREE"}, 4, ("PLANT",))


def test_an_empty_list_or_hand_gives_no_play():
    assert letters.best_plays("TYCOONS", lexicon=Lexicon([])) == []
    assert letters.best_plays("", "ERA") == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"hand": "C4T"}, "letters A to Z"), ({"hand": "A" * 15}, "at most 14")],
)
def test_bad_input_names_its_fault(arguments, message):
    with pytest.raises(ValueError, match=message):
        letters.best_plays(**arguments)
