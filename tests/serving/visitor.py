"""A visitor with no browser, who speaks to a server as a page would, or as no page would."""

from __future__ import annotations

import json
import re
import time
from http.client import HTTPConnection
from itertools import pairwise
from typing import NamedTuple
from uuid import uuid4

from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from websockets.sync.client import connect

from tests.browser.launch import PATIENCE_SECONDS, Server
from tycoonkit.serving.messages import PROTOCOL


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        return self.body.decode()


def ask(server: Server, path: str, method: str = "GET", body=None, **headers: str) -> Answer:
    """One request, with the path just as it is written. A redirect is not followed."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE_SECONDS)
    try:
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        connection.request(method, path, body, named)
        response = connection.getresponse()
        return Answer(response.status, dict(response.headers), response.read())
    finally:
        connection.close()


def until(condition):
    """Wait for something that a server does in its own time."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < deadline, "It did not happen."
        time.sleep(0.05)
    return found


def frame(kind: str, content: object, buffers=(), channel="shell", **metadata: str) -> bytes:
    header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "visitor", "version": "5.2"}
    parts = [json.dumps(part).encode() for part in (header, {}, metadata, content)]
    return serialize_msg_to_ws_v1([*parts, *buffers], channel)


class Visitor:
    """Opens a page. `widgets` are the ids of those that it displays."""

    def __init__(self, server: Server, page: str = "index.ipynb") -> None:
        self.server = server
        self.html = ask(server, f"/voila/render/{page}").text
        self.id = re.search(r'"kernelId": "(.*?)"', self.html)[1]
        self.widgets = re.findall(r'"model_id": "(\w+)"', self.html)
        self.heard: list[tuple[str, dict]] = []
        self.socket = None

    def __enter__(self) -> Visitor:
        self.connect()
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()

    @property
    def alive(self) -> bool:
        return json.loads(ask(self.server, f"/api/tabs/{self.id}").body)["alive"]

    def connect(self, session: str = "", **options: object) -> None:
        address = f"ws://127.0.0.1:{self.server.port}/api/kernels/{self.id}/channels"
        usual = {"subprotocols": [PROTOCOL], "proxy": None, "max_size": None, "max_queue": None}
        usual["open_timeout"] = PATIENCE_SECONDS
        address += f"?session_id={session or uuid4()}"
        self.socket = connect(address, **usual | options).__enter__()

    def leave(self) -> None:
        if self.socket:
            self.socket.close()
        ask(self.server, f"/api/tabs/{self.id}", "POST")

    def fetch_widgets(self) -> dict:
        """Every widget's state, as a page asks for it when it starts."""
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.socket.send(frame("comm_open", opening, version="1.0.0"))
        self.socket.send(
            frame("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        )
        return self.hear("update_states")["states"]

    def tell(self, data: dict, buffers=()) -> None:
        """Send the first widget a message."""
        self.socket.send(frame("comm_msg", {"comm_id": self.widgets[0], "data": data}, buffers))

    def hear(self, method: str) -> dict:
        """The next message of this kind from a widget."""
        while True:
            received = self.socket.recv(PATIENCE_SECONDS)
            offsets = [int.from_bytes(received[at : at + 8], "little") for at in range(16, 56, 8)]
            header, *_, content = (json.loads(received[a:b]) for a, b in pairwise(offsets))
            self.heard.append((header["msg_type"], content))
            if header["msg_type"] == "comm_msg" and content["data"]["method"] == method:
                return content["data"]

    def call(self, content: object = None, buffers=()) -> dict:
        """Send a custom message, and give the widget's answer."""
        self.tell({"method": "custom", "content": content}, buffers)
        return self.hear("custom")["content"]
