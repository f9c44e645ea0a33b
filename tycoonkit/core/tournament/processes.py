"""Starting a Python process, talking to it, and ending it with all that it started.

A child is a new interpreter and never a fork, so it has nothing of its parent's memory. It is sent
pickles, and answers in lines of JSON, so that nothing it says can run code in its parent.
"""

from __future__ import annotations

import ctypes
import faulthandler
import json
import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

import psutil

from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.text import current_language

_LONGEST_LINE = 16 * MEGABYTE
_LAST_WORDS = 4000  # bytes
_PR_SET_PDEATHSIG = 1
_ENVIRONMENT = {
    "PYTHONIOENCODING": "utf-8:replace",
    "PYTHONUNBUFFERED": "",
    "MPLBACKEND": "agg",  # a chart opens no window
    # NumPy would start a thread for each core, and each would run the clock.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
}


class Child:
    """Runs `main()` of a module, with `path` as its `sys.path`."""

    def __init__(self, module: str, path: Sequence[Path], hash_seed: int = 0) -> None:
        settings = {
            "PYTHONPATH": os.pathsep.join(map(str, path)),
            "PYTHONHASHSEED": str(hash_seed),  # so that a set of strings has one order in every run
            "TYCOONKIT_LANGUAGE": current_language(),
        }
        # In a session or group of its own it gets no Ctrl-C, which would count as a bot's error.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
        self._popen: Any = subprocess.Popen(
            [sys.executable, "-P", "-c", f"from {module} import main; main({os.getpid()})"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | _ENVIRONMENT | settings,
            start_new_session=True,
            creationflags=flags,
        )
        self._killing = threading.Lock()
        self._has_ended = False

    def send(self, message: object) -> None:
        with suppress(OSError):  # it has ended, which `receive` will say
            self._popen.stdin.write(pickle.dumps(message))
            self._popen.stdin.flush()

    def receive(self) -> dict[str, Any] | None:
        """The next message, or None if the process has ended."""
        while line := self._popen.stdout.readline(_LONGEST_LINE):
            with suppress(ValueError, RecursionError):  # a start-up script may have printed
                if isinstance(message := json.loads(line), dict):
                    return message
        return None

    def kill(self) -> None:
        """Any thread may call it."""
        with self._killing:
            if not self._has_ended:  # later, its id may be another process's
                self._has_ended = True
                _kill_family(self._popen.pid)

    def dismiss(self) -> None:
        """Say that there are no more requests."""
        with suppress(OSError):
            self._popen.stdin.close()

    def wait(self, seconds: float) -> None:
        """Give it time to end by itself."""
        with suppress(subprocess.TimeoutExpired):
            self._popen.wait(seconds)
            self._has_ended = True

    def close(self) -> tuple[int, str]:
        """End it. Gives its exit code, and its last words."""
        self.kill()
        code = self._popen.wait()
        self.dismiss()
        self._popen.stdout.close()
        with self._errors:
            return code, self.last_words()

    def last_words(self) -> str:
        """What it wrote to standard error as it failed to start, or crashed."""
        self._errors.seek(0)
        return self._errors.read(_LAST_WORDS).decode(errors="replace")


class Parent:
    """A child's end of the pipes. The child prints into nothing, and ends when its parent does."""

    def __init__(self, pid: int) -> None:
        self._requests, self._replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._errors = os.fdopen(os.dup(2), "w", encoding="utf-8")
        faulthandler.enable(self._errors, all_threads=False)
        nothing = os.open(os.devnull, os.O_RDWR)
        for standard in (0, 1, 2):
            os.dup2(nothing, standard)
        self._sending = threading.Lock()
        threading.Thread(target=_end_with, args=(pid,), daemon=True).start()

    def requests(self) -> Iterator[Any]:
        while True:
            try:
                request = pickle.load(self._requests)
            except EOFError:
                return
            yield request

    def send(self, **message: object) -> None:
        with self._sending:
            try:
                self._replies.write(json.dumps(message).encode() + b"\n")
                self._replies.flush()
            except OSError:
                end_family()


def import_path(without: Path | None) -> list[Path]:
    """This process's, less a folder of pupils' files, in which one may be called random.py."""
    path = [Path(each).resolve() for each in sys.path]
    kit = Path(__file__).parents[3]
    return [*(each for each in path if each != without), kit]


def die_with_parent() -> None:
    """On Linux, even in the midst of one long sum, which keeps other threads from running."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)


def end_family() -> NoReturn:
    """End this process, and all that it started."""
    _kill_family(os.getpid())
    os._exit(1)


def _end_with(pid: int) -> None:
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.25)
    end_family()


def _kill_family(pid: int) -> None:
    family = [pid]
    with suppress(psutil.Error):
        family += [child.pid for child in psutil.Process(pid).children(recursive=True)]
    for member in sorted(family, key=lambda member: member == os.getpid()):  # this process last
        if sys.platform != "win32":
            with suppress(OSError):  # its group also has those whose own parents have ended
                os.killpg(member, signal.SIGKILL)
        with suppress(psutil.Error):
            psutil.Process(member).kill()
