"""Dealing, and drawing from the face-down things."""

from __future__ import annotations

from collections.abc import Sequence

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import (
    CARDS_PER_SIZE,
    SET_UPS,
    STARTING_MONEY,
    SWAN_COLOURS,
    SWANS_PER_COLOUR,
)
from tycoonkit.castles.measures import BONUS_CARDS, favors_in_play
from tycoonkit.castles.options import Rules
from tycoonkit.castles.rooms import Room
from tycoonkit.castles.shapes import SIZES, SMALL
from tycoonkit.castles.state import Phase, Player, State, Supply
from tycoonkit.core.chance import Chance

FIRST_BONUS_CARDS = 3


def deal(seats: int, seed: int, rules: Rules) -> State:
    """Saved games replay this, so its shuffles can never change in number or order."""
    set_up = SET_UPS[seats]
    cards, chance = Chance(seed).shuffle(SIZES * CARDS_PER_SIZE)
    stacks = []
    for size in SIZES:
        rooms, chance = chance.shuffle([room for room in rules.tile_set if room.size == size])
        stack, chance = chance.shuffle(dealt_stack(rooms, size, seats, rules))
        stacks.append(tuple(stack))
    favors, chance = chance.shuffle(favors_in_play(rules))
    favors.remove(max("completed", "uncompleted", key=favors.index))  # they never meet
    bonus, chance = chance.shuffle(list(BONUS_CARDS))
    swans, chance = chance.shuffle(list(SWAN_COLOURS) * SWANS_PER_COLOUR * rules.swans)
    supply = Supply(
        deck=tuple(cards[: set_up.cards]),
        stacks=tuple(stacks),
        bonus=tuple(bonus[FIRST_BONUS_CARDS:]),
        swans=tuple(swans),
        chance=chance,
        hallways=set_up.small,
        stairs=set_up.large,
        moats=set_up.small * rules.moats,
    )
    castle = Castle.with_barbican() if rules.moats else Castle.with_foyer()
    return State(
        players=tuple(Player(castle, STARTING_MONEY, points=seat) for seat in range(seats)),
        bonus=((),) * seats,
        drawn=tuple(bonus[:FIRST_BONUS_CARDS]),
        supply=supply,
        favors=tuple(favors[: set_up.favors]),
        market=(None,) * len(set_up.prices),
        phase=Phase.KEEP,
        to_move=0,
    )


def dealt_stack(rooms: Sequence[Room], size: int, seats: int, rules: Rules) -> list[Room]:
    """The first of these rooms that make up a stack, with its share of new ones."""
    set_up = SET_UPS[seats]
    height, new = (
        (set_up.small, set_up.small_new) if size in SMALL else (set_up.large, set_up.large_new)
    )
    stack = [room for room in rooms if room.swans][: new * rules.new_rooms]
    return stack + [room for room in rooms if not room.swans][: height - len(stack)]


def stack(supply: Supply, size: int) -> tuple[Room, ...]:
    return supply.stacks[SIZES.index(size)] if size in SIZES else ()


def with_stack(supply: Supply, size: int, rooms: Sequence[Room]) -> Supply:
    at = SIZES.index(size)
    return supply._replace(stacks=(*supply.stacks[:at], tuple(rooms), *supply.stacks[at + 1 :]))


def shuffled_without(supply: Supply, size: int, taken: Sequence[Room]) -> Supply:
    rooms, chance = supply.chance.shuffle([it for it in stack(supply, size) if it not in taken])
    return with_stack(supply, size, rooms)._replace(chance=chance)


def draw_room(supply: Supply) -> tuple[Room | None, Supply, bool]:
    """The next room for sale if there is one, the supply after it, and whether the deck ran out."""
    if supply.on_deck:
        return supply.on_deck[0][0], supply._replace(on_deck=supply.on_deck[1:]), False
    ran_out = not supply.deck
    while any(stack(supply, size) for size in supply.deck + supply.spent):
        if not supply.deck:
            cards, chance = supply.chance.shuffle(supply.spent)
            supply = supply._replace(deck=tuple(cards), spent=(), chance=chance)
        size, supply = supply.deck[0], spend_card(supply)
        ran_out |= not supply.deck
        if rooms := stack(supply, size):
            return rooms[0], with_stack(supply, size, rooms[1:]), ran_out
    return None, supply._replace(deck=(), spent=supply.deck + supply.spent), True


def spend_card(supply: Supply) -> Supply:
    return supply._replace(deck=supply.deck[1:], spent=supply.deck[:1] + supply.spent)


def draw_swans(supply: Supply, room: Room) -> tuple[tuple[str, ...], Supply]:
    return supply.swans[: room.swans], supply._replace(swans=supply.swans[room.swans :])


def draw_bonus(state: State, count: int) -> State:
    cards = state.supply.bonus
    supply = state.supply._replace(bonus=cards[count:])
    return state._replace(drawn=cards[:count], supply=supply, phase=Phase.KEEP)
