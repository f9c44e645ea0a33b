"""The web app as a process and over HTTP. tests/browser has what needs a browser."""

import json
import signal
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tests.browser import launch
from tests.serving.pages import code, markdown, write_notebook
from tests.serving.visitor import ask, until
from tycoonkit.cli import main

fetch = build_opener(ProxyHandler({})).open


def read(url):
    with fetch(url) as response:
        return response.read().decode()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(
        folder / "index.ipynb",
        markdown("# Welcome"),
        code("import sys  # unseen\nprint(sys.executable)"),
        title="Cards & <patents>",
    )
    write_notebook(
        folder / "zh-TW/open.ipynb",
        code("print('<b>')  # on show"),
        code("1 / 0"),
        title="字母大亨",
        tycoonkit={"show_code": True, "lang": "zh-TW"},
    )
    (folder / "notes.txt").write_text("private")
    return folder


@pytest.fixture(scope="module")
def server(folder, tmp_path_factory):
    """A server whose user has a kernelspec for some other Python, and no activated venv."""
    jupyter = tmp_path_factory.mktemp("jupyter")
    spec = jupyter / "kernels/python3/kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text(json.dumps({"argv": ["elsewhere"], "display_name": "", "language": "python"}))
    with launch.serve(folder, {"JUPYTER_PATH": str(jupyter), "PATH": ""}) as server:
        yield server


def test_the_root_leads_to_the_home_page(server):
    with fetch(server.url) as response:
        assert response.url == server.page("index.ipynb")
        html = response.read().decode()
    assert "<title>Cards &amp; &lt;patents&gt;</title>" in html
    assert '<html lang="en">' in html
    assert "Welcome" in html
    assert "unseen" not in html


@pytest.mark.parametrize("path", ["/", "/index.ipynb"])
def test_a_redirect_keeps_the_query(server, path):
    target = ask(server, f"{path}?table=BCDFGH").headers["Location"]
    assert target == "/voila/render/index.ipynb?table=BCDFGH"


def test_kernels_run_this_very_python(server):
    assert f'<pre tabindex="0">{sys.executable}' in read(server.url)


def test_a_notebook_can_show_its_code_and_name_its_language(server):
    html = read(f"{server.origin}/zh-TW/open.ipynb")
    assert "<title>字母大亨</title>" in html
    assert '<html lang="zh-TW">' in html
    assert "# on show" in html
    assert '<pre tabindex="0">&lt;b&gt;' in html
    assert "ZeroDivisionError" in html


@pytest.mark.parametrize("path", ["nowhere", "voila/render/lost.ipynb", "voila/api/contents"])
def test_a_missing_page_offers_the_way_home(server, path):
    with pytest.raises(HTTPError, match="404") as refusal:
        fetch(server.url + path)
    assert b"Go to the home page" in refusal.value.read()


def test_other_files_in_the_folder_are_not_served(server):
    with pytest.raises(HTTPError, match="404"):
        fetch(server.page("notes.txt"))


def test_it_answers_to_this_computer_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    assert {s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN} == {"127.0.0.1"}
    with pytest.raises(HTTPError, match="403"):
        fetch(Request(server.page("index.ipynb"), headers={"Host": "another.invalid"}))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.parametrize("visited", [True, False], ids=["visited", "at once"])
def test_stopping_is_quiet_and_leaves_no_kernel(folder, stop, visited):
    with launch.serve(folder) as server:
        if visited:
            read(server.url)
        kernels = server.processes[1:]
        assert kernels or not visited
        server.process.send_signal(stop)
        assert server.process.wait(launch.PATIENCE_SECONDS) == 0
        assert not [kernel for kernel in kernels if kernel.is_running()]
        assert server.output == f"tycoonkit is ready at {server.url} (Ctrl-C stops it)\n"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups")
def test_a_killed_server_takes_its_kernels_and_their_children_along(tmp_path):
    child = "import subprocess; subprocess.Popen(['sleep', '600'])"
    write_notebook(tmp_path / "only.ipynb", code(child))
    with launch.serve(tmp_path) as server:
        read(server.url)
        # The visitor's kernel, its child, and a warm kernel that has only just begun.
        processes = until(lambda: len(server.kernels) > 2 and server.processes[1:])
        server.process.kill()
        until(lambda: all(map(has_ended, processes)))


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(("name", "cause"), [("lost", "not a folder"), (".", "no notebook")])
def test_a_folder_without_pages_is_refused(tmp_path, capsys, name, cause):
    assert main(["serve", str(tmp_path / name), "--no-browser"]) == 1
    assert cause in capsys.readouterr().err
