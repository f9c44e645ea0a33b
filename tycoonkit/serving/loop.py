"""The server's event loop, which on Windows must watch more sockets than select() takes."""

from __future__ import annotations

import asyncio
import selectors
import sys
import time
from collections.abc import Collection

MOST_SOCKETS = 512  # in one call, or Python raises ValueError and the loop ends
_PAUSE_SECONDS = 0.005

_Ready = tuple[list[int], list[int], list[int]]


def new_loop() -> asyncio.AbstractEventLoop:
    """ZeroMQ cannot use Windows' default loop, and the other one there calls select()."""
    return asyncio.SelectorEventLoop(_BatchSelector() if sys.platform == "win32" else None)


class _BatchSelector(selectors.SelectSelector):
    """Past the limit, it asks about each batch of sockets in turn."""

    def _select(
        self, readers: Collection[int], writers: Collection[int], _: object, timeout: float | None
    ) -> _Ready:
        select = super()._select  # type: ignore[misc]
        reading, writing = list(readers), list(writers)
        starts = range(0, max(len(reading), len(writing)), MOST_SOCKETS)
        readable: list[int] = []
        writable: list[int] = []
        # Waiting on one batch would miss activity in the others.
        wait = timeout if len(starts) == 1 else 0
        for start in starts:
            batch = slice(start, start + MOST_SOCKETS)
            can_read, can_write, _ = select(reading[batch], writing[batch], [], wait)
            readable += can_read
            writable += can_write
        if wait != timeout and not (readable or writable):
            time.sleep(_PAUSE_SECONDS)
        return readable, writable, []
