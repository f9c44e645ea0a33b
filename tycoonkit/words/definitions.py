"""What words mean, in English and Traditional Chinese."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tycoonkit.core.files import StrPath, cache_folder
from tycoonkit.core.text import Text, current_language, listed, text
from tycoonkit.words import building, learner, phonetics, store
from tycoonkit.words.building import Build
from tycoonkit.words.spelling import fold, is_plain

_PARTS_OF_SPEECH = {
    "n": text("noun"),
    "v": text("verb"),
    "adj": text("adjective"),
    "adv": text("adverb"),
    "aux": text("helping verb"),
    "num": text("number"),
    "conj": text("conjunction"),
    "det": text("determiner"),
    "interj": text("interjection"),
    "prep": text("preposition"),
    "pron": text("pronoun"),
}
_WORDNETS_PARTS = {"a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Sense:
    """One thing that a word can mean.

    lemma: the word's dictionary form: goose, for geese.
    example: a sentence that uses it, or empty.
    pronunciation: how the word is said in this sense, or empty. It is in KK if the language is
        zh-TW at the time of the look-up, and otherwise in IPA.
    is_general: whether it is from WordNet, which was not written for learners.
    """

    lemma: str
    part_of_speech: Text
    definition: str
    chinese: tuple[str, ...]
    example: str = ""
    pronunciation: str = ""
    is_general: bool = False


@dataclass(frozen=True)
class Meaning:
    """A word and a few of its senses, the likeliest first."""

    word: str
    senses: tuple[Sense, ...]

    @property
    def pronunciation(self) -> str:
        """That of its likeliest sense."""
        return self.senses[0].pronunciation if self.senses else ""


class Definitions:
    """A model-written learner's dictionary of everyday words, and WordNet for the others.

    The first needs no download. WordNet is compiled once into the file `path`, which by default
    is in the folder TYCOONKIT_CACHE, or else in the user's cache folder.
    """

    def __init__(self, path: StrPath | None = None) -> None:
        chosen = cache_folder() / "definitions.sqlite3" if path is None else Path(path)
        self._path = chosen.expanduser().absolute()
        self._build: Build | None = None

    @property
    def ready(self) -> bool:
        """Whether WordNet has been compiled. A damaged or outdated file does not count."""
        return store.is_usable(self._path)

    @property
    def has_corpora(self) -> bool:
        """Whether WordNet can be compiled without a download."""
        return building.has_corpora()

    def lookup(self, word: str) -> Meaning | None:
        """None for a name, an obscenity or an unknown word. Rarer words need `ready`."""
        word = fold(word)
        if not is_plain(word):
            return None
        senses = _learners_senses(word) or general_senses(word, self._path)
        return Meaning(word, senses) if senses else None

    def build(
        self, progress: Callable[[float], object] | None = None, download: bool = False
    ) -> None:
        """Compile WordNet unless it is ready, telling `progress` the fraction that is done.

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


def _learners_senses(word: str) -> tuple[Sense, ...]:
    write = phonetics.kk if current_language() == "zh-TW" else phonetics.ipa
    return tuple(
        Sense(
            entry.lemma,
            _PARTS_OF_SPEECH.get(entry.part) or listed([entry.part]),
            entry.definition,
            tuple(entry.chinese.split("、")),
            entry.example,
            write(phones) if (phones := learner.phones(word, entry)) else "",
        )
        for entry in learner.entries(word)
    )


def general_senses(word: str, path: Path) -> tuple[Sense, ...]:
    """WordNet's, from the compiled file."""
    senses = []
    for lemma, part, definition, chinese in store.read(path, word) if store.is_usable(path) else ():
        name = _PARTS_OF_SPEECH[_WORDNETS_PARTS.get(part, part)]
        senses.append(Sense(lemma, name, definition, tuple(chinese.split()), is_general=True))
    return tuple(senses)
