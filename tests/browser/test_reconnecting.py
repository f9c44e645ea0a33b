"""A page that loses its connection, its kernel or its server."""

import re
import signal

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser import launch
from tests.browser.axe import expect_accessible
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import Visitor

COUNTER = """
import os, signal, ipywidgets

button = ipywidgets.Button(description=f"{os.getpid()} 0")

def count(*_):
    button.description = f"{os.getpid()} {int(button.description.split()[1]) + 1}"

button.on_click(count)
signal.signal(signal.SIGUSR1, count)  # as a rival's move would
ipywidgets.VBox([button, ipywidgets.Textarea(description="Words")])
"""
DROP_ONCE_RESTORED = """
const waiting = setInterval(() => {
  const manager = window.jupyterapp?.widgetManager;
  if (!manager) return;
  clearInterval(waiting);
  const drop = () => {
    manager.restored.disconnect(drop);
    sessionStorage.drops = Number(sessionStorage.drops ?? 0) + 1;
    manager.kernel.reconnect().then(() => (window.reconnected = true));
  };
  if (manager._restoredStatus) drop();
  else manager.restored.connect(drop);
}, 1);
"""
AWAY = "net::|WebSocket|404.*/api/kernels/"  # logged when a server or a kernel has gone
LOST = "The connection is lost. Reconnecting…"


@pytest.fixture(scope="module")
def server(chromium_found, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    switch = markdown('<a href="zh-TW/a.ipynb">中文</a>', metadata={"tags": ["languages"]})
    write_notebook(folder / "a.ipynb", switch, code(COUNTER))
    write_notebook(folder / "zh-TW/a.ipynb", code(COUNTER), tycoonkit={"lang": "zh-TW"})
    write_notebook(folder / "dies.ipynb", code("import os; os._exit(1)"))
    with launch.serve(folder, arguments=["--max-visitors", "2"]) as server:
        yield server


def counter(page):
    return page.locator(".jupyter-button")


def kernel_of(page):
    return psutil.Process(int(counter(page).inner_text().split()[0]))


def expect_working(page, clicks):
    expect(page.locator("#connection")).to_be_hidden()
    counter(page).click()
    expect(counter(page)).to_have_text(re.compile(f" {clicks}$"))


def forgive_the_network(page):
    page.problems[:] = [it for it in page.problems if not re.search(AWAY, it)]


def test_a_phone_that_wakes_keeps_its_typing_and_catches_up(phone, server):
    phone.goto(server.page("a.ipynb"))
    expect_working(phone, 1)
    phone.get_by_label("Words").fill("quiz")
    phone.context.set_offline(True)
    phone.evaluate("jupyterapp.widgetManager.kernel._ws.close()")
    expect(phone.get_by_role("alert")).to_have_text(LOST, use_inner_text=True)
    counter(phone).tap(force=True)
    counter(phone).press("Enter")
    expect_accessible(phone, "#connection")
    kernel_of(phone).send_signal(signal.SIGUSR1)
    phone.wait_for_timeout(300)
    expect(counter(phone)).to_have_text(re.compile(" 1$"))
    phone.context.set_offline(False)
    expect(counter(phone)).to_have_text(re.compile(" 2$"))
    expect_working(phone, 3)
    expect(phone.get_by_label("Words")).to_have_value("quiz")
    forgive_the_network(phone)


def test_a_connection_that_drops_just_as_the_widgets_arrive_needs_no_reload(phone, server):
    phone.add_init_script(DROP_ONCE_RESTORED)
    phone.goto(server.page("a.ipynb"))
    phone.wait_for_function("window.reconnected")
    expect_working(phone, 1)
    assert phone.evaluate("sessionStorage.drops") == "1"
    forgive_the_network(phone)


def test_the_query_outlasts_the_language_the_kernel_and_the_server(page, server):
    page.goto(server.page("a.ipynb"))
    page.evaluate("history.replaceState(null, '', '?table=BCDFGH')")
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(server.page("zh-TW/a.ipynb?table=BCDFGH"))
    expect_working(page, 1)
    with page.expect_event("load"):
        kernel_of(page).kill()
    expect_working(page, 1)

    server.kill()
    expect(page.get_by_role("alert")).to_contain_text("連線中斷")
    with page.expect_event("load"):
        server.start()
    expect_working(page, 1)
    assert page.url == server.page("zh-TW/a.ipynb?table=BCDFGH")
    forgive_the_network(page)


def test_after_ctrl_c_a_page_waits_and_comes_back_with_the_server(page, server):
    page.goto(server.page("a.ipynb"))
    expect_working(page, 1)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # a connection is kept
    server.process.send_signal(signal.SIGINT)
    server.process.wait(launch.PATIENCE_SECONDS)
    expect(page.get_by_role("alert")).to_have_text(LOST, use_inner_text=True)
    with page.expect_event("load"):
        server.start()
    expect_working(page, 1)
    forgive_the_network(page)


def test_typing_that_would_be_lost_waits_for_its_owner(page, server):
    page.goto(server.page("a.ipynb"))
    page.get_by_label("Words").fill("this week's words")
    kernel_of(page).kill()
    expect(page.get_by_role("alert")).to_contain_text("Copy what you typed")
    page.get_by_label("Words").click()
    expect(page.get_by_label("Words")).to_have_value("this week's words")
    with page.expect_event("load"):
        page.get_by_role("button", name="Reload").click()
    expect_working(page, 1)
    forgive_the_network(page)


def test_a_page_that_kills_its_kernel_stops_reloading(page, server):
    loads = []
    page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
    page.goto(server.page("dies.ipynb"), wait_until="commit")
    expect(page.get_by_text("keeps losing its connection")).to_be_visible(timeout=90_000)
    assert len(loads) == 4
    page.problems.clear()  # Voila finds no kernel


def test_the_full_page_lets_its_visitor_in_when_there_is_room(phone, server):
    with Visitor(server, "a.ipynb"), Visitor(server, "a.ipynb"):
        phone.goto(server.page("a.ipynb?class=BCDFGH"))
        expect(phone.get_by_role("heading")).to_have_text("Every seat is taken")
        expect_accessible(phone)
    expect(counter(phone)).to_be_visible()
    assert phone.url.endswith("?class=BCDFGH")
    phone.problems[:] = [problem for problem in phone.problems if "503" not in problem]
