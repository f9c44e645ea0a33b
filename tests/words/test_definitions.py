"""What WordNet says, from the real corpora."""

import codecs
import re

import pytest

from tests.definitions import FILE, definitions_cache  # noqa: F401
from tycoonkit.words import Definitions, Lexicon
from tycoonkit.words.definitions import general_senses
from tycoonkit.words.spelling import fold


@pytest.fixture
def senses(definitions_cache):  # noqa: F811
    return lambda word: general_senses(fold(word), definitions_cache / FILE)


@pytest.fixture
def lookup(definitions_cache):  # noqa: F811
    return Definitions(definitions_cache / FILE).lookup


def test_wordnet_serves_only_the_words_that_the_learner_s_dictionary_lacks(lookup):
    assert [sense.is_general for sense in lookup("kite").senses] == [False]
    assert all(sense.is_general for sense in lookup("auk").senses)


@pytest.mark.parametrize(
    ("word", "lemma", "part", "phrase"),
    [
        ("geese", "goose", "noun", "web-footed"),
        (" CATS ", "cat", "noun", "feline"),
        ("was", "be", "verb", "quality of being"),
        ("are", "be", "verb", "quality of being"),
        ("went", "go", "verb", "change location"),
        ("travelled", "travel", "verb", "change location"),
        ("happiest", "happy", "adjective", "joy"),
        ("building", "building", "noun", "roof"),
        ("china", "china", "noun", "porcelain"),
        ("Café", "cafe", "noun", "restaurant"),
        ("cattle", "cattle", "noun", "bovine"),
        ("who", "who", "pronoun", "what person"),
        ("the", "the", "determiner", "particular"),
    ],
)
def test_the_likeliest_sense_is_first(senses, word, lemma, part, phrase):
    first = senses(word)[0]
    assert (first.lemma, str(first.part_of_speech)) == (lemma, part)
    assert phrase in first.definition


def test_each_reading_has_room(senses):
    assert {sense.lemma for sense in senses("rose")} == {"rise", "rose"}


@pytest.mark.parametrize(
    ("word", "chinese"),
    [("apples", "蘋果"), ("software", "軟體"), ("taxi", "計程車"), ("quiet", "安靜的")],
)
def test_the_chinese_is_taiwans(senses, word, chinese):
    assert chinese in senses(word)[0].chinese


@pytest.mark.parametrize(
    "word", ["paris", "mph", "sheeps", "goed", "", "ice cream", "'; --", "貓", "\ud800"]
)
def test_what_is_no_word_has_no_meaning(lookup, word):
    assert lookup(word) is None


def test_an_obscenity_has_no_meaning(senses):
    assert senses(codecs.decode("fuvg", "rot13")) == ()


@pytest.mark.parametrize(
    ("word", "unwanted"),
    [
        ("cats", "tomography|X-ray"),
        ("screw", "sex"),
        ("tart", "woman"),
        ("cow", "woman"),
        ("frog", "French"),
        ("fairy", "homosexual"),
        ("cracker", "person"),
        ("snow", "cocaine"),
        ("grass", "marijuana"),
        ("weed", "marijuana"),
        ("acid", "lysergic|street"),
    ],
)
def test_abbreviations_and_insults_are_left_out(senses, word, unwanted):
    assert senses(word)
    assert not [sense for sense in senses(word) if re.search(unwanted, sense.definition)]


def test_nearly_every_basic_word_has_a_few_clean_senses(senses):
    found = [senses(word) for word in Lexicon.default().vocabulary("basic")]
    assert found.count(()) < len(found) / 100
    assert max(map(len, found)) == 4
    every = [sense for each in found for sense in each]
    assert all(sense.definition and '; "' not in sense.definition for sense in every)
    assert not [word for sense in every for word in sense.chinese if "+" in word]
