"""One spelling for all the ways to type a word."""

import unicodedata

# Unicode takes most accented letters apart by itself, but not these.
_WHOLE_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
)
# Accents, and invisible characters such as the byte-order mark and the soft hyphen.
_DROPPED = ("Mn", "Cf")


def fold(word: str) -> str:
    """`word` in lower case, without accents, full-width forms or surrounding space."""
    if word.isascii():
        return word.strip().lower()
    parts = unicodedata.normalize("NFKD", word).casefold().translate(_WHOLE_LETTERS)
    return "".join(c for c in parts if unicodedata.category(c) not in _DROPPED).strip()


def is_plain(word: str) -> bool:
    """Whether `word` is one or more of the letters A to Z, and nothing else."""
    return word.isascii() and word.isalpha()
