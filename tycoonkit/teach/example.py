"""A rule's example says only what is tried. The engine says what comes of it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text

GameT = TypeVar("GameT", bound=AnyGame)

NAMES = ("Ada", "Bo", "Cy")
SEED = 1
ANY = "any"  # in place of a move that depends on the shuffle: the first that is not a pass
UNDO = "undo"  # takes the last move back, so that the next is an alternative to it


@dataclass(frozen=True)
class Example(Generic[GameT]):
    """Moves to be tried, some of which may be refused.

    start: sets out the game, when the example is asked for.
    reads: facts that the log leaves out, read before the first move and after each.
    """

    story: Text
    start: Callable[[], GameT]
    moves: Sequence[str] = ()
    reads: Callable[[GameT], Iterable[Text]] = lambda game: ()
