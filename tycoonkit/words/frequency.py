"""How often each letter occurs, counted with NLTK where it is installed."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from tycoonkit.core.text import text
from tycoonkit.words.spelling import fold

MOST_CHARACTERS = 200_000
_TOKEN = r"[a-z]+(?:['’-][a-z]+)*"


class Tally(NamedTuple):
    """`letters` counts each capital in `words` words."""

    letters: Counter[str]
    words: int
    with_nltk: bool


def check_size(passage: str) -> None:
    """For a text that a user supplies."""
    if len(passage) > MOST_CHARACTERS:
        most = f"{MOST_CHARACTERS:,}"
        raise ValueError(text("That text is too long: the limit is {most} characters.", most=most))


def tally(passage: str, shortest: int = 1) -> Tally:
    """Count the words that have `shortest` letters or more, and no apostrophe or hyphen."""
    tokenize, distribution = _tools()
    words = [word for word in tokenize(fold(passage)) if len(word) >= shortest and word.isalpha()]
    # A FreqDist is several times slower to fill from single letters than from their counts.
    letters = distribution(Counter("".join(words).upper()))
    return Tally(letters, len(words), distribution is not Counter)


@cache
def _tools() -> tuple[Callable[[str], list[str]], type[Counter[str]]]:
    try:
        nltk = import_module("nltk")  # slow to import, and absent from a pure-Python install
    except ImportError:
        return re.compile(_TOKEN).findall, Counter
    return nltk.RegexpTokenizer(_TOKEN).tokenize, nltk.FreqDist
