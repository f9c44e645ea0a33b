"""Widgets for asking what a patent is worth."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import traitlets

from tycoonkit.core.text import excerpt, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import ALPHABET, GOALS, PRICES, SHORTEST_WORD, capitals
from tycoonkit.letters.teaching import payback
from tycoonkit.widgets.charts import drawing
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters.theme import EXPLAINING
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
    "bots": payback.played_cards,
}
_CARDS = range(3, 9)
_LONGEST_BAR = 30  # turns: far more than a game lasts
_NO_LETTERS = text("There are no letters to count yet.")


@cache
def _tally(source: str) -> frequency.Tally:
    return frequency.tally(_PASSAGES[source](), SHORTEST_WORD)


class LetterCounter(SceneWidget):
    """Counts the letters of a `source`: "common", "all", "bots", or "text" for `passage`.

    `value` maps each capital to its count.
    """

    source = traitlets.Enum(list(_SOURCES), "common")
    passage = traitlets.Unicode()
    value = traitlets.Dict(read_only=True)

    def __init__(self, source: str = "common", **traits: Any) -> None:
        self._tally = frequency.tally("")
        super().__init__(EXPLAINING, "letterCounter", source=source, **traits)
        self.observe(self._count, ["source", "passage"])
        self._count()

    @traitlets.validate("passage")
    def _within_limit(self, proposal: dict[str, str]) -> str:
        try:
            frequency.check_size(proposal["value"])
        except ValueError as error:
            raise Refused(*error.args) from None
        return proposal["value"]

    def _count(self, _: object = None) -> None:
        own = self.source == "text"
        self._tally = frequency.tally(self.passage, SHORTEST_WORD) if own else _tally(self.source)
        self.set_trait("value", dict(self._tally.letters))
        self._refresh()

    def _do_source(self, name: str) -> None:
        self.source = name

    def _do_write(self, passage: str) -> None:
        self.passage = passage

    def _draw(self) -> Scene:
        letters, words, with_nltk = self._tally
        counted = (
            text("Counted with NLTK. Words: {words}. Letters: {letters}.")
            if with_nltk
            else text("Counted without NLTK. Words: {words}. Letters: {letters}.")
        )
        most = frequency.MOST_CHARACTERS
        box = {
            "label": text("Type or paste English, up to {most} characters.", most=f"{most:,}"),
            "value": self.passage,
            "most": most,
        }
        return {
            "title": text("Count the letters in"),
            "sources": [
                button(label, "source", name=name, style="pressed" * (name == self.source))
                for name, label in _SOURCES.items()
            ],
            "box": box if self.source == "text" else None,
            "counted": counted.fill(words=f"{words:,}", letters=f"{letters.total():,}"),
        }


class _Table(SceneWidget):
    """A widget that knows how many play, and how many cards their words have."""

    players = traitlets.Int(3, min=min(GOALS), max=max(GOALS))
    cards = traitlets.Int(6, min=_CARDS[0], max=_CARDS[-1])

    def __init__(self, component: str, **traits: Any) -> None:
        super().__init__(EXPLAINING, component, **traits)
        self.observe(self._refresh, ["players", "cards"])


class TablePicker(_Table):
    """Buttons for the number of `players`, and of `cards` in a rival's word."""

    def __init__(self, players: int = 3, cards: int = 6, **traits: Any) -> None:
        super().__init__("tablePicker", players=players, cards=cards, **traits)

    def _do_players(self, name: int) -> None:
        self.players = name

    def _do_cards(self, name: int) -> None:
        self.cards = name

    def _draw(self) -> Scene:
        dials = [
            (text("Players"), "players", GOALS, self.players),
            (text("Cards in a rival’s word"), "cards", _CARDS, self.cards),
        ]
        return {
            "dials": [
                {
                    "title": title,
                    "buttons": [
                        button(str(n), do, name=n, style="pressed" * (n == now)) for n in numbers
                    ],
                }
                for title, do, numbers, now in dials
            ]
        }


def _letter_counts(counts: Mapping[Any, Any]) -> dict[str, int]:
    """Counts as a caller gave them, by capital. What is not a letter is left out."""
    merged = dict.fromkeys(ALPHABET, 0)
    for key, count in counts.items():
        if not isinstance(count, int) or count < 0:
            sentence = text("The count for {key} must be a whole number from 0 up.")
            raise ValueError(sentence.fill(key=excerpt(repr(key))))
        if (letter := str(key).upper()) in merged:
            merged[letter] += count
    return merged


class PriceChart(SceneWidget):
    """Each patent's price against its letter's share of `counts`."""

    counts = traitlets.Dict()

    def __init__(self, counts: Mapping[str, int] | None = None, **traits: Any) -> None:
        super().__init__(EXPLAINING, "chart", counts=dict(counts or {}), **traits)
        self.observe(self._refresh, "counts")

    def _draw(self) -> Scene:
        title = text("Price against frequency")
        shares = payback.shares(_letter_counts(self.counts))
        if not any(shares.values()):
            return drawing.chart(title, "", [], [], [_NO_LETTERS])
        points = [
            drawing.Point(letter, 100 * share, PRICES[letter], letter in rulebook.POWERS)
            for letter, share in shares.items()
        ]
        across = text("Uses in 100 letters")
        svg = drawing.scatter(points, across, text("Price in dollars"), sum(PRICES.values()) / 100)
        rows = [(point.label, f"${point.y}", f"{point.x:.1f}") for point in points]
        notes = [
            text(
                "The dashed line is where every patent would lie if price followed frequency "
                "exactly. A letter below it is cheap for how often it is used."
            ),
            text("A diamond is a patent with a power."),
        ]
        return drawing.chart(title, svg, [text("Patent"), text("Price"), across], rows, notes)


class PaybackChart(_Table):
    """How many turns the patents in `among` take to earn their price in royalties."""

    counts = traitlets.Dict()

    def __init__(
        self,
        counts: Mapping[str, int] | None = None,
        players: int = 3,
        cards: int = 6,
        among: str = ALPHABET,
        **traits: Any,
    ) -> None:
        self._among = sorted(set(capitals(among)))
        super().__init__("chart", counts=dict(counts or {}), players=players, cards=cards, **traits)
        self.observe(self._refresh, "counts")

    @property
    def turns(self) -> dict[str, float]:
        """The figure for each patent shown: infinite for a letter that never occurs."""
        turns = payback.payback(_letter_counts(self.counts), self.players, self.cards)
        return {letter: turns[letter] for letter in self._among}

    def _draw(self) -> Scene:
        title = text("Turns to pay back, with {players} players", players=self.players)
        counts, turns = _letter_counts(self.counts), self.turns
        if not any(counts.values()) or not turns:
            return drawing.chart(title, "", [], [], [_NO_LETTERS])
        income = payback.income(counts, self.players, self.cards)
        bars = [
            drawing.Bar(letter, value, _written(value), letter in rulebook.POWERS)
            for letter, value in sorted(turns.items(), key=lambda item: item[1])
        ]
        first = bars[0].label
        working = text(
            "{letter} is {share}% of the letters, and your rivals lay {cards} cards between your "
            "turns. So it earns ${income} a turn, against a price of ${price}.",
            letter=first,
            share=f"{100 * payback.shares(counts)[first]:.1f}",
            cards=self.cards * (self.players - 1),
            income=f"{income[first]:.2f}",
            price=PRICES[first],
        )
        notes = [working]
        if any(bar.marked for bar in bars):
            notes.append(text("A hollow bar is a patent with a power, which is not counted here."))
        if any(bar.value > _LONGEST_BAR for bar in bars):
            notes.append(text("A bar that ends in a point is too long to draw."))
        columns = [text("Patent"), text("Price"), text("Earns a turn"), text("Turns")]
        rows = [
            (bar.label, f"${PRICES[bar.label]}", f"${income[bar.label]:.2f}", bar.written)
            for bar in bars
        ]
        return drawing.chart(title, drawing.bars(bars, _LONGEST_BAR), columns, rows, notes)


def _written(turns: float) -> object:
    return f"{turns:,.1f}" if math.isfinite(turns) else text("never")
