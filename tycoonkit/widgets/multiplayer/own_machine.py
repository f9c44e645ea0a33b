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
from tycoonkit.widgets.framework.commands import Refused
from tycoonkit.widgets.framework.host import Host

PATIENCE_SECONDS = 6

# Passed on by a proxy, or asked for by another site that is open in this computer's browser.
_FOREIGN = re.compile(
    rb"\n((forwarded|via|x-forwarded-[a-z]+|x-real-ip):|sec-fetch-site: *cross-site)", re.IGNORECASE
)
_PICTURE = (
    b"HTTP/1.1 200 OK\r\nContent-Type: image/svg+xml\r\nConnection: close\r\n\r\n"
    b'<svg xmlns="http://www.w3.org/2000/svg"/>'
)


def is_local(link: str) -> bool:
    """Whether a link can only lead to the computer that opens it."""
    return bool(re.fullmatch(r"localhost|127(\.\d+){3}|::1", urlsplit(link).hostname or ""))


class OwnMachine:
    """While `picture` is set, the screen must have its page load that address.

    is_wanted: whether to act even now, when the proof has come.
    """

    def __init__(self, host: Host, is_wanted: Callable[[], bool] = lambda: True) -> None:
        self._host, self._is_wanted = host, is_wanted
        self._checking: asyncio.Task[None] | None = None
        self.picture = ""

    def run_if_local(self, act: Callable[[], None]) -> None:
        """Act once the page has proved to be on this computer, or else say that it is not."""
        if not self._checking or self._checking.done():
            self._checking = asyncio.get_running_loop().create_task(self._check(act))

    async def _check(self, act: Callable[[], None]) -> None:
        heard, path, host = asyncio.Event(), f"/{secrets.token_hex(16)}", self._host

        async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
                request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), PATIENCE_SECONDS)
                if request.startswith(f"GET {path} ".encode()) and not _FOREIGN.search(request):
                    writer.write(_PICTURE)
                    heard.set()

        with closing(await asyncio.start_server(answer, "127.0.0.1", 0)) as server:
            with host.changing():
                # To a browser, these two names are different sites.
                is_named = urlsplit(host.browser.address).hostname == "localhost"
                name = "localhost" if is_named else "127.0.0.1"
                self.picture = f"http://{name}:{server.sockets[0].getsockname()[1]}{path}"
            with suppress(TimeoutError):
                await asyncio.wait_for(heard.wait(), PATIENCE_SECONDS)
        with host.changing():
            self.picture = ""
            if not heard.is_set():
                raise Refused(
                    text("Only a browser on the computer that runs the server can do that.")
                )
            if self._is_wanted():
                act()
