"""A bot in a process of its own, as the referee sees it."""

from __future__ import annotations

import io
import signal
import traceback
from contextlib import suppress
from typing import Self

import cloudpickle
import psutil

from tycoonkit.core.files import MEGABYTE
from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import excerpt, text
from tycoonkit.core.tournament.clock import Call, Clock
from tycoonkit.core.tournament.entries import Entry
from tycoonkit.core.tournament.faults import BotFault, CannotStart, Limits
from tycoonkit.core.tournament.processes import Child, import_path

_SLOW_LOAD = 0.5  # seconds; a bot that takes longer is loaded once, and not for each game


class IsolatedBot:
    """Call `load` before each game. Whatever the bot does wrong is raised as a `BotFault`.

    seconds: what the last call was charged.
    """

    def __init__(self, entry: Entry, limits: Limits, hash_seed: int = 0) -> None:
        self._hash_seed = hash_seed
        self.entry, self.limits, self.seconds = entry, limits, 0.0
        self._child: Child | None = None
        self._clock: Clock | None = None
        self._is_slow_to_load = self._has_left_threads = False

    def start(self) -> None:
        """Begin to start its process, without waiting for it."""
        if self._child and self._is_worn():
            self.close()
        if not self._child and not self.entry.problem:
            path = import_path(without=self.entry.folder)
            self._child = Child("tycoonkit.core.tournament.bot_process", path, self._hash_seed)

    def load(self, seed: int = 0) -> None:
        """Make it as it was before any game. `seed` is for the global `random`."""
        if self.entry.problem:
            raise BotFault("load", self.entry.problem)
        self.start()
        try:
            self._call(("load", seed, not self._is_slow_to_load), self.limits.loading_seconds)
        except BotFault as error:
            self.close()
            kind, cause, trace = error.fault
            if kind == "time":
                advice = text('{cause} Put its own tests under if __name__ == "__main__":')
                cause = str(advice.fill(cause=cause))
            raise BotFault("load", cause, trace) from None
        self._is_slow_to_load |= self.seconds > _SLOW_LOAD
        # One pickler for the game sends each room, castle and word list once, so the bot keeps
        # whatever it has worked out about them.
        self._stream = io.BytesIO()
        self._pickler = cloudpickle.Pickler(self._stream)

    def ask(self, game: AnyGame, seed: int) -> str:
        """Its move for the seat that must decide, in notation. `seed` is for its `rng`."""
        self._stream.seek(0)
        self._stream.truncate()
        self._pickler.dump((game.engine.notation, game.view(game.to_move)))
        return str(self._call(("move", self._stream.getvalue(), seed), self.limits.seconds))

    def play(self, game: AnyGame, seed: int) -> None:
        """Ask for its move, and make it."""
        move = self.ask(game, seed)
        try:
            game.play(game.engine.read_from_bot(move))
        except Exception as error:
            cause = text("It played “{move}”. {reason}", move=excerpt(move, 80), reason=error)
            trace = "" if isinstance(error, IllegalMove) else traceback.format_exc()
            raise BotFault("illegal", cause, trace) from None

    def close(self) -> None:
        self._end()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _end(self) -> tuple[int, str]:
        child, self._child = self._child, None
        self._is_slow_to_load = self._has_left_threads = False
        if not child:
            return 0, ""
        if self._clock:
            self._clock.close()
            self._clock = None
        return child.close()

    def _is_worn(self) -> bool:
        """Whether an earlier game has left something behind that could cost it the next."""
        if not self._clock:
            return False
        with suppress(psutil.Error):
            is_full = self._process.memory_info().rss > self.limits.memory * MEGABYTE / 2
            has_ended = self._process.status() == psutil.STATUS_ZOMBIE
            return has_ended or ((is_full or self._has_left_threads) and not self._is_slow_to_load)
        return True

    def _greet(self, child: Child) -> Clock:
        child.send((self.entry, self.limits))
        if not (hello := child.receive()):
            raise CannotStart(self._end()[1])
        # On Windows, the process that was started may only be a launcher of the real one.
        self._process, self._threads = psutil.Process(hello["pid"]), hello["threads"]
        return Clock(self._process, self.limits.memory, child.kill)

    def _call(self, request: tuple[object, ...], limit: float) -> object:
        assert self._child, "load comes first"
        child = self._child
        clock = self._clock = self._clock or self._greet(child)
        call, whereabouts = clock.start(limit), ""
        child.send(request)
        while (reply := child.receive()) and "seconds" not in reply:
            call.switches += "loading" in reply
            whereabouts = reply.get("at", whereabouts)
        clock.stop()
        self.seconds = max(call.spent, reply["seconds"] if reply else 0)
        if call.exceeded or not reply:
            raise self._ended(call, whereabouts)
        self._has_left_threads = reply["threads"] > self._threads
        if "fault" in reply:
            raise BotFault(*reply["fault"])
        if self.seconds > limit:
            raise _late(limit, whereabouts)
        return reply["move"]

    def _ended(self, call: Call, whereabouts: str) -> BotFault:
        code, last_words = self._end()
        if call.exceeded == "time":
            return _late(call.limit, whereabouts)
        if call.exceeded == "memory":
            cause = text("It used more than {limit} MB of memory.", limit=self.limits.memory)
            return BotFault("memory", cause, whereabouts)
        how = signal.strsignal(-code) if code < 0 else text("exit code {code}", code=code)
        return BotFault("exit", text("Its process ended ({how}).", how=how), last_words)


def _late(limit: float, whereabouts: str) -> BotFault:
    return BotFault("time", text("It took more than {limit:g} s.", limit=limit), whereabouts)
