"""A word typed in from a real table, with what the player says about its letters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.spelling import check_shape
from tycoonkit.letters.word import ADDED, BEST, CONSONANT, COPY, HAND, VOWEL, Word
from tycoonkit.widgets.framework.commands import Button, button, switch
from tycoonkit.words.spelling import fold, is_plain

LONGEST_ENTRY = 30
_NEXT_READING = {BEST: VOWEL, VOWEL: CONSONANT, CONSONANT: BEST}
_READINGS = {
    BEST: text("Y (letter {place}): whichever pays more"),
    VOWEL: text("Y (letter {place}): a vowel"),
    CONSONANT: text("Y (letter {place}): a consonant"),
}


class Entry:
    """`typed` is one word, or two with a space between.

    A word that is the same in `marked`, which an earlier entry gave, keeps its marks.
    """

    def __init__(self, typed: str = "", marked: Iterable[str] = ()) -> None:
        self.typed = typed[:LONGEST_ENTRY]
        self.words = fold(self.typed).upper().split()
        self._sources: dict[str, tuple[int, int]] = {}  # X's and Z's letter: its word and place
        self._readings: dict[tuple[int, int], str] = {}
        for row, word in enumerate(map(Word.parse, marked)):
            if word and [word.letters] == self.words[row : row + 1]:
                self._copy_marks(row, word)

    @property
    def marked(self) -> list[str]:
        """The words in a move's notation. One that can have no marks is left empty."""
        rows = enumerate(self.words)
        return [str(self._word(row)) if is_plain(word.lower()) else "" for row, word in rows]

    def laid(self) -> tuple[Word, ...]:
        """The words as marked. Raises `IllegalMove` for one that no patent could make legal."""
        for word in self.words:
            if not is_plain(word.lower()):
                raise IllegalMove(rulebook.DICTIONARY, _not_plain(word))
            check_shape([Word.plain(word)], "")
        return tuple(map(self._word, range(len(self.words))))

    def mark(self, source: str, row: int, place: int) -> None:
        if self._sources.pop(source, None) != (row, place) and source in (COPY, ADDED):
            self._sources = {key: at for key, at in self._sources.items() if at != (row, place)}
            self._sources[source] = row, place

    def unmark(self, patent: str) -> None:
        """Forget the letter that this patent gave."""
        self._sources.pop({"X": COPY, "Z": ADDED}.get(patent, ""), None)

    def read_y(self, row: int, place: int) -> None:
        self._readings[row, place] = _NEXT_READING[self._readings.get((row, place), BEST)]

    def marks(self, row: int, patents: str) -> Iterator[Button]:
        """A button for each thing that a holder of `patents` could say about one word."""
        word = self.words[row]

        def toggle(label: Text, source: str, place: int) -> Button:
            is_marked = self._sources.get(source) == (row, place)
            return switch(label, is_marked, "mark", source=source, row=row, place=place)

        for place, letter in enumerate(word):
            if "X" in patents and word.count(letter, 0, place) == 1:
                yield toggle(text("X uses {letter} twice", letter=letter), COPY, place)
            if letter == "Y" and set(patents) & set("BJK"):
                label = _READINGS[self._readings.get((row, place), BEST)].fill(place=place + 1)
                yield button(label, "read_y", style="switch", row=row, place=place)
        if "Z" in patents and word.endswith("S"):
            yield toggle(text("Z adds the S"), ADDED, len(word) - 1)

    def _copy_marks(self, row: int, word: Word) -> None:
        readings = iter(word.ys)
        for place, (letter, source) in enumerate(zip(word.letters, word.sources, strict=True)):
            self.mark(source, row, place)
            if letter == "Y":
                self._readings[row, place] = next(readings, BEST)

    def _word(self, row: int) -> Word:
        letters = self.words[row]
        marked = {at: source for source, at in self._sources.items()}
        places = [(row, place) for place in range(len(letters))]
        ys = "".join(self._readings.get(at, BEST) for at in places if letters[at[1]] == "Y")
        sources = "".join(marked.get(at, HAND) for at in places)
        return Word(letters, sources, ys if ys.strip(BEST) else "")


def _not_plain(word: str) -> Text:
    if set(word) & set("'’-"):
        return text("A word cannot have an apostrophe or a hyphen.")
    return text("“{word}” is not a word made of the letters A to Z.", word=excerpt(word))
