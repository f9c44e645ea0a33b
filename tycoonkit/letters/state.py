"""A position in a game."""

from __future__ import annotations

from collections.abc import Collection
from enum import StrEnum
from typing import NamedTuple

from tycoonkit.core.chance import Chance
from tycoonkit.letters.components import worth
from tycoonkit.letters.overrulings import Overruling
from tycoonkit.letters.word import Word


class Phase(StrEnum):
    """What the seat to move is deciding."""

    ACT = "act"  # spell or discard, after a swap with Q
    CHALLENGE = "challenge"  # a rival challenges the word, or lets it stand
    BUY = "buy"  # skipped when no patent can be bought
    REFILL = "refill"  # which cards to discard after a word; skipped with an empty hand
    PENALTY = "penalty"  # which card to discard after a word fell
    OVER = "over"


class Holdings(NamedTuple):
    """What one player has in front of them."""

    money: int = 0
    stock: int = 0
    patents: str = ""

    @property
    def patent_value(self) -> int:
        return worth(self.patents)

    @property
    def score(self) -> int:
        return self.money + self.stock + self.patent_value


class State(NamedTuple):
    """Cards are strings of capitals. Only the deck has an order; the rest are kept sorted."""

    hands: tuple[str, ...]
    deck: str
    chance: Chance
    pool: str
    holdings: tuple[Holdings, ...]
    first: int
    turn: int
    to_move: int | None
    phase: Phase = Phase.ACT
    round: int = 1
    discards: str = ""
    laid: tuple[Word, ...] = ()
    swapped: bool = False
    last_round: bool = False
    overruled: Collection[Overruling] = ()
