"""Counting the letters of a word list or a text."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from html import escape
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.core.text import Text, speaking, text
from tycoonkit.letters.components import SHORTEST_WORD
from tycoonkit.letters.teaching.played_cards import played_cards
from tycoonkit.widgets.framework.composition import Composition
from tycoonkit.words import Lexicon, frequency

_SOURCES = {
    "common": text("Common words"),
    "all": text("The whole word list"),
    "bots": text("Words that bots play"),
    "text": text("Your own text"),
}
_PASSAGES: dict[str, Callable[[], str]] = {
    "common": lambda: " ".join(Lexicon.default().vocabulary("common")),
    "all": lambda: " ".join(Lexicon.default()),
    "bots": played_cards,
}


class LetterCounter(Composition, ipywidgets.ValueWidget):
    """Counts the letters of a `source`: "common", "all", "bots", or "text" for `passage`.

    All three are traits. `value` maps each capital to its count.
    """

    source = traitlets.Enum(list(_SOURCES), "common")
    passage = traitlets.Unicode()
    value = traitlets.Dict(read_only=True)

    def __init__(self, source: str = "common", **traits: Any) -> None:
        style = {"button_width": "auto", "description_width": "auto"}
        self._sources = ipywidgets.ToggleButtons(style=style)
        self._box = ipywidgets.Textarea(rows=4, style={"description_width": "auto"})
        self._box.layout.width = "auto"
        self._status = ipywidgets.HTML(layout={"padding": "0 10px"})
        super().__init__([self._sources, self._box, self._status], source=source, **traits)
        self._sources.observe(self._choose, "value")
        self._box.observe(self._write, "value")

    @traitlets.validate("passage")
    def _within_limit(self, proposal: dict[str, str]) -> str:
        frequency.check_size(proposal["value"])
        return proposal["value"]

    def _choose(self, change: dict[str, str]) -> None:
        self.source = change["new"]

    def _write(self, change: dict[str, str]) -> None:
        try:
            self.passage = change["new"]
        except ValueError as too_long:
            self._say("alert", too_long.args[0])

    def _update(self) -> None:
        source = self.source  # new options choose the first of them
        self._sources.options = tuple((str(label), name) for name, label in _SOURCES.items())
        self._sources.value = source
        self._sources.description = str(text("Count the letters in"))
        most = f"{frequency.MOST_CHARACTERS:,}"
        prompt = text("Type or paste English, up to {most} characters.", most=most)
        self._box.description, self._box.value = str(prompt), self.passage
        self._box.layout.display = None if source == "text" else "none"
        tally = frequency.tally(self.passage, SHORTEST_WORD) if source == "text" else _tally(source)
        counted = (
            text("Counted with NLTK. Words: {words}. Letters: {letters}.")
            if tally.with_nltk
            else text("Counted without NLTK. Words: {words}. Letters: {letters}.")
        )
        figures = {"words": f"{tally.words:,}", "letters": f"{tally.letters.total():,}"}
        self._say("status", counted.fill(**figures))
        self.set_trait("value", dict(tally.letters))

    def _say(self, role: str, sentence: Text) -> None:
        with speaking(self.language):
            self._status.value = f'<span role="{role}">{escape(str(sentence))}</span>'


@cache
def _tally(source: str) -> frequency.Tally:
    return frequency.tally(_PASSAGES[source](), SHORTEST_WORD)
