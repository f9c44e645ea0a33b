"""The games under test. A new game joins the suite by adding one `Subject`."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from types import ModuleType

from tycoonkit import letters
from tycoonkit.core.chance import Chance
from tycoonkit.letters import rulebook


@dataclass
class Subject:
    module: ModuleType
    rule_ids: set[str]
    setups: dict[str, dict]  # name -> arguments for Game
    pieces: Callable  # state -> everything that play must conserve
    with_other_secrets: Callable  # (state, seat, rng) -> a state that the seat cannot tell apart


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
    )
]
SETUPS = {name: (subject, setup) for subject in SUBJECTS for name, setup in subject.setups.items()}


def play_out(game, bots, seed):
    rng = Random(seed)
    while not game.over:
        game.play(bots[game.to_move % len(bots)](game.view(game.to_move), rng))
    return game
