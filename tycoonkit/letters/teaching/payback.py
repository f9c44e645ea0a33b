"""A simple model of what a patent earns in royalties."""

import math
from collections.abc import Mapping
from functools import cache
from random import Random

from tycoonkit.letters.bots import greedy
from tycoonkit.letters.components import ALPHABET, PRICES
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Spell

SAMPLE_GAMES = 20


def shares(counts: Mapping[str, int]) -> dict[str, float]:
    """Each letter's part of all the letters counted."""
    total = sum(counts.get(letter, 0) for letter in ALPHABET) or 1
    return {letter: counts.get(letter, 0) / total for letter in ALPHABET}


def income(counts: Mapping[str, int], players: int, cards: int) -> dict[str, float]:
    """Each patent's royalties from one of your turns to the next, if every rival lays `cards`."""
    return {letter: share * cards * (players - 1) for letter, share in shares(counts).items()}


def payback(counts: Mapping[str, int], players: int, cards: int) -> dict[str, float]:
    """How many of your turns pass before each patent's royalties equal its price."""
    earned = income(counts, players, cards).items()
    return {letter: PRICES[letter] / each if each else math.inf for letter, each in earned}


@cache
def played_cards() -> str:
    """The real cards of each word that three greedy bots lay, over a few games."""
    words: list[str] = []
    for seed in range(SAMPLE_GAMES):
        game, rng = Game(3, seed), Random(seed)
        while not game.over:
            game.play(greedy(game.view(game.to_move), rng))
        words += [
            word.cards for move in game.moves if isinstance(move, Spell) for word in move.laid
        ]
    return " ".join(words)
