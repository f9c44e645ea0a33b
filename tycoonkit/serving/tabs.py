"""Every tab's kernel: kept warm, started in turn, counted, and ended."""

from __future__ import annotations

import asyncio
import os
import time
from collections import Counter
from collections.abc import Collection
from contextlib import aclosing, suppress
from itertools import islice
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.forking import CAN_FORK
from tycoonkit.serving.rendering import PageRenderer
from tycoonkit.serving.tab import Tab

# A closing tab ends its own kernel. These are for one that crashed, or that a phone put to sleep.
ABANDONED_SECONDS = 30 * 60
NEVER_CAME_SECONDS = 3 * 60
GIVES_WAY_SECONDS = 60  # to a newcomer, when the server is full

CHECK_SECONDS = 0.5
REWARM_SECONDS = 1.5  # so that the page that took the warm kernel loads first
START_SECONDS = 10  # a slow notebook holds up the queue no longer than this
CLOSE_SECONDS = 2
LOAD_SECONDS = 2  # preparing waits this long for a visitor to any other page
RETRY_SECONDS = 60  # before preparing more, once a prepared kernel has died

# Thirty kernels that start at once are all late, and may time out. A forked one mostly waits.
MOST_STARTING = max(2, os.cpu_count() or 1) * (4 if CAN_FORK else 1)
MOST_PREPARING = MOST_STARTING // 2  # so that a visitor never queues behind them


class Tabs:
    """Up to `most` tabs, of visitors or prepared for them, and a spare for each `warm` page."""

    def __init__(
        self, folder: ServedFolder, renderer: PageRenderer, most: int, warm: Collection[str]
    ) -> None:
        self._folder, self._renderer, self._most, self._warm = folder, renderer, most, warm
        self._visitors: dict[str, Tab] = {}
        self._spares: dict[str, Tab] = {}
        self._prepared: list[Tab] = []  # the oldest first
        self._wanted: Collection[str] = ()
        self._prepare_after = 0.0
        self._tasks: dict[Tab, asyncio.Task[None]] = {}
        self._starting = asyncio.Semaphore(MOST_STARTING)
        self.closing = False

    @property
    def room(self) -> int:
        """How many more visitors could come. Prepared tabs give way to them."""
        return self._most - sum(not tab.ended.is_set() for tab in self._visitors.values())

    def find(self, tab_id: str) -> Tab | None:
        tab = self._visitors.get(tab_id)
        return tab if tab and not tab.ended.is_set() else None

    async def open(self, page: str) -> Tab | None:
        """A tab for a new visitor, or None if there is no room."""
        for unused in self._unused(page):
            await self._check(unused)
            if not unused.ended.is_set():
                break
        if self.closing or not self._make_room():
            return None
        tab = next(iter(self._unused(page)), None) or self._start(page)
        self._visitors[tab.id] = tab
        self._spares = {name: spare for name, spare in self._spares.items() if spare is not tab}
        self._prepared = [other for other in self._prepared if other is not tab]
        while len(self._prepared) > self.room:
            self._prepared.pop().end()
        if page not in self._wanted:
            self._pause_preparing(LOAD_SECONDS)
        return tab

    def prepare(self, wanted: Counter[str]) -> None:
        """Take a step towards having so many of each page run already. Call it often."""
        missing, kept = wanted.copy(), []
        for tab in self._prepared:
            if tab.ended.is_set():
                if tab.modified == self._modified(tab.page):  # so it was no edit that ended it
                    self._pause_preparing(RETRY_SECONDS)
            elif missing[tab.page]:
                missing[tab.page] -= 1
                kept.append(tab)
            else:
                tab.end()
        self._prepared, self._wanted = kept, wanted
        if not self.closing and time.monotonic() >= self._prepare_after:
            free = MOST_PREPARING - sum(tab.is_starting for tab in self._tasks)
            self._prepared += map(self._start, islice(missing.elements(), max(0, free)))

    def warm(self, language: str) -> None:
        """Give each warm page a spare, in this language only: each one costs memory."""
        for name in self._warm:
            page = self._folder.in_language(name, language)
            spare = self._spares.get(page)
            if (not spare or spare.ended.is_set()) and self._folder.page(page) and not self.closing:
                self._spares[page] = self._start(page)

    def warm_soon(self, language: str) -> None:
        asyncio.get_running_loop().call_later(REWARM_SECONDS, self.warm, language)

    async def close(self) -> None:
        self.closing = True
        for tab in self._tasks:
            tab.end()
        if self._tasks:  # one may be waiting for a fork server that has yet to start
            await asyncio.wait(self._tasks.values(), timeout=CLOSE_SECONDS)
        await self._renderer.close()
        await asyncio.gather(*self._tasks.values())

    def _pause_preparing(self, seconds: float) -> None:
        self._prepare_after = max(self._prepare_after, time.monotonic() + seconds)

    def _unused(self, page: str) -> list[Tab]:
        """The tabs that a visitor to this page could have, the readiest first."""
        tabs = (*self._prepared, *self._spares.values())
        alive = (tab for tab in tabs if tab.page == page and not tab.ended.is_set())
        return sorted(alive, key=lambda tab: tab.is_starting)

    def _make_room(self) -> bool:
        if self.room > 0:
            return True
        tabs = [tab for tab in self._visitors.values() if not tab.ended.is_set()]
        longest_away = max(tabs, key=lambda tab: tab.seconds_away)
        if longest_away.seconds_away > GIVES_WAY_SECONDS:
            longest_away.end()
        return longest_away.ended.is_set()

    def _modified(self, page: str) -> int:
        with suppress(OSError):
            return (self._folder.path / page).stat().st_mtime_ns
        return 0

    def _start(self, page: str) -> Tab:
        tab = Tab(page, self._modified(page))
        self._tasks[tab] = asyncio.create_task(self._run(tab))
        return tab

    async def _run(self, tab: Tab) -> None:
        """Start a tab's kernel, watch it, and stop it. Nothing else does, so none is left over."""
        kernels = self._renderer.kernels
        kernel: asyncio.Future[Any] = asyncio.Future()
        writing = asyncio.create_task(self._write(tab, kernel))
        ended = asyncio.create_task(tab.ended.wait())
        try:
            async with self._starting:
                if not tab.ended.is_set():
                    kernel.set_result(await self._renderer.start_kernel(tab.page, tab.id))
                    await asyncio.wait(
                        [writing, ended], timeout=START_SECONDS, return_when=asyncio.FIRST_COMPLETED
                    )
            tab.is_starting = False
            while not ended.done():
                await asyncio.wait([ended], timeout=CHECK_SECONDS)
                await self._check(tab)
        except Exception as error:
            self._fail(tab, error)
        finally:
            tab.end()
            kernel.cancel()
            if tab.id in kernels:
                await kernels.shutdown_kernel(tab.id, now=True)
            self._visitors.pop(tab.id, None)
            del self._tasks[tab]

    async def _write(self, tab: Tab, kernel: asyncio.Future[Any]) -> None:
        try:
            async with aclosing(self._renderer.render(tab.page, tab.id, kernel)) as pieces:
                async for piece in pieces:
                    if tab.ended.is_set():
                        break
                    self._folder.note_files(tab.page, piece)
                    tab.write(piece)
        except Exception as error:
            self._fail(tab, error)
        tab.finish_writing()

    async def _check(self, tab: Tab) -> None:
        """End a tab if its kernel has died, its browser has gone, or it is a stale spare."""
        kernels = self._renderer.kernels
        most_away = ABANDONED_SECONDS if tab.has_connected else NEVER_CAME_SECONDS
        if (
            (tab.id in kernels and not await kernels.get_kernel(tab.id).is_alive())
            or tab.seconds_away > most_away
            or (tab.id not in self._visitors and tab.modified != self._modified(tab.page))
        ):
            tab.end()

    def _fail(self, tab: Tab, error: Exception) -> None:
        if not tab.ended.is_set():
            cause = getattr(error, "log_message", None) or error
            self._renderer.log.error(
                text("Cannot show {page}: {cause}", page=tab.page, cause=cause)
            )
            tab.end()
