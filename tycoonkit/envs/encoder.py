"""What a game supplies to an environment: its moves as steps, and a view as numbers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol


class Route(NamedTuple):
    """The actions that make a move. No route is the beginning of another.

    Where there are too many moves to list, `end` is a function that gives the routes onward.
    """

    steps: tuple[str, ...]
    end: Any


class Encoder(Protocol):
    """It is given views and never the game, so it has no secret to give away."""

    actions: tuple[str, ...]

    def __init__(self, opening: Any) -> None:
        """`opening` is a spectator's view of a new game, which fixes every size."""

    def routes(self, view: Any) -> Iterable[Route]: ...

    def features(self, view: Any) -> dict[str, Sequence[float]]:
        """Named runs of numbers, each of the same length in every position."""


def counts(items: Iterable[Hashable], among: Iterable[Hashable]) -> list[int]:
    tally = Counter(items)
    return [tally[each] for each in among]


def padded(numbers: Sequence[float], length: int) -> list[float]:
    return [*numbers, *[0] * (length - len(numbers))]


def seats_from(seat: int, count: int) -> list[int]:
    """The observer first, then the others in the order of play, so one policy fits every seat."""
    return [(seat + step) % count for step in range(count)]
