"""Widgets for asking whether to sell swans or keep them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

import traitlets

from tycoonkit.castles import rulebook
from tycoonkit.castles.art.icons import swan
from tycoonkit.castles.components import MOST_SWANS_SOLD, SWAN_COLOURS, SWANS_PER_COLOUR
from tycoonkit.castles.ending import MARKS_PER_POINT, swan_points
from tycoonkit.castles.engine import sale_price
from tycoonkit.castles.teaching.swans import checked_swans, score_swans
from tycoonkit.core.rule import Line
from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Refused, button
from tycoonkit.widgets.framework.composition import Composition, side_by_side
from tycoonkit.widgets.piles.piles import PieceCounter, PieceScene, Piles, PileScene
from tycoonkit.widgets.scores.score_lines import ScoreLines

_Split = tuple[tuple[str, ...], tuple[str, ...]]

# Each pile's title, and what a tap on one of its swans does.
_PILES = {
    "keep": (text("Swans to keep"), text("Sell a {colour} swan")),
    "sell": (text("Swans to sell"), text("Keep a {colour} swan")),
}


class _SplitTrait(traitlets.TraitType[_Split, Sequence[Iterable[str]]]):
    def validate(self, owner: object, split: Sequence[Iterable[str]]) -> _Split:
        if len(split) != len(_PILES) or any(isinstance(each, str) for each in split):
            cause = text("Give two lists of colours: the swans to keep, and those to sell.")
            raise TypeError(cause)
        keep, sell = map(checked_swans, split)
        checked_swans(keep + sell)
        if len(sell) > MOST_SWANS_SOLD:
            raise Refused(text("You can sell five swans a turn at most."))
        return keep, sell


class Flock(Piles):
    """Swans to move about, add and take away. `value` is the colours to keep, and those to sell."""

    value = _SplitTrait(((), ()))
    _title = text("Your flock")
    _help = text("Drag or tap a swan to move it across. + and − change the flock.")

    def __init__(self, keep: Iterable[str] = (), sell: Iterable[str] = (), **traits: Any) -> None:
        traits.setdefault("value", (keep, sell))
        super().__init__(**traits)
        self.add_class("tk-about-castles")

    def _move(self, name: str, source: str, target: str) -> None:
        piles = dict(zip(_PILES, map(list, self.value), strict=True))
        piles[source].remove(name)
        piles[target].append(name)
        self.value = list(piles.values())

    def _do_add(self, name: str) -> None:
        keep, sell = self.value
        if (keep + sell).count(name) < SWANS_PER_COLOUR:
            self.value = (*keep, name), sell

    def _do_remove(self, name: str) -> None:
        keep, sell = map(list, self.value)
        if name in keep + sell:
            (keep if name in keep else sell).remove(name)
            self.value = keep, sell

    def _piles(self) -> list[PileScene]:
        piles = []
        for (pile, (title, tap)), swans in zip(_PILES.items(), self.value, strict=True):
            pieces = [
                PieceScene(name=it, label=tap.fill(colour=SWAN_COLOURS[it]), svg=swan(it))
                for it in swans
            ]
            piles.append(PileScene(id=pile, title=title, seat=None, pieces=pieces))
        return piles

    def _counter(self, colour: str) -> PieceCounter:
        count = sum(pile.count(colour) for pile in self.value)
        more = text("One more {colour} swan", colour=SWAN_COLOURS[colour])
        fewer = text("One fewer {colour} swan", colour=SWAN_COLOURS[colour])
        return PieceCounter(
            svg=swan(colour),
            more=button(more, "add", name=colour, on=count < SWANS_PER_COLOUR),
            fewer=button(fewer, "remove", name=colour, on=count > 0),
        )

    def _counters(self) -> list[PieceCounter]:
        return list(map(self._counter, SWAN_COLOURS))


class SwanWorth(Composition):
    """What a `Flock`'s `value` is worth. castles-swans.ipynb shows how it is put together."""

    value = _SplitTrait(((), ()))

    def __init__(self, keep: Iterable[str] = (), sell: Iterable[str] = (), **traits: Any) -> None:
        traits.setdefault("value", (keep, sell))
        self._sets, self._sale = ScoreLines(title=text("Your best sets")), ScoreLines()
        super().__init__([side_by_side(self._sets, self._sale)], **traits)

    @property
    def money(self) -> int:
        """What the swans that are sold fetch."""
        return sale_price(len(self.value[1]))

    @property
    def points(self) -> int:
        """What the best sets of those that are kept score."""
        return swan_points(self.value[0])

    def _update(self) -> None:
        keep, sell = self.value
        whole = swan_points(keep + sell)
        # The cheapest sale takes swans from the smallest sets.
        best_first = [colour for line in score_swans(keep + sell) for colour in line.swans]
        least = whole - swan_points(best_first[: len(keep)])
        lost = Line(rulebook.SWAN_SETS.id, text("The sets that it breaks up"), self.points - whole)
        unspent = text("Points for that money, if you never spend it")
        gained = Line(rulebook.MONEY.id, unspent, self.money // MARKS_PER_POINT)
        cheapest = text("The least that a sale of this size gives up: {points}", points=least)
        self._sets.lines = score_swans(keep)
        self._sale.title = text("The sale: {money} marks", money=f"{self.money:,}")
        self._sale.lines = [lost, gained] if sell else []
        note = cheapest if sell else text("No swan is sold.")
        self._sale.notes = [Line(rulebook.SWAN_TRADE.id, note)]
