"""Measure the board in Chromium, beside a one-button notebook: python -m benchmarks.pages"""

import shutil
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from tests.browser import launch
from tests.browser.boards import button, open_game
from tests.conformance.games import play_out
from tests.serving.pages import code, write_notebook
from tycoonkit import letters
from tycoonkit.serving.notebooks import HOME_PAGE, NOTEBOOKS

LOADS, CLICKS = 9, 200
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


def main(folder: Path) -> None:
    # The server keeps a kernel warm for these two names, and for no other.
    warm, cold = (HOME_PAGE, "letters-play.ipynb"), ("button.ipynb", "board.ipynb")
    for plain, board in (warm, cold):
        write_notebook(folder / plain, code(ONE_BUTTON))
        shutil.copy(NOTEBOOKS / "letters-play.ipynb", folder / board)
    print("| what | the board | one button | ratio |\n|---|---|---|---|")
    with launch.serve(folder) as server, launch.chromium() as browser:
        for kernel, (plain, board) in (("warm", warm), ("cold", cold)):
            pages = (server.page(board), ".tk-setup"), (server.page(plain), ".jupyter-button")
            loads = [[load_seconds(browser, *page) for page in pages] for _ in range(LOADS)]
            ours, theirs = map(median, zip(*loads, strict=True))
            cells = f"{ours:.2f} s | {theirs:.2f} s | {ours / theirs:.2f}×"
            print(f"| page ready, {kernel} kernel | {cells} |")

        game = play_out(letters.Game(4, seed=1), [letters.BOTS["expert"]], 1)
        while (game.state.phase, game.to_move) != ("act", 0):
            game.undo()  # the last turn, when the log is longest
        page = browser.new_page(**launch.LAPTOP)
        open_game(page, server.page(warm[1]), game, folder, dict.fromkeys((1, 2, 3), "expert"))
        button(page, "Discard instead").wait_for()
        ours = click_milliseconds(page, ".tk-hand [data-card]", ".tk-words")
        page.goto(server.page(warm[0]))
        page.locator(".jupyter-button").wait_for()
        theirs = click_milliseconds(page, ".jupyter-button", ".jupyter-button")
        print(f"| click to repaint | {ours} | {theirs} | |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
