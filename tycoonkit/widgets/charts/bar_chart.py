"""A bar chart of your own figures."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping
from numbers import Real
from pathlib import Path
from typing import Any

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.charts import drawing
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.widget import GameTheme, SceneWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "bar_chart.js", dict, phrases={}, rules={})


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
        self._bars = [drawing.Bar(str(name), size, label(size)) for name, size in values.items()]
        self._title = title or text("Chart")
        super().__init__(_THEME, "chart", **traits)

    def _draw(self) -> Scene:
        rows = [(bar.label, bar.written) for bar in self._bars]
        return drawing.chart(
            self._title, drawing.bars(self._bars), [text("Name"), self._title], rows
        )
