"""Who is ahead, and how sure that is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tycoonkit.core.simulation.results import interval
from tycoonkit.core.tournament.games import Played


class Standing(NamedTuple):
    """One bot's row of the table.

    points: 1 for each win, and 0.5 for each draw.
    forfeits: how many of its `losses` were forfeits.
    rate, low, high: its share of the points that it played for, with a 95% interval.
    rank: from 1. Bots with equal points share one.
    """

    bot: str
    points: float
    forfeits: int
    games: int
    wins: int
    draws: int
    losses: int
    rate: float
    low: float
    high: float
    rank: int


def rank(bots: Sequence[str], games: Iterable[Played]) -> list[Standing]:
    """By points, then by fewest forfeits, then by name."""
    by_deal: dict[str, dict[int, list[float]]] = {bot: defaultdict(list) for bot in bots}
    forfeits = dict.fromkeys(bots, 0)
    for played in games:
        for bot, points, fault in zip(played.bots, played.points, played.faults, strict=True):
            by_deal[bot][played.seed].append(points)
            forfeits[bot] += fault is not None
    rows = [_standing(bot, list(by_deal[bot].values()), forfeits[bot]) for bot in bots]
    rows.sort(key=lambda row: (-row.points, row.forfeits, row.bot.casefold(), row.bot))
    return [row._replace(rank=1 + sum(it.points > row.points for it in rows)) for row in rows]


def _standing(bot: str, deals: list[list[float]], forfeits: int) -> Standing:
    each = [points for deal in deals for points in deal]
    points, games = float(sum(each)), len(each)
    rate = points / (games or 1)
    low, high = interval(rate, _effective_games(deals, rate)) if games else (0.0, 1.0)
    tally = each.count(1), each.count(0.5), each.count(0)
    return Standing(bot, points, forfeits, games, *tally, rate, low, high, rank=0)


def _effective_games(deals: list[list[float]], rate: float) -> float:
    """How many independent games would tell as much.

    A bot meets every rival on the same deals, so one that suits it counts many times. The more its
    results differ from deal to deal, the less its games are worth (Kish's design effect).
    """
    games, count = sum(map(len, deals)), len(deals)
    spread = sum((sum(deal) - rate * len(deal)) ** 2 for deal in deals)
    if count < 2 or not spread:
        return games
    variance = spread * count / (count - 1) / games**2
    return min(games, rate * (1 - rate) / variance)
