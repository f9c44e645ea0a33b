"""What `Tournament.show` gives: the same as lab-tournament.ipynb puts together."""

import ipywidgets

from tycoonkit.core.game import AnyGame
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.widgets.board.replay import Replay
from tycoonkit.widgets.tournament.leaderboard import Leaderboard


def tournament_page(results: Tournament) -> ipywidgets.VBox:
    leaderboard, below = Leaderboard(results), ipywidgets.VBox()
    ipywidgets.dlink((leaderboard, "value"), (below, "children"), _replays)
    return ipywidgets.VBox([leaderboard, below])


def _replays(game: AnyGame | None) -> list[Replay]:
    """A forfeited game opens where the bot failed."""
    return [Replay(game, move=0 if game.over else -1)] if game else []
