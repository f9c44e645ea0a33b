"""Ctrl-C, while a server starts and while it runs."""

from __future__ import annotations

import asyncio
import signal
from collections.abc import Iterator
from contextlib import contextmanager

_CHECK_SECONDS = 0.1


@contextmanager
def exit_on_ctrl_c() -> Iterator[None]:
    """For slow work with nothing to undo. An import may print a KeyboardInterrupt, or lose it."""
    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


class StopSignal:
    """From now on, Ctrl-C, `kill` or closing the terminal only asks the server to stop."""

    def __init__(self) -> None:
        self._received = False
        for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._receive)

    def _receive(self, *_: object) -> None:
        self._received = True

    async def wait(self) -> None:
        while not self._received:  # on Windows, a signal does not wake an idle loop
            await asyncio.sleep(_CHECK_SECONDS)
