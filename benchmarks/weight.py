"""Weigh what a kernel sends to a page: python -m benchmarks.weight [PAGE ...]

With no PAGE, it weighs every English page, the pick of a Castles tile, and a slow first visit.
For a baseline, give --checkout another clone of the kit. This Python runs its server.
"""

import argparse
import asyncio
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from tests.browser import launch
from tycoonkit import castles

ROOT = Path(__file__).parent.parent
SLOW_PAGE, SLOW_VISITS = "letters-pay", 3
BYTES_A_SECOND = 2_000_000 / 8
ROUND_TRIP_SECONDS = 0.05
QUIET_MS = 1500
PATIENCE_MS = 180_000
TILES = ".tk-choice"

OUTPUT = re.compile(r'<script type="application/vnd.voila.cell-output\+json">(.*?)</script>')
# The loading screen has gone, and each widget has drawn something.
IS_READY = """async () => {
  const manager = window.jupyterapp?.widgetManager;
  const waiting = document.querySelector(".page-output > script, .page-waiting");
  if (!document.querySelector(".page-drawn") || waiting) return false;
  if (!manager?.restoredStatus) return !document.querySelector(".page-output");
  const models = await Promise.all(Object.values(manager._models));
  const own = models.filter((model) => model.has("_esm"));
  const views = await Promise.all(own.flatMap((model) => Object.values(model.views)));
  return views.every((view) => view.el.childElementCount);
}"""


class Visit:
    """A first visit. It counts the kernel's messages, and the cells' outputs in the HTML."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self._received = page, 0
        page.on("websocket", lambda socket: socket.on("framereceived", self._count))
        started = time.monotonic()
        response = page.goto(url, wait_until="commit")
        while not page.evaluate(IS_READY):
            if time.monotonic() - started > PATIENCE_MS / 1000:
                raise TimeoutError(f"{url} was never ready.")
            page.wait_for_timeout(100)
        self.seconds = time.monotonic() - started
        for output in OUTPUT.findall(response.text()):
            self._count(output.encode())

    def kilobytes(self) -> float:
        """What has come since the last call, once the kernel has fallen quiet."""
        before = None
        while before != self._received:
            before = self._received
            self.page.wait_for_timeout(QUIET_MS)
        self._received = 0
        return before / 1000

    def _count(self, message: bytes) -> None:
        self._received += len(message)


@contextmanager
def visiting(browser: Browser, url: str) -> Iterator[Visit]:
    with browser.new_context(**launch.LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        yield Visit(page, url)
        page.goto("about:blank")  # which ends its kernel


class SlowLink:
    """A relay to a port of this computer. All its connections share the one line down."""

    def __init__(self, server_port: int) -> None:
        self.port, self.carried = launch.free_port(), 0
        self._server_port, self._free_at = server_port, 0.0
        threading.Thread(target=asyncio.run, args=[self._listen()], daemon=True).start()

    async def _listen(self) -> None:
        relay = await asyncio.start_server(self._connect, "127.0.0.1", self.port)
        await relay.serve_forever()

    async def _connect(self, asks: asyncio.StreamReader, browser: asyncio.StreamWriter) -> None:
        answers, server = await asyncio.open_connection("127.0.0.1", self._server_port)
        await asyncio.sleep(ROUND_TRIP_SECONDS)  # the handshake
        with suppress(ConnectionError):
            await asyncio.gather(self._up(asks, server), self._down(answers, browser))

    async def _up(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        later = asyncio.get_running_loop().call_later
        while data := await source.read(65536):
            later(ROUND_TRIP_SECONDS, sink.write, data)
        later(ROUND_TRIP_SECONDS, sink.close)

    async def _down(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        while not sink.is_closing() and (data := await source.read(8192)):
            self.carried += len(data)
            self._free_at = max(self._free_at, time.monotonic()) + len(data) / BYTES_A_SECOND
            await asyncio.sleep(self._free_at - time.monotonic())
            sink.write(data)
        sink.close()


def row(what: str, figure: str) -> None:
    print(f"| {what} | {figure} |", flush=True)


def weigh_page(browser: Browser, server: launch.Server, name: str) -> None:
    with visiting(browser, server.page(f"{name}.ipynb")) as visit:
        row(f"`{name}`, until it is ready", f"{visit.kilobytes():,.0f} KB")


def weigh_picks(browser: Browser, server: launch.Server) -> None:
    """Each tile of the market in turn, in the first round of a game for two."""
    game = castles.Game(2, seed=1)
    while not any(isinstance(move, castles.Take) for move in game.legal_moves()):
        game.play(next(iter(game.legal_moves())))
    with (
        tempfile.TemporaryDirectory() as scratch,
        visiting(browser, server.page("castles-play.ipynb")) as visit,
    ):
        game.save(Path(scratch, "game.json"))
        visit.page.locator("input[type=file]").set_input_files(Path(scratch, "game.json"))
        visit.page.locator(".tk-players").wait_for()
        tiles = visit.page.locator(TILES)
        visit.kilobytes()
        picks = []
        for tile in tiles.all():
            tile.click()
            picks.append(visit.kilobytes())
    row("picking a Castles tile: median / most", f"{median(picks):.0f} KB / {max(picks):.0f} KB")


def time_slow_visits(browser: Browser, server: launch.Server) -> None:
    link, seconds = SlowLink(server.port), []
    url = f"http://127.0.0.1:{link.port}/voila/render/{SLOW_PAGE}.ipynb"
    for _ in range(SLOW_VISITS):
        with visiting(browser, url) as visit:
            seconds.append(visit.seconds)
    figure = f"{median(seconds):.1f} s, for {link.carried / SLOW_VISITS / 1000:,.0f} KB in all"
    row(f"`{SLOW_PAGE}`, a first visit at 2 Mbit/s", figure)


def main(checkout: Path, names: list[str], *, pick: bool, slow: bool) -> None:
    serve = [sys.executable, "-P", "-m", "tycoonkit", "serve", "--no-browser"]
    server = launch.Server([*serve, f"--port={launch.free_port()}"], {"PYTHONPATH": str(checkout)})
    is_everything = not (names or pick or slow)
    if is_everything:
        pages = sorted(path.stem for path in checkout.glob("notebooks/*.ipynb"))
        names = [name for name in pages if not name.startswith("lab-")]
    print("| what | figure |\n|---|---|")
    with server, launch.chromium() as browser:
        for name in names:
            weigh_page(browser, server, name)
        if pick or is_everything:
            weigh_picks(browser, server)
        if slow or is_everything:
            time_slow_visits(browser, server)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", metavar="PAGE", nargs="*", help="such as letters-pay")
    parser.add_argument("--pick", action="store_true", help="weigh the pick of a Castles tile")
    parser.add_argument("--slow", action="store_true", help=f"time {SLOW_PAGE} at 2 Mbit/s")
    parser.add_argument("--checkout", type=Path, default=ROOT)
    arguments = parser.parse_args()
    main(arguments.checkout.resolve(), arguments.pages, pick=arguments.pick, slow=arguments.slow)
