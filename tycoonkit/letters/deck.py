"""Shuffling, dealing and drawing."""

from tycoonkit.core.chance import Chance
from tycoonkit.letters.components import DECK, HAND_SIZE, POOL_SIZE, in_order
from tycoonkit.letters.state import Holdings, State


def draw_for_first(seats: int, chance: Chance) -> tuple[list[dict[int, str]], Chance]:
    """The card that each seat drew, in each draw until one alone was nearest Z."""
    draws, drawing = [], list(range(seats))
    while len(drawing) > 1:
        cards, chance = chance.shuffle(DECK)
        draw = dict(zip(drawing, cards, strict=False))
        draws.append(draw)
        drawing = [seat for seat, card in draw.items() if card == max(draw.values())]
    return draws, chance


def nearest_z(draw: dict[int, str]) -> int:
    return max(draw, key=draw.__getitem__)


def deal(seats: int, seed: int) -> State:
    draws, chance = draw_for_first(seats, Chance(seed))
    first = nearest_z(draws[-1])
    shuffled, chance = chance.shuffle(DECK)
    cards, dealt = "".join(shuffled), seats * HAND_SIZE
    return State(
        hands=tuple(in_order(cards[at : at + HAND_SIZE]) for at in range(0, dealt, HAND_SIZE)),
        pool=in_order(cards[dealt : dealt + POOL_SIZE]),
        deck=cards[dealt + POOL_SIZE :],
        chance=chance,
        holdings=(Holdings(),) * seats,
        first=first,
        turn=first,
        to_move=first,
    )


def exchange(state: State, discarded: str, wanted: int) -> tuple[str, str, str, Chance]:
    """Discard, then draw `wanted` cards: those cards, and the deck, discards and chance after."""
    deck, discards, chance = state.deck, in_order(state.discards + discarded), state.chance
    if wanted > len(deck):
        shuffled, chance = chance.shuffle(discards)
        deck, discards = deck + "".join(shuffled), ""
    return deck[:wanted], deck[wanted:], discards, chance
