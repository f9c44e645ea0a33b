"""Measure the web app, beside a one-button notebook: python -m benchmarks.pages"""

import compileall
import shutil
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from types import ModuleType

import psutil
from playwright.sync_api import Browser, Page, expect

from tests.browser import launch
from tests.browser.boards import button, open_game
from tests.conformance.games import play_out
from tests.serving.pages import code, write_notebook
from tycoonkit import castles, letters
from tycoonkit.castles.options import SECRETS
from tycoonkit.core.game import AnyGame
from tycoonkit.pages.notebooks import HOME_PAGE, NOTEBOOKS
from tycoonkit.serving.tabs import REWARM_SECONDS

WARM_LOADS, COLD_LOADS, CLICKS = 5, 9, 100
BOTS = dict.fromkeys((1, 2, 3), "expert")
ONE_BUTTON = """
import ipywidgets

button = ipywidgets.Button(description="0")
button.on_click(lambda _: setattr(button, "description", str(int(button.description) + 1)))
button
"""
# From the click's own time stamp until the frame that holds its result has been painted.
STOPWATCH = """selector => {
  window.lap = new Promise(done => addEventListener("click", click => {
    const seen = new MutationObserver(() => {
      seen.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - click.timeStamp)));
    });
    const anything = {childList: true, subtree: true, characterData: true};
    seen.observe(document.querySelector(selector), anything);
  }, {once: true, capture: true}));
}"""

# The game, what to click in turn, and where the click shows.
GAMES = {
    "letters": (lambda: experts_game(letters), ".tk-hand [data-card]", ".tk-words"),
    "castles": (
        lambda: experts_game(castles, rules=SECRETS),
        ".tk-choice, .tk-pieces button:nth-child(1)",
        ".tk-build-area",
    ),
}


def row(what: str, *cells: str) -> None:
    print(f"| {what} | {' | '.join(cells)} |", flush=True)


def settle(server: launch.Server) -> None:
    """Wait until the server and its kernels are at rest, so that the warm ones are warm."""

    def work() -> float:
        try:
            return sum(sum(process.cpu_times()[:2]) for process in server.processes)
        except psutil.NoSuchProcess:
            return float("nan")

    before = float("nan")
    while not abs((now := work()) - before) < 0.015:
        before = now
        time.sleep(0.2)


def load_seconds(browser: Browser, url: str, ready: str) -> float:
    with browser.new_context(**launch.LAPTOP) as first_visit:
        page = first_visit.new_page()
        page.goto(url, wait_until="commit")
        seen = f"document.querySelector('{ready}') && performance.now()"
        elapsed = page.wait_for_function(seen).json_value() / 1000
        page.goto("about:blank")
    return elapsed


def loads(browser: Browser, server: launch.Server, plain: launch.Server) -> None:
    def visit(page: str, pause: float = 0) -> float:
        settle(server)
        ready = ".tk-setup" if "play" in page else ".jupyter-button"
        seconds = load_seconds(browser, server.page(page), ready)
        time.sleep(max(0, pause - seconds))
        return seconds

    def visit_plain() -> float:
        settle(server)
        return load_seconds(browser, plain.page("cold.ipynb"), ".jupyter-button")

    warm = [*(f"{name}-play.ipynb" for name in GAMES), HOME_PAGE]
    cold = [*(f"cold-{name}-play.ipynb" for name in GAMES), "cold.ipynb"]
    rounds = [
        [*(visit(page, REWARM_SECONDS + 0.2) for page in warm), visit_plain()]
        for _ in range(WARM_LOADS)
    ]
    *warm_seconds, baseline = map(median, zip(*rounds, strict=True))
    rounds = [list(map(visit, cold)) for _ in range(COLD_LOADS)]
    cold_seconds = list(map(median, zip(*rounds, strict=True)))

    def beside(base: float, seconds: list[float]) -> list[str]:
        return [f"{each:.2f} s ({each / base:.2f}×)" for each in seconds]

    row(f"warm, beside plain Voila’s {baseline:.2f} s", *beside(baseline, warm_seconds))
    row("warm, beside one button here", *beside(warm_seconds[-1], warm_seconds))
    row("cold, beside one button here", *beside(cold_seconds[-1], cold_seconds))


def click_milliseconds(page: Page, target: str, changes: str) -> str:
    laps = []
    for click in range(CLICKS):
        page.evaluate(STOPWATCH, changes)
        targets = page.locator(target)
        targets.nth(click % targets.count()).click()
        laps.append(page.evaluate("window.lap"))
    return f"median {median(laps):.0f} ms, p95 {quantiles(laps, n=20)[18]:.0f} ms"


def experts_game(module: ModuleType, **arguments: object) -> AnyGame:
    return play_out(module.Game(4, seed=1, **arguments), [module.BOTS["expert"]], 1)


def rewound(game: AnyGame, seat: int, most_moves: int) -> AnyGame:
    """Back to the start of one of a seat's turns."""
    while len(game.moves) > most_moves or game.to_move != seat or not is_fresh_turn(game):
        game.undo()
    return game


def is_fresh_turn(game: AnyGame) -> bool:
    return any(isinstance(move, letters.Spell | castles.Take) for move in game.legal_moves())


def memory(server: launch.Server, page: Page) -> str:
    config = "JSON.parse(document.getElementById('jupyter-config-data').textContent)"
    kernel_id = page.evaluate(config)["kernelId"]
    used = server.kernel(kernel_id).memory_full_info()
    return f"RSS {used.rss / 1e6:.0f} MB, PSS {used.pss / 1e6:.0f} MB"


def play(browser: Browser, server: launch.Server, folder: Path) -> None:
    clicks, memories = [], []
    page = browser.new_page(**launch.LAPTOP)
    for name, (played, target, changes) in GAMES.items():
        game, url = played(), server.page(f"{name}-play.ipynb")
        open_game(page, url, rewound(game, 0, len(game.moves)), folder, BOTS)
        time.sleep(REWARM_SECONDS)
        settle(server)
        clicks.append(click_milliseconds(page, target, changes))
        open_game(page, url, rewound(game, 3, len(game.moves) // 2), folder, BOTS)
        expect(button(page, "Hint")).to_be_enabled(timeout=60_000)  # once the bot has played
        button(page, "Hint").click()
        settle(server)
        memories.append(memory(server, page))
    page.goto(server.page(HOME_PAGE))
    page.locator(".jupyter-button").wait_for()
    clicks.append(click_milliseconds(page, ".jupyter-button", ".jupyter-button"))
    row("click to repaint", *clicks)
    row("a visitor’s kernel, in mid-game", *memories, memory(server, page))
    page.goto("about:blank")


def main(folder: Path) -> None:
    compileall.compile_dir(Path(letters.__file__).parent.parent, quiet=1)  # as pip does
    # The server keeps a kernel warm for the home page and the two boards, and for no other name.
    for one_button in (HOME_PAGE, "cold.ipynb"):
        write_notebook(folder / one_button, code(ONE_BUTTON))
    for name, prefix in product(GAMES, ("", "cold-")):
        shutil.copy(NOTEBOOKS / f"{name}-play.ipynb", folder / f"{prefix}{name}-play.ipynb")
    print("| what | Letter Tycoon | Castles | one button |\n|---|---|---|---|")
    with launch.serve(folder) as server, launch.chromium() as browser:
        with launch.plain_voila(folder) as plain:
            loads(browser, server, plain)
        play(browser, server, folder)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
