"""Sharing that begins and ends while the server runs."""

from __future__ import annotations

import errno
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from weakref import WeakSet

from tornado.httpserver import HTTPServer
from tornado.ioloop import PeriodicCallback
from tornado.iostream import IOStream

from tycoonkit.core.sharing import Problem, SharingState, SharingSwitch
from tycoonkit.serving import limits
from tycoonkit.serving.network import bind
from tycoonkit.serving.routes import WebApp
from tycoonkit.serving.sharing import own_addresses

_REQUEST_MS = 200
_NETWORK_MS = 3000


class WebServer(HTTPServer):
    """Can also drop its WebSockets, which Tornado forgets once they are open."""

    def initialize(self, app: WebApp) -> None:  # type: ignore[override]
        super().initialize(
            app, max_body_size=limits.REQUEST_BYTES, body_timeout=30, idle_connection_timeout=60
        )
        self._streams: WeakSet[IOStream] = WeakSet()

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams.add(stream)
        super().handle_stream(stream, address)

    def disconnect_all(self) -> None:
        for stream in list(self._streams):
            stream.close()


class SwitchedSharing:
    """Listens on one of the computer's network addresses, beside the server's loopback one.

    It never moves to a new address unasked: the next network may be a café's.
    """

    def __init__(
        self,
        app: WebApp,
        port: int,
        switch: SharingSwitch,
        addresses: Callable[[], list[str]] = own_addresses,
    ) -> None:
        self._app, self._port, self._switch, self._addresses = app, port, switch, addresses
        self._server: WebServer | None = None
        self._host = ""  # the address on which it listens, or has just failed to
        self._state = self._published = SharingState()
        self._timers = [
            PeriodicCallback(self.answer_request, _REQUEST_MS),
            PeriodicCallback(self.check_network, _NETWORK_MS),
        ]
        for timer in self._timers:
            timer.start()

    def close(self) -> None:
        for timer in self._timers:
            timer.stop()
        if self._server:
            self._server.stop()

    def answer_request(self) -> None:
        match self._switch.take_request():
            case "start" if not self._state.origin:
                self._start(after="")
            case "next":
                self._start(after=self._host)
            case "stop":
                self._stop()
        if self._state != self._published:
            with suppress(OSError):  # Windows refuses while a kernel is reading; it is tried again
                self._switch.publish(self._state)
                self._published = self._state

    def check_network(self) -> None:
        """The socket stays, so sharing goes on if the Wi-Fi comes back with the same address."""
        if self._server:
            hosts = self._addresses()
            if self._host in hosts:
                origin = f"http://{self._host}:{self._port}"
                self._state = SharingState(
                    origin, is_listening=True, has_other_address=len(hosts) > 1
                )
            else:
                self._report("address changed" if hosts else "no network")

    def _start(self, after: str) -> None:
        self._stop()
        if not (hosts := self._addresses()):
            self._report("no network")
            return
        self._host = hosts[(hosts.index(after) + 1) % len(hosts)] if after in hosts else hosts[0]
        try:
            listener = bind(self._port, self._host)
        except OSError as error:
            problem: Problem = "port busy" if error.errno == errno.EADDRINUSE else "cannot listen"
            self._report(problem, has_other_address=len(hosts) > 1)
            return
        self._app.share_as([self._host])
        self._server = WebServer(self._app)
        self._server.add_socket(listener)
        self.check_network()

    def _stop(self) -> None:
        if self._server:
            self._server.stop()
            self._server.disconnect_all()
        self._server, self._state = None, SharingState()
        self._app.share_as([])

    def _report(self, problem: Problem, *, has_other_address: bool = False) -> None:
        self._state = SharingState(
            is_listening=bool(self._server),
            has_other_address=has_other_address,
            problem=problem,
            problem_at=f"{self._host}:{self._port}",
        )
