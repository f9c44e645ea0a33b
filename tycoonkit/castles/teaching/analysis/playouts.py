"""A move's worth when experts play on for a round or two, in a guess at all that is hidden."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from math import exp, log, sqrt
from random import Random

from tycoonkit.castles.bots.evaluation import rated_moves
from tycoonkit.castles.bots.forecast import WEIGHTS, Forecast
from tycoonkit.castles.bots.placement import PlaceRater
from tycoonkit.castles.ending import EMPTY_STACK_POINTS, stack_of
from tycoonkit.castles.measures import FAVORS
from tycoonkit.castles.moves import Move, Price
from tycoonkit.castles.view import View
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.simulation.search import Trial
from tycoonkit.teach import playout_judge

# The final points that one of the expert's stood for, in a fit to 500 two-player games. The
# other terms came out near 1.
_FAVORS, _PROSPECTS, _COUNTING, _CELLAR = 1.2, 1.2, 0.5, 1.5
_LASTING_PRICES = 0.7  # the share of a round's gain by pricing that shows in the final scores
_SWING = 2.0  # how far a rival's score may yet move, by the root of the turns left


def trials(view: View, rng: Random, rounds: int, best: Move | None = None) -> Iterator[Trial]:
    """Each plays to the end of this round, and for so many more."""
    while True:
        yield partial(_trial, view.imagine(rng), rounds, best)


def _trial(world: AnyGame, rounds: int, best: Move | None, move: Move) -> tuple[float, int]:
    """A move that leaves `best` open is not charged for missing it: the next decision will be."""
    seat = world.state.seat
    games = [after(world, move)]
    if best and best != move and (resumed := _resumed(world, games[0], best)):
        games.append(resumed)
    for game in games:
        play_on(game, world.state.round + rounds)
    value = max(lead(game, seat) for game in games)
    if isinstance(move, Price) and not world.state.last_round:
        value *= _LASTING_PRICES
    return value, sum(len(game.moves) for game in games)


def after(world: AnyGame, move: Move) -> AnyGame:
    game = copy(world)
    game.play(move)
    return game


def play_on(game: AnyGame, last_round: int) -> None:
    while not game.over and game.state.round <= last_round:
        game.play(_expert_move(game))


def _expert_move(game: AnyGame) -> Move:
    return rated_moves(game.view(game.to_move))[0][1]


def _resumed(world: AnyGame, game: AnyGame, best: Move) -> AnyGame | None:
    """The game with `best` played after all, if the same turn still allows it."""
    start, game = world.state, copy(game)
    while (game.to_move, game.state.round) == (start.seat, start.round):
        if game.state.phase == start.phase:
            if isinstance(best, Price):
                waiting = [it.room.name for it in game.state.market[game.state.priced :]]
                best = Price(room for room in best.rooms if room in waiting)
            with suppress(IllegalMove):
                return after(game, best)
        if isinstance(best, Price):
            break
        game.play(_expert_move(game))
    return None


def lead(game: AnyGame, seat: int) -> float:
    """The final lead over the best rival, as a round begins. Any of them may yet be the best."""
    if game.over:
        return playout_judge.lead(game, seat)
    views = [game.view(each) for each in range(len(game.players))]
    worths = [final_score(view) for view in views]
    own, swing = worths.pop(seat), _SWING * sqrt(views[0].rounds_left + 1)
    if not worths:
        return own
    top = max(worths)
    return own - top - swing * log(sum(exp((worth - top) / swing) for worth in worths))


def final_score(view: View) -> float:
    """What a seat should score in all, seen from the start of a round."""
    assert view.seat is not None
    turns, me = view.rounds_left + 1, view.me
    forecast = Forecast(view, view.seat, WEIGHTS._replace(rivalry=0), turns)
    worth = me.points + WEIGHTS.turn * turns
    # These two count the favors and the card that are for money and for swans.
    worth += forecast.cash(me.money) + forecast.swan_worth(me.swans)
    worth += sum(forecast.card_worth(card) for card in view.bonus if card != "money")
    for favor in view.favors:
        if favor not in ("money", "swans"):
            worth += _FAVORS * forecast.favor_worth(favor, FAVORS[favor].measure(me, view.rules))
    for room in (tile.room for tile in me.castle.tiles):
        worth += EMPTY_STACK_POINTS * forecast.emptying(stack_of(room), 0)
        worth += _COUNTING * forecast.counting(room)
    if sum(tile.kind == "downstairs" for tile in me.castle.completed) % 2:
        worth += _CELLAR * WEIGHTS.cellar * min(1, turns / 8)
    openings = PlaceRater(Forecast(view, view.seat, WEIGHTS, turns)).openings
    return worth + _PROSPECTS * openings.prospects + forecast.passage * len(openings.passages)
