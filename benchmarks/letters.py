"""Measure the solver and the bots, and print Markdown tables: python -m benchmarks.letters"""

from argparse import ArgumentParser
from collections.abc import Callable
from copy import copy
from itertools import combinations_with_replacement
from random import Random
from statistics import fmean, median, quantiles, stdev
from time import process_time

from tycoonkit import IllegalMove, letters, simulate
from tycoonkit.letters.bots.evaluation import rated_moves
from tycoonkit.letters.components import DECK
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.solver import candidates
from tycoonkit.letters.spelling import lay
from tycoonkit.letters.view import View, bots_lexicon
from tycoonkit.letters.word import Word
from tycoonkit.teach.playout_judge import lead
from tycoonkit.words import Lexicon

ALL_POWERS = "BJKQVXZ"
UNSEEN_SEED = 7  # the bots were tuned on other deals
SEER_TRIES = 4  # moves at each decision
TABLES = (
    (["gentle", "novice"], 50),
    (["greedy", "gentle"], 50),
    (["expert", "greedy"], 1000),
    (["expert", *["greedy"] * 3], 2000),
)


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
    return try_everything(view.hand, view.pool, view.patents, bots_lexicon(view))[1]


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


def strength(bots: list[str], games: int, seed: int) -> None:
    """One row: the first bot's wins against the rest, and the CPU time of its decisions."""
    times: list[float] = []

    def timed(view: View, rng: Random) -> object:
        start = process_time()
        move = letters.BOTS[bots[0]](view, rng)
        times.append(1000 * (process_time() - start))
        return move

    results = simulate(letters, [timed, *bots[1:]], games, seed=seed)
    (low, high), (ours, *theirs) = results.intervals[0], results.mean_scores
    print(
        f"| {', '.join(bots)} | {results.games} "
        f"| {results.win_rates[0]:.1%} ({100 * low:.1f} to {100 * high:.1f}) "
        f"| {ours - fmean(theirs):+.1f} "
        f"| {spread(times)} |",
        flush=True,
    )


def play_out(game: letters.Game) -> letters.Game:
    while game.to_move is not None:
        game.play(rated_moves(game.view(game.to_move))[0][1])
    return game


def master_plays(game: letters.Game, seat: int, times: list[float]) -> letters.Game:
    rng = Random(0)
    while (mover := game.to_move) is not None:
        start = process_time()
        move = letters.BOTS["master" if mover == seat else "expert"](game.view(mover), rng)
        times += [1000 * (process_time() - start)] * (mover == seat)
        game.play(move)
    return game


def seer_plays(game: letters.Game, seat: int, times: list[float]) -> letters.Game:
    """It sees every hand and every shuffle, and knows that its rivals are experts.

    So it can try the expert's best moves on the game itself, until it finds a line that wins.
    """
    while (mover := game.to_move) is not None:
        start = process_time()
        moves = [move for _, move in rated_moves(game.view(mover), listed=SEER_TRIES)]
        if mover != seat:
            game.play(moves[0])
            continue
        ends = {}
        for move in moves:
            line = copy(game)
            line.play(move)
            ends[move] = play_out(line)
        best = max(moves, key=lambda move: lead(ends[move], seat))
        times.append(1000 * (process_time() - start))
        if lead(ends[best], seat) > 0:
            return ends[best]
        game.play(best)
    return game


def mastery(bot: str, players: int, deals: int, seed: int) -> None:
    """Each deal is played from every seat. As its games are alike, the interval is over deals."""
    print(f"| games | `{bot}` beats `expert` | lead | rounds | ms: median / p99 / worst |")
    print("|---|---|---|---|---|")
    plays = {"master": master_plays, "seer": seer_plays}[bot]
    shares: list[float] = []
    leads: list[int] = []
    rounds: list[int] = []
    times: list[float] = []
    for deal in range(1, deals + 1):
        won, cards = 0.0, Random(f"mastery/{seed}/{deal}").getrandbits(53)
        for seat in range(players):
            game = plays(letters.Game(players, seed=cards), seat, times)
            won += (seat in game.winners) / len(game.winners)
            leads.append(lead(game, seat))
            rounds.append(game.state.round)
        shares.append(won / players)
        if deal % 25 == 0 or deal == deals > 1:
            rate, error = 100 * fmean(shares), 196 * stdev(shares) / deal**0.5
            print(
                f"| {len(leads)} | {rate:.1f}% ({rate - error:.1f} to {rate + error:.1f}) "
                f"| {fmean(leads):+.1f} | {fmean(rounds):.1f} | {spread(times)} |",
                flush=True,
            )


def spread(times: list[float]) -> str:
    return f"{median(times):.1f} / {quantiles(times, n=100)[98]:.0f} / {max(times):.0f}"


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("bots", nargs="*", help="measure only this table, as in: expert greedy")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=UNSEEN_SEED)
    parser.add_argument(
        "--mastery",
        nargs="?",
        const="master",
        choices=("master", "seer"),
        help="only the master, or a bot that sees every card, against experts",
    )
    parser.add_argument("--players", type=int, default=2, help="with --mastery")
    given = parser.parse_args()
    if given.mastery:
        mastery(given.mastery, given.players, given.games // given.players, given.seed)
        raise SystemExit
    if not given.bots:
        speed()
    print("\n| table | games | first bot's wins | lead | ms: median / p99 / worst |")
    print("|---|---|---|---|---|")
    for bots, games in [(given.bots, given.games)] if given.bots else TABLES:
        strength(bots, games, given.seed)
