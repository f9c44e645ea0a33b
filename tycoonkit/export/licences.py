"""One text with the licences of all that a site redistributes."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from tycoonkit.export import Files
from tycoonkit.export.downloads import PINS
from tycoonkit.export.runtime import voici_build

_TEXTS = Path(__file__).parent / "licences"  # Pyodide's package has none
_WORD_LISTS = Path(__file__).parent.parent / "words/data/NOTICE.txt"
_LICENCE = re.compile(r"(\.dist-info/(.*/)?|^package/)(LICEN[CS]E|COPYING|AUTHORS)")
_BUNDLED = "third-party-licenses.json"


def licences(packages: dict[str, Files]) -> bytes:
    """Works under the same text share one copy of it."""
    holders: dict[str, dict[str, None]] = {}
    for work, licence in _all(packages):
        holders.setdefault(licence.strip(), {})[work] = None
    rule = "=" * 80
    parts = ("\n".join([rule, *works, rule, "", licence, ""]) for licence, works in holders.items())
    return "\n".join(parts).encode("utf-8-sig")  # the mark tells a browser the encoding


def _all(packages: dict[str, Files]) -> Iterator[tuple[str, str]]:
    yield "About this site", _read(_TEXTS / "about.txt")
    for name in ("tycoonkit", "voici-core", "nbconvert"):
        installed = distribution(name)
        for file in installed.files or ():
            if _LICENCE.search(file.as_posix()):
                yield f"{name} {installed.version}", file.read_text(encoding="utf-8")
    yield "tycoonkit's word lists", _read(_WORD_LISTS)
    yield "Pyodide", _read(_TEXTS / "pyodide.txt")
    yield "Python", _read(_TEXTS / "python.txt")
    for pin in PINS:
        for name, data in packages[pin.name].items():
            if _LICENCE.search(name):
                yield f"{pin.name} {pin.version}", data.decode()
            elif name.endswith(_BUNDLED):
                yield from _bundled(data.decode())
    yield from _bundled(_read(voici_build() / _BUNDLED))


def _bundled(report: str) -> Iterator[tuple[str, str]]:
    """The npm packages in a JupyterLab build. Some give only their licence's name."""
    for each in json.loads(report)["packages"]:
        licence = each["extractedText"] or f"Licence: {each['licenseId']}"
        yield f"{each['name']} {each['versionInfo']}", licence


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
