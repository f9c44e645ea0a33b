"""Opponents. A bot is a function of a seat's view and a random generator, and returns a move."""

from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType

from tycoonkit.castles.moves import Move
from tycoonkit.castles.view import View


def random(view: View, rng: Random) -> Move:
    """Any legal move."""
    return rng.choice(list(view.legal_moves()))


BOTS: Mapping[str, Callable[[View, Random], Move]] = MappingProxyType({"random": random})
