"""The master's part in a search: the moves to try, how far to play, and who is then ahead."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from random import Random

from tycoonkit.castles.bots.evaluation import Rated, rated_moves
from tycoonkit.castles.bots.forecast import WEIGHTS, Forecast
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.ending import EMPTY_STACK_POINTS, stack_of
from tycoonkit.castles.moves import Build, Move
from tycoonkit.castles.state import Phase
from tycoonkit.castles.view import View
from tycoonkit.core.game import AnyGame
from tycoonkit.core.simulation.search import Playout, Search

_WIDTH = 8
_OUT_OF_REACH = 6.0  # points behind the expert's choice, which a search rarely makes up
_LIKENESS = 1.0  # taken off for each better place of the same room, to keep the list varied


def shortlist(view: View) -> list[Rated]:
    rated = rated_moves(view)
    if view.phase == Phase.KEEP:
        return rated[:1]  # a card pays beyond the horizon
    return varied(rated, _OUT_OF_REACH, room_or_move)[:_WIDTH]


def varied(rated: list[Rated], reach: float, group: Callable[[Move], object]) -> list[Rated]:
    """The moves within `reach` of the first, each put back for the better ones of its group."""
    better: Counter[object] = Counter()
    kept = []
    for value, move in rated:
        merit = value - _LIKENESS * better[group(move)]
        better[group(move)] += 1
        if merit >= rated[0][0] - reach:
            kept.append((merit, value, move))
    kept.sort(key=lambda it: -it[0])
    return [(value, move) for _, value, move in kept]


def room_or_move(move: Move) -> object:
    return move.room if isinstance(move, Build) else move


def policy(view: View, rng: Random) -> Move:
    return rated_moves(view)[0][1]


def far_enough(game: AnyGame, seat: int) -> bool:
    """At the end of a round, when all have had as many turns. A small table affords one more."""
    first = game.timeline.states[0]
    more_rounds = 1 if first.phase != Phase.PRICE and len(game.players) <= 2 else 0
    return bool(game.state.round > first.round + more_rounds)


def lead(game: AnyGame, seat: int) -> float:
    """Points ahead of the best rival: exact once the game is over, and forecast until then."""
    seats = range(len(game.players))
    worths = list(game.scores) if game.over else [standing(game.view(it)) for it in seats]
    return float(worths.pop(seat) - max(worths, default=0))


def standing(view: View) -> float:
    """A seat's points, and what its holdings should add by the end."""
    assert view.seat is not None
    forecast, me = Forecast(view, view.seat, WEIGHTS._replace(rivalry=0)), view.me
    worth = (
        me.points
        + forecast.cash(me.money)
        + forecast.swan_worth(me.swans)
        + forecast.goal_points(me.castle)
    )
    worth += WEIGHTS.card * len(view.bonus) * min(1, forecast.turns / 8)
    for room in (tile.room for tile in me.castle.tiles):
        worth += EMPTY_STACK_POINTS * forecast.emptying(stack_of(room), 0) + forecast.counting(room)
    worth += WEIGHTS.cellar * (sum(it.kind == "downstairs" for it in me.castle.completed) % 2)
    openings = PlaceRater(Forecast(view, view.seat, WEIGHTS)).openings
    return worth + openings.prospects + forecast.passage * len(openings.passages)


SEARCH = Search(
    shortlist=shortlist, trials=Playout(policy, far_enough, lead).trials, budget=80, trust=1.0
)
