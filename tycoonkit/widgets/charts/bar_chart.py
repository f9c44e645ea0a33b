"""A bar chart of your own figures."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from typing import Any

import traitlets

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.charts import drawing
from tycoonkit.widgets.charts.base import ChartWidget, Table, is_finite
from tycoonkit.widgets.framework.traits import Entries


class BarChart(ChartWidget):
    """A bar for each name in `values`. Each argument is a trait.

    label: writes a value, such as `"{:.0%}".format`.
    marked: the names whose bars are hollow.
    most: a fixed scale, so that charts compare. A longer bar, even an infinite one, is cut off.
    notes: sentences to show beside it.
    heading, details: for “Show as a table”: what the names are, and further columns, such as
        `{"Price": {"E": "$10"}}`.
    """

    values = Entries()
    label = traitlets.Callable()
    most = traitlets.Float(None, allow_none=True, min=0)
    heading = traitlets.Any(text("Name"))
    details = Entries()

    def __init__(
        self,
        values: Mapping[Any, float],
        title: object = "",
        label: Callable[[float], object] = "{:g}".format,
        **traits: Any,
    ) -> None:
        super().__init__(values=values, title=title, label=label, **traits)

    @traitlets.validate("values")
    def _lengths(self, proposal: dict[str, dict[Any, Any]]) -> dict[Any, float]:
        for name, value in proposal["value"].items():
            if not (is_finite(value) and value >= 0) and not (self.most and value == math.inf):
                cause = text("The bar for “{name}” needs a number from 0 up, not {value}.")
                raise ValueError(cause.fill(name=excerpt(name), value=excerpt(repr(value))))
        return proposal["value"]

    @traitlets.validate("details")
    def _columns(self, proposal: dict[str, dict[Any, Any]]) -> dict[Any, Any]:
        for heading, column in proposal["value"].items():
            if not isinstance(column, Mapping):
                cause = text("Give {name} as a dictionary, not {given}.")
                raise TypeError(cause.fill(name=excerpt(heading), given=excerpt(repr(column))))
        return proposal["value"]

    def _drawing(self) -> drawing.Drawing:
        bars = [
            drawing.Bar(str(name), float(value), str(self.label(value)), name in self.marked)
            for name, value in self.values.items()
        ]
        return drawing.bars(bars, self.most)

    def _table(self) -> Table:
        rows = [
            [name, *(column.get(name, "") for column in self.details.values()), self.label(value)]
            for name, value in self.values.items()
        ]
        return [self.heading, *self.details, self._heading], rows
