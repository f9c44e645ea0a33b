"""What the charts share: a title, notes, and the same figures as a table."""

import math
from numbers import Real
from pathlib import Path
from typing import Any, TypedDict

import traitlets

from tycoonkit.core.output import svg
from tycoonkit.core.text import text
from tycoonkit.widgets.charts.drawing import WIDTH, Drawing
from tycoonkit.widgets.framework.commands import Words, as_words
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.traits import Items
from tycoonkit.widgets.framework.widget import SceneWidget

_THEME = GameTheme(Path(__file__).parent / "js" / "chart.js", dict, phrases={}, rules={})

Table = tuple[list[object], list[list[object]]]  # the headings, and the rows


class ChartScene(TypedDict):
    title: Words
    svg: str
    columns: list[Words]
    rows: list[list[Words]]
    notes: list[Words]
    asTable: Words


class ChartWidget(SceneWidget):
    title = traitlets.Any("")
    marked = Items()
    notes = Items()

    def __init__(self, **traits: Any) -> None:
        super().__init__(_THEME, "chart", **traits)

    def _drawing(self) -> Drawing:
        raise NotImplementedError

    def _table(self) -> Table:
        raise NotImplementedError

    @property
    def _heading(self) -> Words:
        return as_words(self.title or text("Chart"))

    def _draw(self) -> ChartScene:
        (content, height), (columns, rows) = self._drawing(), self._table()
        return ChartScene(
            title=self._heading,
            svg=svg.decoration(f"0 0 {WIDTH} {height}", content),
            columns=list(map(as_words, columns)),
            rows=[list(map(as_words, row)) for row in rows],
            notes=list(map(as_words, self.notes)),
            asTable=text("Show as a table"),
        )

    def _picture(self) -> str:
        content, height = self._drawing()
        heading = svg.words(self._heading, 10, 22, 14, 'font-weight="bold"')
        titled = heading + svg.at(10, 32, content)
        font = 'font-family="sans-serif"'
        return svg.picture(
            self._heading, titled, WIDTH + 20, height + 42, ground="#fbf4e0", more=font, zoom=1.3
        )


def is_finite(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)
