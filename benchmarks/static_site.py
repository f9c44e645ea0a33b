"""Measure the exported site, beside `voici build`: python -m benchmarks.static_site

It needs a network, to set up the baseline in a virtual environment of its own.
"""

import gzip
import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Page

from tests.browser import launch
from tests.browser.hosting import hosting
from tycoonkit.export import VOICI_VERSION
from tycoonkit.export.downloads import PINS, packages
from tycoonkit.export.site import export
from tycoonkit.pages.notebooks import NOTEBOOKS

VISITS = 3
PINNED = {pin.name: f"{pin.name}=={pin.version}" for pin in PINS}
NOT_FOR_A_BROWSER = ("jupyterlab_widgets", "pexpect", "ptyprocess", "widgetsnbextension")


def stock_site(scratch: Path) -> Path:
    """Voici's own build, given Pyodide and whole wheels so that it too needs no other host."""

    def run(*command: object) -> None:
        subprocess.run(list(map(str, command)), cwd=scratch, check=True, capture_output=True)

    pyodide = scratch / "static/pyodide"
    pyodide.mkdir(parents=True)
    for name, data in packages()["pyodide"].items():
        (pyodide / Path(name).name).write_bytes(data)
    run(sys.executable, "-m", "venv", "venv")
    tools = (f"voici-core=={VOICI_VERSION}", PINNED["jupyterlite_pyodide_kernel"])
    run("venv/bin/pip", "install", *tools, PINNED["anywidget"])
    run("venv/bin/pip", "wheel", "--no-deps", "-w", pyodide, NOTEBOOKS.parent)
    imported = ("ipython", "anywidget", "markdown_it_py", "psygnal", "tqdm")
    wanted = ("micropip==0.11.0", *map(PINNED.get, imported))
    pure = ("--only-binary=:all:", "--platform=any", "--python-version=3.13")
    run("venv/bin/pip", "download", *pure, "-d", pyodide, *wanted)
    with zipfile.ZipFile(pyodide / "sqlite3-1-py3-none-any.whl", "w") as empty:
        empty.writestr("sqlite3-1.dist-info/METADATA", "Name: sqlite3\nVersion: 1")
    lock = json.loads((pyodide / "pyodide-lock.json").read_text()) | {"packages": {}}
    for wheel in sorted(pyodide.glob("*.whl")):
        name, version = wheel.name.split("-")[:2]
        if name in NOT_FOR_A_BROWSER:
            wheel.unlink()
            continue
        lock["packages"][name.replace("_", "-")] = {
            "name": name.replace("_", "-"),
            "version": version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "install_dir": "site",
            "package_type": "package",
            "depends": [],
            "imports": [],
        }
    (pyodide / "pyodide-lock.json").write_text(json.dumps(lock))
    kernel = {"disablePyPIFallback": True, "loadPyodideOptions": {"packages": [*lock["packages"]]}}
    settings = {"litePluginSettings": {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}}
    (scratch / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
    shutil.copytree(NOTEBOOKS, scratch / "notebooks")
    (scratch / "notebooks/zh-TW/index.ipynb").unlink()  # Voici stops at its "../" pictures
    run("venv/bin/voici", "build", "--contents", "notebooks", "--output-dir", "stock")
    return scratch / "stock"


def browser_cpu() -> float:
    children = psutil.Process().children(recursive=True)
    return sum(sum(child.cpu_times()[:4]) for child in children)


def load(page: Page, url: str, ready: str) -> tuple[float, float]:
    """Seconds by the clock, and of the browser's processor time."""
    started, used = time.monotonic(), browser_cpu()
    page.goto(url, wait_until="commit")
    page.locator(ready).first.wait_for(timeout=300_000)
    return time.monotonic() - started, browser_cpu() - used


def measure(name: str, site: Path, pages: str) -> None:
    laps: dict[str, list[tuple[float, float]]] = {"first game": [], "next game": [], "home": []}
    with hosting(site) as host, launch.chromium() as browser:
        for _ in range(VISITS):
            with browser.new_context(**launch.LAPTOP) as visitor:
                page = visitor.new_page()
                host.sent.clear()
                url = host.url + pages
                laps["first game"].append(load(page, f"{url}letters-play.html", ".tk select"))
                sent = [path.read_bytes() for path in host.sent]
                page.wait_for_timeout(3000)
                laps["next game"].append(load(page, f"{url}castles-play.html", ".tk select"))
            with browser.new_context(**launch.LAPTOP) as visitor:
                laps["home"].append(load(visitor.new_page(), f"{url}index.html", "li a:visible"))
    on_disk = sum(path.stat().st_size for path in site.rglob("*") if path.is_file())
    zipped = sum(len(gzip.compress(data, 6)) for data in sent)
    print(f"{name}: {on_disk / 1e6:.0f} MB on disk")
    print(f"  first visit: {sum(map(len, sent)) / 1e6:.1f} MB, or {zipped / 1e6:.1f} MB gzipped")
    for step, times in laps.items():
        clock, cpu = map(median, zip(*times, strict=True))
        print(f"  {step}: {clock:.1f} s, {cpu:.1f} s of CPU", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        export(Path(scratch, "site"))
        measure("tycoonkit export", Path(scratch, "site"), "")
        measure("voici build", stock_site(Path(scratch)), "voici/render/")
