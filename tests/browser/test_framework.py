"""What every widget's page does: it follows differences, and a board's parts share one scene."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

import tycoonkit.widgets
from tests.browser.boards import button
from tests.serving.pages import code, write_notebook
from tycoonkit.widgets.framework.difference import difference

SCRIPT = Path(tycoonkit.widgets.__file__).parent / "framework/js/difference.js"
PARTS = """
import ipywidgets
from tycoonkit import letters
from tycoonkit.widgets import Board

position = letters.Position(hands=["CATBDFG"], pool="HJK")
board = Board(letters.Game(["Ada", "Bo"], seed=1, position=position), {1: "greedy"}, pace=600)
chinese = ipywidgets.Button(description="Chinese")
chinese.on_click(lambda _: setattr(board, "language", "zh-TW"))
ipywidgets.VBox([*map(board.part, ["hand", "tray", "actions", "log"]), chinese])
"""


@pytest.fixture(scope="module")
def server(serve_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "parts.ipynb", code(PARTS))
    return serve_folder(folder)


def data(rng, depth=3):
    """Few enough kinds of it that two often have parts in common."""
    kind = rng.choice(["list", "object", "object", "plain"]) if depth else "plain"
    if kind == "list":
        return [data(rng, depth - 1) for _ in range(rng.randrange(4))]
    if kind == "object":
        names = rng.sample(["value", "items", "constructor"], rng.randrange(4))
        return {name: data(rng, depth - 1) for name in names}
    return rng.choice([None, "", "a", 2])


def test_the_page_rebuilds_any_scene_from_its_difference(page):
    rng = Random(0)
    pairs = [(data(rng), data(rng)) for _ in range(3000)]
    cases = json.dumps([(old, difference(old, new)) for old, new in pairs])
    source = SCRIPT.read_text(encoding="utf-8").replace("export ", "")
    rebuild = "JSON.stringify(JSON.parse(cases).map((each) => withDifference(...each)))"
    rebuilt = page.evaluate(f"(cases) => {{ {source}; return {rebuild} }}", cases)
    assert json.loads(rebuilt) == [new for _, new in pairs]


def test_parts_follow_and_drive_a_board_that_is_not_on_the_page(page, server):
    page.goto(server.page("parts.ipynb"))
    expect(page.locator(".tk-is-hand .tk-card")).to_have_count(7)
    page.locator(".tk-is-hand").press_sequentially("cat")
    expect(page.locator(".tk-is-tray .tk-card")).to_have_count(3)
    page.keyboard.press("Enter")
    expect(page.locator(".tk-is-log")).to_contain_text("CAT")
    button(page, "Chinese").click()
    expect(page.locator(".tk-is-log")).to_have_attribute("lang", "zh-TW")


def test_a_page_that_misses_a_difference_catches_up(page, server):
    page.goto(server.page("parts.ipynb"))
    expect(page.locator(".tk-is-hand .tk-card")).to_have_count(7)
    page.evaluate("""async () => {
      const models = await Promise.all(Object.values(jupyterapp.widgetManager._models));
      const board = models.find((model) => model.has("_scene"));
      const before = { _scene: board.get("_scene"), _revision: board.get("_revision") };
      window.forget = () => board.set_state(before);
    }""")
    page.locator(".tk-is-hand").press("c")
    expect(page.locator(".tk-is-tray .tk-card")).to_have_count(1)
    page.evaluate("forget()")
    expect(page.locator(".tk-is-tray .tk-card")).to_have_count(0)
    page.locator(".tk-is-hand").press("a")
    expect(page.locator(".tk-is-tray .tk-card")).to_have_count(2)
