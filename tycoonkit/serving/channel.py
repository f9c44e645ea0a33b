"""What a page's scripts ask of the server. Each address needs the id of a visitor's tab."""

from __future__ import annotations

import asyncio
import re
from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError

from tycoonkit.serving import limits, messages
from tycoonkit.serving.tab import Tab


def _tab(handler: RequestHandler, tab_id: str) -> Tab:
    tab: Tab | None = handler.settings["tabs"].find(tab_id)
    if not tab:
        raise HTTPError(404)
    return tab


class KernelModel(RequestHandler):
    """Voila reads this before it connects. Jupyter's own handler would also take DELETE."""

    def get(self, tab_id: str) -> None:
        self.write({"id": _tab(self, tab_id).id, "name": "python3"})


class TabStatus(RequestHandler):
    """Whether a tab still has its kernel. A POST says that the tab has closed."""

    def get(self, tab_id: str) -> None:
        tabs = self.settings["tabs"]
        tab = tabs.find(tab_id)
        self.set_header("Cache-Control", "no-store")
        connected = bool(tab and tab.socket)
        self.write({"alive": bool(tab), "connected": connected, "stopping": tabs.closing})

    def post(self, tab_id: str) -> None:
        if tab := self.settings["tabs"].find(tab_id):
            tab.end()
        self.set_status(204)


class Channel(KernelWebsocketHandler):
    """A page's WebSocket to its kernel."""

    _unread = 0

    async def get(self, kernel_id: str) -> None:
        self._tab = _tab(self, kernel_id)
        if not self.check_origin():  # Tornado checks too, but after an older socket is closed
            raise HTTPError(403)
        protocols = self.request.headers.get("Sec-WebSocket-Protocol", "")
        session = re.fullmatch(r"[0-9a-zA-Z-]{1,64}", self.get_argument("session_id", "any"))
        if messages.PROTOCOL not in protocols or not session:
            raise HTTPError(400)
        await asyncio.sleep(self._tab.messages.spend(10))  # connecting costs the server more
        await super().get(kernel_id)

    async def open(self, kernel_id: str) -> None:
        if self._tab.ended.is_set() or self.selected_subprotocol != messages.PROTOCOL:
            self.close()
            return
        self._tab.connect(self)
        await super().open(kernel_id)

    def on_close(self) -> None:
        self._tab.disconnect(self)
        if self.ping_callback:
            self.ping_callback.stop()
        super().on_close()

    async def on_message(self, frame: bytes | str) -> None:
        """Tornado reads no more while this waits, so a hasty page is slowed and loses nothing."""
        tab = self._tab
        await asyncio.sleep(max(tab.messages.spend(1), tab.message_bytes.spend(len(frame))))
        parts = messages.from_browser(frame)
        if parts and tab.socket is self and self.connection.channels:
            self.connection.session.send_raw(self.connection.channels["shell"], parts)

    def write_message(self, message: Any, binary: bool = False) -> Any:
        if self._unread > limits.UNREAD_BYTES:
            self.close()
        if not messages.for_browser(message, show_tracebacks=self.settings["show_tracebacks"]):
            return None
        try:
            sending = super().write_message(message, binary)
        except WebSocketClosedError:
            return None
        self._unread += len(message)
        sending.add_done_callback(lambda sent: self._sent(sent, len(message)))
        return sending

    def _sent(self, sending: asyncio.Future[None], size: int) -> None:
        self._unread -= size
        if not sending.cancelled():
            sending.exception()  # or asyncio would report a connection that merely dropped

    def write_error(self, status_code: int, **_: Any) -> None:
        self.finish()
