"""A guess at the face-down things, which agrees with all that a view shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import TypeVar

from tycoonkit.castles.components import CARDS_PER_SIZE, SET_UPS, SWAN_COLOURS, SWANS_PER_COLOUR
from tycoonkit.castles.game import Game
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.rewards import UTILITY_CARDS
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.shapes import SIZES
from tycoonkit.castles.state import Phase, State, Supply
from tycoonkit.castles.supply import FIRST_BONUS_CARDS, dealt_stack
from tycoonkit.castles.view import View
from tycoonkit.core.chance import Chance

T = TypeVar("T")


class Imagined(Game):
    """Starts where `view` stands, with all that is hidden drawn afresh."""

    is_imagined = True

    def __init__(self, view: View, rng: Random) -> None:
        self._start = _guess(view, rng)
        super().__init__(len(view.players), self._start.supply.chance.seed, rules=view.rules)

    def _deal(self) -> State:
        return self._start


def _guess(view: View, rng: Random) -> State:
    hands, drawn, bonus = _bonus_cards(view, rng)
    stacks, on_deck = _rooms(view, rng)
    deck, spent = _room_cards(view, rng)
    held = Counter(it for holder in (*view.players, *view.market) if holder for it in holder.swans)
    bag = Counter(dict.fromkeys(SWAN_COLOURS, SWANS_PER_COLOUR * view.rules.swans)) - held
    bag -= Counter([*view.sold_swans, *(it for offer in view.gone for it in offer.swans)])
    supply = Supply(
        deck=deck,
        stacks=stacks,
        bonus=bonus,
        swans=tuple(_shuffled(bag.elements(), rng)),
        chance=Chance(rng.getrandbits(53)),
        hallways=view.stacks["hallway"],
        stairs=view.stacks["stairs"],
        moats=view.stacks.get("moat", 0),
        on_deck=on_deck,
        spent=spent,
    )
    return State(
        players=view.players,
        bonus=hands,
        drawn=drawn,
        supply=supply,
        favors=view.favors,
        market=view.market,
        phase=view.phase,
        to_move=view.to_move,
        builder=view.builder,
        priced=view.priced,
        turn=view.turn,
        round=view.round,
        last_round=view.last_round,
        gone=view.gone,
        sold_swans=view.sold_swans,
    )


def _shuffled(things: Iterable[T], rng: Random) -> list[T]:
    pile = list(things)
    rng.shuffle(pile)
    return pile


def _bonus_cards(
    view: View, rng: Random
) -> tuple[tuple[tuple[str, ...], ...], tuple[str, ...], tuple[str, ...]]:
    """The hands, the cards being chosen from, and their deck."""
    unseen = _shuffled((it for it in BONUS_CARDS if it not in view.bonus + view.drawn), rng)

    def draw(count: int) -> tuple[str, ...]:
        return tuple(unseen.pop() for _ in range(min(count, len(unseen))))

    counts = enumerate(view.bonus_counts)
    hands = tuple(view.bonus if seat == view.seat else draw(count) for seat, count in counts)
    deck = draw(view.bonus_left)
    if view.phase != Phase.KEEP or view.drawn:
        return hands, view.drawn, deck
    return hands, draw(UTILITY_CARDS if view.round else FIRST_BONUS_CARDS), deck


def _rooms(
    view: View, rng: Random
) -> tuple[tuple[tuple[Room, ...], ...], tuple[tuple[Room, int], ...]]:
    """The stacks, and the tiles on the deck: what a deal would hold beside the rooms seen."""
    seen = {room.name for room in _in_sight(view)}
    stacks, missing, spare = [], [], []
    for size in SIZES:
        rooms = [it for it in view.rules.tile_set if it.size == size]
        rooms = _shuffled((it for it in rooms if view.rules.new_rooms or not it.swans), rng)
        rooms.sort(key=lambda room: room.name not in seen)
        dealt = dealt_stack(rooms, size, len(view.players), view.rules)
        hidden = _shuffled((it for it in dealt if it.name not in seen), rng)
        # A table set out by hand may hold more rooms than a deal does.
        others = [it for it in rooms if it.name not in seen and it not in dealt]
        if view.looking_at and size == view.turn.stack:
            stack = _shuffled(view.looking_at, rng)
        else:
            stack = (hidden + others)[: view.stacks[size]]
        stacks.append(tuple(stack))
        missing += [it for it in hidden if it not in stack]
        spare += [it for it in others if it not in stack]
    pool = spare + _shuffled(missing, rng)
    placed = zip(view.on_deck, view.stacked_by, strict=True)
    return tuple(stacks), tuple((room or pool.pop(), seat) for room, seat in placed)


def _in_sight(view: View) -> list[Room]:
    rooms = [tile.room for player in view.players for tile in player.castle.tiles]
    rooms += [offer.room for offer in view.market + view.gone if offer]
    return rooms + [room for room in view.on_deck + view.looking_at if room]


def _room_cards(view: View, rng: Random) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The deck and the spent cards. Each room that came up is taken to have spent a card."""
    box = Counter(SIZES * CARDS_PER_SIZE)
    waiting = {room.name for room in view.looking_at + view.on_deck if room}
    turned = box & Counter(
        room.size for room in _in_sight(view) if not room.piece and room.name not in waiting
    )
    cards = _shuffled((box - turned).elements(), rng)
    deck, unused = cards[: view.deck_size], cards[view.deck_size :]
    spent = _shuffled(turned.elements(), rng) + unused
    deck += [spent.pop() for _ in range(view.deck_size - len(deck))]
    return tuple(deck), tuple(spent[: SET_UPS[len(view.players)].cards - len(deck)])
