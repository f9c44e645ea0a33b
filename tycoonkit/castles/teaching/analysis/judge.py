"""How hard to look at each kind of decision, and at which moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from tycoonkit.castles.bots.evaluation import Rated, rated_moves
from tycoonkit.castles.bots.master import room_or_move, varied
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.moves import Build, Claim, Move, Sell
from tycoonkit.castles.state import Phase
from tycoonkit.castles.teaching.analysis import playouts
from tycoonkit.castles.teaching.analysis.estimates import best_action, estimate, is_extra
from tycoonkit.castles.teaching.analysis.mistakes import explain
from tycoonkit.castles.teaching.analysis.naming import hints, name
from tycoonkit.castles.view import View, open_claims, other_moves, preview
from tycoonkit.core.simulation.search import Trial
from tycoonkit.core.text import Text, text
from tycoonkit.teach import Judge
from tycoonkit.teach.lesson import Words

_TITLES = {
    "price": text("Prices"),
    "build": text("Building choices"),
    "keep": text("Bonus cards"),
    "reward": text("Rewards"),
    "swans": text("Swan sales"),
}
_OUT_OF_REACH = 5.0  # points behind the expert's choice, which playing ahead rarely makes up
_LAST_ROUND_TOLERANCE = 0.5


class Effort(NamedTuple):
    """How one kind of decision is judged. The last four are as in `Judge`.

    width, rounds: how many moves are played out, and for how many rounds after this one.
    scale: the final points that one of the expert's points stands for. For prices and places, it
        is what choosing at random really loses, over what the expert says that it loses.
    """

    width: int
    rounds: int
    scale: float
    budget: int
    samples: int
    trust: float
    tolerance: float


_KEEPING = Effort(width=3, rounds=0, scale=1, budget=0, samples=0, trust=0, tolerance=0.5)
_PRICING = Effort(width=10, rounds=0, scale=0.4, budget=90, samples=6, trust=3, tolerance=0.75)
_BUILDING = Effort(width=5, rounds=1, scale=0.8, budget=80, samples=6, trust=6, tolerance=1.5)
_STACKING = Effort(width=4, rounds=1, scale=0.6, budget=60, samples=6, trust=6, tolerance=1.0)
# The expert's ratings leave out what is still to come in these, so only playouts are trusted.
_CLAIMING = Effort(width=6, rounds=0, scale=0, budget=60, samples=6, trust=0, tolerance=1.0)
_ENDING_TURN = Effort(width=3, rounds=1, scale=0, budget=30, samples=6, trust=0, tolerance=0.75)


class CastlesJudge(Judge):
    """The expert's rating of any move, corrected by playing ahead."""

    view: View

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self.kind, self._effort = _kind_and_effort(view)
        self.title = _TITLES[self.kind]
        *_, self.budget, self.samples, self.trust, self.tolerance = self._effort
        if view.last_round:  # playouts then reach the final scores
            self.trust, self.tolerance = 0, _LAST_ROUND_TOLERANCE

    def kind_of(self, move: Move) -> tuple[str, Text]:
        kind = "swans" if isinstance(move, Sell) else self.kind
        return kind, _TITLES[kind]

    def shortlist(self) -> list[Rated]:
        view = self.view
        if view.phase == Phase.KEEP:
            rated = [(estimate(view, move), move) for move in other_moves(view)]
            return sorted(rated, key=lambda pair: -pair[0])
        rated = [pair for pair in rated_moves(view) if not _can_wait(view, pair[1])]
        reach = float("inf") if self._effort is _CLAIMING else _OUT_OF_REACH
        likely = varied(rated, reach, _group)[: self._effort.width]
        return [(self._effort.scale * value, move) for value, move in likely]

    def estimate(self, move: Move) -> float:
        if not self.samples:
            return estimate(self.view, move)
        return self._effort.scale * estimate(self.view, move) if self.trust else 0.0

    def trials(self, rng: Random) -> Iterator[Trial]:
        return playouts.trials(self.view, rng, self._effort.rounds)

    def trials_against(self, best: Move, rng: Random) -> Iterator[Trial]:
        return playouts.trials(self.view, rng, self._effort.rounds, best)

    def name(self, move: Move) -> Text:
        return name(self.view, move)

    def reason(self, played: Move, best: Move) -> Text:
        return explain(self.view, played, best).reason

    def fault(self, played: Move, best: Move) -> Text:
        return explain(self.view, played, best).fault

    def hints(self, best: Move) -> Sequence[Words]:
        return list(hints(self.view, best))


def _kind_and_effort(view: View) -> tuple[str, Effort]:
    # At a larger table, a further round takes long and is mostly luck.
    building = _BUILDING if len(view.players) <= 2 else _BUILDING._replace(rounds=0)
    match view.phase:
        case Phase.KEEP:
            return "keep", _KEEPING
        case Phase.PRICE:
            return "price", _PRICING
        case Phase.SEARCH:
            return "reward", _STACKING
        case Phase.CORRIDOR | Phase.RING:
            return "reward", building
    claims = open_claims(view)
    if claims and claims != [Claim("food")]:
        return "reward", _CLAIMING
    if not view.turn.acted:
        return "build", _CLAIMING if claims else building
    can_lay = any(map(view.castle.placements, unused_passages(view.castle, view.rules)))
    return "build" if can_lay else "swans", _ENDING_TURN


def _group(move: Move) -> object:
    return move.reward if isinstance(move, Claim) else room_or_move(move)


def _can_wait(view: View, move: Move) -> bool:
    """Whether this is a passage that can as well be laid after the action, and be judged then."""
    if view.turn.acted and view.phase == Phase.TURN:
        return False
    if not isinstance(move, Build) or not is_extra(view, move):
        return False
    passage, (_, action) = preview(view, move), best_action(view)
    if any(tile.kind == "outdoor" for tile in passage.completed) and not view.turn.acted:
        return False  # its money can be spent at once
    if not isinstance(action, Build):
        return True
    return passage.tile in preview(view, action).castle.placements(passage.tile.room)
