import sys

import nltk
import pytest

from tycoonkit.words import frequency

PASSAGE = "A café, a BEE: don’t e-mail 我的bee!"
LETTERS = {"A": 1, "B": 2, "C": 1, "E": 5, "F": 1}


@pytest.fixture(autouse=True)
def fresh_tools():
    frequency._tools.cache_clear()
    yield
    frequency._tools.cache_clear()


def test_nltk_counts_the_words_that_could_be_played():
    tally = frequency.tally(PASSAGE, shortest=3)
    assert isinstance(tally.letters, nltk.FreqDist)
    assert (dict(tally.letters), tally.words, tally.with_nltk) == (LETTERS, 3, True)


def test_the_counts_are_the_same_without_nltk(monkeypatch):
    monkeypatch.setitem(sys.modules, "nltk", None)
    assert frequency.tally(PASSAGE, shortest=3) == (LETTERS, 3, False)
