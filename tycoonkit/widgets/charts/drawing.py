"""Bars, lines and points as SVG that reads on a phone."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple
from unicodedata import east_asian_width

from tycoonkit.core.output.svg import n, words
from tycoonkit.core.text import excerpt

Point = tuple[float, float]

# One unit is about one pixel on a phone. Wider pages scale the drawing up a little.
WIDTH, _HEIGHT, _ROW = 330, 290, 19
_RIGHT, _TOP, _BOTTOM = 316, 28, 252
_LETTER = 12  # the size of the type

# A page sets these variables to its game's colours. A saved picture has only the fallbacks.
_INK, _FADED = "var(--ink,#1f2a30)", "var(--faded,#535d5c)"
_MARK, _RED = "var(--felt,#17494d)", "var(--red,#9b2c1f)"
_GRID = "stroke:var(--line,#d5c393);stroke-width:.6"
_GUIDE = "stroke:var(--brass,#a87b2a);stroke-width:1.5;stroke-dasharray:5 4"

# The seats' colours, so that a line for each player matches the board. Each has its own dashes.
_LINE_COLOURS = ("#b23a26", "#245d9e", "#3c7327", "#7a3f94", "#8a5a00")
_LINE_DASHES = ("none", "7 3", "2 3", "9 3 2 3", "13 5", "4 6")


class Drawing(NamedTuple):
    """SVG elements, in a box that is `WIDTH` across."""

    content: str
    height: int


class Bar(NamedTuple):
    """`written` is the value in words. A `marked` bar is hollow."""

    name: str
    value: float
    written: str
    marked: bool


def bars(rows: Sequence[Bar], most: float | None) -> Drawing:
    """`most` fixes the scale. A longer bar is cut off in a point."""
    names = [excerpt(row.name, 12) for row in rows]
    start = max([22, *(_width(name) + 7 for name in names)])
    room = WIDTH - start - 64  # the rest is for the written values
    full = most or max((row.value for row in rows), default=0) or 1
    parts = []
    for place, (name, row) in enumerate(zip(names, rows, strict=True)):
        y, length = place * _ROW + 3, min(row.value / full, 1) * room
        tip, gap = ("l7 6.5-7 6.5", 11) if row.value > full else ("v13", 5)
        style = f"fill:none;stroke:{_RED}" if row.marked else f"fill:{_MARK}"
        parts += [
            _name(name, start - 7, y + 11, "end"),
            _path(f"M{start} {y}h{length:.1f}{tip}H{start}z", style),
            _text(row.written, start + length + gap, y + 11, "start"),
        ]
    return Drawing("".join(parts), len(rows) * _ROW + 2)


class Axes:
    """Scales of round numbers that take in zero and all the points."""

    def __init__(self, points: Sequence[Point]) -> None:
        self.xs = _ticks([x for x, _ in points])
        self.ys = _ticks([y for _, y in points])
        self.left = 10 + max(_width(number(y)) for y in self.ys)

    def at(self, x: float, y: float) -> Point:
        across = (x - self.xs[0]) / (self.xs[-1] - self.xs[0])
        up = (y - self.ys[0]) / (self.ys[-1] - self.ys[0])
        return self.left + across * (_RIGHT - self.left), _BOTTOM - up * (_BOTTOM - _TOP)

    def grid(self) -> Iterator[str]:
        for x in self.xs:
            foot = self.at(x, self.ys[0])
            yield _line([foot, self.at(x, self.ys[-1])], _GRID)
            yield _text(number(x), foot[0], _BOTTOM + 15)
        for y in self.ys:
            start = self.at(self.xs[0], y)
            yield _line([start, self.at(self.xs[-1], y)], _GRID)
            yield _text(number(y), self.left - 6, start[1] + 4, "end")


def plot(
    lines: Mapping[str, Sequence[Point]],
    points: Mapping[str, Point],
    *,
    across: object,
    up: object,
    marked: Collection[str],
    slope: float | None,
) -> Drawing:
    """Lines with a key under them, and named points. A `marked` point is a diamond."""
    axes = Axes([*points.values(), *(point for line in lines.values() for point in line)])
    parts = [_text(up, 0, 12, "start"), _text(across, _RIGHT, _HEIGHT - 4, "end"), *axes.grid()]
    if slope:
        end = min(axes.xs[-1], axes.ys[-1] / slope)
        parts.append(_line([axes.at(0, 0), axes.at(end, end * slope)], _GUIDE))
    for place, (name, line) in enumerate(lines.items()):
        parts += _keyed_line(place, name, [axes.at(*point) for point in line])
    dots = [axes.at(*point) for point in points.values()]
    for name, dot, spot in zip(points, dots, _label_spots(dots, axes.left), strict=True):
        parts += _named_dot(name, dot, spot, name in marked)
    return Drawing("".join(parts), _HEIGHT + len(lines) * _ROW)


def number(value: float) -> str:
    """To six significant figures, but with every digit of a large number."""
    written = f"{value:,.0f}" if 1e5 <= abs(value) < 1e15 else f"{value + 0:,g}"
    return written.replace("-", "−")


def _keyed_line(place: int, name: str, line: Sequence[Point]) -> Iterator[str]:
    colour = _LINE_COLOURS[place % len(_LINE_COLOURS)]
    dashes = _LINE_DASHES[place % len(_LINE_DASHES)]
    style = f"fill:none;stroke:{colour};stroke-width:2;stroke-dasharray:{dashes}"
    y = _HEIGHT + place * _ROW + 8
    if line:
        yield _line(line, style)
        yield _dot(line[-1], colour)
    yield _line([(0, y), (30, y)], style)
    yield _name(excerpt(name, 24), 36, y + 4, "start")


def _named_dot(name: str, dot: Point, spot: Point, marked: bool) -> Iterator[str]:
    (x, y), reach = dot, math.dist(dot, spot)
    if reach > _LETTER + 1:  # too far off to be plainly this dot's name
        near = 1 - _LETTER / 2 / reach
        end = x + (spot[0] - x) * near, y + (spot[1] - y) * near
        yield _line([dot, end], f"stroke:{_FADED};stroke-width:.6")
    if marked:
        yield _path(f"M{n(x)} {n(y - 4)}l4 4-4 4-4-4z", f"fill:{_RED}")
    else:
        yield _dot(dot, _MARK)
    yield _name(excerpt(name, 14), spot[0], spot[1] + 4, "middle")


def _ticks(values: Sequence[float]) -> list[float]:
    """About seven round numbers. They are whole if the values are."""
    least, most = min([0, *values]), max([0, *values])
    span = most - least or 1
    unit = 10 ** math.floor(math.log10(span / 7))
    step = next(unit * times for times in (1, 2, 5, 10) if span / (unit * times) <= 7)
    if all(value % 1 == 0 for value in values):
        step = max(step, 1)
    counts = range(math.floor(least / step), math.ceil((least + span) / step) + 1)
    return [step * count for count in counts]


def _label_spots(dots: Sequence[Point], left: float) -> Iterator[Point]:
    """For each dot, the nearest place inside the axes that covers no dot or earlier label."""
    taken: list[Point] = []
    turns = [math.radians(angle) for angle in (90, 270, 0, 180, 45, 315, 135, 225, 70, 290, 20)]
    for x, y in dots:
        around = [
            (x + reach * math.cos(turn), y - reach * math.sin(turn))
            for reach in range(_LETTER - 1, 120, 6)
            for turn in turns
        ]
        free = (
            spot
            for spot in around
            if left + 4 < spot[0] < WIDTH - 5
            and _TOP - 8 < spot[1] < _BOTTOM - 5
            and all(math.dist(spot, dot) > _LETTER - 2 for dot in dots)
            and all(math.dist(spot, label) > _LETTER for label in taken)
        )
        taken.append(next(free, around[0]))
        yield taken[-1]


def _width(label: str) -> int:
    """An estimate, as the page chooses the font."""
    return sum(map(_character_width, label))


def _character_width(character: str) -> int:
    if character in "MWmw…" or east_asian_width(character) in ("W", "F"):
        return _LETTER
    return 10 if character.isupper() else 8


def _path(outline: str, style: str) -> str:
    return f'<path d="{outline}" style="{style}"/>'


def _line(points: Sequence[Point], style: str) -> str:
    return _path("M" + " ".join(f"{n(x)} {n(y)}" for x, y in points), style)


def _dot(point: Point, colour: str) -> str:
    return f'<circle cx="{n(point[0])}" cy="{n(point[1])}" r="3" style="fill:{colour}"/>'


def _text(content: object, x: float, y: float, anchor: str = "middle") -> str:
    return words(content, x, y, _LETTER, f'text-anchor="{anchor}" style="fill:{_FADED}"')


def _name(name: str, x: float, y: float, anchor: str) -> str:
    more = f'text-anchor="{anchor}" font-weight="bold" style="fill:{_INK}"'
    return words(name, x, y, _LETTER, more)
