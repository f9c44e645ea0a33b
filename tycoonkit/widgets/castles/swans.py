"""Widgets for asking whether to sell swans or keep them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations_with_replacement
from typing import Any

import traitlets

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import (
    MOST_SWANS_SOLD,
    SWAN_COLOURS,
    SWAN_POINTS,
    SWANS_PER_COLOUR,
)
from tycoonkit.castles.ending import MARKS_PER_POINT, swan_points, swan_sets
from tycoonkit.castles.engine import sale_price
from tycoonkit.core.rule import Line
from tycoonkit.core.text import counted, excerpt, text
from tycoonkit.widgets.castles import pictures
from tycoonkit.widgets.castles.theme import EXPLAINING
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.examples import step, told
from tycoonkit.widgets.framework.widget import SceneWidget

_Split = tuple[tuple[str, ...], tuple[str, ...]]
_ZONES = {"keep": text("Swans to keep"), "sell": text("Swans to sell")}


def _checked(split: Sequence[Iterable[str]]) -> _Split:
    if len(split) != len(_ZONES) or any(isinstance(each, str) for each in split):
        raise TypeError(text("Give two lists of colours: the swans to keep, and those to sell."))
    keep, sell = map(list, split)
    for colour in keep + sell:
        if colour not in SWAN_COLOURS:
            cause = text("There is no “{given}” swan. Choose from {choices}.")
            raise Refused(cause.fill(given=excerpt(colour), choices=", ".join(SWAN_COLOURS)))
        if (keep + sell).count(colour) > SWANS_PER_COLOUR:
            raise Refused(text("There are only eight swans of each colour."))
    if len(sell) > MOST_SWANS_SOLD:
        raise Refused(text("You can sell five swans a turn at most."))
    order = list(SWAN_COLOURS).index
    return tuple(sorted(keep, key=order)), tuple(sorted(sell, key=order))


class _Swans(SceneWidget):
    value = traitlets.Any()
    _shows: str

    def __init__(self, keep: Iterable[str] = (), sell: Iterable[str] = (), **traits: Any) -> None:
        traits.setdefault("value", (keep, sell))
        super().__init__(EXPLAINING, self._shows, **traits)
        self.observe(self._refresh, "value")

    @traitlets.validate("value")
    def _tidy(self, proposal: dict[str, Any]) -> _Split:
        return _checked(proposal["value"])


class Flock(_Swans):
    """Swans to move about, add and take away. `value` is the colours to keep, and those to sell."""

    _shows = "flock"

    def _do_drop(self, card: str, zone: str, at: int = 0) -> None:
        source, _, colour = card.partition(" ")
        zones = dict(zip(_ZONES, map(list, self.value), strict=True))
        if zone in zones and colour in zones.get(source, ()):
            zones[source].remove(colour)
            zones[zone].append(colour)
            self.value = list(zones.values())

    def _do_add(self, name: str) -> None:
        keep, sell = self.value
        self.value = (*keep, name), sell

    def _do_remove(self, name: str) -> None:
        keep, sell = map(list, self.value)
        if name in keep + sell:
            (keep if name in keep else sell).remove(name)
            self.value = keep, sell

    def _draw(self) -> Scene:
        flock = sum(self.value, ())
        verbs = text("Sell a {colour} swan"), text("Keep a {colour} swan")
        zones = [
            {
                "id": zone,
                "other": other,
                "title": _ZONES[zone],
                "swans": [
                    {"colour": colour, "label": verb.fill(colour=SWAN_COLOURS[colour])}
                    for colour in swans
                ],
            }
            for zone, other, verb, swans in zip(
                _ZONES, reversed(_ZONES), verbs, self.value, strict=True
            )
        ]
        more, fewer = text("One more {colour} swan"), text("One fewer {colour} swan")
        counters = [
            {
                "colour": colour,
                "more": button(
                    more.fill(colour=name),
                    "add",
                    name=colour,
                    on=flock.count(colour) < SWANS_PER_COLOUR,
                ),
                "fewer": button(fewer.fill(colour=name), "remove", name=colour, on=colour in flock),
            }
            for colour, name in SWAN_COLOURS.items()
        ]
        return {
            "title": text("Your flock"),
            "help": text("Drag or tap a swan to move it across. + and − change the flock."),
            "zones": zones,
            "counters": counters,
        }


class SwanWorth(_Swans):
    """The `money` from the swans sold, and the `points` from the best sets of those kept."""

    _shows = "figures"

    @property
    def money(self) -> int:
        return sale_price(len(self.value[1]))

    @property
    def points(self) -> int:
        return swan_points(self.value[0])

    def _draw(self) -> Scene:
        keep, sell = self.value
        sets, sets_rule = swan_sets(keep), rulebook.SWAN_SETS.id
        sums = " + ".join(str(SWAN_POINTS[len(each)]) for each in sets)
        at_end = step(
            [pictures.swans(_points(SWAN_POINTS[len(each)]), each) for each in sets],
            [told(Line(sets_rule, text("Your best sets")), sums or "0")],
        )
        sale = counted("{n} swan sold", "{n} swans sold", len(sell))
        lines = [told(Line(rulebook.SWAN_TRADE.id, sale), f"{self.money:,}")]
        if sell:
            lost = swan_points(keep + sell) - self.points
            least = swan_points(keep + sell) - _most_left(keep + sell, len(sell))
            unspent = text("Points for that money, if you never spend it")
            lines += [
                told(Line(sets_rule, text("Points that this sale gives up")), str(lost)),
                told(
                    Line(sets_rule, text("The least that a sale of this size gives up")), str(least)
                ),
                told(Line(rulebook.MONEY.id, unspent), str(self.money // MARKS_PER_POINT)),
            ]
        marks = text("{money:,} marks", money=self.money)
        columns = [
            {"name": text("At the end"), "total": _points(self.points), "step": at_end},
            {"name": text("Now"), "total": marks, "step": step(lines=lines)},
        ]
        return {"title": text("What they are worth"), "columns": columns}


def _points(points: int) -> object:
    return counted("{n} point", "{n} points", points)


def _most_left(flock: Sequence[str], sold: int) -> int:
    """The most that the rest can score, after selling so many."""
    held, sales = Counter(flock), map(Counter, combinations_with_replacement(set(flock), sold))
    return max(swan_points((held - sale).elements()) for sale in sales if sale <= held)
