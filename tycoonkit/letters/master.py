"""The master: it plays the expert's best moves ahead, with guessed cards."""

from __future__ import annotations

from math import tanh
from random import Random
from typing import NamedTuple

from tycoonkit.core.game import AnyGame
from tycoonkit.core.search import Search
from tycoonkit.letters.appraisal import Rated, appraise
from tycoonkit.letters.imagining import Imagined
from tycoonkit.letters.moves import Move
from tycoonkit.letters.outlook import Outlook
from tycoonkit.letters.state import Phase, State
from tycoonkit.letters.view import View

BUDGET = 400
TRUST = 20.0
CONTENDERS = 4
WITHIN = 1.5  # a move that the expert rates this many points below its best is not tried
ENDGAME = 2.5  # with so few turns left, every listed move is played to the end
WIN = 8.0  # in points
ENOUGH = 20.0  # a larger lead is worth no more, or a winner would drag the game out


def master(view: View, rng: Random, budget: int = BUDGET) -> Move:
    """Plays ahead to its own next word, or to the end of the game when that is near."""
    to_the_end = Outlook(view).turns <= ENDGAME
    search = Search(
        shortlist=lambda _: _shortlist(view, to_the_end),
        policy=_Policy(),
        stop=_drags_on if to_the_end else _has_spelled_again,
        value=_value,
        budget=budget,
        trust=TRUST,
    )
    move: Move = search(_Seat(view, view.seat), rng)
    return move


def _shortlist(view: View, to_the_end: bool) -> list[Rated]:
    rated = appraise(view)
    if view.phase == Phase.CHALLENGE or (view.last_round and view.phase != Phase.ACT):
        return rated[:1]
    if to_the_end and view.phase != Phase.REFILL:
        return rated
    return [pair for pair in rated[:CONTENDERS] if pair[0] > rated[0][0] - WITHIN]


class _Policy:
    """A hurried expert. Most rivals' turns recur from one playout to the next, so it remembers."""

    def __init__(self) -> None:
        self._chosen: dict[object, Move] = {}

    def __call__(self, view: View, rng: Random) -> Move:
        key = view.to_move, view.phase, view.hand, view.pool, view.holdings, view.laid, view.swapped
        if key not in self._chosen:
            self._chosen[key] = appraise(view, breadth=6)[0][1]
        return self._chosen[key]


class _Playout(Imagined):
    """Turns the deck over after each turn, which changes no odds.

    Then a move that draws more cards does not shift the next player's, and the luck of two
    playouts differs only by what the moves themselves changed.
    """

    def _step(self, state: State, move: Move) -> tuple[Move, State]:
        move, after = super()._step(state, move)
        return move, after if after.turn == state.turn else after._replace(deck=after.deck[::-1])


class _Seat(NamedTuple):
    """What the search needs of a view."""

    view: View
    seat: int | None

    def imagine(self, rng: Random) -> _Playout:
        return _Playout(self.view, rng)


def _drags_on(game: AnyGame, seat: int) -> bool:
    return bool(game.state.round > game._states[0].round + ENDGAME + 1)


def _has_spelled_again(game: AnyGame, seat: int) -> bool:
    def turns(state: State) -> int:
        return state.round * len(state.hands) + (state.turn - state.first) % len(state.hands)

    state: State = game.state
    past = turns(state) - turns(game._states[0]) - len(state.hands)
    return not state.last_round and (past > 0 or (past == 0 and state.phase == Phase.REFILL))


def _value(game: AnyGame, seat: int) -> float:
    """The lead to expect at the end, and a bonus for the chance that it wins."""
    state: State = game.state
    if game.over:
        scores = [holdings.score for holdings in state.holdings]
        margin = scores.pop(seat) - max(scores)
        return min(margin, ENOUGH) / 4 + WIN * (2 * (seat in game.winners) / len(game.winners) - 1)
    # A word that empties the hand ends the turn, and the cards drawn after it are mere luck.
    hand = state.hands[seat] if state.turn == seat else ""
    outlook = Outlook(game._view(state._replace(turn=seat), seat))
    lead = outlook.lead(outlook.turns) + outlook.keeping(outlook.best_keep(hand))
    return min(lead, ENOUGH) / 4 + WIN * tanh(lead / (8 + outlook.turns))
