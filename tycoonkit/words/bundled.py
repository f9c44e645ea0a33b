"""Read the lists that `tools/build_words.py` compiles into `data/`."""

import re
import zlib
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from pathlib import Path

from tycoonkit.core import environment
from tycoonkit.words.packed import PackedWords
from tycoonkit.words.spelling import fold

DATA = Path(__file__).parent / "data"

_GZIP = 31  # zlib's code for the format; the gzip module takes longer to import


@cache
def words() -> tuple[PackedWords, bytes, bytes]:
    """The default list in alphabetical order, then a byte a word: its grade, and its rarest letter.

    A grade counts from "0". It is the word's tier, from 0 (basic) to 3 (rare), plus 4 times its
    narrowest level, from 0 (starter) to 5 (all), or 6 if it is in no vocabulary.
    The marks could be worked out from the words, but that would slow the first search.
    """
    return _mapped(DATA / "words.bin"), read("grades").encode(), read("groups").encode()


def _mapped(path: Path) -> PackedWords:
    """Every process then shares one copy. A browser, or an odd file system, reads its own."""
    if not environment.in_browser():
        import mmap

        with path.open("rb") as file, suppress(OSError):
            return PackedWords(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
    return PackedWords(path.read_bytes())


def is_listed(word: str) -> bool:
    return fold(word) in words()[0]


def is_name_or_abbreviation(word: str) -> bool:
    return f"\n{word}\n" in _names()


@cache
def inoffensive() -> Callable[[str], bool]:
    """A test that fails slurs and obscenities."""
    return screen(read("offensive").split())


@cache
def fit_for_bots() -> Callable[[str], bool]:
    """A test that fails violent and demeaning words too."""
    return screen(read("offensive").split() + read("violent").split())


def screen(entries: Collection[str]) -> Callable[[str], bool]:
    """A test that fails these words, and any compound of the roots marked with a star."""
    listed = frozenset(entries)
    has_root = re.compile("|".join(entry[1:] for entry in entries if entry[0] == "*")).search
    return lambda word: word not in listed and not has_root(word)


@cache
def _names() -> str:
    # Only a refusal looks here, so one small string serves better than a large, fast set.
    return "\n" + read("names")


def read(name: str) -> str:
    return zlib.decompress((DATA / f"{name}.txt.gz").read_bytes(), _GZIP).decode("ascii")


def offensive_parts(letters: str) -> set[str]:
    """The shortest offensive words that can be read anywhere in a row of letters."""
    row, is_fine = letters.lower(), inoffensive()
    parts = {row[start:end] for end in range(len(row) + 1) for start in range(end)}
    found = {part for part in parts if not is_fine(part)}
    return {part for part in found if not {part[1:], part[:-1]} & found}
