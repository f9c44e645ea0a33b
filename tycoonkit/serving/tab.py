"""One page in one browser tab, with its own kernel."""

from __future__ import annotations

import asyncio
import time
from collections.abc import AsyncIterator
from typing import Protocol
from uuid import uuid4

from tycoonkit.serving import limits


class Socket(Protocol):
    def close(self) -> None: ...


class Tab:
    """`id` is also its kernel's. Only this page is told it, so it serves as the password.

    modified: the notebook's time when it was run.
    """

    def __init__(self, page: str, modified: int) -> None:
        self.id = str(uuid4())
        self.page, self.modified = page, modified
        self.is_starting = True  # until its notebook has run, or has had long enough
        self.ended = asyncio.Event()
        self.socket: Socket | None = None
        self.has_connected = False
        self.messages, self.message_bytes = limits.messages(), limits.message_bytes()
        self._last_seen: float | None = None  # None until its page has been sent
        self._pieces: list[str] = []
        self._written = False
        self._has_more = asyncio.Event()

    @property
    def seconds_away(self) -> float:
        """How long its browser has been without a connection. An idle one is still connected."""
        return 0 if self.socket or self._last_seen is None else time.monotonic() - self._last_seen

    def write(self, piece: str) -> None:
        self._pieces.append(piece)
        self._has_more.set()

    def finish_writing(self) -> None:
        self._written = True
        self._has_more.set()

    async def read(self) -> AsyncIterator[str]:
        """Its HTML, as it is written."""
        try:
            while self._pieces or not self._written:
                await self._has_more.wait()
                self._has_more.clear()
                pieces, self._pieces = self._pieces, []
                if pieces:
                    yield "".join(pieces)
        finally:
            self._last_seen = time.monotonic()

    def connect(self, socket: Socket) -> None:
        """A tab has one connection. After a phone's sleep, the old one may only look alive."""
        if self.socket:
            self.socket.close()
        self.socket, self.has_connected = socket, True

    def disconnect(self, socket: Socket) -> None:
        if self.socket is socket:
            self.socket, self._last_seen = None, time.monotonic()

    def end(self) -> None:
        self.ended.set()
        self.finish_writing()
        if self.socket:
            self.socket.close()
