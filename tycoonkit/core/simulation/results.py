"""What a simulation found."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Mapping
from math import sqrt
from typing import Any

from tycoonkit.core.game import AnyGame
from tycoonkit.core.simulation import results_chart
from tycoonkit.core.simulation.match import Match, Outcome
from tycoonkit.core.text import Text, counted, text

_Z = 1.96


def interval(rate: float, games: float) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate, which stays honest near 0 and 1."""
    spread = _Z * sqrt(rate * (1 - rate) / games + (_Z / games / 2) ** 2)
    centre, shrink = rate + _Z**2 / games / 2, 1 + _Z**2 / games
    return max(0.0, (centre - spread) / shrink), min(1.0, (centre + spread) / shrink)


def games_played(games: int, interrupted: bool) -> Text:
    played = counted("{n:,} game", "{n:,} games", games)
    return text("{games}, stopped early", games=played) if interrupted else played


class Results:
    """Each tuple has one entry for each bot, in the order given. A shared win is split.

    interrupted: whether the run was stopped early, so that `games` is fewer than were asked for.
    """

    def __init__(self, match: Match) -> None:
        self._match = match
        self.bots = match.names
        self.interrupted = False
        # A few bytes a game, so that a long run takes no more memory than a short one.
        self._firsts, self._won, self._scores = array("B"), array("B"), array("l")
        self._recorded: list[Mapping[str, object]] = []

    @property
    def games(self) -> int:
        """How many were played."""
        return len(self._firsts)

    @property
    def win_rates(self) -> tuple[float, ...]:
        """Each bot's share of the wins."""
        return self._means("win", by="bot")

    @property
    def intervals(self) -> tuple[tuple[float, float], ...]:
        """Where each true win rate lies, with 95% confidence."""
        return tuple(interval(rate, self.games or 1) for rate in self.win_rates)

    @property
    def mean_scores(self) -> tuple[float, ...]:
        """Each bot's mean final score."""
        return self._means("score", by="bot")

    @property
    def order_win_rates(self) -> tuple[float, ...]:
        """The win rate of whoever moves first, second and so on."""
        return self._means("win", by="order")

    def rows(self) -> list[dict[str, Any]]:
        """A row for each bot in each game, as `pandas.DataFrame` takes them."""
        seats, rows = len(self.bots), []
        for play in self._plays():
            number = play["game"]
            extra = self._recorded[number * seats + play["seat"]] if self._recorded else {}
            seed = self._match.seed_of(number)
            rows.append(
                {"game": number, "seed": seed, **play, "bot": self.bots[play["bot"]], **extra}
            )
        return rows

    def game(self, number: int) -> AnyGame:
        """Game `number` of the run, played again, to save or to step through."""
        if number not in range(self.games):
            raise IndexError(text("The games are numbered 0 to {last}.", last=self.games - 1))
        return self._match.finish(self._match.deal(number), number)

    def add(self, outcome: Outcome) -> None:
        """Count one more game. `simulate` calls it."""
        self._scores.extend(outcome.scores)
        self._won.extend(outcome.won)
        self._recorded += outcome.recorded
        self._firsts.append(outcome.first)  # last, so an interrupt leaves no half of a game

    def _plays(self) -> Iterator[dict[str, Any]]:
        seats = len(self.bots)
        for number, first in enumerate(self._firsts):
            at = number * seats
            winners = sum(self._won[at : at + seats])
            for bot in range(seats):
                seat = self._match.seat_of(bot, number)
                where = {"game": number, "bot": bot, "seat": seat, "order": (seat - first) % seats}
                yield where | {
                    "score": self._scores[at + seat],
                    "win": self._won[at + seat] / winners,
                }

    def _means(self, of: str, by: str) -> tuple[float, ...]:
        totals = [0.0] * len(self.bots)
        for play in self._plays():
            totals[play[by]] += play[of]
        return tuple(total / (self.games or 1) for total in totals)

    def _heading(self) -> str:
        return str(games_played(self.games, self.interrupted))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Results):
            return NotImplemented
        return self.rows() == other.rows()

    def __repr__(self) -> str:
        width = max(map(len, self.bots))
        line = text("wins {rate:6.1%} ({low:.1%} to {high:.1%}), mean score {score:.1f}")
        figures = zip(self.bots, self.win_rates, self.intervals, self.mean_scores, strict=True)
        lines = [
            f"{bot:{width}}  {line.fill(rate=rate, low=low, high=high, score=score)}"
            for bot, rate, (low, high), score in figures
        ]
        orders = ", ".join(f"{rate:.1%}" for rate in self.order_win_rates)
        return "\n".join(
            [self._heading(), *lines, str(text("Wins by turn order: {rates}", rates=orders))]
        )

    def _repr_svg_(self) -> str:
        scores: list[list[int]] = [[] for _ in self.bots]
        for play in self._plays():
            scores[play["bot"]].append(play["score"])
        by_bot, by_order = (
            [(rate, *interval(rate, self.games or 1)) for rate in rates]
            for rates in (self.win_rates, self.order_win_rates)
        )
        return results_chart.draw(self._heading(), repr(self), self.bots, by_bot, scores, by_order)
