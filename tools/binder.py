"""Try binder/ and a JupyterHub for real, with micromamba: python -m tools.binder

It builds the environment and runs postBuild in a clone of HEAD, plays a move as on Binder, then
seats two users of a hub at one table, and prints the memory of each. It needs a network.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import urlopen

import psutil
from playwright.sync_api import Browser, Page, expect

from tests.browser import launch
from tests.browser.boards import button
from tests.browser.hubs import jupyter, tour
from tests.browser.test_tables import discard, expect_moves, mover_first
from tests.browser.watch import Watch

ROOT = Path(__file__).parent.parent
PATIENCE_MS = 120_000


def build(scratch: Path) -> dict[str, str]:
    """Both environment files. What is returned makes Binder's the active one."""
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    clone, conda, binder = (scratch / name for name in ("clone", "conda", "binder"))

    def run(*command: object, env: dict[str, str] = outside) -> None:
        subprocess.run(list(map(str, command)), cwd=clone, env=env, check=True)

    clone.mkdir()
    run("git", "clone", "--quiet", ROOT, ".")
    create = ("micromamba", "create", "--quiet", "--yes", "--prefix")
    run(*create, conda, "--file", "environment.yml")
    run(conda / "bin/tycoonkit", "words", "QUIZ", "--limit", "1")
    run(*create, binder, "--file", "binder/environment.yml")
    active = {"PATH": f"{binder / 'bin'}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}
    run("binder/postBuild", env=outside | active)
    run(
        "micromamba", "install", "-qy", "-p", binder, "-c", "conda-forge", "configurable-http-proxy"
    )
    run("python", "-m", "pip", "install", "--quiet", "jupyterhub", env=outside | active)
    return active


@contextmanager
def visitor(browser: Browser) -> Iterator[Page]:
    with browser.new_context(**launch.LAPTOP) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()


def try_binder(browser: Browser, scratch: Path, active: dict[str, str]) -> None:
    server, home = jupyter(str(scratch / "binder/bin/python"), scratch / "clone", env=active)
    with server, visitor(browser) as page:
        watch = Watch(page)
        tour(page, home)
        assert not watch.problems, watch.problems
    print("Binder: pictures, both languages, a move and a reload work.", flush=True)


@contextmanager
def hub(scratch: Path, active: dict[str, str]) -> Iterator[tuple[str, psutil.Process]]:
    """A hub on this computer that lets any name in, with the settings of docs/publishing.md."""
    origin, api, proxy = (f"http://127.0.0.1:{launch.free_port()}" for _ in range(3))
    settings = {
        "JupyterHub": {
            "bind_url": f"{origin}/school/",
            "hub_bind_url": api,
            "authenticator_class": "dummy",
            "spawner_class": "simple",
        },
        "Authenticator": {"allow_all": True},
        "ConfigurableHTTPProxy": {"api_url": proxy},
        "SimpleLocalProcessSpawner": {"home_dir_template": f"{scratch}/home/{{username}}"},
        "Spawner": {
            "args": ["--allow-root"],
            "http_timeout": PATIENCE_MS // 1000,
            "notebook_dir": str(scratch / "clone/notebooks"),
            "default_url": "/voila/render/index.ipynb",
            "environment": {"TYCOONKIT_DATA": str(scratch / "games"), "TYCOONKIT_ADDRESS": origin},
        },
    }
    (scratch / "hub.json").write_text(json.dumps(settings))
    command = [scratch / "binder/bin/jupyterhub", "-f", "hub.json"]
    with (scratch / "hub.log").open("wb") as log:
        process = psutil.Popen(
            command, cwd=scratch, env=os.environ | active, stdout=log, stderr=log
        )
    try:
        for _ in range(PATIENCE_MS // 1000):
            with suppress(OSError), urlopen(f"{origin}/school/hub/api"):
                break
            time.sleep(1)
        yield f"{origin}/school/", process
    except Exception:
        print((scratch / "hub.log").read_text()[-4000:], file=sys.stderr)
        raise
    finally:
        started = process.children(recursive=True)
        process.terminate()
        for left in psutil.wait_procs([process, *started], launch.PATIENCE_SECONDS)[1]:
            left.kill()


def sign_in(page: Page, url: str, name: str) -> None:
    page.goto(url)
    page.get_by_label("Username").fill(name)
    page.locator("#login_submit").click()


def try_hub(browser: Browser, scratch: Path, active: dict[str, str]) -> None:
    with hub(scratch, active) as (url, process), visitor(browser) as ada, visitor(browser) as bo:
        sign_in(ada, url, "ada")
        ada.get_by_role("link", name="Play Letter Tycoon").click()
        for name in ("Seat a guest", "Show the link and QR code"):
            button(ada, name).click()
        link = re.search(r"http\S+", ada.get_by_role("img", name=url).get_attribute("alt"))[0]
        assert link.startswith(f"{url}hub/user-redirect/voila/render/letters-play.ipynb"), link
        sign_in(bo, link, "bo")
        bo.get_by_label("Your name").fill("Bo")
        button(bo, "Take a seat").click()
        assert "/user/bo/" in bo.url, bo.url
        mover, other = mover_first(ada, bo)
        discard(mover)
        expect_moves(other, 1)
        print("JupyterHub: a link seats a second user, and a move reaches the other.")
        for server in process.children():
            if kernels := server.children():
                user = server.environ()["JUPYTERHUB_USER"]
                print(
                    f"  {user}: server {memory([server])}; {len(kernels)} kernel {memory(kernels)}"
                )


def memory(processes: list[psutil.Process]) -> str:
    sizes = [process.memory_full_info() for process in processes]
    rss, own = (sum(getattr(size, kind) for size in sizes) / 1e6 for kind in ("rss", "uss"))
    return f"{rss:.0f} MB resident, {own:.0f} MB its own"


if __name__ == "__main__":
    expect.set_options(timeout=PATIENCE_MS)
    with tempfile.TemporaryDirectory() as folder, launch.chromium() as chromium:
        environment = build(Path(folder))
        try_binder(chromium, Path(folder), environment)
        try_hub(chromium, Path(folder), environment)
