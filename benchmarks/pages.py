"""Measure the boards in Chromium, beside a one-button notebook: python -m benchmarks.pages"""

import shutil
import tempfile
import time
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from types import ModuleType

from playwright.sync_api import Browser, Page

from tests.browser import launch
from tests.browser.boards import open_game
from tests.conformance.games import play_out
from tests.serving.pages import code, write_notebook
from tycoonkit import castles, letters
from tycoonkit.castles.options import SECRETS
from tycoonkit.core.game import AnyGame
from tycoonkit.serving.notebooks import HOME_PAGE, NOTEBOOKS

LOADS, CLICKS = 5, 200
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


# A position, what to click in turn, and where the click shows.
GAMES = {
    "letters": (lambda: last_turn(letters), ".tk-hand [data-card]", ".tk-words"),
    "castles": (
        lambda: last_turn(castles, rules=SECRETS),
        ".tk-ware, .tk-pieces button:nth-child(1)",
        ".tk-site",
    ),
}


def load_seconds(browser: Browser, url: str, ready: str) -> float:
    time.sleep(3)  # for the server to warm another kernel
    with browser.new_context(**launch.LAPTOP) as first_visit:
        page = first_visit.new_page()
        page.goto(url, wait_until="commit")
        seen = f"document.querySelector('{ready}') && performance.now()"
        elapsed = page.wait_for_function(seen).json_value() / 1000
        page.goto("about:blank")
    return elapsed


def click_milliseconds(page: Page, target: str, changes: str) -> str:
    laps = []
    for click in range(CLICKS):
        page.evaluate(STOPWATCH, changes)
        targets = page.locator(target)
        targets.nth(click % targets.count()).click()
        laps.append(page.evaluate("window.lap"))
    return f"median {median(laps):.0f} ms, p95 {quantiles(laps, n=20)[18]:.0f} ms"


def last_turn(module: ModuleType, **arguments: object) -> AnyGame:
    """Four experts' game, back at the first seat's last choice, when the board is fullest."""
    game = play_out(module.Game(4, seed=1, **arguments), [module.BOTS["expert"]], 1)
    while game.to_move != 0 or not any(map(is_fresh_turn, game.legal_moves())):
        game.undo()
    return game


def is_fresh_turn(move: object) -> bool:
    return isinstance(move, letters.Spell | castles.Take)


def main(folder: Path) -> None:
    # The server keeps a kernel warm for the home page and the two boards, and for no other name.
    for plain in (HOME_PAGE, "cold.ipynb"):
        write_notebook(folder / plain, code(ONE_BUTTON))
    for name, prefix in product(GAMES, ("", "cold-")):
        shutil.copy(NOTEBOOKS / f"{name}-play.ipynb", folder / f"{prefix}{name}-play.ipynb")
    print("| what | Letter Tycoon | Castles | one button |\n|---|---|---|---|")
    with launch.serve(folder) as server, launch.chromium() as browser:
        for kernel, plain, prefix in (("warm", HOME_PAGE, ""), ("cold", "cold.ipynb", "cold-")):
            pages = [(server.page(f"{prefix}{name}-play.ipynb"), ".tk-setup") for name in GAMES]
            pages.append((server.page(plain), ".jupyter-button"))
            loads = [[load_seconds(browser, *page) for page in pages] for _ in range(LOADS)]
            *ours, theirs = map(median, zip(*loads, strict=True))
            cells = " | ".join(f"{each:.2f} s ({each / theirs:.2f}×)" for each in ours)
            print(f"| page ready, {kernel} kernel | {cells} | {theirs:.2f} s |")

        page, clicks = browser.new_page(**launch.LAPTOP), []
        for name, (game, target, changes) in GAMES.items():
            bots = dict.fromkeys((1, 2, 3), "expert")
            open_game(page, server.page(f"{name}-play.ipynb"), game(), folder, bots)
            clicks.append(click_milliseconds(page, target, changes))
        page.goto(server.page(HOME_PAGE))
        page.locator(".jupyter-button").wait_for()
        clicks.append(click_milliseconds(page, ".jupyter-button", ".jupyter-button"))
        print(f"| click to repaint | {' | '.join(clicks)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
