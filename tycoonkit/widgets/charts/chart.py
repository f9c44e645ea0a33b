"""A chart of lines and points."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

import traitlets

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.charts import drawing
from tycoonkit.widgets.charts.base import ChartWidget, Table, is_finite
from tycoonkit.widgets.charts.drawing import Point, number
from tycoonkit.widgets.framework.traits import Entries


class Chart(ChartWidget):
    """Lines and points on two axes, which a reader can also see as a table. All are traits.

    lines: for each name, its heights at 0, 1, 2 and so on, or a mapping from x to y. The first
        five lines have the colours of a game's seats.
    points: for each short name, its `(x, y)`.
    across, up: the names of the axes.
    marked: the names of the points to draw as diamonds.
    slope: a dashed line from the origin, to compare against.
    notes: sentences to show beside it.
    """

    lines = Entries()
    points = Entries()
    across = traitlets.Any("")
    up = traitlets.Any("")
    slope = traitlets.Float(None, allow_none=True, min=0)

    def __init__(
        self,
        lines: Mapping[Any, Iterable[float] | Mapping[float, float]] | None = None,
        title: object = "",
        **traits: Any,
    ) -> None:
        super().__init__(lines={} if lines is None else lines, title=title, **traits)

    @traitlets.validate("lines")
    def _checked_lines(self, proposal: dict[str, dict[Any, Any]]) -> dict[Any, Any]:
        lines = {}
        for name, line in proposal["value"].items():
            if not isinstance(line, Iterable):
                cause = text("Give {name} as a list, not {given}.")
                raise TypeError(cause.fill(name=excerpt(name), given=excerpt(repr(line))))
            lines[name] = dict(line) if isinstance(line, Mapping) else list(line)
            for point in _points_of(lines[name]):
                _check_point(name, point)
        return lines

    @traitlets.validate("points")
    def _checked_points(self, proposal: dict[str, dict[Any, Any]]) -> dict[Any, Point]:
        for name, point in proposal["value"].items():
            _check_point(name, point)
        return proposal["value"]

    def _drawing(self) -> drawing.Drawing:
        return drawing.plot(
            {str(name): _points_of(line) for name, line in self.lines.items()},
            {str(name): point for name, point in self.points.items()},
            across=self.across,
            up=self.up,
            marked=set(map(str, self.marked)),
            slope=self.slope,
        )

    def _table(self) -> Table:
        """A column for each line, or if there are points, a row for everything."""
        lines = {name: dict(_points_of(line)) for name, line in self.lines.items()}
        if self.points:
            named = list(self.points.items())
            named += [(name, point) for name, line in lines.items() for point in line.items()]
            rows = [[name, number(x), number(y)] for name, (x, y) in named]
            return [text("Name"), self.across or "x", self.up or "y"], rows
        rows = [
            [number(x), *(number(line[x]) if x in line else "" for line in lines.values())]
            for x in sorted(set().union(*lines.values()))
        ]
        return [self.across or "x", *lines], rows


def _points_of(line: list[float] | dict[float, float]) -> list[Point]:
    return list(line.items() if isinstance(line, dict) else enumerate(line))


def _check_point(name: object, point: object) -> None:
    if not (isinstance(point, tuple | list) and len(point) == 2 and all(map(is_finite, point))):
        cause = text("A point of “{name}” needs two numbers, x and y, not {given}.")
        raise ValueError(cause.fill(name=excerpt(name), given=excerpt(repr(point))))
