"""When a tab's kernel starts, and when it ends."""

import asyncio
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from tests.browser import launch
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import Visitor, ask, until
from tycoonkit.serving import limits, tab, tabs
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.rendering import PageRenderer

CROWD = 8


class Socket:
    closed = False

    def close(self):
        self.closed = True


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0)
    for module in (tab, limits):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: clock.now))
    return clock


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a story about a server with room for one visitor, and checks that no kernel is left."""
    monkeypatch.setattr(tabs, "CHECK_SECONDS", 0.01)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    write_notebook(tmp_path / "index.ipynb", markdown("First"))

    async def around(story):
        renderer = PageRenderer(tmp_path, str(tmp_path), show_tracebacks=True)
        everyone = tabs.Tabs(ServedFolder(tmp_path), renderer, 1, ["index.ipynb"])
        try:
            await story(everyone)
        finally:
            await everyone.close()
        assert not renderer.kernels.list_kernel_ids()

    return lambda story: asyncio.run(around(story))


async def visit(everyone):
    visitor = await everyone.open("index.ipynb")
    visitor.html = "".join([piece async for piece in visitor.read()])
    return visitor


def test_a_kernel_ends_only_after_its_tab_has_been_gone_a_while(run, clock):
    async def story(everyone):
        async def alive_after(seconds):
            clock.now += seconds
            await asyncio.sleep(0.1)
            return everyone.find(visitor.id) is visitor

        visitor, socket = await visit(everyone), Socket()
        assert await alive_after(170), "its scripts are loading"
        visitor.connect(socket)
        assert await alive_after(86_400), "a projector is never touched"
        visitor.disconnect(socket)
        assert await alive_after(29 * 60), "the phone is locked"
        assert not await alive_after(61)
        visitor = await visit(everyone)
        assert not await alive_after(181), "no browser came for it"

    run(story)


def test_when_full_only_an_absent_tab_gives_way(run, clock):
    async def story(everyone):
        first, socket = await visit(everyone), Socket()
        first.connect(socket)
        clock.now += 600
        assert await everyone.open("index.ipynb") is None
        first.disconnect(socket)
        clock.now += 59
        assert await everyone.open("index.ipynb") is None
        clock.now += 2
        assert await everyone.open("index.ipynb")
        assert everyone.find(first.id) is None

    run(story)


def test_a_spare_is_out_of_reach_outlasts_any_wait_and_follows_an_edit(run, clock, tmp_path):
    async def story(everyone):
        everyone.warm("en")
        [spare] = everyone._spares.values()
        assert everyone.find(spare.id) is None
        clock.now += 86_400
        assert await visit(everyone) is spare
        spare.end()
        everyone.warm("en")
        write_notebook(tmp_path / "index.ipynb", markdown("Second"))
        os.utime(tmp_path / "index.ipynb", (1, 1))
        assert "Second" in (await visit(everyone)).html

    run(story)


def test_an_allowance_gives_a_burst_and_then_a_rate(clock):
    bucket = limits.TokenBucket(burst=4, rate=2)
    assert [bucket.spend(1) for _ in range(6)] == [0, 0, 0, 0, 0.5, 1]
    clock.now += 1
    assert bucket.wait_for(1) == 0.5
    clock.now += 3600
    assert bucket.is_full
    assert bucket.spend(5) == 0.5, "waiting earns no more than the burst"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "a.ipynb", code("print('ready', 6 * 7)"))
    write_notebook(folder / "slow.ipynb", code("open('began', 'w'); import time; time.sleep(600)"))
    with launch.serve(folder, arguments=["--max-visitors", str(CROWD)]) as server:
        server.folder = folder
        yield server


def test_a_crowd_all_get_their_pages_and_one_more_is_asked_to_wait(server):
    with ThreadPoolExecutor(CROWD) as threads:
        crowd = list(threads.map(lambda _: Visitor(server, "a.ipynb"), range(CROWD)))
    assert all("ready 42" in visitor.html for visitor in crowd)
    full = ask(server, "/voila/render/a.ipynb", Accept_Language="zh-TW")
    assert (full.status, full.headers["Refresh"]) == (503, "4")
    assert "目前客滿" in full.text
    assert len(server.kernels) == CROWD

    server.kernels[0].kill()
    until(lambda: not all(visitor.alive for visitor in crowd))
    for visitor in [Visitor(server, "a.ipynb"), *crowd]:
        visitor.leave()
    until(lambda: not server.kernels)


def test_giving_up_on_a_slow_page_ends_its_kernel_quietly(server):
    with socket.create_connection(("127.0.0.1", server.port)) as browser:
        browser.sendall(b"GET /voila/render/slow.ipynb HTTP/1.1\r\nHost: localhost\r\n\r\n")
        until((server.folder / "began").exists)
    until(lambda: not server.kernels)
    Visitor(server, "a.ipynb").leave()
    assert server.output.count("\n") == 1
