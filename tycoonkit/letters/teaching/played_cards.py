"""A sample of the cards that are laid in real games."""

from functools import cache
from random import Random

from tycoonkit.letters.bots import greedy
from tycoonkit.letters.game import Game
from tycoonkit.letters.moves import Spell

SAMPLE_GAMES = 20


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
