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
    """What the seat to move is deciding. Each is equal to its name in lower case.

    ACT: what to spell or discard, perhaps after a swap with Q.
    CHALLENGE: whether to challenge a rival's word.
    BUY: which patent to buy. It is skipped when none can be bought.
    REFILL: which cards to discard after a word. It is skipped with an empty hand.
    PENALTY: which card to discard after a word fell.
    OVER: nothing.
    """

    ACT = "act"
    CHALLENGE = "challenge"
    BUY = "buy"
    REFILL = "refill"
    PENALTY = "penalty"
    OVER = "over"


class Holdings(NamedTuple):
    """What one player has in front of them. `patents` is their letters, in order."""

    money: int = 0
    stock: int = 0
    patents: str = ""

    @property
    def patent_value(self) -> int:
        """The patents' prices added up, which is what counts towards the goal."""
        return worth(self.patents)

    @property
    def score(self) -> int:
        """Money, stock and patent value together."""
        return self.money + self.stock + self.patent_value


class Offer(NamedTuple):
    """The target word that was dealt as a turn began, and the exchange that it took.

    word, to_hand: the word, and the cards that came to the hand. Only the player sees these.
    exchanged: how many cards of the hand were exchanged.
    to_pool: the cards that came to the pool.
    reshuffled: whether the discards went back into the deck first.
    from_rival: whether a rival had to give up a card.
    """

    word: str
    to_hand: str = ""
    exchanged: int = 0
    to_pool: str = ""
    reshuffled: bool = False
    from_rival: bool = False


class Meeting(NamedTuple):
    """A target word was dealt to one seat or, if `seat` is None, played in front of them all."""

    word: str
    seat: int | None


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
    offer: Offer | None = None
    met: tuple[Meeting, ...] = ()
