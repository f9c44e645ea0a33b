"""Opponents. A bot is a function of a seat's view and a random generator, and returns a move."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType

from tycoonkit.letters.components import PRICES
from tycoonkit.letters.expert import expert
from tycoonkit.letters.moves import Buy, Challenge, Discard, Move, Pass
from tycoonkit.letters.state import Phase
from tycoonkit.letters.view import View


def random(view: View, rng: Random) -> Move:
    """Any legal move in the words that it knows."""
    return rng.choice(list(view._moves(view._vocabulary, allowed=[])))


def greedy(view: View, rng: Random) -> Move:
    """The best pay, then the dearest patent. It challenges any word that it does not know."""
    match view.phase:
        case Phase.ACT:
            plays = view.best_plays(1)
            return plays[0].move if plays else Discard(view.hand)
        case Phase.BUY:
            return Buy(max(view._buyable(), key=PRICES.__getitem__))
        case Phase.CHALLENGE:
            return Challenge() if view._doubts(view._vocabulary) else Pass()
        case Phase.PENALTY:
            return Discard(rng.choice(view.hand))
        case _:
            return _KEEP_ALL


def gentle(view: View, rng: Random) -> Move:
    """Like `greedy`, with one basic word of five letters at most, and no challenges."""
    if view.phase == Phase.ACT:
        words = [
            word for word in view._spellable(view.lexicon.vocabulary("basic")) if len(word) <= 5
        ]
        plays = (play.move for play in view._ranked(words) if len(play.words) == 1)
        return next(plays, Discard(view.hand))
    return Pass() if view.phase == Phase.CHALLENGE else greedy(view, rng)


_KEEP_ALL = Discard()

BOTS: Mapping[str, Callable[[View, Random], Move]] = MappingProxyType(
    {"random": random, "gentle": gentle, "greedy": greedy, "expert": expert}
)
