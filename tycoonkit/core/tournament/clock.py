"""Watches a bot's time and memory from outside its process.

A call is charged for the time in which it computes or sleeps. It is not charged while it waits for
a core, so a busy machine forfeits no game.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import psutil

from tycoonkit.core.files import MEGABYTE

_TICK = 0.02  # seconds
_MOST_LOADING = 60  # seconds in one call, for libraries and the word list
_PATIENCE = 30  # where a sleeping bot cannot be told from a waiting one, it gets this many limits


@dataclass
class Call:
    """One request to a bot. `exceeded` is set as its process is killed."""

    limit: float
    spent: float = 0
    spent_loading: float = 0
    waited: float = 0
    switches: int = 0  # between the bot's own work and loading
    exceeded: Literal["time", "memory"] | None = None

    @property
    def is_loading(self) -> bool:
        return self.switches % 2 == 1


class _Sample(NamedTuple):
    call: Call
    switches: int
    cpu: float
    idle: float  # of all the machine's cores
    memory: int


class Clock:
    """Calls `kill` if the process goes beyond a limit during a call."""

    def __init__(self, process: psutil.Process, megabytes: int, kill: Callable[[], None]) -> None:
        self._process, self._most_bytes, self._kill = process, megabytes * MEGABYTE, kill
        self._call: Call | None = None
        self._judging, self._closed = threading.Lock(), threading.Event()
        threading.Thread(target=self._watch, daemon=True).start()

    def start(self, limit: float) -> Call:
        self._call = Call(limit)
        return self._call

    def stop(self) -> None:
        with self._judging:
            self._call = None

    def close(self) -> None:
        self._closed.set()

    def _watch(self) -> None:
        last = None
        while not self._closed.wait(_TICK):
            if not (call := self._call):
                continue
            try:
                now = self._sample(call)
                if last and last.call is call and last.switches == now.switches:
                    self._charge(call, last, now)
            except psutil.Error:
                self._kill()  # it has ended, but a process that it started may hold the pipe open
                return
            self._judge(call, now)
            last = now

    def _sample(self, call: Call) -> _Sample:
        switches, times = call.switches, self._process.cpu_times()
        idle = 0 if sys.platform == "linux" else psutil.cpu_times().idle
        memory = self._process.memory_info().rss
        return _Sample(call, switches, times.user + times.system, idle, memory)

    def _charge(self, call: Call, last: _Sample, now: _Sample) -> None:
        # Ticks are counted, and not the time of day, so a laptop's lid may be shut for a while.
        spent = now.cpu - last.cpu
        if not spent and self._is_asleep(last, now):
            spent = _TICK
        if call.is_loading:
            call.spent_loading += spent
        else:
            call.spent += spent
        call.waited += _TICK

    def _is_asleep(self, last: _Sample, now: _Sample) -> bool:
        if sys.platform == "linux":
            return not any(_is_ready(thread.id) for thread in self._process.threads())
        # Elsewhere a sleeping process counts as running. But it left a core idle.
        return now.idle - last.idle >= _TICK / 2

    def _judge(self, call: Call, now: _Sample) -> None:
        longest_wait = _PATIENCE * (call.limit + 1) + call.is_loading * _MOST_LOADING
        is_late = (
            call.spent > call.limit
            or call.spent_loading > _MOST_LOADING
            or call.waited > longest_wait
        )
        with self._judging:
            if self._call is call and (is_late or now.memory > self._most_bytes):
                call.exceeded = "time" if is_late else "memory"
                self._kill()


def _is_ready(thread: int) -> bool:
    """Whether a thread waits only for a core or the disk. Linux lists threads as processes."""
    try:
        return psutil.Process(thread).status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
    except psutil.NoSuchProcess:
        return False
