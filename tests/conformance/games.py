"""The games under test. A new game joins the suite by adding one `Subject`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from random import Random
from types import ModuleType

from tycoonkit import castles, letters
from tycoonkit.castles import rulebook as castles_rulebook
from tycoonkit.castles.shapes import SIZES
from tycoonkit.core.chance import Chance
from tycoonkit.letters import rulebook


@dataclass
class Subject:
    module: ModuleType
    rule_ids: set[str]
    setups: dict[str, dict]  # name -> arguments for Game
    pieces: Callable  # state -> everything that play must conserve
    with_other_secrets: Callable  # (state, seat, rng) -> a state that the seat cannot tell apart
    moves_tried: int = 300  # at each position; fewer where a move costs more


def letter_cards(state):
    laid = [word.cards for word in state.laid]
    patents = "".join(holdings.patents for holdings in state.holdings)
    assert len(set(patents)) == len(patents)
    assert all(holdings.money >= 0 for holdings in state.holdings)
    return Counter("".join([*state.hands, *laid, state.pool, state.deck, state.discards]))


def redeal_letters(state, seat, rng):
    hidden = list(state.deck + "".join(h for other, h in enumerate(state.hands) if other != seat))
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else "".join(sorted(hidden.pop() for _ in hand))
        for other, hand in enumerate(state.hands)
    )
    return state._replace(hands=hands, deck="".join(hidden), chance=Chance(rng.getrandbits(40)))


def castle_pieces(state):
    supply, players = state.supply, state.players
    offers = [offer for offer in state.market + state.gone if offer]
    rooms = [room for stack in supply.stacks for room in stack]
    rooms += [room for room, _ in supply.on_deck] + [offer.room for offer in offers]
    rooms += [tile.room for player in players for tile in player.castle.tiles]
    assert all(player.money >= 0 for player in players)
    return (
        Counter(room.name for room in rooms)
        + Counter(Hallway=supply.hallways, Stairs=supply.stairs, Moat=supply.moats),
        Counter(supply.deck + supply.spent),
        Counter(chain(supply.bonus, state.drawn, *state.bonus)),
        Counter(chain(supply.swans, state.sold_swans, *(it.swans for it in [*offers, *players]))),
    )


def redeal_castles(state, seat, rng):
    def shuffled(items):
        return tuple(rng.sample(items, len(items)))

    supply, choosing = state.supply, seat == state.to_move
    rivals = [hand for other, hand in enumerate(state.bonus) if other != seat]
    cards = list(shuffled([*chain(supply.bonus, *rivals, () if choosing else state.drawn)]))

    def redrawn(hand):
        return tuple(cards.pop() for _ in hand)

    def unseen(size, stack):
        if choosing and size == state.turn.stack:
            return shuffled(stack)
        return tuple(rng.choices(tiles, k=len(stack)))

    tiles = list(castles.TileSet.default())
    hands = tuple(it if other == seat else redrawn(it) for other, it in enumerate(state.bonus))
    drawn = state.drawn if choosing else redrawn(state.drawn)
    supply = supply._replace(
        deck=tuple(rng.choices(SIZES, k=len(supply.deck))),
        spent=tuple(rng.choices(SIZES, k=len(supply.spent))),
        stacks=tuple(map(unseen, SIZES, supply.stacks)),
        on_deck=tuple((it if by == seat else rng.choice(tiles), by) for it, by in supply.on_deck),
        bonus=tuple(cards),
        swans=shuffled(supply.swans),
        chance=Chance(rng.getrandbits(40)),
    )
    gone = state.gone if len(state.players) == 1 else ()  # with rivals, they leave face down
    return state._replace(bonus=hands, drawn=drawn, supply=supply, gone=gone)


def secrets(*options):
    return castles.Rules(**dict.fromkeys(options, True))


MODULES = ("moats", "passages", "new_rooms", "swans")
HOUSE = ("hallway_entrances", "moats_score_later_rooms", "traded_swans_differ")
SUBJECTS = [
    Subject(
        letters,
        set(rulebook.RULES),
        {
            "letters-2": {"players": 2},
            "letters-3-challenge": {"players": 3, "rules": letters.Rules(judge="challenge")},
            "letters-4-add": {"players": 4, "rules": letters.Rules(doubling="add")},
            "letters-5-house": {
                "players": 5,
                "rules": letters.Rules(judge="challenge", doubling="once", q_swaps_pool=True),
            },
        },
        letter_cards,
        redeal_letters,
    ),
    Subject(
        castles,
        set(castles_rulebook.RULES),
        {
            "castles-2": {"players": 2},
            "castles-1-house": {"players": 1, "rules": secrets(*MODULES, *HOUSE)},
            "castles-2-moats": {"players": 2, "rules": secrets("moats", "new_rooms")},
            "castles-3-passages": {"players": 3, "rules": secrets("passages")},
            "castles-4-secrets": {"players": 4, "rules": secrets(*MODULES)},
        },
        castle_pieces,
        redeal_castles,
        moves_tried=15,
    ),
]
SETUPS = {name: (subject, setup) for subject in SUBJECTS for name, setup in subject.setups.items()}


def play_out(game, bots, seed):
    rng = Random(seed)
    while not game.over:
        game.play(bots[game.to_move % len(bots)](game.view(game.to_move), rng))
    return game
