"""What one seat may know, and what it may do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import ceil
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from tycoonkit.castles import rewards
from tycoonkit.castles.castle import Built, Castle
from tycoonkit.castles.components import (
    CORRIDOR_PRICE,
    MOAT_PRICE,
    MOST_ON_DECK,
    MOST_SWANS_SOLD,
    SET_UPS,
)
from tycoonkit.castles.ending import stack_counts
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.guessing import guessed
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import HALLWAY, MOAT, STAIRS, Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Offer, Phase, Player, State, Turn
from tycoonkit.castles.supply import stack
from tycoonkit.core.text import text

if TYPE_CHECKING:
    from tycoonkit.castles.game import Game


class Ware(NamedTuple):
    """A tile that can be had, its price, and the coins and swans that come with it."""

    room: Room
    price: int = 0
    coins: int = 0
    swans: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class View:
    """The table as `seat` sees it. A spectator's seat is None.

    market, prices: the slots, dearest first. While pricing, only the first `priced` are settled.
    stacks: how many tiles are left, by size and for "hallway", "stairs" and "moat".
    on_deck: the tiles on the deck, top first; None for one that a rival put there.
    drawn, looking_at: the bonus cards or the stack that this seat is choosing from.
    """

    seat: int | None
    players: tuple[Player, ...]
    bonus: tuple[str, ...]
    bonus_counts: tuple[int, ...]
    drawn: tuple[str, ...]
    looking_at: tuple[Room, ...]
    favors: tuple[str, ...]
    market: tuple[Offer | None, ...]
    priced: int
    stacks: Mapping[int | str, int] = field(hash=False)
    deck_size: int
    on_deck: tuple[Room | None, ...]
    bonus_left: int
    phase: Phase
    to_move: int | None
    builder: int
    turn: Turn
    round: int
    last_round: bool
    rules: Rules
    stacked_by: tuple[int, ...]  # who put each tile on the deck
    gone: tuple[Offer, ...]  # the rooms that have left a solo game
    sold_swans: tuple[str, ...]

    @property
    def me(self) -> Player:
        """This seat's castle, money, points and swans."""
        if self.seat is None:
            raise ValueError(text("A spectator has no castle."))
        return self.players[self.seat]

    @property
    def castle(self) -> Castle:
        return self.me.castle

    @property
    def prices(self) -> tuple[int, ...]:
        return SET_UPS[len(self.players)].prices

    @property
    def rounds_left(self) -> int:
        """Rounds after this one, if every player goes on buying a room each round."""
        each_round = len(self.market if len(self.players) == 1 else self.players)
        to_come = ceil((self.deck_size + len(self.on_deck)) / each_round)
        return 0 if self.last_round else min(max(1, to_come), self.rules.round_limit - self.round)

    def wares(self) -> list[Ware]:
        """The tiles that this seat can afford now, passages included, whether or not they fit."""
        if not _is_deciding(self) or self.phase not in (Phase.TURN, Phase.CORRIDOR, Phase.RING):
            return []
        wares = [Ware(room) for room in unused_passages(self.castle, self.rules)]
        corridors = [piece for piece in (HALLWAY, STAIRS) if self.stacks[piece.piece]]
        if self.phase != Phase.TURN:
            return [*map(Ware, self.looking_at if self.phase == Phase.RING else corridors), *wares]
        if self.turn.acted:
            return wares
        slots = zip(self.prices, self.market, strict=True)
        for_sale = [Ware(it.room, price, it.coins, it.swans) for price, it in slots if it]
        for_sale += [Ware(piece, CORRIDOR_PRICE) for piece in corridors]
        for_sale += [Ware(MOAT, MOAT_PRICE)] * bool(self.stacks.get("moat"))
        return [ware for ware in for_sale if ware.price <= self.me.money + ware.coins] + wares

    def options(self, room: Room) -> list[Built]:
        """What building `room` in this seat's castle would give, in each legal place."""
        return self.castle.options(room, rules=self.rules)

    def legal_moves(self) -> Iterator[Move]:
        """The moves open to this seat: none unless it is to move.

        Prices are listed a slot at a time, and turns of a tile that look the same only once.
        """
        for ware in self.wares():
            yield from map(Build.of, self.castle.placements(ware.room))
        yield from other_moves(self)

    def imagine(self, rng: Random) -> Game:
        """A game with no history that agrees with this view. All that is hidden is drawn afresh."""
        from tycoonkit.castles.game import Imagined  # which imports this module

        return Imagined(guessed(self, rng), self.rules)


def view_of(state: State, seat: int | None, rules: Rules) -> View:
    choosing, supply = seat is not None and seat == state.to_move, state.supply
    looking_at = stack(supply, state.turn.stack) if choosing else ()
    return View(
        seat=seat,
        players=state.players,
        bonus=() if seat is None else state.bonus[seat],
        bonus_counts=tuple(map(len, state.bonus)),
        drawn=state.drawn if choosing else (),
        looking_at=tuple(sorted(looking_at, key=lambda room: room.name)),
        favors=state.favors,
        market=state.market,
        priced=state.priced,
        stacks=stack_counts(supply, rules),
        deck_size=len(supply.deck),
        on_deck=tuple(room if by == seat else None for room, by in supply.on_deck),
        bonus_left=len(supply.bonus),
        phase=state.phase,
        to_move=state.to_move,
        builder=state.builder,
        turn=state.turn,
        round=state.round,
        last_round=state.last_round,
        rules=rules,
        stacked_by=tuple(by for _, by in supply.on_deck),
        # With rivals, a room leaves only when a moat burns it, face down.
        gone=state.gone if len(state.players) == 1 else (),
        sold_swans=state.sold_swans,
    )


def preview(view: View, move: Build) -> Built:
    """What a move would build and score, or `IllegalMove`. Whether it is paid for is not asked."""
    return view.castle.build(
        view.rules.tile_set[move.room], move.x, move.y, move.turns, rules=view.rules
    )


def _is_deciding(view: View) -> bool:
    return view.seat is not None and view.seat == view.to_move


def other_moves(view: View) -> Iterator[Move]:
    """Every move that builds nothing."""
    match view.phase if _is_deciding(view) else None:
        case Phase.KEEP:
            yield from map(Keep, combinations(view.drawn, max(1, len(view.drawn) - 1)))
        case Phase.PRICE:
            yield from (Price(offer.room) for offer in view.market[view.priced :] if offer)
        case Phase.TURN:
            claims = open_claims(view)
            yield from claims
            yield from swan_sales(view)
            if not view.turn.acted:
                yield Take()
            elif not claims:
                yield Pass()
        case Phase.SEARCH:
            for count in range(1, MOST_ON_DECK + 1):
                yield from map(Stack, permutations(view.looking_at, count))
            yield Pass()
        case Phase.CORRIDOR | Phase.RING:
            yield Pass()


def open_claims(view: View) -> list[Claim]:
    stacks = [size for size in SIZES if view.stacks[size]]
    return list(rewards.claims(view.turn, stacks, view.bonus_left))


def swan_sales(view: View) -> list[Sell]:
    most = 1 if view.rules.traded_swans_differ else MOST_SWANS_SOLD
    held = view.me.swans
    swans = [colour for at, colour in enumerate(held) if held[:at].count(colour) < most]
    flocks: dict[tuple[str, ...], None] = {(): None}
    for colour in swans:
        room_left = [it for it in flocks if len(it) < MOST_SWANS_SOLD - view.turn.swans_sold]
        flocks |= dict.fromkeys((*flock, colour) for flock in room_left)
    return [Sell(flock) for flock in flocks if flock]
