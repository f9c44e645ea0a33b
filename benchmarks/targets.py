"""How often a target word turns up, steered and not: python -m benchmarks.targets [LIST...]

Each LIST is a teacher's file, measured after the model-written units below.
"""

import sys
import time
from collections import Counter
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from statistics import mean

from tycoonkit import letters
from tycoonkit.letters.classroom.class_list import ClassList
from tycoonkit.letters.targets import headwords
from tycoonkit.letters.view import offered_play, target_plays
from tycoonkit.words import Lexicon, read_word_list

UNITS = {
    "food": """apple banana bread butter cabbage carrot cheese chicken chocolate coffee cookie
        dumpling hamburger juice noodle pepper pizza sandwich strawberry vegetable""",
    "jobs": """accountant actor baker cashier dentist doctor driver engineer farmer firefighter
        journalist lawyer mechanic musician nurse pilot reporter scientist secretary waitress""",
    "8 to 10 letters": """apartment basketball bookstore butterfly classroom dangerous difficult
        experience furniture hospital necessary restaurant successful tomorrow umbrella""",
    "each with the only K": """back black block brick chicken clock duck jacket lucky neck pocket
        rock sock ticket truck""",
    "hobbies in -ing": """boxing camping cooking cycling dancing drawing fishing hiking jogging
        painting reading running shopping singing skating surfing swimming""",
}
GAMES, SEATS, ROUNDS = 100, 4, 4
PLAYERS = ("plays the target", "passes", "gentle", "expert")


@dataclass
class Tally:
    turns: Counter[int] = field(default_factory=Counter)  # by place in the order of play
    chances: Counter[int] = field(default_factory=Counter)
    different: list[int] = field(default_factory=list)  # listed words that turned up in each game
    exchanged: list[int] = field(default_factory=list)  # cards in each turn

    @property
    def share(self) -> float:
        return self.chances.total() / self.turns.total()


def move(player: str, view: letters.View, rng: Random) -> object:
    if player in letters.BOTS:
        return letters.BOTS[player](view, rng)
    if player == "plays the target" and view.phase == "act":
        plays = target_plays(view)
        return offered_play(view) or (plays[0] if plays else letters.BOTS["gentle"](view, rng))
    return letters.Pass()


def measure(words: Lexicon, player: str, steered: bool) -> Tally:
    tally, rules = Tally(), letters.Rules(round_limit=ROUNDS)
    arguments = replace(ClassList(words), rules=rules, deal_targets=steered).arguments()
    heads = headwords(arguments["targets"], words)
    for seed in range(GAMES):
        game, rng, seen = letters.Game(SEATS, seed, **arguments), Random(seed), set()
        while not game.over:
            view = game.view(game.to_move)
            if view.phase == "act" and not view.swapped:
                place, plays = (view.turn - view.first) % SEATS, target_plays(view)
                tally.turns[place] += 1
                tally.chances[place] += bool(plays)
                seen |= {heads[play.words[0].lower()] for play in plays}
                offer = view.offer
                tally.exchanged.append(offer.exchanged + len(offer.to_pool) if offer else 0)
            game.play(game.engine.read(move(player, view, rng)))
        tally.different.append(len(seen))
    return tally


def row(name: str, words: Lexicon) -> str:
    plain = [measure(words, player, steered=False) for player in PLAYERS]
    steered = [measure(words, player, steered=True) for player in PLAYERS]
    different = [count for tally in steered for count in tally.different]
    seats = [it.chances[place] / it.turns[place] for it in steered for place in range(SEATS)]
    cells = [
        name,
        f"{len(words)} ({len(letters.undealable(words, words))})",
        f"{min(it.share for it in steered):.1%}",
        f"{min(seats):.1%}",
        f"{max(it.share for it in plain):.1%}",
        f"{mean(different):.1f} / {min(different)}",
        f"{max(mean(it.different) for it in plain):.1f}",
        f"{mean(count for it in steered for count in it.exchanged):.1f}",
    ]
    return f"| {' | '.join(cells)} |"


def turn_microseconds(steered: bool) -> float:
    chosen = ClassList(Lexicon(UNITS["food"].split()), deal_targets=steered)
    game, started = letters.Game(SEATS, 0, **chosen.arguments()), time.process_time()
    while not game.over:
        game.play(letters.Pass())
    return (time.process_time() - started) / len(game.moves) * 1e6


def main(*paths: str) -> None:
    units = {name: Lexicon(words.split()) for name, words in UNITS.items()}
    units |= {Path(path).name: Lexicon(read_word_list(path).words) for path in paths}
    print(
        "| unit | words (never dealt) | turns with a target | worst seat | baseline "
        "| different words: mean / fewest | baseline | cards exchanged a turn |"
    )
    print("|---" * 8 + "|")
    for name, words in units.items():
        print(row(name, words), flush=True)
    steered, plain = turn_microseconds(True), turn_microseconds(False)
    print(f"\nA turn that passes takes {steered:.0f} µs steered, and {plain:.0f} µs unsteered.")


if __name__ == "__main__":
    main(*sys.argv[1:])
