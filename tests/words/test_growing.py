"""Adding words and inflections to a list."""

import codecs
import json
import pickle

import pytest

from tycoonkit.words import Lexicon
from tycoonkit.words.inflections import forms_of
from tycoonkit.words.lexicon import LEVELS

RUDE = codecs.decode("fuvg", "rot13")


@pytest.fixture(scope="module")
def extended():
    return Lexicon.default().with_words(["Zorbix", "aaaa", "zzzzz", "zyzzyva", "cat", RUDE])


def test_words_join_a_list_of_ones_own():
    assert list(Lexicon(["dog"]).with_words(["Cat", "dog"])) == ["cat", "dog"]


def test_words_join_the_default_list_in_order(extended):
    assert list(extended) == sorted([*Lexicon.default(), "zorbix", "aaaa", "zzzzz"])
    assert "zorbix" not in Lexicon.default()
    found = {*Lexicon.default().formable("ZORBIXAAAA"), "zorbix", "aaaa"}
    assert sorted(extended.formable("ZORBIXAAAA")) == sorted(found)


def test_the_tiers_are_kept(extended):
    tiers = [extended.tier(word) for word in ("walrus", "zyzzyva", "zorbix", "qqq")]
    assert tiers == ["common", "rare", "familiar", None]


@pytest.mark.parametrize("level", LEVELS)
def test_added_words_are_at_every_level_unless_offensive(extended, level):
    expected = {*Lexicon.default().vocabulary(level), "zorbix", "aaaa", "zzzzz", "zyzzyva", "cat"}
    assert set(extended.vocabulary(level)) == expected
    assert extended.vocabulary(level).vocabulary("starter") == extended.vocabulary("starter")


def test_a_save_holds_only_the_added_words(extended):
    basic = Lexicon.default().vocabulary("basic").with_words(["zorbix"]).with_words(["aaaa"])
    assert basic.to_data() == {"list": "default", "level": "basic", "added": "aaaa zorbix"}
    assert len(pickle.dumps(extended)) < 300
    loaded = Lexicon.from_data(json.loads(json.dumps(extended.to_data())))
    for copy in (loaded, pickle.loads(pickle.dumps(extended))):
        assert copy == extended
        assert "zyzzyva" in copy.vocabulary("basic")


@pytest.mark.parametrize(("added", "cause"), [("<b>", "letters A to Z"), (["cat"], "neither")])
def test_damaged_additions_are_refused(added, cause):
    with pytest.raises(ValueError, match=cause):
        Lexicon.from_data({"list": "default", "added": added})


@pytest.mark.parametrize(
    ("word", "forms"),
    [
        ("Garden", "gardened gardening gardens"),
        ("car", "cars"),
        ("corn", "corned corning corns"),
        ("child", "children"),
        ("woman", "women"),
        ("potato", "potatoes"),
        ("go", "goes going gone went"),
        ("good", "best better goods"),
        ("big", "bigger biggest"),
        ("new", "newer newest"),
        ("early", "earlier earliest"),
        ("travel", "traveled traveling travelled travelling travels"),
        ("hop", "hopped hopping hops"),
        ("hope", "hoped hopes hoping"),
        ("sing", "sang singing sings sung"),
        ("see", "saw seeing seen sees"),
        ("put", "puts putting"),
        ("learn", "learned learning learns learnt"),
        ("panic", "panicked panicking panics"),
        ("text", "texted texting texts"),
        ("selfie", "selfies"),
        *((word, "") for word in ("sheep", "information", "beautiful", "her", "zorbix", "")),
    ],
)
def test_the_forms_of_a_word(word, forms):
    assert forms_of(word) == tuple(forms.split())


def test_no_form_is_made_up():
    assert set(Lexicon(Lexicon.default()).inflected()) == set(Lexicon.default())


def test_a_list_is_inflected():
    assert list(Lexicon(["car", "ox", "zorbix"]).inflected()) == [
        "car",
        "cars",
        "ox",
        "oxen",
        "zorbix",
    ]


def test_the_forms_of_added_words_are_added_too():
    grown = Lexicon.default().with_words(["walrus"]).inflected()
    assert grown.to_data() == {"list": "default", "added": "walrus walruses"}
    assert "walruses" in grown.vocabulary("basic")
