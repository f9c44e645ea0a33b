"""What one seat may know, and what it may do."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import combinations, permutations
from math import ceil
from random import Random
from typing import NamedTuple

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
from tycoonkit.castles.moves import Build, Claim, Keep, Move, Pass, Price, Sell, Stack, Take
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import HALLWAY, MOAT, STAIRS, Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Offer, Phase, Player, State, Turn
from tycoonkit.castles.supply import stack
from tycoonkit.core.game import Game
from tycoonkit.core.players import default_name
from tycoonkit.core.records import record_of
from tycoonkit.core.text import text


class Ware(NamedTuple):
    """A tile that a seat can have now, its price, and the coins and swans that come with it."""

    room: Room
    price: int = 0
    coins: int = 0
    swans: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True, repr=False)
class View:
    """All that one seat may know. A bot chooses its move from this alone. It draws itself.

    seat: whose view it is. A spectator's is None.
    players: each seat's castle, money, points and swans.
    bonus, bonus_counts, bonus_left: the ids of this seat's bonus cards, how many each seat has,
        and how many are left to draw.
    drawn, looking_at: the bonus cards, or the stack of rooms, that this seat is choosing from.
    favors: the ids of the King's favors.
    market, priced: the slots, dearest first, with None for an empty one. While the prices are
        being set, only the first `priced` are settled.
    stacks: how many tiles are left, by size and for "hallway", "stairs" and "moat".
    deck_size: how many room cards are left. The last round starts when they run out.
    on_deck, stacked_by: the tiles on the deck, top first, and the seat that put each there.
        A rival's tile is None.
    phase, to_move: what is being decided, and by which seat. Once the game is over, by None.
    builder: the Master Builder's seat.
    turn: how far the present turn has gone.
    round, last_round: the round's number, which is 0 while the first bonus cards are chosen, and
        whether the game ends after it.
    gone, sold_swans: the rooms that have left a solo game, and the swans that have been sold.
    rules: as given to the `Game`.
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
    stacked_by: tuple[int, ...]
    gone: tuple[Offer, ...]
    sold_swans: tuple[str, ...]

    @property
    def me(self) -> Player:
        """This seat's castle, money, points and swans."""
        if self.seat is None:
            raise ValueError(text("A spectator has no castle."))
        return self.players[self.seat]

    @property
    def castle(self) -> Castle:
        """This seat's castle."""
        return self.me.castle

    @property
    def prices(self) -> tuple[int, ...]:
        """The price of each slot of the market."""
        return SET_UPS[len(self.players)].prices

    @property
    def rounds_left(self) -> int:
        """Rounds after this one, if every player goes on buying a room each round."""
        if self.last_round:
            return 0
        drawn_a_round = len(self.market) if len(self.players) == 1 else len(self.players)
        rounds = ceil((self.deck_size + len(self.on_deck)) / drawn_a_round)
        return min(max(1, rounds), self.rules.round_limit - self.round)

    def wares(self) -> list[Ware]:
        """The tiles that this seat can afford now, passages included, whether or not they fit."""
        if not _is_deciding(self) or self.phase not in (Phase.TURN, Phase.CORRIDOR, Phase.RING):
            return []
        passages = [Ware(room) for room in unused_passages(self.castle, self.rules)]
        corridors = [piece for piece in (HALLWAY, STAIRS) if self.stacks[piece.piece]]
        if self.phase != Phase.TURN:
            free = self.looking_at if self.phase == Phase.RING else corridors
            return [Ware(room) for room in free] + passages
        if self.turn.acted:
            return passages
        slots = zip(self.prices, self.market, strict=True)
        for_sale = [Ware(it.room, price, it.coins, it.swans) for price, it in slots if it]
        for_sale += [Ware(piece, CORRIDOR_PRICE) for piece in corridors]
        if self.stacks.get("moat"):
            for_sale.append(Ware(MOAT, MOAT_PRICE))
        return [ware for ware in for_sale if ware.price <= self.me.money + ware.coins] + passages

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

    def imagine(self, rng: Random) -> Game[State, Move, View]:
        """A game with no history that agrees with this view. All that is hidden is drawn afresh."""
        game: Game[State, Move, View] = record_of("castles").imagined(self, rng)
        return game

    def _repr_svg_(self) -> str:
        from tycoonkit.castles.art import pictures  # which imports this module

        names = [default_name(seat) for seat in range(len(self.players))]
        return pictures.table(self, names, [player.points for player in self.players])

    def __repr__(self) -> str:
        when = f"round {self.round}, {self.phase}"
        if self.seat is None:
            return f"<View of a spectator, {when}>"
        return f"<View of seat {self.seat}, {when}: points {self.me.points}, money {self.me.money}>"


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
    if not _is_deciding(view):
        return
    match view.phase:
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
    """Each different set of swans that this seat may sell."""
    swans = set(view.me.swans) if view.rules.traded_swans_differ else view.me.swans
    most = MOST_SWANS_SOLD - view.turn.swans_sold
    sales: list[tuple[str, ...]] = [()]
    for colour in sorted(swans):
        larger = [(*sale, colour) for sale in sales if len(sale) < most]
        sales = list(dict.fromkeys(sales + larger))
    return [Sell(sale) for sale in sales if sale]
