"""Is the analysis honest? Print Markdown tables: python -m benchmarks.coach letters|castles"""

from argparse import ArgumentParser
from collections.abc import Mapping, Sequence
from itertools import pairwise
from random import Random
from statistics import fmean, stdev
from time import process_time
from types import ModuleType
from typing import Any, NamedTuple

from tycoonkit import Bot, castles, letters, teach
from tycoonkit.core.game import AnyGame
from tycoonkit.teach.playout_judge import lead

UNSEEN_SEED = 2031  # the judges were adjusted on other deals


class Habit(NamedTuple):
    """The expert, but for one kind of decision, which `bot` makes badly."""

    name: str
    kind: str
    bot: Bot


class Subject(NamedTuple):
    """`ranking` names the game's bots, the weakest first."""

    game: ModuleType
    habits: Sequence[Habit]
    ranking: Sequence[str]


class Trial(NamedTuple):
    analysis: teach.Analysis
    seconds: float

    @property
    def cost(self) -> float:
        return sum(self.analysis.costs.values())

    @property
    def margin(self) -> int:
        return lead(self.analysis.game, self.analysis.seat)


def never_buys(view: letters.View, rng: Random) -> Any:
    return letters.Pass() if view.phase == "buy" else letters.BOTS["expert"](view, rng)


def any_word(view: letters.View, rng: Random) -> Any:
    plays = view.best_plays(None) if view.phase == "act" else []
    return rng.choice(plays).move if plays else letters.BOTS["expert"](view, rng)


def prices_at_random(view: castles.View, rng: Random) -> Any:
    return castles.BOTS["random" if view.phase == "price" else "expert"](view, rng)


def builds_anywhere(view: castles.View, rng: Random) -> Any:
    """The expert's tile, in any place."""
    move = castles.BOTS["expert"](view, rng)
    if not isinstance(move, castles.Build):
        return move
    return castles.Build.of(rng.choice(view.castle.placements(view.rules.tile_set[move.room])))


def keeps_any_card(view: castles.View, rng: Random) -> Any:
    return castles.BOTS["random" if view.phase == "keep" else "expert"](view, rng)


SUBJECTS: Mapping[str, Subject] = {
    "letters": Subject(
        letters,
        [
            Habit("never buys a patent", "patent", never_buys),
            Habit("plays any word", "word", any_word),
        ],
        ["random", "novice", "gentle", "greedy", "expert", "master"],
    ),
    "castles": Subject(
        castles,
        [
            Habit("prices at random", "price", prices_at_random),
            Habit("builds anywhere", "build", builds_anywhere),
            Habit("keeps any card", "keep", keeps_any_card),
        ],
        ["random", "gentle", "greedy", "expert", "master"],
    ),
}


def trial(subject: Subject, bot: Bot, number: int, seed: int, players: int) -> Trial:
    """One game against experts. Every bot gets the same deals, and each seat in turn."""
    rng, seat = Random(f"coach/{seed}/{number}"), number % players
    game: AnyGame = subject.game.Game(players, rng.getrandbits(53))
    while not game.over:
        mover = bot if game.to_move == seat else subject.game.BOTS["expert"]
        game.play(game.engine.bot_move(mover, rng))
    start = process_time()
    return Trial(teach.analyse(game, seat), process_time() - start)


def is_named(analysis: teach.Analysis, kind: str) -> bool:
    """Whether this kind of decision is the dearest, and the summary says so."""
    dearest, cost = next(iter(analysis.costs.items()))
    says_so = f"{analysis.titles[dearest]} cost most" in str(analysis.summary)
    return dearest == kind and cost > 0 and says_so


def naming(trials: Sequence[Trial], kind: str) -> str:
    """In how many games the kind is the dearest, and in how many it meets weaker measures."""
    analyses = [it.analysis for it in trials]
    dearest = sum(is_named(it, kind) for it in analyses)
    told = sum(kind in it.titles and str(it.titles[kind]) in str(it.summary) for it in analyses)
    shown = sum(any(mistake.kind == kind for mistake in it.dearest) for it in analyses)
    costed = sum(bool(it.costs.get(kind)) for it in analyses)
    weaker = f"in the summary {told}; among the three dearest {shown}; any mistake {costed}"
    return f"{dearest} of {len(trials)}; {weaker}"


def mean_with_error(values: Sequence[float]) -> str:
    return f"{fmean(values):.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


def row(name: str, trials: Sequence[Trial], named: str = "") -> None:
    decisions = [decision for it in trials for decision in it.analysis.decisions]
    cells = [
        name,
        named,
        mean_with_error([it.cost for it in trials]),
        mean_with_error([it.margin for it in trials]),
        f"{fmean(bool(it.loss) for it in decisions):.0%}",
        f"{fmean(it.seconds for it in trials):.1f} s, {max(it.seconds for it in trials):.1f} s",
    ]
    print("|", " | ".join(cells), "|", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SUBJECTS)
    parser.add_argument("--games", type=int, default=50, help="for each row")
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=UNSEEN_SEED)
    parser.add_argument("--only", nargs="+", help="rows: bots by name, and habits by their kind")
    args = parser.parse_args()
    subject = SUBJECTS[args.game]

    def trials(bot: Bot) -> list[Trial]:
        return [trial(subject, bot, it, args.seed, args.players) for it in range(args.games)]

    print("| against `expert` | habit named | total cost | final lead | mistakes | mean, most |")
    print("|---|---|---|---|---|---|")
    for habit in subject.habits:
        if not args.only or habit.kind in args.only:
            found = trials(habit.bot)
            row(f"`expert` that {habit.name}", found, naming(found, habit.kind))
    by_bot = {}
    for name in subject.ranking:
        if not args.only or name in args.only:
            by_bot[name] = trials(subject.game.BOTS[name])
            row(f"`{name}`", by_bot[name])
    if len(by_bot) > 1:
        costs = [fmean(it.cost for it in found) for found in by_bot.values()]
        print("\nCost ranks the bots in order:", all(a > b for a, b in pairwise(costs)))
    if clean := by_bot.get("expert"):
        for habit in subject.habits:
            print(f"The clean expert's dearest kind is {habit.kind} in {naming(clean, habit.kind)}")
        defeats = [it for it in clean if it.margin < 0]
        blamed = sum(2 * it.cost >= -it.margin for it in defeats)
        print(f"Its mistakes are blamed for {blamed} of its {len(defeats)} defeats")


if __name__ == "__main__":
    main()
