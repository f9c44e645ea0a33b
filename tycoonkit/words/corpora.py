"""Read a word list from the user's own NLTK data."""

from collections.abc import Iterable
from importlib import import_module

from tycoonkit.core.text import text


def nltk_words(corpus: str, fileids: str | Iterable[str] | None) -> list[str]:
    """The entries of an NLTK corpus, less its names."""
    corpora = import_module("nltk.corpus")  # slow to import, and play never needs it
    reader = getattr(corpora, corpus, None)
    unknown = text("NLTK has no word list called {corpus}.", corpus=repr(corpus))
    if not hasattr(type(reader), "__getattr__") and not hasattr(reader, "words"):
        raise ValueError(str(unknown))
    try:
        read = getattr(reader, "words", None)  # NLTK looks for the data on first touch
        if read is None:
            raise ValueError(str(unknown))
        files = fileids if fileids is None or isinstance(fileids, str) else list(fileids)
        entries = list(read() if files is None else read(files))
    except LookupError as error:
        missing = text(
            "NLTK's {corpus} data is missing or incomplete. To get it, run: {command}",
            corpus=corpus,
            command=f"python -m nltk.downloader {corpus}",
        )
        raise LookupError(str(missing)) from error
    # Capitals mark a name only in a list that also has entries without them.
    return [entry for entry in entries if entry.islower()] or entries
