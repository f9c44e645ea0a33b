"""Small widgets that need no game, for explainers. Link them with `ipywidgets.dlink`."""

from __future__ import annotations

from typing import Any

import traitlets

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.letters.components import ALPHABET, LONGEST_WORD, capitals, in_order
from tycoonkit.letters.options import STANDARD, Rules
from tycoonkit.letters.scoring import score
from tycoonkit.letters.word import HAND
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters import cards, receipt
from tycoonkit.widgets.letters.market import market
from tycoonkit.widgets.letters.theme import THEME


class _Letters(SceneWidget):
    """A widget whose `value` is a string of capitals."""

    value = traitlets.Unicode()

    def __init__(self, component: str, value: str, **traits: Any) -> None:
        super().__init__(THEME, component, value=value, **traits)
        self.observe(self._refresh, "value")

    @traitlets.validate("value")
    def _in_capitals(self, proposal: dict[str, str]) -> str:
        return capitals(proposal["value"])

    def _cards(self) -> list[Scene]:
        return [cards.card(f"{at}{card}", card, HAND) for at, card in enumerate(self.value)]


class Cards(_Letters):
    """A row of letter cards, to look at."""

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__("cards", value, **traits)

    def _draw(self) -> Scene:
        return {"cards": [card | {"label": card["letter"]} for card in self._cards()]}


class WordInput(_Letters):
    """A tray to type a word into. `value` is the word."""

    def __init__(self, value: str = "", **traits: Any) -> None:
        super().__init__("wordInput", value, **traits)

    def _do_write(self, word: str) -> None:
        self.value = "".join(letter for letter in word.upper() if letter in ALPHABET)[:LONGEST_WORD]

    def _draw(self) -> Scene:
        return {
            "cards": self._cards(),
            "value": self.value,
            "longest": LONGEST_WORD,
            "placeholder": text("Type a word"),
        }


class PatentPicker(_Letters):
    """Patents to switch on and off. `value` is those that are on, and `among` those shown."""

    def __init__(self, value: str = "", among: str = ALPHABET, **traits: Any) -> None:
        self._among = capitals(among)
        super().__init__("patentPicker", value, **traits)

    def _do_type(self, letter: str) -> None:
        self.value = in_order("".join(set(self.value) ^ (set(letter) & set(self._among))))

    def _draw(self) -> Scene:
        stalls = market({}, (), (), self.value)
        return {"market": [stall for stall in stalls if stall["letter"] in self._among]}


class Receipt(SceneWidget):
    """What `word` pays to a player who holds `patents`, line by line."""

    word = traitlets.Unicode()
    patents = traitlets.Unicode()
    rules = traitlets.Instance(Rules)

    def __init__(
        self, word: str = "", patents: str = "", rules: Rules = STANDARD, **traits: Any
    ) -> None:
        super().__init__(THEME, "loneReceipt", word=word, patents=patents, rules=rules, **traits)
        self.observe(self._refresh, ["word", "patents", "rules"])

    @traitlets.validate("patents")
    def _in_capitals(self, proposal: dict[str, str]) -> str:
        return capitals(proposal["value"])

    def _draw(self) -> Scene:
        if not self.word.strip():
            return {"receipt": receipt.price_list()}
        try:
            pay = score(self.word, self.patents, rules=self.rules)
        except IllegalMove as refusal:
            notes = [receipt.note(refusal.sentence, refusal.rule)]
            return {"receipt": receipt.price_list() | {"notes": notes}}
        laid = pay.laid
        return {"receipt": receipt.for_words(text("Receipt"), laid, pay, text("It pays"))}
