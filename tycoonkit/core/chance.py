"""Seeded chance that lives inside a game's state."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from hashlib import shake_128
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Chance(NamedTuple):
    """A seed, and how many shuffles have been drawn from it.

    Saved games replay these shuffles, so the recipe can never change. It rests on SHAKE-128,
    which a standard fixes, and not on `random`, which a new Python may alter.
    """

    seed: int
    shuffles: int = 0

    def shuffle(self, items: Sequence[T]) -> tuple[list[T], Chance]:
        """The items in a new order, and the chance to use next."""
        stream = shake_128(f"{self.seed}/{self.shuffles}".encode()).digest(8 * len(items))
        tickets = struct.unpack(f">{len(items)}Q", stream)
        order = sorted(range(len(items)), key=tickets.__getitem__)
        return [items[index] for index in order], Chance(self.seed, self.shuffles + 1)
