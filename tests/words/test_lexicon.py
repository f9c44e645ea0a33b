"""A user's own list: folding, value semantics, vocabularies and saving."""

import codecs
import copy
import doctest
import json
import pickle

import pytest

from tycoonkit.words import Lexicon, lexicon


def test_the_docstring_examples_run():
    failed, attempted = doctest.testmod(lexicon)
    assert (failed, attempted) == (0, 3)


@pytest.mark.parametrize(
    "typed",
    ["CAFE", "Café", "cafe\u0301", " cafe\r\n", "\ufeffcafe", "ｃａｆｅ\u3000", "ca\u00adfe\u00a0"],
)
def test_every_way_to_type_a_word_is_the_same_word(typed):
    assert list(Lexicon([typed])) == ["cafe"]
    assert typed in Lexicon(["cafe"])


def test_ligatures_are_spelt_out():
    assert list(Lexicon(["Œuvre", "ﬁsh", "Straße"])) == ["fish", "oeuvre", "strasse"]


def test_entries_that_are_not_plain_letters_are_left_out():
    entries = ["", " ", "don't", "ice cream", "e-mail", "b2b", "貓", "cat", "Cat"]
    assert list(Lexicon(entries)) == ["cat"]


def test_any_iterable_will_do():
    assert list(Lexicon(word for word in ("dog", "cat"))) == ["cat", "dog"]


@pytest.mark.parametrize("words", ["cat dog", b"cat"])
def test_one_string_is_refused(words):
    with pytest.raises(TypeError, match="not one string"):
        Lexicon(words)


def test_an_entry_that_is_not_a_string_is_refused():
    with pytest.raises(TypeError, match="not int"):
        Lexicon(["cat", 7])


@pytest.mark.parametrize("absent", ["", "ca", "cats", "zzz", None, 3])
def test_anything_else_is_absent(absent):
    assert absent not in Lexicon(["cat"])


def test_equality_is_by_content():
    assert Lexicon(["Dog", "cat"]) == Lexicon(["cat", "dog", "dog"])
    assert len({Lexicon(["Dog", "cat"]), Lexicon(["cat", "dog"]), Lexicon(["cat"])}) == 2
    assert Lexicon(["cat"]) != ["cat"]


def test_repr_shows_the_size_and_a_sample():
    assert repr(Lexicon([])) == "<Lexicon of 0 words>"
    assert repr(Lexicon(["cat"])) == "<Lexicon of 1 word: cat>"
    assert repr(Lexicon(list("abcdef"))) == "<Lexicon of 6 words: a, b, c, d, e, ...>"


def test_every_word_is_familiar_and_at_every_level():
    words = Lexicon(["cat", "zyzzyva"])
    assert [words.tier(word) for word in ("Cat", "zyzzyva", "dog")] == ["familiar"] * 2 + [None]
    assert words.vocabulary("basic") == words.vocabulary("all") == words


def test_a_vocabulary_leaves_out_obscenities_even_in_new_compounds():
    rude = codecs.decode("fuvg gheqf pyhfgreshpxrq", "rot13").split()
    words = Lexicon(["class", "snigger", *rude])
    assert len(words) == 5
    assert list(words.vocabulary("all")) == ["class", "snigger"]


def test_an_unknown_level_names_the_levels():
    with pytest.raises(ValueError, match="'basic', 'common', 'familiar' and 'all'"):
        Lexicon(["cat"]).vocabulary("rare")


def test_a_name_on_the_list_is_a_word():
    words = Lexicon(["Paris"])
    assert not words.is_name_or_abbreviation("paris")
    assert words.is_name_or_abbreviation("London")
    assert not words.is_name_or_abbreviation("dog")


@pytest.mark.parametrize("words", [[], ["dog", "cat"]])
def test_it_survives_json_pickle_and_copy(words):
    original = Lexicon(words)
    assert original.to_data() == {"words": " ".join(sorted(words))}
    assert Lexicon.from_data(json.loads(json.dumps(original.to_data()))) == original
    assert pickle.loads(pickle.dumps(original)) == copy.deepcopy(original) == original


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "neither"),
        ("default", "neither"),
        ({}, "neither"),
        ({"words": ["cat"]}, "neither"),
        ({"words": "cat", "list": "default"}, "neither"),
        ({"list": "default", "level": ["all"]}, "neither"),
        ({"list": "default", "level": "hard"}, "no vocabulary level 'hard'"),
        ({"list": "klingon"}, "no word list called 'klingon'"),
        ({"words": "cat <b>"}, "letters A to Z"),
    ],
)
def test_damaged_data_is_refused_with_its_cause(data, cause):
    with pytest.raises(ValueError, match=cause):
        Lexicon.from_data(data)
