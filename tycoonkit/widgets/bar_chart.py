"""A bar chart of your own figures."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets import charts
from tycoonkit.widgets.base import Look, SceneWidget
from tycoonkit.widgets.commands import Scene

_LOOK = Look(Path(__file__).parent / "js" / "bar_chart.js", dict, phrases={}, rules={})


class BarChart(SceneWidget):
    """A bar for each item of `values`, whose keys are a character or two.

    label: writes a value, such as `"{:.0%}".format`.
    """

    def __init__(
        self,
        values: Mapping[Any, float],
        title: object = "",
        label: Callable[[float], object] = "{:g}".format,
        **traits: Any,
    ) -> None:
        for name, value in values.items():
            if not isinstance(value, Real) or not 0 <= float(value) < math.inf:
                cause = text("The bar for “{name}” needs a number from 0 up, not {value}.")
                raise ValueError(cause.fill(name=excerpt(name), value=excerpt(repr(value))))
        self._bars = [charts.Bar(str(name), size, label(size)) for name, size in values.items()]
        self._title = title or text("Chart")
        super().__init__(_LOOK, "chart", **traits)

    def _draw(self) -> Scene:
        rows = [(bar.label, bar.written) for bar in self._bars]
        return charts.chart(self._title, charts.bars(self._bars), [text("Name"), self._title], rows)
