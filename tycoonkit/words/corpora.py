"""Read a word list from the user's own NLTK data."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from tycoonkit.core.text import listed, text


def nltk_words(corpus: str, fileids: str | Iterable[str] | None) -> list[str]:
    """The entries of an NLTK corpus, less its names."""
    try:
        reader = _reader(corpus)
        if fileids is None:
            entries = list(reader.words())
        else:
            entries = list(reader.words(_files(reader, fileids)))
    except LookupError as error:
        missing = text(
            "NLTK's {corpus} data is missing or incomplete. To get it, run: {command}",
            corpus=corpus,
            command=f"python -m nltk.downloader {corpus}",
        )
        raise LookupError(str(missing)) from error
    # Capitals mark a name only in a list that also has entries without them.
    return [entry for entry in entries if entry.islower()] or entries


def _reader(corpus: str) -> Any:
    corpora = import_module("nltk.corpus")  # slow to import, and play never needs it
    reader = getattr(corpora, corpus, None)
    if not hasattr(reader, "words"):  # this first touch is what makes NLTK look for the data
        raise ValueError(str(text("NLTK has no word list called {name}.", name=repr(corpus))))
    return reader


def _files(reader: Any, fileids: str | Iterable[str]) -> list[str]:
    chosen, known = [fileids] if isinstance(fileids, str) else list(fileids), reader.fileids()
    for name in chosen:
        if name not in known:
            cause = text(
                "That corpus has no file {name}. It has {files}.",
                name=repr(name),
                files=listed(known if len(known) <= 10 else [*known[:9], "..."]),
            )
            raise ValueError(str(cause))
    return chosen
