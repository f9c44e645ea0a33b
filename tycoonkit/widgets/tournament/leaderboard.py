"""A tournament's results, as a widget."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, TypedDict

import ipywidgets
import traitlets

from tycoonkit.core.files import StrPath
from tycoonkit.core.game import AnyGame
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.simulation.results import games_played
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.core.tournament.games import Played
from tycoonkit.core.tournament.journal import read_tournament
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.widgets.board.replay import Replay
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.scores.podium import PodiumScene, podium
from tycoonkit.widgets.tournament import details, tables
from tycoonkit.widgets.tournament.details import TournamentDetail
from tycoonkit.widgets.tournament.tables import CrossRow, StandingRow

_TITLE = text("Bot tournament")
_TABS = {
    "standings": text("Standings"),
    "podium": text("Podium"),
    "cross": text("Cross-table"),
    "forfeits": text("Forfeits"),
}
_THEME = GameTheme(
    Path(__file__).parent / "js" / "leaderboard.js",
    dict,
    phrases={
        "standingsKey": text("Points, and their share with its 95% interval. ⚠ marks forfeits."),
        "crossKey": text("Each row’s points against each column. Choose a square for its games."),
    },
    rules={},
)


class LeaderboardScene(TypedDict):
    """One of `standings`, `podium`, `cross` and `detail` is on show."""

    heading: Words
    size: Text | None
    tabs: list[Button]
    back: Button | None
    standings: list[StandingRow] | None
    podium: PodiumScene | None
    cross: list[CrossRow] | None
    detail: TournamentDetail | None


class Leaderboard(SceneWidget):
    """A tournament's standings, podium, cross-table and forfeits, as large as the window allows.

    results: a trait. What `tournament` returned, or the folder in which it kept its results.
    tab: a trait, the page on show: "standings", "podium", "cross" or "forfeits".
    value: the `Game` that the reader has opened, or None. Meanwhile the widget shrinks to a
        heading, so put a `Replay` of that game under it, or call `with_replay`.
    """

    results = traitlets.Any()
    tab = traitlets.Enum(tuple(_TABS), "standings")
    value = traitlets.Any(None, allow_none=True, read_only=True)

    def __init__(self, results: Tournament | StrPath, **traits: Any) -> None:
        # What has been opened, each from the one before: a bot, a pair of bots, a game.
        self._opened: list[str | tuple[str, str] | Played] = []
        super().__init__(_THEME, "leaderboard", results=_read(results), **traits)

    def with_replay(self) -> ipywidgets.VBox:
        """This leaderboard, and under it a `Replay` of whichever game the reader opens."""
        below = ipywidgets.VBox()
        ipywidgets.dlink((self, "value"), (below, "children"), _replays)
        return ipywidgets.VBox([self, below])

    @traitlets.validate("results")
    def _a_tournament(self, proposal: Mapping[str, Any]) -> Tournament:
        return _read(proposal["value"])

    @traitlets.observe("results", "tab")
    def _close_all(self, _: object = None) -> None:
        self._opened.clear()
        self.set_trait("value", None)

    def _do_show_tab(self, name: str) -> None:
        self._close_all()
        self.tab = name

    def _do_open_bot(self, at: int) -> None:
        self._open(self.results.standings[at].bot)

    def _do_open_pair(self, at: int, rival: int) -> None:
        self._open((self.results.standings[at].bot, self.results.standings[rival].bot))

    def _do_open_game(self, at: int) -> None:
        played = self.results.games[at]
        game = played.game()
        self._open(played)
        self.set_trait("value", game)

    def _open(self, thing: str | tuple[str, str] | Played) -> None:
        self._opened.append(thing)
        self._host.new_screen()  # so that a double click opens it once

    def _do_back(self) -> None:
        del self._opened[-1:]
        self._host.new_screen()
        self.set_trait("value", None)

    def _picture(self) -> str:
        """Only the best three, since a saved notebook may be passed on."""
        best = [(f"{row.rank}. {row.bot}: {row.points:g}", "") for row in self.results.standings]
        return text_picture(_TITLE, best[:3])

    def _draw(self) -> LeaderboardScene:
        results, detail = self.results, self._detail()
        tab = None if self._opened else self.tab
        scores = [(row.bot, row.points) for row in results.standings if row.points]
        tabs = [switch(label, it == tab, "show_tab", name=it) for it, label in _TABS.items()]
        return LeaderboardScene(
            heading=detail["heading"] if detail and self._opened else _TITLE,
            size=None if self._opened else games_played(len(results.games), results.interrupted),
            tabs=[] if self.value else tabs,
            back=button(text("Back"), "back") if self._opened else None,
            standings=tables.standings(results) if tab == "standings" else None,
            podium=podium(_TABS["podium"], scores) if tab == "podium" else None,
            cross=tables.cross_table(results) if tab == "cross" else None,
            detail=detail,
        )

    def _detail(self) -> TournamentDetail | None:
        match self._opened[-1:]:
            case [Played() as played]:
                return details.of_game(played)
            case [str(bot)]:
                return details.of_bot(self.results, bot)
            case [(bot, rival)]:
                return details.of_pair(self.results, bot, rival)
        return details.of_forfeits(self.results) if self.tab == "forfeits" else None


def _read(results: object) -> Tournament:
    if isinstance(results, str | PathLike):
        return read_tournament(results)
    if not isinstance(results, Tournament):
        cause = text("Give what tournament returned, or the folder of its results, not {given}.")
        raise TypeError(cause.fill(given=excerpt(repr(results))))
    return results


def _replays(game: AnyGame | None) -> list[Replay]:
    """A forfeited game opens where the bot failed."""
    return [Replay(game, move=0 if game.over else -1)] if game else []
