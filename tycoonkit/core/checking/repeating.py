"""Asks a bot the same questions again, changing one thing at a time.

A bot is accused only if a move changes. So it may keep a cache, time itself, or need no `rng`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tycoonkit.core.checking.probes import OnAnotherDay, Watched
from tycoonkit.core.checking.report import Problem
from tycoonkit.core.checking.trials import Trial, ask
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import Fault, Limits
from tycoonkit.core.tournament.isolation import IsolatedBot

_OTHER_SEEDS = (1, 2, 3)  # for the order of sets, and the global `random`; the first run has 0
_WATCHING_COST = 10  # how many times slower a bot may be while it is watched


class Change(NamedTuple):
    first: Trial
    second: Trial

    def problem(self, kind: str, cause: Text, advice: Text, lines: str = "") -> Problem:
        first, second = (
            text("“{move}”", move=excerpt(it.move, 60)) if it.move else text("no legal move")
            for it in self
        )
        sentence = text("{cause} With the same view and rng, it gave {first} and then {second}.")
        sentence = sentence.fill(cause=cause, first=first, second=second)
        return Problem(kind, sentence, advice, self.first.game, lines)


def unrepeatable(bot: IsolatedBot, trials: Sequence[Trial]) -> Iterator[Problem]:
    """`trials` are the first that `bot` was asked, in order."""
    entry, limits = bot.entry, bot.limits
    for seed in _OTHER_SEEDS:
        if change := _change_elsewhere(entry, limits, trials, seed, hash_seed=seed):
            if with_same_sets := _change_elsewhere(entry, limits, trials, seed, hash_seed=0):
                yield _outside_chance(with_same_sets, _watch(entry, limits, with_same_sets))
                return  # its moves change anyway, so nothing more can be learned from them
            yield _set_order(change)
            break
    if change := _first_change(bot, reversed(trials)):
        seen = _watch(entry, limits, change)
        # A file that seeds the global `random` repeats itself, but only in the same order.
        yield _outside_chance(change, seen) if seen.cause == "random" else _state(change, seen)


def _change_elsewhere(
    entry: Entry, limits: Limits, trials: Sequence[Trial], seed: int, hash_seed: int
) -> Change | None:
    with IsolatedBot(OnAnotherDay(entry, seed).as_entry(), limits, hash_seed=hash_seed) as bot:
        return _first_change(bot, trials)


def _first_change(bot: IsolatedBot, trials: Iterable[Trial]) -> Change | None:
    bot.load()
    for first in trials:
        second = ask(bot, first.game, first.seed)
        if second.is_fatal:
            break
        if not second.agrees_with(first):
            return Change(first, second)
    return None


def _watch(entry: Entry, limits: Limits, change: Change) -> Fault:
    patient = Limits(limits.seconds * _WATCHING_COST, limits.memory)
    with IsolatedBot(Watched(entry, 0).as_entry(), patient) as bot:
        bot.load()
        seen = ask(bot, change.first.game, change.first.seed).fault
    assert seen
    return seen


def _outside_chance(change: Change, seen: Fault) -> Problem:
    use_rng = text(
        "Take all luck from the rng that it is given: write rng.choice(…), not random.choice(…)."
    )
    if seen.cause == "random":
        cause = text("It uses random numbers that do not come from rng.")
        return change.problem("rng", cause, use_rng, seen.traceback)
    if seen.cause == "clock":
        advice = text("Take luck from rng, and stop a search after so many steps, not seconds.")
        return change.problem("rng", text("Its move depends on the clock."), advice, seen.traceback)
    cause = text("Its move depends on something besides view and rng, such as a file or NumPy.")
    return change.problem("rng", cause, use_rng)


def _set_order(change: Change) -> Problem:
    return change.problem(
        "rng",
        text("Its move depends on the order of a set, which changes each time that Python starts."),
        text("Put sorted(…) round a set before you choose from it, and do not use hash()."),
    )


def _state(change: Change, seen: Fault) -> Problem:
    cause = text("It keeps state: its move depends on what it was asked before.")
    advice = text("Work everything out from view. A cache is fine if it never changes a move.")
    if seen.cause == "state" and seen.traceback:
        advice = text("Look at {names}, which it changes. {advice}", advice=advice)
        advice = advice.fill(names=excerpt(seen.traceback, 100))
    return change.problem("state", cause, advice)
