"""A word from a real table: its cards, whether it counts, and what it pays."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.classroom.ledger import check_playable
from tycoonkit.letters.dictionary import refusal_of
from tycoonkit.letters.options import Rules
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.word import Word
from tycoonkit.widgets.framework.commands import Button
from tycoonkit.widgets.letters import cards, receipt
from tycoonkit.widgets.letters.classroom.entry import LONGEST_ENTRY, Entry
from tycoonkit.widgets.scores.receipt import ReceiptNote, ReceiptScene
from tycoonkit.words import Lexicon

_DICTIONARY = rulebook.DICTIONARY.id


class WordField(TypedDict):
    value: str
    label: Text
    longest: int


class MarkedWord(TypedDict):
    cards: list[cards.CardScene]
    marks: list[Button]


class Finding(TypedDict):
    text: Text
    rule: str
    source: Text
    good: bool


class CheckedWords(TypedDict, total=False):
    field: WordField
    words: list[MarkedWord]
    verdicts: list[Finding]
    receipt: ReceiptScene


class Check:
    """With no `lexicon`, the words are not looked up. `laid` is empty if they cannot be played."""

    def __init__(self, entry: Entry, patents: str, lexicon: Lexicon | None, rules: Rules) -> None:
        self._entry, self._patents, self._rules = entry, patents, rules
        self._shown: tuple[Word, ...] = ()
        self._findings: list[Finding] = []
        self.laid: tuple[Word, ...] = ()
        if not entry.words:
            return
        try:
            self._shown = entry.laid()
            if lexicon is not None:
                self._findings = [_look_up(word.letters, lexicon) for word in self._shown]
            check_playable(self._shown, patents)
        except IllegalMove as refusal:
            self._findings.append(_finding(refusal.sentence, refusal.rule, False))
        else:
            self.laid = self._shown

    def scene(self, notes: Sequence[ReceiptNote] = ()) -> CheckedWords:
        label = text("Type one word, or two") if "V" in self._patents else text("Type a word")
        return CheckedWords(
            field=WordField(value=self._entry.typed, label=label, longest=LONGEST_ENTRY),
            words=[
                MarkedWord(cards=_named(tiles), marks=list(self._entry.marks(row, self._patents)))
                for row, tiles in enumerate(cards.laid_out(self._shown))
            ],
            verdicts=self._findings,
            receipt=self._receipt(notes) if self.laid else receipt.price_list(),
        )

    def _receipt(self, notes: Sequence[ReceiptNote]) -> ReceiptScene:
        counts = all(finding["good"] for finding in self._findings)
        total = text("It pays") if counts else text("It would pay")
        pay = pay_for(self.laid, self._patents, self._rules.doubling)
        return receipt.for_words(text("Receipt"), self.laid, pay, total, notes)


def _look_up(word: str, lexicon: Lexicon) -> Finding:
    if word in lexicon:
        return _finding(text("{word} is in the dictionary.", word=word), _DICTIONARY, True)
    return _finding(refusal_of(word, lexicon), _DICTIONARY, False)


def _finding(sentence: Text, rule: str, good: bool) -> Finding:
    source = text("Rule: {title}", title=rulebook.RULES[rule].title)
    return Finding(text=sentence, rule=rule, source=source, good=good)


def _named(tiles: Sequence[cards.CardScene]) -> list[cards.CardScene]:
    """Nobody has said which cards came from the hand, so a real card is just its letter."""
    return [tile if tile["ghost"] else {**tile, "label": tile["letter"]} for tile in tiles]
