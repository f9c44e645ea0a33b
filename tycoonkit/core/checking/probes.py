"""Wrappers that run around a bot in its own process, to find what its moves depend on."""

from __future__ import annotations

import os
import pickle
import random
import sys
import sysconfig
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import FrameType, FunctionType, MethodType, ModuleType
from typing import Any, NoReturn

from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import BotFault
from tycoonkit.core.tournament.importing import Importer

_LEAP = 90_061.37  # seconds; it changes the day, the hour, the minute and the second
_LIBRARIES = (
    str(Path(__file__).parents[2]),
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib")),
    "<frozen ",
)
_CLOCKS = ("time", "monotonic", "perf_counter", "process_time", "now", "utcnow", "today")


class Probe:
    """It loads the bot as it is unpickled, which is in the bot's process."""

    def __init__(self, entry: Entry, seed: int) -> None:
        self.entry, self.seed = entry, seed

    def as_entry(self) -> Entry:
        return Entry(self.entry.name, self.entry.digest, pickled=pickle.dumps(self))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if self.entry.source:
            os.chdir(Path(self.entry.source.path).parent)
        self.load()

    def load(self) -> None:
        self.bot = Importer(self.entry).load(self.seed)


class OnAnotherDay(Probe):
    """The date leaps between moves. Within one it runs as usual, so a bot may time itself."""

    def load(self) -> None:
        self._ahead, now = 0.0, time.time
        time.time = lambda: now() + self._ahead
        time.time_ns = lambda: int(time.time() * 1e9)
        super().load()

    def __call__(self, view: Any, rng: random.Random) -> Any:
        self._ahead += _LEAP
        return self.bot(view, rng)


class Watched(Probe):
    """In place of a move it raises what it saw, since only a move or a fault can be sent back.

    The cause is "random" or "clock", with the line that used it; or "state", with the names of the
    variables that changed.
    """

    def __call__(self, view: Any, rng: random.Random) -> NoReturn:
        self._lines: dict[str, str] = {}
        before = _variables(self.bot)
        sys.setprofile(self._on_call)
        with suppress(Exception):
            self.bot(view, rng)
        sys.setprofile(None)
        for source in ("random", "clock"):
            if source in self._lines:
                raise BotFault("error", source, self._lines[source])
        changed = [name for name, it in _variables(self.bot).items() if it != before.get(name)]
        raise BotFault("error", "state", ", ".join(changed))

    def _on_call(self, frame: FrameType, event: str, function: Any) -> None:
        if event == "c_call" and (source := self._source(frame, function)):
            stack = traceback.extract_stack(frame)
            own = [it for it in stack if not it.filename.startswith((*_LIBRARIES, "<string>"))]
            self._lines.setdefault(source, "".join(traceback.format_list(own[-1:])))

    def _source(self, frame: FrameType, function: Any) -> str | None:
        owner, name = getattr(function, "__self__", None), function.__name__
        if frame.f_code.co_filename.startswith(_LIBRARIES[0]):
            return None  # the kit's own
        if name.removesuffix("_ns") in _CLOCKS and (owner is time or isinstance(owner, type)):
            return "clock"
        is_unseeded = name == "seed" and frame.f_locals.get("a", 0) is None  # in `Random()`
        is_global = owner is getattr(random.random, "__self__", None)
        return "random" if is_global or is_unseeded or name == "urandom" else None


def _variables(bot: Any) -> dict[str, str]:
    """What a bot could keep something in, each written out."""
    found = dict(getattr(bot.__self__ if isinstance(bot, MethodType) else bot, "__dict__", {}))
    if isinstance(bot, FunctionType):
        code = bot.__code__
        cells = [cell.cell_contents for cell in bot.__closure__ or ()]
        arguments = code.co_varnames[: code.co_argcount]
        found |= bot.__globals__ | dict(zip(code.co_freevars, cells, strict=True))
        found |= dict(zip(reversed(arguments), reversed(bot.__defaults__ or ()), strict=False))
    return {
        name: repr(value.getstate() if type(value) is random.Random else value)
        for name, value in found.items()
        if not name.startswith("__") and not isinstance(value, ModuleType)
    }
