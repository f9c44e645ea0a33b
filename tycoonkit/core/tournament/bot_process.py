"""What runs in a bot's process. It is sent the bot, views and seeds for `rng`, and never a game."""

from __future__ import annotations

import builtins
import io
import os
import pickle
import re
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from pathlib import Path
from random import Random
from typing import Any

from tycoonkit.core import loading
from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import BotFault, Fault, Limits
from tycoonkit.core.tournament.importing import Importer, seed_globals
from tycoonkit.core.tournament.processes import Parent, die_with_parent, end_family

_LONGEST_MOVE, _LONGEST_CAUSE, _LONGEST_TRACEBACK = 1000, 400, 4000  # characters
_PLUMBING = (str(Path(__file__).parent), "<frozen ")  # the frames that a traceback leaves out


def main(parent_pid: int) -> None:
    die_with_parent()
    parent = Parent(parent_pid)
    requests = parent.requests()
    entry, limits = next(requests)
    _cap_memory(limits)
    if entry.folder:
        with suppress(OSError):  # a Dask worker on another machine has no such folder
            os.chdir(entry.folder)
    host = Host(parent, entry, limits)
    parent.send(pid=os.getpid(), threads=threading.active_count())
    for action, *arguments in requests:
        host.answer(getattr(host, action), arguments)
    end_family()


class Host:
    """Calls the bot, and tells the parent what came of it and how much CPU time it took."""

    def __init__(self, parent: Parent, entry: Entry, limits: Limits) -> None:
        self._parent, self._limits, self._importer = parent, limits, Importer(entry)
        self._seed = self._calls = self._loading_depth = 0
        self._began = self._paused = 0.0
        self._is_busy = False
        self._import = builtins.__import__
        builtins.__import__ = self._import_off_the_clock
        loading.listeners.append(self._on_loading)
        threading.Thread(target=self._report_whereabouts, daemon=True).start()

    def answer(self, action: Callable[..., str | None], arguments: list[Any]) -> None:
        self._calls += 1
        self._began, self._is_busy = time.process_time(), True
        try:
            reply: dict[str, object] = {"move": action(*arguments)}
        except BaseException as error:
            reply = {"fault": self._fault(error)}
        self._is_busy = False
        seconds = time.process_time() - self._began
        self._parent.send(**reply, seconds=seconds, threads=threading.active_count())

    def load(self, seed: int, afresh: bool) -> None:
        self._seed = seed
        if afresh:
            self._bot = self._importer.load(seed)
        else:
            seed_globals(seed)
        self._stream = io.BytesIO()
        self._unpickler = pickle.Unpickler(self._stream)

    def move(self, pickled: bytes, seed: int) -> str:
        is_first = self._stream.tell() == 0
        self._stream.seek(0)
        self._stream.write(pickled)
        self._stream.seek(0)
        with loading.loading() if is_first else nullcontext():  # it brings the word list or tiles
            notation, view = self._unpickler.load()
        move = self._bot(view, Random(seed))
        if move is None:
            raise BotFault("illegal", text("It returned None, not a move. Is a return missing?"))
        try:
            return _fitted(notation(move), _LONGEST_MOVE)
        except IllegalMove as error:
            raise BotFault("illegal", _fitted(str(error), _LONGEST_CAUSE)) from None

    def _fault(self, error: BaseException) -> Fault:
        if isinstance(error, BotFault):
            return error.fault
        told = traceback.TracebackException.from_exception(error)
        told.stack = _bots_frames(told.stack)
        trace = _fitted("".join(told.format()), _LONGEST_TRACEBACK)
        if isinstance(error, MemoryError):
            cause = text("It used more than {limit} MB of memory.", limit=self._limits.memory)
            return Fault("memory", str(cause), trace)
        if isinstance(error, SystemExit):
            return Fault("exit", str(text("It called exit().")), trace)
        if isinstance(error, EOFError) and "input(" in trace:
            return Fault("error", str(text("It called input(), but nobody is typing.")), trace)
        name, message = type(error).__name__, " ".join(str(told).split())
        said = f"{name}: {message}" if message else name
        if isinstance(error, ModuleNotFoundError) and Path(f"{error.name}.py").is_file():
            advice = text("{cause}. A bot can import only the files whose names begin with _.")
            said = str(advice.fill(cause=said))
        return Fault("error", _fitted(said, _LONGEST_CAUSE), trace)

    def _import_off_the_clock(self, name: str, *arguments: Any, **keywords: Any) -> Any:
        """A library is loaded once, whereas a helper is the pupils' own code."""
        entry = self._importer.entry
        is_own = name in entry.helpers or name == entry.module
        if is_own or not name or name in sys.modules or self._loading_depth:
            return self._import(name, *arguments, **keywords)
        with loading.loading():
            had_numpy = "numpy" in sys.modules
            module = self._import(name, *arguments, **keywords)
            if not had_numpy and "numpy" in sys.modules:
                self._import("numpy.random").random.seed(self._seed % 2**32)
            return module

    def _on_loading(self, begins: bool) -> None:
        self._loading_depth += 1 if begins else -1
        if begins and self._loading_depth == 1:
            self._paused = time.process_time()
            self._parent.send(loading=True)
        elif not begins and self._loading_depth == 0:
            self._began += time.process_time() - self._paused
            self._parent.send(loading=False)

    def _report_whereabouts(self) -> None:
        """A bot that hangs is killed, so the parent is told beforehand where a long call is."""
        main_thread = threading.main_thread().ident or 0
        while True:
            call = self._calls
            time.sleep(min(max(self._limits.seconds / 4, 0.02), 0.5))
            if self._is_busy and call == self._calls:
                frame = sys._current_frames()[main_thread]  # noqa: SLF001 (a documented function)
                stack = _bots_frames(traceback.extract_stack(frame, limit=40))
                self._parent.send(at=_fitted("".join(stack.format()), _LONGEST_TRACEBACK))


def _bots_frames(frames: Iterable[traceback.FrameSummary]) -> traceback.StackSummary:
    return traceback.StackSummary.from_list(
        frame
        for frame in frames
        if not frame.filename.startswith(_PLUMBING) and frame.filename != "<string>"
    )


def _fitted(words: str, most: int) -> str:
    """Without its middle if it is too long, and without what UTF-8 cannot carry."""
    words = re.sub(" at 0x[0-9a-fA-F]*", "", words)  # an object's address differs in every run
    if len(words) > most:
        words = f"{words[: most // 2]} … {words[-most // 2 :]}"
    return words.encode(errors="replace").decode()


def _cap_memory(limits: Limits) -> None:
    """The parent watches the memory in use on every system. This also stops one huge request."""
    if sys.platform == "linux":
        import resource

        most = 2 * limits.memory * MEGABYTE  # it counts what is reserved and never used, too
        with suppress(ValueError, OverflowError):  # there is a lower limit already
            resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
