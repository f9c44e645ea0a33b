"""What every widget does: it follows differences, and a saved notebook has its picture."""

import json
import re
import shutil
from copy import deepcopy
from pathlib import Path
from random import Random

import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbconvert import HTMLExporter
from playwright.sync_api import expect

import tycoonkit.widgets
from tests.browser.boards import button
from tests.serving.pages import code, write_notebook
from tycoonkit.serving.kernels import ThisPython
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
ALONE = """
from tycoonkit import letters
from tycoonkit.widgets import ScoreLines
ScoreLines(letters.score("QUIZ").lines)
"""
IN_BOXES = """
from ipywidgets import HBox, IntSlider, VBox
VBox([IntSlider(3, description="Cards"), HBox([ScoreLines(), ScoreLines(title="Bo")])])
"""
INTERACTING = """
from ipywidgets import interact
from tycoonkit.widgets import Cards, WordInput
interact(lambda word: Cards(word[::-1]), word=WordInput("CAT"));
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A notebook that has been run, with its outputs."""
    path = tmp_path_factory.mktemp("saved") / "saved.ipynb"
    write_notebook(path, code(ALONE), code(IN_BOXES))
    kernel = AsyncKernelManager(kernel_spec_manager=ThisPython())
    return NotebookClient(nbformat.read(path, 4), km=kernel, timeout=120).execute(cleanup_kc=True)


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


def run_all(page):
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    page.get_by_role("menuitem", name="Run").click()
    page.locator('.lm-Menu [data-command="runmenu:run-all"]').click()


def expect_stand_ins(page, count):
    """Outputs whose widget is missing, and which a style sheet has covered with a picture."""
    page.wait_for_function(
        """(count) => count === [...document.querySelectorAll(".jupyter-widgets")].filter(
          (node) => getComputedStyle(node).content.includes("svg") && node.offsetHeight > 50
        ).length""",
        arg=count,
    )


def test_a_notebook_that_is_reopened_has_pictures_until_it_is_run(page, lab, saved):
    nbformat.write(saved, lab.folder / "saved.ipynb")
    page.goto(lab.page("saved.ipynb"))
    pictures = page.locator(".jp-OutputArea-output img")  # it is not trusted yet
    expect(pictures).to_have_count(2)
    assert pictures.evaluate_all("all => all.every((picture) => picture.naturalHeight > 50)")

    run_all(page)
    expect(page.locator(".tk")).to_have_count(3)
    expect_stand_ins(page, 0)
    expect(pictures).to_have_count(0)
    with page.expect_response(lambda it: it.request.method == "PUT" and "saved.ipynb" in it.url):
        page.keyboard.press("Control+s")

    shutil.copy(lab.folder / "saved.ipynb", lab.folder / "reopened.ipynb")  # for another kernel
    page.goto(lab.page("reopened.ipynb"))
    expect(page.get_by_text("model not found")).to_have_count(2)
    expect_stand_ins(page, 2)
    page.problems[:] = [each for each in page.problems if "model not found" not in each]


def test_a_picture_hides_nothing_when_interact_shows_a_widget(page, lab):
    write_notebook(lab.folder / "interacting.ipynb", code(INTERACTING))
    page.goto(lab.page("interacting.ipynb"))
    run_all(page)
    page.locator(".tk input").fill("kites")
    expect(page.locator(".tk-is-cards .tk-card:visible")).to_have_count(5)
    expect_stand_ins(page, 0)


@pytest.mark.parametrize("keeps_state", [False, True])
def test_nbconvert_shows_each_picture_once(page, saved, keeps_state):
    notebook = deepcopy(saved)
    if not keeps_state:
        del notebook.metadata["widgets"]
    html, _ = HTMLExporter().from_notebook_node(notebook)
    page.set_content(re.sub(r"(?s)(<script)[^>]*>.*?(</script>)", r"\1>\2", html))  # offline
    expect(page.locator(".jp-OutputArea-output img")).to_have_count(0 if keeps_state else 2)
    expect_stand_ins(page, 2 if keeps_state else 0)
