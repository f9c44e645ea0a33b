"""Fetches the packages in downloads.txt, once. They are read as data and never installed.

Installed, the browser's kernel would add itself to every JupyterLab and Voila page.
"""

from __future__ import annotations

import hashlib
import io
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable, Sequence
from http.client import HTTPException
from pathlib import Path
from typing import NamedTuple

from tycoonkit.core.files import cache_folder, write_atomically
from tycoonkit.core.text import text
from tycoonkit.export import CannotExport, Files

_NPM_REGISTRY = "https://registry.npmjs.org"  # npm's own default
_TIMEOUT_SECONDS = 120


class Pin(NamedTuple):
    """A wheel from PyPI, or else a tarball from npm."""

    sha256: str
    file: str

    @property
    def name(self) -> str:
        return self.file.split("-")[0]

    @property
    def version(self) -> str:
        return self.file.removesuffix(".tgz").split("-")[1]

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")


_LINES = Path(__file__).with_name("downloads.txt").read_text(encoding="utf-8").splitlines()
PINS = tuple(Pin(*line.split()) for line in _LINES if not line.startswith("#"))


def packages(pins: Sequence[Pin] = PINS) -> dict[str, Files]:
    """Each package's files, by its name. Those that the cache lacks are downloaded first."""
    cache = cache_folder() / "export"
    if missing := [pin for pin in pins if not _matches(cache / pin.file, pin)]:
        print(text("Downloading the browser’s Python, once…"), flush=True)
        cache.mkdir(parents=True, exist_ok=True)
        if wheels := [pin for pin in missing if pin.is_wheel]:
            _download(_from_pypi, wheels, cache)
        if tarballs := [pin for pin in missing if not pin.is_wheel]:
            _download(_from_npm, tarballs, cache)
    return {pin.name: unpacked((cache / pin.file).read_bytes()) for pin in pins}


def unpacked(archive: bytes) -> Files:
    """The files of a zip, or of a gzipped tar."""
    if archive.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist() if name[-1] != "/"}
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {each.name: file.read() for each in tar if (file := tar.extractfile(each))}


def _matches(path: Path, pin: Pin) -> bool:
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _download(fetch: Callable[[list[Pin], Path], None], pins: list[Pin], cache: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        fetch(pins, Path(scratch))
        for pin in pins:
            if not _matches(Path(scratch, pin.file), pin):
                raise CannotExport(
                    text(
                        "The download of {file} has the wrong checksum, so it was not used.",
                        file=pin.file,
                    )
                )
            write_atomically(cache / pin.file, Path(scratch, pin.file).read_bytes())


def _from_pypi(pins: list[Pin], into: Path) -> None:
    pure = ["--only-binary=:all:", "--platform=any", "--python-version=3.13"]
    wanted = [f"{pin.name}=={pin.version}" for pin in pins]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    _run("pip", [*pip, "--no-deps", *pure, f"--dest={into}", *wanted])


def _from_npm(pins: list[Pin], into: Path) -> None:
    if npm := shutil.which("npm"):
        wanted = [f"{pin.name}@{pin.version}" for pin in pins]
        _run("npm", [npm, "pack", "--loglevel=error", f"--pack-destination={into}", *wanted])
        return
    for pin in pins:
        try:
            url = f"{_npm_registry().rstrip('/')}/{pin.name}/-/{pin.file}"
            with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
                (into / pin.file).write_bytes(response.read())
        except (HTTPException, OSError, ValueError) as error:
            raise _failure("npm", error) from error


def _npm_registry() -> str:
    """Where npm would look, for a teacher who does not have it."""
    settings = {name.lower(): value for name, value in os.environ.items()}
    if chosen := settings.get("npm_config_registry"):
        return chosen
    file = Path(settings.get("npm_config_userconfig") or Path.home() / ".npmrc")
    lines = file.read_text(encoding="utf-8", errors="replace") if file.is_file() else ""
    found = re.findall(r"""(?m)^\s*registry\s*=\s*["']?([^\s"']+)""", lines)
    return found[-1] if found else _NPM_REGISTRY


def _run(registry: str, command: list[str]) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise _failure(registry, "\n".join(done.stderr.strip().splitlines()[-6:]))


def _failure(registry: str, cause: object) -> CannotExport:
    return CannotExport(
        text(
            "{registry} cannot download, and the first export needs a network: {cause}",
            registry=registry,
            cause=str(cause),
        )
    )
