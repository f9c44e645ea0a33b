"""Running a tournament."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from concurrent.futures import Executor
from contextlib import closing, suppress
from dataclasses import replace
from importlib.metadata import version
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tycoonkit.core.files import BadFile, StrPath, write_atomically
from tycoonkit.core.game import Bot
from tycoonkit.core.output.spreadsheet import csv_bytes
from tycoonkit.core.simulation.progress import with_bar
from tycoonkit.core.simulation.simulate import check_run
from tycoonkit.core.text import excerpt, text
from tycoonkit.core.tournament import entries
from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import Fault, Limits
from tycoonkit.core.tournament.games import Pairing, Played, from_data
from tycoonkit.core.tournament.journal import FILE_NAME, Journal
from tycoonkit.core.tournament.reports import write_reports
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.core.tournament.schedule import Run, Schedule

if TYPE_CHECKING:
    from tycoonkit.core.tournament.referee import Terms
    from tycoonkit.core.tournament.workers import Workers

_SEEDS = 2**53  # any reader of JSON keeps a number below this exact


def tournament(
    game: Any,
    bots: Mapping[str, str | Bot] | StrPath,
    games: int = 20,
    seconds: float = 1,
    executor: Executor | None = None,
    *,
    seed: int | None = None,
    memory: int = 512,
    workers: int | None = None,
    out: StrPath | None = None,
    progress: bool | None = None,
    **options: Any,
) -> Tournament:
    """Every pair of bots plays `games` games of `game`: the same deals, each from both seats.

    Each bot runs in a process of its own, which is sent only its view. An error, a hang, an exit
    or an illegal move forfeits that game. This guards against accidents and peeking. It is no
    sandbox for hostile code: a bot can do whatever you can.

    bots: `{name: bot}`, each a function or a name from `game.BOTS`. Or a folder, in which each
        NAME.py defines `bot`, and files that begin with "_" are modules for them to import.
    games: an odd number is rounded up.
    seconds, memory: a bot's time for each move, and its process's megabytes.
    seed: of the deals. By default it is the one last used in `out`. Failing that it is 0, or for a
        folder a hash of all its bots, so that no pupil can deal the same games beforehand.
    executor: any `concurrent.futures.Executor`, such as Dask's, in place of this machine's cores.
    workers: how many games to play at once on this machine. By default, one for each core.
    out: a folder for the standings, each bot's forfeits, and the games, from which a run resumes.
    progress: whether to show a bar. By default, a slow run has one in a notebook or a terminal.
    Other keywords, such as `rules=`, go to each `Game`. An interrupt returns the games so far.
    """
    entries.require_processes()
    # These need psutil, which a browser's Python lacks.
    from tycoonkit.core.tournament.referee import Terms
    from tycoonkit.core.tournament.workers import ExecutorWorkers, OwnWorkers

    check_run(game, games, executor)
    if workers is not None and (type(workers) is not int or workers < 1):
        cause = text("Give the workers as a whole number from 1 up, not {given}.")
        raise ValueError(cause.fill(given=excerpt(repr(workers))))
    entered = {entry.name: entry for entry in _entries(bots, game.BOTS)}
    journal = None if out is None else Journal(Path(out, FILE_NAME))
    if seed is None:
        seed = _default_seed(entered, journal)
    terms = Terms(getattr(game, "Game", game), options, seed, Limits(seconds, memory), entered)
    run = _run_of(terms, games + games % 2)
    stored = journal.stored(run) if journal else {}
    referees = ExecutorWorkers(terms, executor) if executor else OwnWorkers(terms, workers)
    with closing(referees):
        run = replace(run, unloadable=_unloadable(run, stored, referees))
        schedule = Schedule(run, stored)
        if journal:
            journal.begin(run)
        try:
            # A bot that seemed always to hang may yet finish a game, and is then owed the rest.
            while wanted := list(filter(schedule.is_wanted, run.pairings())):
                _play(wanted, schedule, referees, journal, progress)
        except KeyboardInterrupt:
            if not schedule.played:
                raise
    result = schedule.result()
    if out is not None:
        _write(result, Path(out))
    return result


def _entries(bots: object, known: Mapping[str, Bot]) -> list[Entry]:
    if isinstance(bots, str | os.PathLike):
        found = entries.read_folder(bots)
        if len(found) < 2:
            cause = text(
                "A tournament needs two bots or more, each a file NAME.py. {path} has {n}."
            )
            raise ValueError(cause.fill(path=bots, n=len(found)))
        return found
    if not isinstance(bots, Mapping) or len(bots) < 2:
        cause = text("Give two bots or more, as a dict from each name to its bot, or as a folder.")
        raise ValueError(cause) if isinstance(bots, Mapping) else TypeError(cause)
    return [entries.entry_of(name, bot, known) for name, bot in bots.items()]


def _default_seed(entered: Mapping[str, Entry], journal: Journal | None) -> int:
    """The stored one comes first, so that a file that is mended or added changes no other game."""
    if journal:
        with suppress(BadFile):
            return journal.last_run().seed
    files = sorted(entry.digest for entry in entered.values() if entry.source)
    return int(entries.digest_of(*files), 16) % _SEEDS if files else 0


def _run_of(terms: Terms, games: int) -> Run:
    # Dealing a game makes a wrong option fail here, and not in a worker.
    save = json.loads(terms.deal(Pairing(("1", "2"), 0)).engine.encode())
    opening = {name: it for name, it in save.items() if name not in ("players", "seed", "moves")}
    options = entries.digest_of(
        version("tycoonkit"),
        entries.code_digest(terms.kind),
        opening,
        terms.seed,
        float(terms.limits.seconds),
        terms.limits.memory,
    )
    digests = {name: entry.digest for name, entry in terms.entries.items()}
    return Run(digests, games, terms.seed, options, opening)


def _unloadable(run: Run, stored: Mapping[str, Played], referees: Workers) -> dict[str, Fault]:
    """Tries each bot once, unless it has played already."""
    untried = run.bots.keys() - {bot for played in stored.values() for bot in played.bots}
    # The first to play are tried last, so that their processes are still there.
    tried = referees.run(sorted(untried, reverse=True), lambda name: True)
    answers = sorted(tried, key=lambda answer: answer["bot"])
    return {answer["bot"]: Fault(*answer["fault"]) for answer in answers if answer["fault"]}


def _play(
    wanted: list[Pairing],
    schedule: Schedule,
    referees: Workers,
    journal: Journal | None,
    progress: bool | None,
) -> None:
    run, done = schedule.run, schedule.played
    with closing(referees.run(wanted, schedule.is_wanted)) as answers:
        # An empty answer stands for each game that was skipped, so that the bar fills.
        padded = (answer for answer, _ in zip_longest(answers, wanted))
        for answer in filter(None, with_bar(padded, done + len(wanted), progress, done)):
            played = _with_source(from_data(answer, run.opening))
            if journal:
                journal.add(run, played)
            schedule.add(played)


def _with_source(played: Played) -> Played:
    from tycoonkit.core.tournament.functions import with_source

    faults = (it and it._replace(traceback=with_source(it.traceback)) for it in played.faults)
    return replace(played, faults=tuple(faults))


def _write(result: Tournament, out: Path) -> None:
    result.save_csv(out / "standings.csv")
    points = result.cross_table
    rows = [[bot, *map(against.get, points)] for bot, against in points.items()]
    write_atomically(out / "cross-table.csv", csv_bytes([["bot", *points], *rows]))
    write_reports(result, out / "forfeits")
