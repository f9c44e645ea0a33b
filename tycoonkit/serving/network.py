"""What both servers share on the network: a port on this computer."""

from __future__ import annotations

import errno
import socket

from tornado.netutil import bind_sockets

from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe

HOST = "127.0.0.1"
EVERY_ADDRESS = "0.0.0.0"

_PORTS_TO_TRY = 50
# Each phone opens six connections at once, and Windows refuses those that it cannot queue.
_BACKLOG = socket.SOMAXCONN


def bind(port: int, host: str) -> socket.socket:
    return bind_sockets(port, host, backlog=_BACKLOG)[0]


def listen(port: int | None, usual: int, host: str = HOST) -> socket.socket:
    """Listen on `port`, or if none is asked for, on the first free one from `usual` up."""
    if port is not None:
        try:
            return bind(port, host)
        except OSError as error:
            raise CannotServe(_refusal(port, error)) from error
    for candidate in range(usual, usual + _PORTS_TO_TRY):
        try:
            listener = bind(candidate, host)
        except OSError:
            continue
        if candidate != usual:
            print(text("Port {usual} is busy, so using {port}.", usual=usual, port=candidate))
        return listener
    raise CannotServe(text("No port near {usual} is free. Choose one with --port.", usual=usual))


def _refusal(port: int, error: OSError) -> object:
    if error.errno == errno.EADDRINUSE:
        return text("Port {port} is busy. Choose another, or leave out --port.", port=port)
    return text("Cannot use port {port}: {cause}.", port=port, cause=error.strerror)
