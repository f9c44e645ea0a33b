"""The page around the widgets, and the connection behind it, under Voila and JupyterLab."""

import sys

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.watch import Watch
from tests.serving.pages import code, markdown, write_notebook

# Sends a 20 MB message when clicked, and shows what the kernel says back.
PROBE = '''
import os, sys, anywidget

class Probe(anywidget.AnyWidget):
    _esm = """
    export default { render({ model, el }) {
      el.innerHTML = '<button id="probe" style="display: block; width: 100%">Send</button>';
      el.onclick = () => model.send("x".repeat(20 * 2 ** 20));
      model.on("msg:custom", (reply) => {
        Object.assign(el.firstChild.dataset, reply);
      });
    } };
    """

def reply(probe, message, buffers):
    probe.send({"size": len(message), "pid": os.getpid(), "python": sys.executable})

probe = Probe()
probe.on_msg(reply)
probe
'''

PROSE = f"""
# Home

[Play](probe.ipynb)

| {"a wide table | " * 12}
|{"-|" * 12}

    {"a_long_line_of_code " * 12}
"""

FORMULAS = rf"Pay $3 or $5, with odds of $\frac12$. $${'x + ' * 40} 1$$"
MATH = r"from IPython.display import Math; Math(r'\sqrt2')"

ROWS = """
from ipywidgets import HBox, IntSlider, VBox
from tycoonkit.widgets import Cards
VBox([HBox([IntSlider(), IntSlider()]), HBox([Cards("CAT"), VBox([Cards("DOG")])])])
"""


@pytest.fixture(scope="module")
def server(serve_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "index.ipynb", markdown(PROSE + "\nMore.\n" * 40 + "\nThe end."))
    write_notebook(folder / "probe.ipynb", code(PROBE), title="Probe")
    write_notebook(
        folder / "small.ipynb",
        markdown(r"Pay \$3, **or** \$5."),
        code("import os; print(os.getpid())"),
    )
    write_notebook(folder / "narrow.ipynb", code(PROBE, metadata={"tags": ["narrow"]}))
    write_notebook(folder / "formulas.ipynb", markdown(FORMULAS), code(MATH))
    write_notebook(folder / "rows.ipynb", code(ROWS))
    return serve_folder(folder)


def send_20_mb(page):
    probe = page.locator("#probe")
    probe.click()
    expect(probe).to_have_attribute("data-size", str(20 * 2**20))
    expect(probe).to_have_attribute("data-python", sys.executable)
    return psutil.Process(int(probe.get_attribute("data-pid")))


def test_the_kits_home_page_loads(page, voila):
    page.goto(voila)
    expect(page.locator("#loading")).to_be_hidden()
    expect(page.get_by_role("heading").first).to_be_visible()


def test_a_page_that_shows_its_code_can_be_read_while_a_cell_runs(page, tmp_path):
    cells = markdown("# Read me"), code("import time; time.sleep(300)")
    write_notebook(tmp_path / "slow.ipynb", *cells, tycoonkit={"show_code": True})
    with launch.serve(tmp_path) as served:
        page.goto(served.page("slow.ipynb"), wait_until="commit")
        page.get_by_role("heading", name="Read me").hover()  # which fails if it is covered
        expect(page.locator("#loading")).to_be_visible()
        page.goto("about:blank")


def test_a_link_leads_to_a_widget_that_may_fill_a_laptop(page, server):
    page.goto(server.url)
    page.get_by_role("link", name="Play").click()
    expect(page).to_have_title("Probe")
    expect(page.locator("#probe")).to_be_visible()
    box = page.locator("#probe").bounding_box()
    assert (box["x"], box["y"], box["width"]) == (43, 8, 1280)


def test_voilas_many_scripts_come_as_one(page, server):
    page.goto(server.page("probe.ipynb"))
    expect(page.locator("#probe")).to_be_visible()
    fetched = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert len([name for name in fetched if name.endswith("voila.js")]) == 1


def test_the_kernels_messages_are_compressed(page, server):
    page.goto(server.page("probe.ipynb"))
    expect(page.locator("#probe")).to_be_visible()
    assert "permessage-deflate" in page.evaluate("jupyterapp.widgetManager.kernel._ws.extensions")


def test_a_phone_scrolls_down_but_not_sideways(phone, server):
    phone.goto(server.url, wait_until="networkidle")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    phone.keyboard.press("End")
    expect(phone.get_by_text("The end.")).to_be_in_viewport()
    phone.get_by_role("link", name="Play").tap()
    expect(phone.locator("#probe")).to_be_visible()
    assert phone.locator("#probe").bounding_box()["width"] == 360 - 2 * 8


def test_a_large_upload_passes_and_closing_the_tab_ends_its_kernel(page, server):
    page.goto(server.page("probe.ipynb"))
    kernel = send_20_mb(page)
    page.close(run_before_unload=True)
    kernel.wait(timeout=60)


def test_leaving_before_voila_has_loaded_ends_the_kernel_too(page, server):
    page.route("**/voila.js", lambda route: route.fulfill(body=""))
    page.goto(server.page("small.ipynb"))
    expect(page.get_by_text("Pay $3, or $5.")).to_be_visible()
    kernel = psutil.Process(int(page.locator("pre").inner_text()))
    page.unroute("**/voila.js")
    page.goto(server.url)
    kernel.wait(timeout=60)


def test_a_narrow_cell_keeps_to_the_prose_column(page, server):
    page.goto(server.page("narrow.ipynb"))
    expect(page.locator("#probe")).to_be_visible()
    assert page.locator("#probe").bounding_box()["width"] == 720


def expect_formulas(phone):
    expect(phone.locator("mjx-container")).to_have_count(3)
    expect(phone.get_by_text("Pay $3 or $5, with odds of")).to_be_visible()
    for layer in ("body", "#main"):
        expect(phone.locator(layer)).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    phone.wait_for_function(
        "[...document.fonts].some((font) => font.family == 'MJXTEX' && font.status == 'loaded')"
    )
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_formulas_are_drawn_offline_and_money_stays_money(phone, server):
    phone.goto(server.page("formulas.ipynb"))
    expect_formulas(phone)


def test_a_stock_row_is_shared_out_on_a_laptop_and_wraps_on_a_phone(page, phone, server):
    for tab, rows in ((page, 1), (phone, 2)):
        tab.goto(server.page("rows.ipynb"))
        for selector in (".widget-slider", ".tk"):
            expect(tab.locator(selector)).to_have_count(2)
            boxes = [each.bounding_box() for each in tab.locator(selector).all()]
            assert len({box["y"] // 20 for box in boxes}) == rows
            assert min(box["width"] for box in boxes) >= 300


def test_the_back_button_gives_a_live_page(page, server):
    page.goto(server.page("probe.ipynb"))
    expect(page.locator("#probe")).to_be_visible()
    page.goto(server.url)
    page.go_back()
    send_20_mb(page)


def test_the_watch_notices_errors_and_outside_requests(browser, server):
    with browser.new_page() as page:
        watch = Watch(page)
        page.goto(server.url)
        with page.expect_event("pageerror"):
            page.evaluate("console.error('logged'); setTimeout(() => { throw Error('oops') })")
        page.goto(server.url.replace("127.0.0.1", "localhost"))  # the same server, another origin
    assert {problem.split(":")[0] for problem in watch.problems} == {
        "console",
        "thrown",
        "outside request",
    }


def test_lab_opens_a_copy_of_the_home_page(page, lab):
    assert f"to {lab.folder}: " in lab.output
    assert "/lab/tree/index.ipynb?token=" in lab.url
    page.goto(lab.url.replace("lab/tree/index.ipynb", ""))  # where Jupyter sends the browser
    expect(page.locator(".jp-NotebookPanel:visible h1").first).to_be_visible()
    expect(page.get_by_text("| Idle")).to_be_visible()
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert lab.output.splitlines()[1] == f"JupyterLab is ready at {lab.url} (Ctrl-C stops it)"


def test_lab_passes_a_large_upload_to_this_very_python(page, lab):
    write_notebook(lab.folder / "probe.ipynb", code(PROBE))
    page.goto(lab.page("probe.ipynb"))
    expect(page.get_by_text("| Idle")).to_be_visible()
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator("#jp-mainmenu-run").get_by_text("Run All Cells", exact=True).click()
    send_20_mb(page)
