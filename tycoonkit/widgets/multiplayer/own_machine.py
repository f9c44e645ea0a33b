"""Finding out whether a page is open on the computer that runs the server.

The address that a page connects from cannot tell: behind a proxy or a hub, every visitor's is this
computer's. So the kernel listens for a moment on a new loopback port, which no proxy forwards and
no other device can reach, and the page asks it for a picture.
"""

from __future__ import annotations

import asyncio
import re
import secrets
from collections.abc import Callable
from contextlib import closing, suppress
from urllib.parse import urlsplit

from tycoonkit.core.text import text
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Refused

PATIENCE_SECONDS = 6

_FORWARDED = re.compile(rb"\n(forwarded|via|x-forwarded-[a-z]+|x-real-ip):", re.IGNORECASE)
_PICTURE = (
    b"HTTP/1.1 200 OK\r\nContent-Type: image/svg+xml\r\nConnection: close\r\n\r\n"
    b'<svg xmlns="http://www.w3.org/2000/svg"/>'
)


def is_local(link: str) -> bool:
    """Whether a link can only lead to the computer that opens it."""
    return bool(re.fullmatch(r"localhost|127(\.\d+){3}|::1", urlsplit(link).hostname or ""))


class OwnMachine:
    """While `picture` is set, the screen must have its page load that address."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._checking: asyncio.Task[None] | None = None
        self.picture = ""

    def run_if_local(self, act: Callable[[], None]) -> None:
        """Act once the page has proved to be on this computer, or else say that it is not."""
        if not self._checking or self._checking.done():
            self._checking = asyncio.get_running_loop().create_task(self._check(act))

    async def _check(self, act: Callable[[], None]) -> None:
        heard, path, host = asyncio.Event(), f"/{secrets.token_hex(16)}", self._screen.stack.host

        async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
                request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
                if request.startswith(f"GET {path} ".encode()) and not _FORWARDED.search(request):
                    writer.write(_PICTURE)
                    heard.set()

        with closing(await asyncio.start_server(answer, "127.0.0.1", 0)) as server:
            with host.changing():
                self.picture = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}{path}"
            with suppress(TimeoutError):
                await asyncio.wait_for(heard.wait(), PATIENCE_SECONDS)
        with host.changing():
            self.picture = ""
            if not heard.is_set():
                raise Refused(
                    text("Only a browser on the computer that runs the server can do that.")
                )
            if self._screen.on_top:
                act()
