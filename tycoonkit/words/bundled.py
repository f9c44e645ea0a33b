"""Read the lists that `tools/build_words.py` compiles into `data/`."""

import re
import zlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"

_GZIP = 31  # zlib's code for the format; the gzip module takes longer to import


def words() -> tuple[list[str], bytes]:
    """The default list in alphabetical order, and each word's tier as a digit (0 is basic)."""
    return _read("words").split(), _read("tiers").encode()


def is_name_or_abbreviation(word: str) -> bool:
    return f"\n{word}\n" in _names()


@cache
def inoffensive() -> Callable[[str], bool]:
    """A test for the words that bots and hints may use."""
    entries = _read("offensive").split()
    listed = frozenset(entries)
    # A starred root is offensive in any compound, including those that only a user's list has.
    has_root = re.compile("|".join(entry[1:] for entry in entries if entry[0] == "*")).search
    return lambda word: word not in listed and not has_root(word)


@cache
def _names() -> str:
    # Only a refusal looks here, so one small string serves better than a large, fast set.
    return "\n" + _read("names")


def _read(name: str) -> str:
    return zlib.decompress((DATA / f"{name}.txt.gz").read_bytes(), _GZIP).decode("ascii")
