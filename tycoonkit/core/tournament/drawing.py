"""A tournament's tables, for a terminal and as HTML."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from unicodedata import east_asian_width

from tycoonkit.core.output.paper import Markup, table, tag
from tycoonkit.core.text import excerpt, text
from tycoonkit.core.tournament.standings import Standing

Points = Mapping[str, Mapping[str, float]]  # each bot's against each other, best first

STYLE = """
.tk-tournament { overflow-x: auto; padding: 8px 12px; border-radius: 6px; width: fit-content;
  max-width: 100%; box-sizing: border-box; background: #fbf4e0; color: #1f2a30 }
div.tk-tournament table { margin: 0; border-collapse: collapse; color: inherit; table-layout: auto;
  font-variant-numeric: tabular-nums }
div.tk-tournament table :is(th, td) { padding: 3px 8px; border-bottom: 1px solid #d5c393;
  background: #fbf4e0; text-align: right; white-space: nowrap; max-width: none }
div.tk-tournament table tr > :first-child { text-align: left }
div.tk-tournament p { margin: 4px 0; max-width: 70ch }
.tk-tournament svg { margin-left: 8px; vertical-align: middle }
"""


def framed(*content: object) -> Markup:
    """For a notebook's output, on a ground of its own so that it reads in a dark theme."""
    return tag("div.tk-tournament", tag("style", Markup(STYLE)), *content)


def standings_table(rows: Sequence[Standing]) -> Markup:
    cells = [[*before, [last, _bar(row)]] for row in rows for *before, last in [_cells(row)]]
    return table(_columns(), cells, "standings")


def standings_text(rows: Sequence[Standing]) -> str:
    return _aligned([_columns(), *map(_cells, rows)])


def cross_table(points: Points) -> Markup:
    columns, *rows = _crossed(points)
    return table(columns, rows, "cross")


def cross_text(points: Points) -> str:
    return _aligned(_crossed(points), gap=" ")


def _columns() -> list[object]:
    return [
        text("Bot"),
        text("Points"),
        text("Won"),
        text("Drawn"),
        text("Lost"),
        text("Forfeits"),
        text("Share"),
        text("95% interval"),
    ]


def _cells(row: Standing) -> list[object]:
    span = text("{low:.0%} to {high:.0%}", low=row.low, high=row.high)
    tally = row.wins, row.draws, row.losses, row.forfeits
    return [_numbered(row.rank, row.bot), f"{row.points:g}", *tally, f"{row.rate:.1%}", span]


def _crossed(points: Points) -> list[list[object]]:
    """A column is headed by its bot's number, since thirty names would not fit."""
    rows: list[list[object]] = [[text("Points against"), *range(1, len(points) + 1)]]
    for number, (bot, against) in enumerate(points.items(), 1):
        cells = [f"{against[rival]:g}" if rival in against else "·" for rival in points]
        rows.append([_numbered(number, bot), *cells])
    return rows


def _numbered(number: int, bot: str) -> str:
    return f"{number:2}. {excerpt(bot, 30)}"


def _bar(row: Standing) -> Markup:
    rate, low, high = (round(100 * share, 1) for share in (row.rate, row.low, row.high))
    parts = [
        tag("rect", width=100, height=12, fill="#eadfbd"),
        tag("rect", width=rate, height=12, fill="#7fa3c4"),
        tag("path", d=f"M{low} 2v8m0-4H{high}m0-4v8", fill="none", stroke="#1f2a30"),
    ]
    return tag("svg", parts, width=100, height=12, aria_hidden="true")


def _aligned(rows: Sequence[Sequence[object]], gap: str = "  ") -> str:
    """The first column to the left, and the rest to the right."""
    cells = [list(map(str, row)) for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *rest in cells:
        padded = [
            " " * (width - _width(it)) + it for it, width in zip(rest, widths[1:], strict=True)
        ]
        lines.append(gap.join([first + " " * (widths[0] - _width(first)), *padded]))
    return "\n".join(lines)


def _width(cell: str) -> int:
    """In a terminal, a Chinese character takes two columns."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in cell)
