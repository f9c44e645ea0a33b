"""Loads a bot inside its own process, afresh each time, so that no game bears on the next."""

from __future__ import annotations

import inspect
import linecache
import pickle
import random
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

from tycoonkit.core.game import Bot
from tycoonkit.core.text import text
from tycoonkit.core.tournament.entries import BOT_MODULE, Entry, Source
from tycoonkit.core.tournament.faults import BotFault


class Importer(MetaPathFinder, Loader):
    """The folder is never on `sys.path`, so a bot finds the helpers and no classmate's file."""

    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self._made: list[ModuleType] = []
        sys.meta_path.append(self)

    def load(self, seed: int) -> Bot:
        self._forget()
        seed_globals(seed)
        if not self.entry.source:
            return _checked(pickle.loads(self.entry.pickled))
        module = sys.modules[BOT_MODULE] = ModuleType(BOT_MODULE)
        self._run(self.entry.source, module)
        if not hasattr(module, "bot"):
            cause = text(
                "It does not define bot(view, rng). If it is a helper, start its name with _."
            )
            raise BotFault("load", cause)
        return _checked(module.bot)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in self.entry.helpers else None

    def exec_module(self, module: ModuleType) -> None:
        self._run(self.entry.helpers[module.__name__], module)

    def _run(self, source: Source, module: ModuleType) -> None:
        if source.problem:
            raise ImportError(f"{module.__name__}: {source.problem}")
        self._made.append(module)
        module.__file__ = source.path
        # A traceback quotes the text that ran, though the file may have changed or be elsewhere.
        lines = [f"{line}\n" for line in source.code.split("\n")]
        linecache.cache[source.path] = (len(source.code), None, lines, source.path)
        exec(compile(source.code, source.path, "exec", dont_inherit=True), vars(module))

    def _forget(self) -> None:
        sys.modules.pop(self.entry.module, None)
        while self._made:
            module = self._made.pop()
            sys.modules.pop(module.__name__, None)
            vars(module).clear()  # frees its memory now, and not at some later collection


def seed_globals(seed: int) -> None:
    """So that a bot that ignores `rng` still plays the same game each time."""
    random.seed(seed)
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed(seed % 2**32)


def _checked(bot: object) -> Bot:
    if not callable(bot):
        cause = text("Its bot is of type {kind}, not a function. Write: def bot(view, rng):")
        raise BotFault("load", cause.fill(kind=type(bot).__name__))
    try:
        inspect.signature(bot).bind("view", "rng")
    except TypeError:
        cause = text("Its bot must take two arguments. Write: def bot(view, rng):")
        raise BotFault("load", cause) from None
    except ValueError:
        pass  # a built-in function may have no signature
    checked: Bot = bot
    return checked
