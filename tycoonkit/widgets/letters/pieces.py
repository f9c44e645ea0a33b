"""Small widgets that need no game, for explainers. Link them with `ipywidgets.dlink`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, TypedDict

import traitlets

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.letters.components import ALPHABET, LONGEST_WORD, capitals, in_order
from tycoonkit.letters.options import STANDARD, Rules
from tycoonkit.letters.scoring import score
from tycoonkit.widgets.framework.commands import Words
from tycoonkit.widgets.framework.widget import InputWidget, SceneWidget
from tycoonkit.widgets.letters import receipt
from tycoonkit.widgets.letters.cards import CardScene, row_picture
from tycoonkit.widgets.letters.market import PatentScene, market
from tycoonkit.widgets.letters.theme import THEME
from tycoonkit.widgets.scores.receipt import ReceiptRow, ReceiptScene, note, receipt_picture

_THEME = replace(THEME, script=THEME.script.with_name("pieces.js"))


class CardsScene(TypedDict):
    cards: list[CardScene]


class WordInputScene(CardsScene):
    value: str
    longest: int
    placeholder: Words


class PatentPickerScene(TypedDict):
    market: list[PatentScene]


class WordReceiptScene(TypedDict):
    receipt: ReceiptScene


class _Letters(SceneWidget):
    """A widget whose `value` is a string of capitals."""

    value = traitlets.Unicode()

    @traitlets.validate("value")
    def _in_capitals(self, proposal: dict[str, str]) -> str:
        return capitals(proposal["value"])

    def _cards(self) -> list[CardScene]:
        return [CardScene(id=f"{at}{it}", letter=it, label=it) for at, it in enumerate(self.value)]

    def _picture(self) -> str:
        return row_picture(self.value)


class Cards(_Letters):
    """A row of letter cards, to look at. The trait `value` is their letters."""

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__(_THEME, "cards", value=value, **traits)

    def _draw(self) -> CardsScene:
        return CardsScene(cards=self._cards())


class WordInput(_Letters, InputWidget):
    """A tray to type a word into. The trait `value` is the word, in capitals."""

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__(_THEME, "wordInput", value=value, **traits)

    def _do_write(self, word: str) -> None:
        self.value = "".join(letter for letter in word.upper() if letter in ALPHABET)[:LONGEST_WORD]

    def _draw(self) -> WordInputScene:
        return WordInputScene(
            cards=self._cards(),
            value=self.value,
            longest=LONGEST_WORD,
            placeholder=text("Type a word"),
        )


class PatentPicker(_Letters, InputWidget):
    """Patents to switch on and off. The trait `value` is those that are on.

    among: the patents to show.
    """

    def __init__(self, value: str = "", among: str = ALPHABET, **traits: Any) -> None:
        self._among = set(capitals(among))
        super().__init__(_THEME, "patentPicker", value=value, **traits)

    def _do_type(self, letter: str) -> None:
        if letter in self._among:
            self.value = in_order("".join(set(self.value) ^ {letter}))

    def _draw(self) -> PatentPickerScene:
        patents = market({}, (), (), self.value)
        return PatentPickerScene(market=[it for it in patents if it["letter"] in self._among])

    def _picture(self) -> str:
        rows = [
            ReceiptRow(
                text=f"{patent['letter']} {patent['power'] or ''}",
                rule=None,
                amounts=[patent["price"], "✓" if patent["chosen"] else ""],
            )
            for patent in self._draw()["market"]
        ]
        title = text("Patents")
        return receipt_picture(
            ReceiptScene(title=title, columns=[], rows=rows, totals=[], notes=[])
        )


class Receipt(SceneWidget):
    """What `word` pays to a player who holds `patents`, line by line, under these `rules`.

    All three are traits. With no word, it lists what each length pays.
    """

    word = traitlets.Unicode()
    patents = traitlets.Unicode()
    rules = traitlets.Instance(Rules)

    def __init__(
        self, word: str = "", patents: str = "", rules: Rules = STANDARD, **traits: Any
    ) -> None:
        super().__init__(_THEME, "wordReceipt", word=word, patents=patents, rules=rules, **traits)

    @traitlets.validate("patents")
    def _in_capitals(self, proposal: dict[str, str]) -> str:
        return capitals(proposal["value"])

    def _receipt(self) -> ReceiptScene:
        if not self.word.strip():
            return receipt.price_list()
        try:
            pay = score(self.word, self.patents, rules=self.rules)
        except IllegalMove as refusal:
            return receipt.price_list([note(refusal.sentence, refusal.rule)])
        return receipt.for_words(text("Receipt"), pay.laid, pay, text("It pays"))

    def _draw(self) -> WordReceiptScene:
        return WordReceiptScene(receipt=self._receipt())

    def _picture(self) -> str:
        return receipt_picture(self._receipt())
