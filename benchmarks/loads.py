"""Open pages with every core saturated, and count those that stay dead: python -m benchmarks.loads

A page works once all its widgets are drawn, and each has heard an answer from the kernel.
For a baseline, give --checkout another clone of the kit. This Python runs its server.
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Error

from tests.browser import launch

GAMES = ("letters", "castles")
AT_ONCE = 4
PATIENCE_SECONDS = 120

# Every one of the kit's widgets answers a request for an example, even of no rule.
STATE = """async () => {
  const said = document.getElementById("rendered_cells")?.innerText ?? "";
  if (said.includes("Error displaying widget")) return "dead";
  if (document.querySelector(".page-error, .jupyter-widgets-error-widget")) return "dead";
  if (document.querySelector(".page-failure button, #connection.page-asking:not([hidden])")) {
    return "failed";
  }
  const manager = window.jupyterapp?.widgetManager;
  const waiting = document.querySelector(".page-output > script, .page-waiting");
  if (!manager?.restoredStatus || waiting || said.includes("Loading widget")) return "loading";
  const models = await Promise.all(Object.values(manager._models));
  const shown = models.filter((model) => model.has("_scene") && Object.keys(model.views).length);
  if (document.querySelectorAll(".tk").length < shown.length) return "loading";
  for (const model of shown.filter((each) => !each.probe)) {
    model.probe = "sent";
    model.on("change:_scene", (_, scene) => scene.example && (model.probe = "answered"));
    model.send({ do: "example", rule: "" });
  }
  return shown.every((model) => model.probe === "answered") ? "working" : "loading";
}"""
RETRY = ".page-failure button, #connection button:visible"


class Load:
    """One first visit. A retry is a reload by the page itself, or a press of its button."""

    def __init__(self, browser: Browser, server: launch.Server, name: str) -> None:
        self.name, self.state, self.seconds = name, "loading", 0.0
        self._attempts, self._start = 0, time.monotonic()
        self._page = browser.new_page(**launch.PHONE)
        self._page.on("request", lambda request: self._count(request.is_navigation_request()))
        self._page.evaluate("url => { location.href = url }", server.page(name))

    @property
    def retried(self) -> bool:
        return self._attempts > 1

    def look(self) -> None:
        with suppress(Error):  # it is between two documents
            state = self._page.evaluate(STATE)
            if state == "failed":
                self._count(True)
                self._page.locator(RETRY).first.click()
            else:
                self.state = state
        self.seconds = time.monotonic() - self._start
        if self.state == "loading" and self.seconds > PATIENCE_SECONDS:
            self.state = "dead"

    def leave(self) -> None:
        with suppress(Error):
            self._page.goto("about:blank")  # which ends its kernel
        self._page.close()

    def _count(self, is_attempt: bool) -> None:
        self._attempts += is_attempt


@contextmanager
def saturated() -> Iterator[None]:
    """A process that never rests, for each core."""
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            spinner = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while 1: pass"]))
            stack.callback(spinner.kill)
        yield


def pages(checkout: Path) -> list[str]:
    """The home page and both games' pages, in each language by turns."""
    folder = checkout / "notebooks"
    games = sorted(path.name for game in GAMES for path in folder.glob(f"{game}-*.ipynb"))
    return [prefix + name for name in ["index.ipynb", *games] for prefix in ("", "zh-TW/")]


def visit(browser: Browser, server: launch.Server, names: list[str]) -> list[Load]:
    loads = [Load(browser, server, name) for name in names]
    while loading := [load for load in loads if load.state == "loading"]:
        for load in loading:
            load.look()
        time.sleep(0.25)
    for load in loads:
        load.leave()
    return loads


def main(count: int, checkout: Path) -> None:
    names = list(islice(cycle(pages(checkout)), count))
    serve = [sys.executable, "-P", "-m", "tycoonkit", "serve", "--no-browser"]
    server = launch.Server([*serve, f"--port={launch.free_port()}"], {"PYTHONPATH": str(checkout)})
    loads: list[Load] = []
    with server, launch.chromium() as browser, saturated():
        for at in range(0, count, AT_ONCE):
            loads += visit(browser, server, names[at : at + AT_ONCE])
            print(len(loads), end=" ", file=sys.stderr, flush=True)
    dead = Counter(load.name for load in loads if load.state == "dead")
    working = [load for load in loads if load.state == "working"]
    seconds = [load.seconds for load in working] or [float("nan")]
    print("\n| loads | stayed dead | worked after a retry | until it works: median / worst |")
    print("|---|---|---|---|")
    print(
        f"| {count} | {dead.total()} | {sum(load.retried for load in working)} "
        f"| {median(seconds):.0f} s / {max(seconds):.0f} s |"
    )
    for name, times in dead.most_common():
        print(f"dead: {name} ×{times}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loads", type=int, default=200)
    parser.add_argument("--checkout", type=Path, default=Path(__file__).parent.parent)
    arguments = parser.parse_args()
    main(arguments.loads, arguments.checkout.resolve())
