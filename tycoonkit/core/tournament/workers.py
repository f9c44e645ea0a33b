"""Shares a tournament's jobs among referees: processes of our own, or an executor's workers."""

from __future__ import annotations

import os
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor, as_completed
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from queue import Empty, SimpleQueue
from typing import Any

import cloudpickle
import psutil

from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.text import text
from tycoonkit.core.tournament.faults import CannotStart
from tycoonkit.core.tournament.processes import Child, import_path
from tycoonkit.core.tournament.referee import Job, Terms, do_all

_LARGEST_TASK = 20  # jobs
_PARTING = 2  # seconds for a referee to end its bots' processes
_REFEREES_MEMORY = 300 * MEGABYTE  # with its bots, when they behave

Answers = Generator[dict[str, Any]]
Wanted = Callable[[Any], bool]  # whether a job is still to be done, which may change during a run


class OwnWorkers:
    """A referee's process for each core, each fed by a thread."""

    def __init__(self, terms: Terms, count: int | None) -> None:
        self._packed, self._count = _packed(terms), count or _room_for_referees(terms)
        folder = next(iter(terms.entries.values())).folder
        # The folder comes last, in case it also has the module of the teacher's own game.
        self._path = import_path(without=folder) + ([folder] if folder else [])
        self._referees: list[Child] = []
        self._threads: list[threading.Thread] = []
        self._busy = 0  # referees

    def run(self, jobs: Sequence[Job], wanted: Wanted) -> Answers:
        """Each job's answer, as soon as there is one."""
        count, briefed = min(self._count, len(jobs)), len(self._referees)
        while len(self._referees) < count:
            self._referees.append(Child("tycoonkit.core.tournament.referee", self._path))
        for referee in self._referees[briefed:]:
            referee.send(self._packed)
        shares, self._busy = _Shares(jobs, count), count
        answers: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        for at in range(count):
            arguments = (at, shares, wanted, answers.put)
            self._threads.append(threading.Thread(target=self._feed, args=arguments, daemon=True))
            self._threads[-1].start()
        while self._busy:
            with suppress(Empty):
                answer = answers.get(timeout=0.2)  # on Windows, an endless wait ignores Ctrl-C
                if answer is None:
                    self._busy -= 1
                elif "error" in answer:
                    raise CannotStart(answer["error"])
                else:
                    yield answer

    def close(self) -> None:
        for referee in self._referees:
            if self._busy:
                referee.kill()
            else:
                referee.dismiss()
        for thread in self._threads:
            thread.join(timeout=_PARTING)
        for referee in self._referees:
            referee.wait(_PARTING)
            referee.close()

    def _feed(self, at: int, shares: _Shares, wanted: Wanted, put: Callable[[Any], None]) -> None:
        referee = self._referees[at]
        while (job := shares.take(at)) is not None:
            if wanted(job):
                referee.send(job)
                if not (answer := referee.receive()):
                    put({"error": referee.last_words()})
                    return
                put(answer)
        put(None)


class _Shares:
    """Each referee has a run of neighbouring jobs, which need the same few bots' processes."""

    def __init__(self, jobs: Sequence[Job], count: int) -> None:
        size = len(jobs)
        self._shares = [
            deque(jobs[size * at // count : size * (at + 1) // count]) for at in range(count)
        ]
        self._taking = threading.Lock()

    def take(self, at: int) -> Job | None:
        """A referee whose share is done takes the second half of the longest."""
        with self._taking:
            own = self._shares[at]
            if not own:
                longest = max(self._shares, key=len)
                own.extendleft([longest.pop() for _ in range((len(longest) + 1) // 2)])
            return own.popleft() if own else None


class ExecutorWorkers:
    """A task is some games of one pair, and is sent only those two bots."""

    def __init__(self, terms: Terms, executor: Executor) -> None:
        self._terms, self._executor = terms, executor

    def run(self, jobs: Sequence[Job], wanted: Wanted) -> Answers:
        """Each job's answer, as its task ends."""
        tasks = {}
        try:
            for names, group in groupby(jobs, key=_bots_in):
                entries = {name: self._terms.entries[name] for name in names}
                packed, alike = _packed(replace(self._terms, entries=entries)), list(group)
                for start in range(0, len(alike), _LARGEST_TASK):
                    batch = alike[start : start + _LARGEST_TASK]
                    tasks[self._executor.submit(do_all, packed, batch)] = batch[0]
            for done in as_completed(list(tasks)):
                if tasks.pop(done, None) is not None:
                    yield from done.result()
                for task in [task for task, job in tasks.items() if not wanted(job)]:
                    if task.cancel():
                        del tasks[task]
                if not tasks:
                    return
        finally:
            for task in tasks:
                task.cancel()

    def close(self) -> None:
        """The executor is the caller's."""


Workers = OwnWorkers | ExecutorWorkers


def _bots_in(job: Job) -> list[str]:
    return [job] if isinstance(job, str) else sorted(job.bots)


def _packed(terms: Terms) -> bytes:
    try:
        packed: bytes = cloudpickle.dumps(terms)
    except (pickle.PicklingError, TypeError) as error:
        cause = text("The game cannot be sent to another process: {cause}", cause=error)
        raise TypeError(cause) from error
    return packed


def _room_for_referees(terms: Terms) -> int:
    """One for each core, if the memory would hold that many and two bots at their cap."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    room = psutil.virtual_memory().available - 2 * terms.limits.memory * MEGABYTE
    return max(1, min(cores or 1, int(room // _REFEREES_MEMORY)))
