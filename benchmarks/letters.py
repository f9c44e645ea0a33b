"""Measure the solver and the bots, and print Markdown tables: python -m benchmarks.letters"""

from collections.abc import Callable
from itertools import combinations_with_replacement
from math import sqrt
from random import Random
from statistics import median, quantiles
from time import process_time

from tycoonkit import IllegalMove, letters, simulate
from tycoonkit.letters.components import DECK
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.solver import candidates
from tycoonkit.letters.spelling import lay
from tycoonkit.letters.view import View
from tycoonkit.letters.word import Word
from tycoonkit.words import Lexicon

ALL_POWERS = "BJKQVXZ"


def try_everything(hand: str, pool: str, patents: str, lexicon: Lexicon) -> tuple[int, object]:
    """The baseline: put each word, and with V each two words, to the engine's own check."""

    def legal(*words: Word) -> list[tuple[Word, ...]]:
        try:
            return [lay(words, hand, pool, patents)]
        except IllegalMove:
            return []

    words = [Word.plain(word) for word in candidates(hand + pool, patents, lexicon)]
    words = [word for word in words if legal(word)]
    plays = [laid for word in words for laid in legal(word)]
    if "V" in patents:
        room = len(hand + pool) + ("X" in patents) + ("Z" in patents)
        for first, second in combinations_with_replacement(words, 2):
            if len(first.letters) + len(second.letters) <= room:
                plays += legal(first, second)
    pays = {letters.Spell(laid): pay_for(laid, patents, "multiply") for laid in plays}
    totals = {move: pay.money + pay.stock for move, pay in pays.items()}
    best = max(totals, key=totals.__getitem__, default=letters.Discard(hand))
    return totals.get(best, 0), best


def plain_greedy(view: View, rng: Random) -> object:
    if view.phase != "act":
        return letters.BOTS["greedy"](view, rng)
    return try_everything(view.hand, view.pool, view.patents, view._vocabulary)[1]


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = process_time()
    work(*arguments)
    return process_time() - start


def speed() -> None:
    rng, whole = Random(0), Lexicon.default().vocabulary("all")
    racks = ["".join(rng.sample(DECK, 10)) for _ in range(2000)]
    hands = [(rack[:7], rack[7:], ALL_POWERS, whole) for rack in racks]
    whole.formable("A")  # builds the index, which benchmarks.lexicon measures
    ours = [1000 * seconds(letters.best_plays, *hand) for hand in hands]
    theirs = [1000 * seconds(try_everything, *hand) for hand in hands[:3]]
    print("| what | tycoonkit | trying every word and pair |\n|---|---|---|")
    print(
        f"| `best_plays`, all powers, whole list | median {median(ours):.1f} ms, "
        f"p99 {quantiles(ours, n=100)[98]:.1f} ms, worst {max(ours):.0f} ms "
        f"| median {median(theirs):,.0f} ms (3 racks) |"
    )
    fast = 1000 / seconds(simulate, letters, ["greedy"] * 2, 1000)
    slow = 10 / seconds(simulate, letters, [plain_greedy] * 2, 10)
    print(f"| greedy two-player games a second | {fast:.0f} | {slow:.1f} |")


def strength(games: int = 600) -> None:
    print("\n| first bot against the rest | its win rate | mean scores |\n|---|---|---|")
    for bots in (["greedy", "random"], ["expert", "greedy"], ["expert", *["greedy"] * 3]):
        results = simulate(letters, bots, games, seed=1)
        rate = results.win_rates[0]
        margin = 1.96 * sqrt(rate * (1 - rate) / games)
        scores = ", ".join(f"{score:.0f}" for score in results.mean_scores)
        print(f"| {', '.join(bots)} | {rate:.1%} ± {margin:.1%} | {scores} |")


if __name__ == "__main__":
    speed()
    strength()
