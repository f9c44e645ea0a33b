"""How many of a bot's words a curriculum teaches: python -m benchmarks.levels LIST

LIST is a text file with a word at the start of each line.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

from tycoonkit import letters
from tycoonkit.letters.options import Vocabulary
from tycoonkit.words import Lexicon

BOTS = ("novice", "gentle", "greedy", "expert")
LEVELS: tuple[Vocabulary, ...] = ("starter", "school", "basic")
GAMES = 20


def played(bot: str, level: Vocabulary) -> Iterator[str]:
    for seed in range(GAMES):
        game, rng = letters.Game(2, seed, rules=letters.Rules(vocabulary=level)), Random(seed)
        while not game.over:
            move = letters.BOTS[bot](game.view(game.to_move), rng)
            game.play(move)
            if isinstance(move, letters.Spell):
                yield from move.words


def main(path: str) -> None:
    lines = Path(path).read_text("utf-8").splitlines()
    listed = Lexicon(word for line in lines for word in line.split()[:1])
    taught = listed.inflected()
    print("| vocabulary |", " | ".join(f"`{bot}`" for bot in BOTS), "|")
    print("|---" * (len(BOTS) + 1) + "|")
    for level in LEVELS:
        games = [list(played(bot, level)) for bot in BOTS]
        shares = (sum(word in taught for word in words) / len(words) for words in games)
        print(f"| `{level}` |", " | ".join(f"{share:.1%}" for share in shares), "|")
    covered = sum(word in Lexicon.default().vocabulary("school") for word in listed)
    print(f"\nschool has {covered / len(listed):.1%} of the list's {len(listed):,} words")


if __name__ == "__main__":
    main(*sys.argv[1:])
