"""The real inflections of a word, from the table that `tools/build_words.py` compiles."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tycoonkit.words import bundled
from tycoonkit.words.spelling import fold


class Form(NamedTuple):
    word: str
    part: str  # of speech, as WordNet writes it: n, v, a or r
    usual: bool  # false for an obscure form of an everyday word, such as "informations"


def forms_of(word: str) -> tuple[str, ...]:
    """The inflections of `word`, in alphabetical order and without the word itself.

    >>> forms_of("Garden")
    ('gardened', 'gardening', 'gardens')
    """
    return tuple(sorted({form.word for form in all_forms(fold(word)) if form.usual}))


def all_forms(lemma: str) -> Iterator[Form]:
    return decode(lemma, _table().get(lemma, ""))


def decode(lemma: str, codes: str) -> Iterator[Form]:
    for code in codes.split():
        stem = lemma[: len(lemma) - code.count("-")]
        yield Form(stem + code[1:].lstrip("-"), code[0].lower(), code[0].islower())


def encode(lemma: str, form: Form) -> str:
    """The part of speech (a capital if unusual), a dash for each letter to cut, and the ending."""
    kept = next(n for n in range(len(lemma), -1, -1) if form.word.startswith(lemma[:n]))
    part = form.part if form.usual else form.part.upper()
    return part + "-" * (len(lemma) - kept) + form.word[kept:]


@cache
def _table() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in bundled.read("inflections").splitlines())
