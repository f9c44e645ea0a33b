"""Real servers and a real browser, for tests, benchmarks and tools. Nothing here needs pytest.

with serve() as server, chromium() as browser:
    browser.new_page().goto(server.page("letters-play.ipynb"))
"""

from __future__ import annotations

import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, sync_playwright

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

TYCOONKIT = (sys.executable, "-m", "tycoonkit")
PATIENCE_SECONDS = 90

# The first is the same engine as the full browser, at half the processor time for each new tab.
_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
_READY = re.compile(r"(http://\S+) \S.*Ctrl-C|running at:\s+(http://\S+)\s")
_PRIVATE_FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
    "NLTK_DATA",
    "TYCOONKIT_CACHE",
    "TYCOONKIT_DATA",
)


class NoBrowser(Exception):
    """There is no Chromium to drive."""


class Server:
    """A server apart from the user's settings and games. `url` is the address that it printed."""

    url: str
    process: subprocess.Popen[bytes]

    def __init__(self, command: Sequence[str], env: Mapping[str, str] | None = None) -> None:
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        private = {name: str(Path(self._scratch.name, name)) for name in _PRIVATE_FOLDERS}
        self._command, self._env = command, {**os.environ, **private, **(env or {})}
        self.log = Path(self._scratch.name, "server.log")
        self.data = Path(self._env["TYCOONKIT_DATA"])

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.wait(PATIENCE_SECONDS)
        finally:
            self.process.kill()
            self._scratch.cleanup()

    def start(self) -> None:
        """Start it, and wait for its address. After `kill`, it has the same port and games."""
        with self.log.open("wb") as output:
            self.process = subprocess.Popen(
                self._command,
                env=self._env,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + PATIENCE_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            if found := _READY.search(self.output):
                self.url = found[1] or found[2]
                if _is_listening(self.port):  # Jupyter prints its address first
                    return
            time.sleep(0.05)
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def kill(self) -> None:
        """End the server and its kernels with no warning, as a power cut would."""
        for process in self.processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    @property
    def processes(self) -> list[psutil.Process]:
        """Its own process, and all that it has started."""
        own = psutil.Process(self.process.pid)
        return [own, *own.children(recursive=True)]

    @property
    def kernels(self) -> list[psutil.Process]:
        """Its kernels' processes, warm ones included, but not the one that forks them."""
        own, *started = self.processes
        return [each for each in started if not _is_fork_server(each, own.pid)]

    def kernel(self, kernel_id: str) -> psutil.Process:
        """A forked kernel has its id only in the names of its sockets."""
        for process in self.kernels:
            with suppress(psutil.NoSuchProcess):
                if kernel_id in str([process.cmdline(), process.net_connections("all")]):
                    return process
        raise LookupError("That kernel has gone.")

    @property
    def origin(self) -> str:
        return f"http://{urlsplit(self.url).netloc}"

    @property
    def port(self) -> int:
        return urlsplit(self.url).port

    @property
    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def page(self, notebook: str) -> str:
        """The address of a notebook."""
        return f"{self.origin}/voila/render/{notebook}"


class Lab(Server):
    """A running JupyterLab. `url` opens the home page and has the token."""

    folder: Path

    def page(self, notebook: str) -> str:
        """The address of a notebook, alone in a fresh workspace."""
        return f"{self.origin}/lab/tree/{notebook}?reset&{urlsplit(self.url).query}"


def serve(
    folder: Path | None = None,
    env: Mapping[str, str] | None = None,
    *,
    port: int | None = None,
    arguments: Sequence[str] = (),
) -> Server:
    """`tycoonkit serve [FOLDER]`. Its games are its own, unless `env` names a TYCOONKIT_DATA."""
    command = [*TYCOONKIT, "serve", "--no-browser", "--port", str(port or free_port()), *arguments]
    return Server([*command, str(folder)] if folder else command, env)


def lab(folder: Path, env: Mapping[str, str] | None = None) -> Lab:
    """`tycoonkit lab FOLDER`."""
    server = Lab([*TYCOONKIT, "lab", str(folder), "--no-browser", "--port", str(free_port())], env)
    server.folder = folder
    return server


def plain_voila(
    folder: Path, env: Mapping[str, str] | None = None, *, arguments: Sequence[str] = ()
) -> Server:
    """`voila FOLDER`, with its stock page, which asks a CDN for two style sheets."""
    where = [f"--port={free_port()}", "--Voila.ip=127.0.0.1", "--no-browser"]
    return Server([sys.executable, "-m", "voila", str(folder), *where, *arguments], env)


def _is_fork_server(process: psutil.Process, server: int) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.ppid() == server and "tycoonkit.serving.forkserver" in process.cmdline()
    return False


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_chromium() -> str:
    """The browser that TYCOONKIT_CHROMIUM names, or else one on PATH."""
    chosen = os.environ.get("TYCOONKIT_CHROMIUM")
    names = [chosen] if chosen else _CHROMIUMS
    for name in names:
        if path := shutil.which(name):
            return path
    raise NoBrowser(f"Found no {' or '.join(names)}. Set TYCOONKIT_CHROMIUM to a browser's path.")


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's Chromium, headless, and making no requests of its own."""
    path = find_chromium()
    flags = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=flags) as browser,
    ):
        yield browser
