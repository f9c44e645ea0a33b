"""Tries a bot in a process of its own, in rare positions and in whole games."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import accumulate
from random import Random
from typing import Any

from tycoonkit.core.checking.repeating import unrepeatable
from tycoonkit.core.checking.report import Problem, Report
from tycoonkit.core.checking.trials import Trial, ask
from tycoonkit.core.game import AnyGame, Bot
from tycoonkit.core.records import record_of
from tycoonkit.core.text import Text, counted, text
from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import BotFault, Fault, Limits, places_in
from tycoonkit.core.tournament.functions import with_source
from tycoonkit.core.tournament.isolation import IsolatedBot

_LONGEST_GAME = 400  # moves
_PLAYING_SECONDS = 2.5  # of a bot's thinking, after which its games are cut short
_REPEATING_SECONDS = 1  # of that thinking, whose questions are asked again
_PATIENCE = 3  # a bot that takes this many times its limit is said to hang
_MOST_FAULTS = 4

_ADVICE = {
    "load": text("Mend this first. Until it loads, it forfeits every game."),
    "illegal": text("Look at view.phase, and return one of view.legal_moves()."),
    "error": text("Read the last lines above, and think what is special about this position."),
    "exit": text("A bot must not end the program. Return a move instead."),
    "memory": text("Look for a list that keeps growing, and keep only what you need."),
    "hang": text("Look for a loop that never ends, or a search that is far too large."),
    "slow": text("Weigh fewer moves, or do once, outside the function, what never changes."),
}


def examine(
    entry: Entry, limits: Limits, deals: Sequence[AnyGame], options: Mapping[str, Any]
) -> Report:
    """`deals` are new games for it to play, which were made with `options`."""
    trials: list[Trial] = []
    with IsolatedBot(entry, limits) as isolated:
        try:
            isolated.load()
            for trial in _trials(isolated, deals, options):
                trials.append(trial)
                if trial.is_fatal:
                    break
            problems = _faults(isolated, trials, usual_rules=_rules(deals[0]))
            if not any(trial.is_fatal for trial in trials):
                problems += unrepeatable(isolated, _to_repeat(trials))
        except BotFault as error:
            problems = [_problem(error.fault, None)]
    problems = [replace(it, lines=with_source(it.lines)) for it in problems]
    return Report(_summary(entry.name, trials, problems, limits.seconds), problems)


def _trials(
    bot: IsolatedBot, deals: Sequence[AnyGame], options: Mapping[str, Any]
) -> Iterator[Trial]:
    """House rules come last, so that a fault is shown under the usual rules if it can be."""
    record, rules = record_of(deals[0]), _rules(deals[0])
    rare = record.rare_positions() if options.keys() <= {"rules"} else []
    for seed, game in enumerate(rare):
        if game.rules == rules:
            yield ask(bot, game, seed)
    spent, bots = 0.0, record.module.BOTS
    for trial in _in_games(bot, deals, rival=bots.get("greedy", bots["random"])):
        yield trial
        spent += trial.seconds
        if spent > _PLAYING_SECONDS:
            break
    for seed, game in enumerate(rare):
        if game.rules != rules and not options:
            yield ask(bot, game, seed)


def _in_games(bot: IsolatedBot, deals: Sequence[AnyGame], rival: Bot) -> Iterator[Trial]:
    """Where the bot fails, its rival moves for it, so that later faults are found too."""
    rng = Random(0)
    for number, game in enumerate(deals):
        while not game.over and len(game.moves) < _LONGEST_GAME:
            if game.to_move == number % len(game.players):
                trial = ask(bot, game, rng.getrandbits(32))
                yield trial
                if trial.after:
                    game.play(trial.after.moves[-1])
                    continue
            game.play(game.engine.bot_move(rival, rng))


def _to_repeat(trials: Sequence[Trial]) -> list[Trial]:
    before = accumulate((trial.seconds for trial in trials), initial=0.0)
    return [it for it, spent in zip(trials, before, strict=False) if spent < _REPEATING_SECONDS]


def _faults(bot: IsolatedBot, trials: Sequence[Trial], usual_rules: Any) -> list[Problem]:
    """One for each line that raised, and each phase with an illegal move."""
    found: dict[object, Problem] = {}
    for trial in trials:
        if not (fault := trial.fault):
            continue
        phase = getattr(trial.game.state, "phase", None) if fault.kind == "illegal" else None
        key = fault.kind, phase, places_in(fault.traceback)
        if key not in found and (len(found) < _MOST_FAULTS or trial.is_fatal):
            problem = _late(bot, trial, fault) if fault.kind == "time" else _problem(fault, trial)
            found[key] = _naming_rules(problem, _rules(trial.game), usual_rules)
    return list(found.values())


def _problem(fault: Fault, trial: Trial | None) -> Problem:
    sentence = {
        "load": text("It could not be loaded. {cause}"),
        "illegal": text("Its move is illegal. {cause}"),
        "error": text("It stopped with an error: {error}", error=fault.cause),
    }.get(fault.kind, Text("{cause}"))
    game = trial.game if trial else None
    return Problem(
        fault.kind, sentence.fill(cause=fault.cause), _ADVICE[fault.kind], game, fault.traceback
    )


def _late(bot: IsolatedBot, trial: Trial, fault: Fault) -> Problem:
    """Given more time, a slow bot answers, and one that hangs does not."""
    limit = bot.limits.seconds
    with IsolatedBot(bot.entry, Limits(limit * _PATIENCE)) as patient:
        patient.load()
        again = ask(patient, trial.game, trial.seed)
    if again.fault and again.fault.kind == "time":
        kind, seconds = "hang", limit * _PATIENCE
        sentence = text("It hangs, or is far too slow: it had not answered after {seconds:g} s.")
    else:
        kind, seconds = "slow", limit
        sentence = text("It is too slow: one move took more than the {seconds:g} s allowed.")
    return Problem(kind, sentence.fill(seconds=seconds), _ADVICE[kind], trial.game, fault.traceback)


def _naming_rules(problem: Problem, rules: Any, usual: Any) -> Problem:
    if rules == usual:
        return problem
    changed = ", ".join(
        f"{option.name}={getattr(rules, option.name)!r}"
        for option in fields(rules)
        if getattr(rules, option.name) != getattr(usual, option.name)
    )
    advice = text("{advice} This position needs the option Rules({changed}).", changed=changed)
    return replace(problem, advice=advice.fill(advice=problem.advice))


def _rules(game: AnyGame) -> Any:
    return game.engine.arguments()["rules"]


def _summary(name: str, trials: Sequence[Trial], problems: Sequence[Problem], limit: float) -> Text:
    if problems:
        return counted(
            "{name} has {n} thing to mend.", "{name} has {n} things to mend.", len(problems)
        ).fill(name=name)
    return text(
        "All is well with {name}. Its {n} moves were legal, and it repeated itself when asked "
        "again. The slowest took {slowest:.2f} s of the {limit:g} s allowed.",
        name=name,
        n=len(trials),
        slowest=max((trial.seconds for trial in trials), default=0),
        limit=limit,
    )
