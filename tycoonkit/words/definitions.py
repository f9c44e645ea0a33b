"""What words mean, in English and Traditional Chinese."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tycoonkit.core.files import StrPath, cache_folder
from tycoonkit.core.text import Text, text
from tycoonkit.words import building, store
from tycoonkit.words.building import Build
from tycoonkit.words.spelling import fold, is_plain

_PARTS_OF_SPEECH = {
    "n": text("noun"),
    "v": text("verb"),
    "a": text("adjective"),
    "r": text("adverb"),
    "conj": text("conjunction"),
    "det": text("determiner"),
    "interj": text("interjection"),
    "prep": text("preposition"),
    "pron": text("pronoun"),
}


@dataclass(frozen=True)
class Sense:
    """One thing that a word can mean. The `lemma` is its dictionary form: goose, for geese."""

    lemma: str
    part_of_speech: Text
    definition: str
    chinese: tuple[str, ...]


@dataclass(frozen=True)
class Meaning:
    """A word and a few of its senses, the likeliest first."""

    word: str
    senses: tuple[Sense, ...]


class Definitions:
    """WordNet's definitions, compiled once into the file `path`.

    By default that is in the folder TYCOONKIT_CACHE, or else in the user's cache folder.
    """

    def __init__(self, path: StrPath | None = None) -> None:
        chosen = cache_folder() / "definitions.sqlite3" if path is None else Path(path)
        self._path = chosen.expanduser().absolute()
        self._build: Build | None = None

    @property
    def ready(self) -> bool:
        """Whether they have been compiled. A damaged or outdated file does not count."""
        return store.is_usable(self._path)

    @property
    def has_corpora(self) -> bool:
        """Whether they can be compiled without a download."""
        return building.has_corpora()

    def lookup(self, word: str) -> Meaning | None:
        """None for a name, an obscenity or an unknown word, and for every word until `ready`."""
        word = fold(word)
        rows = store.read(self._path, word) if is_plain(word) and self.ready else []
        senses = tuple(
            Sense(lemma, _PARTS_OF_SPEECH[part], definition, tuple(chinese.split()))
            for lemma, part, definition, chinese in rows
        )
        return Meaning(word, senses) if senses else None

    def build(
        self, progress: Callable[[float], object] | None = None, download: bool = False
    ) -> None:
        """Compile them unless they are ready, telling `progress` the fraction that is done.

        With `download`, missing data is fetched first. A `LookupError` says what went wrong.
        """
        building.build(self._path, progress or (lambda fraction: None), download)

    def start_build(self, download: bool = False) -> Build:
        """Run `build` in a child process, or give the build that is still running."""
        if self._build is None or not self._build.running:
            self._build = Build(self._path, download)
        return self._build

    def __repr__(self) -> str:
        return f"Definitions({str(self._path)!r})"
