"""Phones with no screen: each has a kernel, and sends and hears what a real page would."""

from __future__ import annotations

import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from random import Random
from threading import Condition, Thread
from types import ModuleType

import psutil
from websockets.exceptions import ConnectionClosed

from tests.browser.launch import Server
from tests.serving.visitor import Visitor
from tycoonkit.tables.sqlite import SqliteStore
from tycoonkit.tables.sync import TableSync

PATIENCE_SECONDS = 120


class Device:
    """`shown` is when it first heard of each position, by the number of moves made."""

    def __init__(self, server: Server, page: str) -> None:
        self.server, self.page, self.key = server, page, secrets.token_hex(16)
        self.shown: dict[int, float] = {}
        self.notices: list[str] = []

    def open(self, query: str = "", widget: int = 0) -> Device:
        self._visitor = visitor = Visitor(self.server, self.page)
        self.scene, self.lost, self._news = {}, False, Condition()
        visitor.widgets = visitor.widgets[widget:]
        visitor.connect()
        visitor.fetch_widgets()
        Thread(target=self._listen, args=[visitor, self._news], daemon=True).start()
        address = f"{self.server.page(self.page)}?{query}"
        self.send("hello", shelves={"tables/1": {}}, key=self.key, address=address)
        self.wait(lambda scene: scene.get("awaited") == "")
        return self

    def close(self) -> None:
        self._visitor.leave()

    @property
    def kernel(self) -> psutil.Process:
        return self.server.kernel(self._visitor.id)

    def send(self, do: str, **arguments: object) -> None:
        self._visitor.tell({"method": "custom", "content": {"do": do, **arguments}})

    def wait(self, condition: Callable[[dict], object]) -> dict:
        with self._news:
            self._news.wait_for(lambda: self.lost or condition(self.scene), PATIENCE_SECONDS)
            if not condition(self.scene):
                raise (ConnectionError if self.lost else TimeoutError)(self.notices)
            return self.scene

    def wait_for_move(self, number: int) -> dict:
        return self.wait(lambda scene: scene.get("moves", -1) >= number)

    def _listen(self, visitor: Visitor, news: Condition) -> None:
        with suppress(ConnectionClosed):
            while True:
                with suppress(TimeoutError):
                    self._heard(visitor.hear("update")["state"].get("_scene"))
                visitor.heard.clear()
        with news:
            self.lost = self.lost or visitor is self._visitor
            news.notify_all()

    def _heard(self, scene: dict | None) -> None:
        if scene:
            with self._news:
                self.scene = scene
                self.shown.setdefault(scene.get("moves", -1), time.time())
                self.notices += [scene["notice"]["text"]] if scene["notice"] else []
                self._news.notify_all()


def stored(server: Server, code: str) -> list[str]:
    with closing(SqliteStore(server.data)) as store:
        return [step.move for step in store.table(code).steps]


class Brain:
    """Chooses the greedy move for whoever is to move. It reads the store, and never writes."""

    def __init__(self, server: Server, module: ModuleType, code: str) -> None:
        store = SqliteStore(server.data)
        self._sync, self._bot = TableSync(store, store.table(code), ""), module.BOTS["greedy"]
        self.game = self._sync.game

    def choose(self) -> str | None:
        """None once the game is over."""
        self._sync.catch_up()
        return None if self.game.over else str(self.game.engine.bot_move(self._bot, Random(0)))
