"""A position in a game."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import STALLED_AFTER, UNSOLD_COINS
from tycoonkit.castles.rooms import Room, Tile
from tycoonkit.core.chance import Chance
from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import Text


class Phase(StrEnum):
    """What the seat to move is deciding. Each is equal to its name in lower case.

    KEEP: which bonus cards to keep, at the start or as a utility reward.
    PRICE: the Master Builder's next slot.
    TURN: the action, rewards to claim, passages and swans.
    CORRIDOR: where the free hallway or stairs goes.
    SEARCH: which tiles of a stack go on the deck.
    RING: which tile of a stack is built for free.
    OVER: nothing.
    """

    KEEP = "keep"
    PRICE = "price"
    TURN = "turn"
    CORRIDOR = "corridor"
    SEARCH = "search"
    RING = "ring"
    OVER = "over"


class Player(NamedTuple):
    """What one player has in front of them.

    points: the running score, without what is added at the end.
    swans: their colours.
    """

    castle: Castle
    money: int
    points: int
    swans: tuple[str, ...] = ()


class Offer(NamedTuple):
    """A room in the market, and the coins and swans that lie on it."""

    room: Room
    coins: int = 0
    swans: tuple[str, ...] = ()


class Turn(NamedTuple):
    """How far the present turn has gone.

    acted: whether the player has bought a tile or taken money.
    rewards: those earned and not yet claimed, each a kind of room or "ring".
    had_corridor: whether the turn's one free hallway or stairs has been earned.
    swans_sold: how many, of the five that a turn allows.
    stack: the size of the stack being looked through, or 0.
    cellars: a downstairs room for each downstairs reward owed, most points first.
    """

    acted: bool = False
    rewards: tuple[str, ...] = ()
    had_corridor: bool = False
    swans_sold: int = 0
    stack: int = 0
    cellars: tuple[Tile, ...] = ()

    @property
    def cellar(self) -> Tile | None:
        """The room that the living reward would score again."""
        return self.cellars[0] if self.cellars else None


class Supply(NamedTuple):
    """The face-down things, each with its top first, and the counts of the face-up ones."""

    deck: tuple[int, ...]
    stacks: tuple[tuple[Room, ...], ...]  # in the order of SIZES
    bonus: tuple[str, ...]
    swans: tuple[str, ...]
    chance: Chance
    hallways: int
    stairs: int
    moats: int
    on_deck: tuple[tuple[Room, int], ...] = ()  # each with the seat that put it there
    spent: tuple[int, ...] = ()


class State(NamedTuple):
    """The market runs from the dearest slot down. `told` is what the last move added to the log."""

    players: tuple[Player, ...]
    bonus: tuple[tuple[str, ...], ...]
    drawn: tuple[str, ...]  # the bonus cards being chosen from
    supply: Supply
    favors: tuple[str, ...]
    market: tuple[Offer | None, ...]
    phase: Phase
    to_move: int | None
    builder: int = 0
    priced: int = 0  # how many slots the Master Builder has settled
    turn: Turn = Turn()
    round: int = 0  # 0 while the first bonus cards are chosen
    last_round: bool = False
    gone: tuple[Offer, ...] = ()  # rooms that have left the game
    sold_swans: tuple[str, ...] = ()
    told: tuple[Line, ...] = ()

    @property
    def seat(self) -> int:
        assert self.to_move is not None
        return self.to_move

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def stalled(self) -> bool:
        return is_stalled(self.market)

    def with_player(self, player: Player, seat: int | None = None) -> State:
        seat = self.seat if seat is None else seat
        return self._replace(players=(*self.players[:seat], player, *self.players[seat + 1 :]))

    def paying(self, money: int, seat: int | None = None) -> State:
        """With `money` added to a seat's purse."""
        player = self.players[self.seat if seat is None else seat]
        return self.with_player(player._replace(money=player.money + money), seat)

    def telling(self, *lines: Line) -> State:
        return self._replace(told=self.told + lines)


def say(state: State, rule: Rule, sentence: Text) -> State:
    """With a line about the seat to move. `{name}` and `{builder}` are filled in by narration."""
    return state.telling(Line(rule.id, sentence, 0, state.seat))


def is_stalled(market: Iterable[Offer | None]) -> bool:
    """Whether this is the tenth round in a row in which no room was sold, as coins show."""
    waited = (STALLED_AFTER - 1) * UNSOLD_COINS
    return all(offer and offer.coins >= waited for offer in market)
