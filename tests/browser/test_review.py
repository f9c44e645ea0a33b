"""A review on a phone, while it is worked out, and its mistakes on another page."""

from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.serving.pages import code, write_notebook

# Ada passes every turn. Each tap on Work costs one more of her decisions.
BY_HAND = """
import ipywidgets
from tycoonkit import letters, teach
from tycoonkit.widgets import Board
from tycoonkit.widgets.framework import host

timers, step = [], teach.Analysis.step

def one_decision(analysis, seconds):
    before = len(analysis.decisions)
    while len(analysis.decisions) == before:
        step(analysis, 0)

def work(_):
    due, timers[:] = list(timers), []
    for act in due:
        act()

host.later, teach.Analysis.step = lambda seconds, act: timers.append(act), one_decision
game = letters.Game(["Ada", "Bo"], seed=3, rules=letters.Rules(round_limit=3))
while not game.over:
    game.play("pass")
worker = ipywidgets.Button(description="Work")
worker.on_click(work)
display(worker, Board(game, {1: "greedy"}))
"""
PUZZLES = """
from tycoonkit import letters
from tycoonkit.widgets import Puzzles

Puzzles(letters)
"""


def test_results_wait_for_the_reader_and_come_back_as_puzzles(phone, serve_folder, tmp_path):
    write_notebook(tmp_path / "game.ipynb", code(BY_HAND))
    write_notebook(tmp_path / "puzzles.ipynb", code(PUZZLES))
    server, cards = serve_folder(tmp_path), phone.locator(".tk-dear-decisions li")
    phone.goto(server.page("game.ipynb"))
    button(phone, "Review the game").tap()
    expect(phone.get_by_text("Decision 1 of 3…")).to_be_visible()
    button(phone, "Work").tap()
    cards.first.locator("img").tap()
    for told in ("Decision 3 of 3…", "Mistakes: 3 in 3 decisions"):
        button(phone, "Work").tap()
        expect(phone.get_by_text(told)).to_be_visible()
    expect(cards).to_have_count(1)
    expect_accessible(phone)
    button(phone, "Show new results").tap()
    expect(cards).to_have_count(3)
    expect(phone.get_by_text("3 mistakes wait on the puzzles page")).to_be_visible()
    assert overflow(phone)[0] == 0

    button(phone, "Try it again").first.tap()
    expect(phone.get_by_text("Find a better move.")).to_be_visible()
    phone.go_back()
    expect(cards).to_have_count(3)
    phone.go_back()
    expect(button(phone, "Review the game")).to_be_visible()

    phone.goto(server.page("puzzles.ipynb"))
    button(phone, "Your mistakes: 3").tap()
    expect(phone).to_have_url(server.page("puzzles.ipynb?puzzle=mistakes"))
    phone.reload()
    expect(phone.get_by_text("Last time: no word")).to_be_visible()
