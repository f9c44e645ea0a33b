"""A slow start ends in a working page, and a failed one says so."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.axe import expect_accessible
from tests.browser.boards import button
from tests.browser.slow import BUSY, SAFARI_16, late_answers
from tests.serving.pages import code, markdown, write_notebook

WORD = "from tycoonkit.widgets import WordInput\nWordInput('CAT')"
CLOSED = "import ipywidgets\ngone = ipywidgets.Button()\ndisplay(gone)\ngone.close()"
# The word changes just after the page has been sent its first state.
CHANGING = """
import asyncio, ipywidgets
from tycoonkit.widgets import WordInput

word, label = WordInput("CAT"), ipywidgets.Label("CAT")
ipywidgets.dlink((word, "value"), (label, "value"))
get_state = word.get_state

def get_state_and_change(*arguments, **named):
    asyncio.get_running_loop().call_soon(setattr, word, "value", "KITES")
    word.get_state = get_state
    return get_state(*arguments, **named)

word.get_state = get_state_and_change
ipywidgets.VBox([word, label])
"""
BROKEN_ONCE = """{
  const make = URL.createObjectURL;
  URL.createObjectURL = (blob) =>
    make(blob.size > 20000 && !window.mended ? new Blob(["!"], { type: blob.type }) : blob);
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "word.ipynb", code(WORD))
    write_notebook(folder / "changing.ipynb", code(CHANGING))
    cells = markdown("# 單字"), code(WORD), code(CLOSED)
    write_notebook(folder / "zh-TW/word.ipynb", *cells, tycoonkit={"lang": "zh-TW"})
    return folder


@pytest.fixture(scope="module")
def server(serve_folder, folder):
    return serve_folder(folder)


def expect_cards(page, count):
    expect(page.locator(".tk .tk-card")).to_have_count(count)


def expect_working(page):
    """Only the kernel can turn typing into cards."""
    page.locator(".tk input").fill("quizzes")
    expect_cards(page, 7)
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)
    expect(page.locator(".jupyter-widgets-error-widget")).to_have_count(0)


def forgive(page, pattern):
    page.problems[:] = [each for each in page.problems if not re.search(pattern, each)]


def test_a_busy_old_phone_gets_a_working_page(phone, server):
    phone.add_init_script(BUSY + SAFARI_16 + late_answers(500))
    phone.goto(server.page("word.ipynb"))
    expect_working(phone)


def test_so_it_does_under_plain_voila(phone, folder):
    phone.add_init_script(BUSY + SAFARI_16 + late_answers(500))
    with launch.plain_voila(folder) as server:
        phone.goto(server.page("word.ipynb"))
        expect_working(phone)
        phone.goto("about:blank")
    forgive(phone, "fontawesome")


def test_so_it_does_in_jupyterlab_and_after_a_reload(page, lab):
    write_notebook(lab.folder / "slow.ipynb", code(WORD))
    page.add_init_script(BUSY + SAFARI_16)
    page.goto(lab.page("slow.ipynb"))
    expect(page.locator("#jp-main-statusbar")).to_contain_text("Idle")
    page.locator(".jp-Cell .cm-content").first.click()
    page.keyboard.press("Control+Enter")
    expect_working(page)
    page.locator(".tk input").fill("at")
    expect_cards(page, 2)
    page.locator(".jp-Cell .cm-content").first.click()
    with page.expect_response(
        lambda response: response.request.method == "PUT" and "slow.ipynb" in response.url
    ):
        page.keyboard.press("Control+s")

    page.add_init_script(late_answers(500))
    page.goto(lab.page("slow.ipynb"))
    expect_cards(page, 2)
    expect_working(page)
    forgive(page, "Failed to initialize model|model not found|create a view")


def test_a_kernel_that_answers_after_jupyter_has_given_up(page, server):
    page.add_init_script(late_answers(4500))
    page.goto(server.page("word.ipynb"))
    expect(page.locator(".page-waiting")).to_contain_text("Setting the table")
    expect_working(page)


def test_what_changes_as_the_page_starts_is_shown(page, server):
    page.goto(server.page("changing.ipynb"))
    expect_cards(page, 5)
    expect(page.locator(".widget-label")).to_have_text("KITES")


def test_a_failure_is_told_in_the_pages_language_and_can_be_tried_again(phone, server):
    phone.add_init_script(BROKEN_ONCE)
    phone.goto(server.page("zh-TW/word.ipynb"))
    expect(phone.get_by_role("alert").filter(has_text="沒有載入成功")).to_have_count(2)
    expect_accessible(phone)
    phone.evaluate("window.mended = true")
    button(phone, "再試一次").first.tap()
    expect_working(phone)
    with phone.expect_event("load"):
        button(phone, "再試一次").tap()  # of the closed widget, which only a new kernel could mend
    forgive(phone, "SyntaxError|model not found")


def test_an_older_browser_is_told_so_and_keeps_the_prose(phone, server):
    phone.add_init_script("delete AbortSignal.timeout")
    phone.goto(server.page("zh-TW/word.ipynb"))
    expect(phone.get_by_role("alert")).to_contain_text("需要 Safari 16")
    phone.get_by_role("heading", name="單字").tap(trial=True)
    phone.goto("about:blank")
    phone.problems.clear()
