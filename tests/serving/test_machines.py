"""The servers on a busy computer, on Windows and on macOS, each simulated."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest

from tests.browser import launch
from tests.serving.pages import code, write_notebook
from tests.serving.visitor import Visitor, ask, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The simulations need POSIX")

# A kernel is slow to start, and the server loses the processor after each signal that it sends.
BUSY = """
import os, pathlib, sys, time

if "JPY_PARENT_PID" in os.environ or "tycoonkit.serving.forkserver" in sys.orig_argv:
    pathlib.Path(__file__).with_name("starting").touch()
    time.sleep(600)
elif "tycoonkit" in sys.orig_argv:
    os.setsid()  # as a terminal gives each command a process group
    send = os.killpg
    os.killpg = lambda *arguments: (send(*arguments), time.sleep(0.5))[0]
"""

# A library is slow to load, and takes no notice of an exception.
IMPORTING = """
import pathlib, sys, time

class Slow:
    def find_spec(self, name, *_):
        if name == "jupyter_server":
            try:
                pathlib.Path(__file__).with_name("importing").touch()
                time.sleep(600)
            except BaseException as error:
                print("Exception ignored:", repr(error))

sys.meta_path.insert(0, Slow())
"""

# Windows' select(). This computer's own refuses high numbers, so poll() stands behind it.
WINDOWS = """
import select, selectors, sys, types

def limited(readers, writers, _, timeout):
    if max(len(readers), len(writers)) > 512:
        raise ValueError("too many file descriptors in select()")
    poll = select.poll()
    for fd in {*readers, *writers}:
        poll.register(fd, select.POLLIN * (fd in readers) | select.POLLOUT * (fd in writers))
    ready = poll.poll(timeout and timeout * 1000)
    readable = [fd for fd, event in ready if event & ~select.POLLOUT]
    return readable, [fd for fd, event in ready if event & select.POLLOUT], []

if "tycoonkit" in sys.orig_argv:
    import tycoonkit.serving.loop
    selectors.SelectSelector._select = staticmethod(limited)
    selectors.DefaultSelector = selectors.SelectSelector
    tycoonkit.serving.loop.sys = types.SimpleNamespace(platform="win32")
"""


@pytest.fixture
def pages(tmp_path):
    write_notebook(tmp_path / "pages/index.ipynb", code("print('ready', 6 * 7)"))
    return tmp_path / "pages"


@pytest.fixture
def simulate(tmp_path):
    """Gives the environment in which every Python runs this script first."""

    def simulate(script):
        (tmp_path / "sitecustomize.py").write_text(script)
        return {"PYTHONPATH": str(tmp_path)}

    return simulate


@pytest.mark.parametrize("start", [launch.serve, launch.lab])
def test_ctrl_c_twice_while_a_kernel_starts_is_quiet_and_ends_it(start, pages, simulate, tmp_path):
    with start(pages, simulate(BUSY)) as server:
        if start is launch.lab:
            assert ask(server, f"/api/kernels?{urlsplit(server.url).query}", "POST").status == 201
        until((tmp_path / "starting").exists)
        kernels, printed = server.processes[1:], server.output
        os.killpg(server.process.pid, signal.SIGINT)
        until(lambda: not listens(server))
        os.killpg(server.process.pid, signal.SIGINT)
        server.process.wait(launch.PATIENCE_SECONDS)
        assert server.output == printed
        assert not [kernel for kernel in kernels if kernel.is_running()]


def listens(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", server.port)) == 0


@pytest.mark.parametrize("command", ["serve", "lab"])
def test_ctrl_c_while_the_libraries_load_is_quiet(command, pages, simulate, tmp_path):
    with subprocess.Popen(
        [*launch.TYCOONKIT, command, pages, "--no-browser"],
        env=os.environ | simulate(IMPORTING),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        try:
            until((tmp_path / "importing").exists)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=launch.PATIENCE_SECONDS)[0] == b""
        finally:
            process.kill()


def test_windows_serves_more_sockets_than_its_select_takes(pages, simulate):
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 1024), hard))
    with launch.serve(pages, simulate(WINDOWS)) as server, ExitStack() as stack:
        address = ("127.0.0.1", server.port)
        browsers = [
            stack.enter_context(socket.create_connection(address, launch.PATIENCE_SECONDS))
            for _ in range(50 * 12)
        ]
        with Visitor(server) as visitor:
            assert "ready 42" in visitor.html
        for browser in browsers:
            browser.sendall(b"GET /api/tabs/%b HTTP/1.1\r\nHost: localhost\r\n\r\n" % (b"0" * 36))
        assert {browser.recv(12) for browser in browsers} == {b"HTTP/1.1 200"}


def test_a_long_temporary_path_as_on_macos_leaves_kernels_off_tcp(pages, tmp_path):
    temporary = tmp_path / "var/folders/zz/zyxvpxvq6csfxvn_n0000000000000/T"
    temporary.mkdir(parents=True)
    with launch.serve(pages, {"TMPDIR": str(temporary)}) as server, Visitor(server) as visitor:
        kernel = server.kernel(visitor.id)
        paths = {each.laddr for each in kernel.net_connections("unix") if visitor.id in each.laddr}
        assert len(paths) == 5
        assert max(len(os.fsencode(path)) for path in paths) < 104
    assert not any(map(os.path.exists, paths))
