"""Charts for any game: SVG that reads on a phone, with the same figures as a table."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tycoonkit.core.output.svg import decoration, words
from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Scene

# One unit is about one pixel on a phone. Wider pages scale the drawing up a little.
_WIDTH, _HEIGHT, _ROW = 330, 290, 19
_LEFT, _RIGHT, _TOP, _BOTTOM = 26, 316, 28, 252
_LABEL = 12


class Point(NamedTuple):
    """A dot with a label of a character or two. A `marked` one is a diamond."""

    label: str
    x: float
    y: float
    marked: bool = False


class Bar(NamedTuple):
    """`written` is the value in words. A `marked` bar is hollow."""

    label: str
    value: float
    written: object
    marked: bool = False


def chart(
    title: object,
    svg: str,
    columns: Sequence[object],
    rows: Iterable[Sequence[object]],
    notes: Iterable[object] = (),
) -> Scene:
    """The scene that js/chart.js draws."""
    return {
        "title": title,
        "svg": svg,
        "columns": list(columns),
        "rows": list(rows),
        "notes": list(notes),
        "asTable": text("Show as a table"),
    }


def scatter(points: Sequence[Point], across: object, up: object, slope: float = 0) -> str:
    """Both axes start at zero. `slope` draws a dashed line from there, to compare against."""
    xs = _ticks(max((point.x for point in points), default=0))
    ys = _ticks(max((point.y for point in points), default=0))

    def at(x: float, y: float) -> tuple[float, float]:
        return _LEFT + x / xs[-1] * (_RIGHT - _LEFT), _BOTTOM - y / ys[-1] * (_BOTTOM - _TOP)

    parts = [_text(up, 0, 12, "start"), _text(across, _RIGHT, _HEIGHT - 4, "end")]
    for x in xs:
        parts += [_line(at(x, 0), at(x, ys[-1])), _text(f"{x:g}", at(x, 0)[0], _BOTTOM + 15)]
    for y in ys:
        left, height = at(0, y)
        parts += [
            _line((left, height), at(xs[-1], y)),
            _text(f"{y:g}", left - 6, height + 4, "end"),
        ]
    if slope:
        end = min(xs[-1], ys[-1] / slope)
        parts.append(_line(at(0, 0), at(end, end * slope), "guide"))
    dots = [at(point.x, point.y) for point in points]
    for point, (x, y), spot in zip(points, dots, _label_spots(dots), strict=True):
        reach = math.dist((x, y), spot)
        if reach > _LABEL + 1:
            near = 1 - _LABEL / 2 / reach
            parts.append(_line((x, y), (x + (spot[0] - x) * near, y + (spot[1] - y) * near), "tie"))
        parts.append(
            f'<path class="tk-chart-mark is-marked" d="M{x:.1f} {y - 4:.1f}l4 4-4 4-4-4z"/>'
            if point.marked
            else f'<circle class="tk-chart-mark" cx="{x:.1f}" cy="{y:.1f}" r="3"/>'
        )
        parts.append(_text(point.label, spot[0], spot[1] + 4, kind="name"))
    return _svg(parts, _HEIGHT)


def bars(rows: Sequence[Bar], most: float | None = None) -> str:
    """`most` fixes the scale, so that charts compare. A longer bar is cut off in a point."""
    start, room = 22, _WIDTH - 22 - 64
    full = most or max((row.value for row in rows if math.isfinite(row.value)), default=0) or 1
    parts = []
    for place, row in enumerate(rows):
        y, length = place * _ROW + 3, min(row.value / full, 1) * room
        tip = "l7 6.5-7 6.5" if row.value > full else "v13"
        kind = "tk-chart-mark is-hollow" if row.marked else "tk-chart-mark"
        parts += [
            _text(row.label, 9, y + 11, kind="name"),
            f'<path class="{kind}" d="M{start} {y}h{length:.1f}{tip}H{start}z"/>',
            _text(row.written, start + length + (11 if row.value > full else 5), y + 11, "start"),
        ]
    return _svg(parts, len(rows) * _ROW + 2)


def _ticks(most: float) -> list[float]:
    """Round numbers from zero to `most` or just past it."""
    most = most or 1
    unit = 10 ** math.floor(math.log10(most / 7))
    step = next(unit * times for times in (1, 2, 5, 10) if most / (unit * times) <= 7)
    return [step * count for count in range(math.ceil(most / step) + 1)]


def _label_spots(dots: Sequence[tuple[float, float]]) -> Iterator[tuple[float, float]]:
    """For each dot, the nearest place inside the axes that covers no dot or earlier label."""
    taken: list[tuple[float, float]] = []
    turns = [math.radians(angle) for angle in (90, 270, 0, 180, 45, 315, 135, 225, 70, 290, 20)]
    for x, y in dots:
        around = [
            (x + reach * math.cos(turn), y - reach * math.sin(turn))
            for reach in range(_LABEL - 1, 120, 6)
            for turn in turns
        ]
        free = (
            spot
            for spot in around
            if _LEFT + 4 < spot[0] < _WIDTH - 5
            and _TOP - 8 < spot[1] < _BOTTOM - 5
            and all(math.dist(spot, dot) > _LABEL - 2 for dot in dots)
            and all(math.dist(spot, label) > _LABEL for label in taken)
        )
        taken.append(next(free, around[0]))
        yield taken[-1]


def _line(start: tuple[float, float], end: tuple[float, float], kind: str = "grid") -> str:
    ends = " ".join(f"{number:.1f}" for number in (*start, *end))
    return f'<path class="tk-chart-{kind}" d="M{ends}"/>'


def _text(content: object, x: float, y: float, anchor: str = "middle", kind: str = "scale") -> str:
    return words(content, x, y, more=f'class="tk-chart-{kind}" text-anchor="{anchor}"')


def _svg(parts: Iterable[str], height: int) -> str:
    return decoration(f"0 0 {_WIDTH} {height}", "".join(parts))
