"""Joins a widget's JavaScript and CSS into one module, as a page can import nothing else."""

import json
import os
import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^import (?:\{[^}]*\} from )?"(\.[^"]+)";\n', re.MULTILINE)
_DECLARED = re.compile(r"^(?:export )?(?:async )?(?:function|const) (\w+)", re.MULTILINE)
_NAMED_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://[^\n]*|/\*(?:(?!\*/).)*\*/)\n", re.MULTILINE | re.DOTALL)
_INDENTATION = re.compile(r"^\s+", re.MULTILINE)


@cache
def bundle(entry: Path, art: Callable[[], Mapping[str, object]]) -> tuple[str, ...]:
    """The pieces of the module: `ART`, `STYLES`, everything that `entry` imports, and itself.

    Each file is a piece, so that two modules can share it. The files share one scope, so their
    top-level names must differ.
    """
    sources: dict[Path, str] = {}
    _gather(entry, sources)
    styles = [source for path, source in sources.items() if path.suffix == ".css"]
    scripts = [source for path, source in sources.items() if path.suffix == ".js"]
    names = Counter(_DECLARED.findall("".join(scripts)))
    if clashes := [name for name, count in names.items() if count > 1]:
        raise ValueError(f"More than one file of {entry} declares {', '.join(clashes)}.")
    return (
        f"const ART = {json.dumps(art())};\nconst STYLES = [];\n",
        *(f"STYLES.push({json.dumps(compact(style))});\n" for style in styles),
        *(compact(_NAMED_EXPORT.sub("", script)) for script in scripts),
    )


def compact(source: str) -> str:
    """JavaScript or CSS without indentation, or comments that have lines to themselves."""
    return _INDENTATION.sub("", _COMMENT_LINES.sub("", source))


def _gather(path: Path, sources: dict[Path, str]) -> None:
    if path not in sources:
        source = path.read_text(encoding="utf-8")
        for imported in _IMPORT.findall(source):
            _gather(Path(os.path.normpath(path.parent / imported)), sources)
        sources[path] = _IMPORT.sub("", source)
