"""Ready-made pieces of letters-patents.ipynb, which shows how they are put together."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.letters.components import ALPHABET, GOALS, PRICES, capitals
from tycoonkit.letters.rulebook import POWERS
from tycoonkit.widgets.charts.bar_chart import BarChart
from tycoonkit.widgets.charts.chart import Chart
from tycoonkit.widgets.framework.composition import Composition, side_by_side

_CARDS = range(3, 9)
_LONGEST_BAR = 30  # turns: far more than a game lasts
_NO_LETTERS = text("There are no letters to count yet.")


class TablePicker(Composition):
    """Buttons for two traits: the number of `players`, and of `cards` in a rival's word."""

    players = traitlets.Int(3, min=min(GOALS), max=max(GOALS))
    cards = traitlets.Int(6, min=_CARDS[0], max=_CARDS[-1])

    def __init__(self, players: int = 3, cards: int = 6, **traits: Any) -> None:
        style = {"button_width": "auto", "description_width": "auto"}
        self._players = ipywidgets.ToggleButtons(options=list(GOALS), style=style)
        self._cards = ipywidgets.ToggleButtons(options=_CARDS, style=style)
        row = side_by_side(self._players, self._cards)
        super().__init__([row], players=players, cards=cards, **traits)
        traitlets.link((self, "players"), (self._players, "value"))
        traitlets.link((self, "cards"), (self._cards, "value"))

    def _update(self) -> None:
        self._players.description = str(text("Players"))
        self._cards.description = str(text("Cards in a rival’s word"))


class PriceChart(Chart):
    """Each patent's price against its letter's share of `counts`, which is a trait."""

    counts = traitlets.Dict()

    def __init__(self, counts: Mapping[str, int] | None = None, **traits: Any) -> None:
        super().__init__(
            title=text("Price against frequency"),
            across=text("Uses in 100 letters"),
            up=text("Price in dollars"),
            slope=sum(PRICES.values()) / 100,
            marked=POWERS,
            counts=dict(counts or {}),
            **traits,
        )
        self.observe(self._update, "counts")
        self._update()

    def _update(self, _: object = None) -> None:
        shares = _shares(self.counts)
        self.points = {it: (round(100 * share, 1), PRICES[it]) for it, share in shares.items()}
        notes = [
            text(
                "The dashed line is where every patent would lie if price followed frequency "
                "exactly. A letter below it is cheap for how often it is used."
            ),
            text("A diamond is a patent with a power."),
        ]
        self.notes = notes if shares else [_NO_LETTERS]


class PaybackChart(BarChart):
    """How many turns the patents in `among` take to earn their price in royalties.

    `counts` of letters, the number of `players` and the `cards` in a rival's word are traits.
    """

    counts = traitlets.Dict()
    players = traitlets.Int(3, min=min(GOALS), max=max(GOALS))
    cards = traitlets.Int(6, min=_CARDS[0], max=_CARDS[-1])

    def __init__(
        self,
        counts: Mapping[str, int] | None = None,
        players: int = 3,
        cards: int = 6,
        among: str = ALPHABET,
        **traits: Any,
    ) -> None:
        self._among = sorted(set(capitals(among)))
        traits |= {"counts": dict(counts or {}), "players": players, "cards": cards}
        traits |= {"most": _LONGEST_BAR, "marked": POWERS, "heading": text("Patent")}
        super().__init__({}, label=_written, **traits)
        self.observe(self._update, ["counts", "players", "cards"])
        self._update()

    @property
    def turns(self) -> dict[str, float]:
        """The figure for each patent shown: infinite for a letter that never occurs."""
        income = self._income().items()
        return {letter: PRICES[letter] / each if each else math.inf for letter, each in income}

    def _income(self) -> dict[str, float]:
        """Royalties from one of your turns to the next."""
        shares, laid = _shares(self.counts), self.cards * (self.players - 1)
        return {letter: shares.get(letter, 0) * laid for letter in self._among}

    def _update(self, _: object = None) -> None:
        turns = self.turns if _shares(self.counts) else {}
        self.title = text("Turns to pay back, with {players} players", players=self.players)
        self.values = dict(sorted(turns.items(), key=lambda item: item[1]))
        self.details = {
            text("Price"): {letter: f"${price}" for letter, price in PRICES.items()},
            text("Earns a turn"): {it: f"${each:.2f}" for it, each in self._income().items()},
        }
        self.notes = self._explained() if turns else [_NO_LETTERS]

    def _explained(self) -> list[Text]:
        first = next(iter(self.values))
        working = text(
            "{letter} is {share}% of the letters, and your rivals lay {cards} cards between your "
            "turns. So it earns ${income} a turn, against a price of ${price}.",
            letter=first,
            share=f"{100 * _shares(self.counts)[first]:.1f}",
            cards=self.cards * (self.players - 1),
            income=f"{self._income()[first]:.2f}",
            price=PRICES[first],
        )
        notes = [working]
        if self.values.keys() & POWERS.keys():
            notes.append(text("A hollow bar is a patent with a power, which is not counted here."))
        if max(self.values.values()) > _LONGEST_BAR:
            notes.append(text("A bar that ends in a point is too long to draw."))
        return notes


def _shares(counts: Mapping[Any, Any]) -> dict[str, float]:
    """Each capital's part of all the letters counted. It is empty if none were."""
    merged: Counter[str] = Counter()
    for key, count in counts.items():
        if not isinstance(count, int) or count < 0:
            sentence = text("The count for {key} must be a whole number from 0 up.")
            raise ValueError(sentence.fill(key=excerpt(repr(key))))
        merged[str(key).upper()] += count
    total = sum(merged[letter] for letter in ALPHABET)
    return {letter: merged[letter] / total for letter in ALPHABET} if total else {}


def _written(turns: float) -> object:
    return f"{turns:,.1f}" if math.isfinite(turns) else text("never")
