"""The two tables of a leaderboard. Rows and columns run from the best bot to the worst."""

from typing import TypedDict

from tycoonkit.core.text import Text, text
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.core.tournament.standings import Standing


class StandingRow(TypedDict):
    rank: int
    name: str
    points: float
    forfeits: int
    percent: str
    rate: float
    low: float
    high: float
    said: Text  # the row in words


class CrossCell(TypedDict):
    points: float
    against: float


class CrossRow(TypedDict):
    name: str
    cells: list[CrossCell | None]


def standings(results: Tournament) -> list[StandingRow]:
    return [
        StandingRow(
            rank=row.rank,
            name=row.bot,
            points=row.points,
            forfeits=row.forfeits,
            percent=f"{row.rate:.0%}",
            rate=round(row.rate, 3),
            low=round(row.low, 3),
            high=round(row.high, 3),
            said=record(row),
        )
        for row in results.standings
    ]


def record(row: Standing) -> Text:
    return text(
        "Place {rank}, with {rate:.0%} of the points ({low:.0%} to {high:.0%}). "
        "Won {wins}, drawn {draws}, lost {losses}, of which {forfeits} by forfeit.",
        **row._asdict(),
    )


def cross_table(results: Tournament) -> list[CrossRow]:
    points = results.cross_table

    def cell(bot: str, rival: str) -> CrossCell | None:
        if bot == rival:
            return None
        return CrossCell(points=points[bot][rival], against=points[rival][bot])

    return [CrossRow(name=bot, cells=[cell(bot, rival) for rival in points]) for bot in points]
