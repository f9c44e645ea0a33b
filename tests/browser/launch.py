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
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

TYCOONKIT = (sys.executable, "-m", "tycoonkit")
PATIENCE_SECONDS = 90


class NoBrowser(Exception):
    """There is no Chromium to drive."""


@dataclass(frozen=True)
class Server:
    """A running server. `url` is the address that it printed."""

    url: str
    process: subprocess.Popen[bytes]
    log: Path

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


@dataclass(frozen=True)
class Lab(Server):
    """A running JupyterLab. `url` opens the home page and has the token."""

    folder: Path

    def page(self, notebook: str) -> str:
        """The address of a notebook, alone in a fresh workspace."""
        return f"{self.origin}/lab/tree/{notebook}?reset&{urlsplit(self.url).query}"


@contextmanager
def serve(
    folder: Path | None = None,
    env: Mapping[str, str] | None = None,
    *,
    port: int | None = None,
    arguments: Sequence[str] = (),
) -> Iterator[Server]:
    """`tycoonkit serve [FOLDER]`. Its games are its own, unless `env` names a TYCOONKIT_DATA."""
    command = [*TYCOONKIT, "serve", "--no-browser", "--port", str(port or free_port()), *arguments]
    if folder is not None:
        command.append(str(folder))
    with running(command, env) as server:
        yield server


@contextmanager
def lab(folder: Path, env: Mapping[str, str] | None = None) -> Iterator[Lab]:
    """`tycoonkit lab FOLDER`."""
    command = [*TYCOONKIT, "lab", str(folder), "--no-browser", "--port", str(free_port())]
    with running(command, env) as server:
        yield Lab(server.url, server.process, server.log, folder)


@contextmanager
def running(command: Sequence[str], env: Mapping[str, str] | None = None) -> Iterator[Server]:
    """Run a server, apart from the user's Jupyter settings, and wait for its address."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        log = Path(scratch, "server.log")
        private = {
            name: str(Path(scratch, name))
            for name in (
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
        }
        with log.open("wb") as output:
            process = subprocess.Popen(
                command,
                env={**os.environ, **private, **(env or {})},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        try:
            yield Server(_address(process, log), process, log)
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE_SECONDS)
            finally:
                process.kill()


def _address(process: subprocess.Popen[bytes], log: Path) -> str:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        if found := re.search(rb"(http://\S+) \S.*Ctrl-C", log.read_bytes()):
            return found[1].decode()
        time.sleep(0.05)
    raise RuntimeError(f"The server did not start:\n{log.read_text(errors='replace')}")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def find_chromium() -> str:
    """The browser that TYCOONKIT_CHROMIUM names, or else one on PATH."""
    chosen = os.environ.get("TYCOONKIT_CHROMIUM")
    names = [chosen] if chosen else ["chromium", "chromium-browser", "google-chrome", "chrome"]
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
