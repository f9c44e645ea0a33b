"""List what our JS and CSS use that the oldest browsers lack: python -m tools.browser_support

It looks each name up in MDN's compatibility data, which `make lint` fetches. A line that an old
browser can do without, or that supplies what it lacks, says why in a comment: `Old browsers: …`.
"""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
DATA = ROOT / "node_modules/@mdn/browser-compat-data/data.json"
OLDEST = {"safari_ios": 16.0, "safari": 16.0, "chrome": 105, "firefox": 115}
EXCUSE = "old browsers:"
FOR_A_MOUSE = ("cursor", "resize")  # which no iPhone has or needs
HARMLESS = re.compile(
    r"(?i).*fullscreen.*|zoom"  # the button for it shows only where it works
    r"|text-wrap-style|pretty|avoid"  # a line or a page may break in a worse place
    r"|dispose"  # Jupyter's method, not the language's
)

Feature = dict[str, Any]
Use = tuple[re.Match[str], list[Feature]]  # a name, and the features that it could stand for

# Features that have no name to look up.
SCRIPT_SYNTAX = {
    r"\(\?<[=!]": "javascript.regular_expressions.lookbehind_assertion",
    r"\(\?[ims]*-?[ims]+:": "javascript.regular_expressions.modifier",
    r"[^\s*]/[dgimsy]*v[dgimsy]*[.;,)]": "javascript.builtins.RegExp.unicodeSets",
    r"\bstatic \{": "javascript.classes.static.initialization_blocks",
}
STYLE_SYNTAX = {
    r"&": "css.selectors.nesting",
    r"@media[^{]*[<>]": "css.at-rules.media.range_syntax",
    r"\dd(?:vh|vw|vmin|vmax)\b": "css.types.length.viewport_percentage_units_dynamic",
    r"\dl(?:vh|vw|vmin|vmax)\b": "css.types.length.viewport_percentage_units_large",
    r"\ds(?:vh|vw|vmin|vmax)\b": "css.types.length.viewport_percentage_units_small",
}


class Support:
    def __init__(self, data: Feature) -> None:
        self._data = data
        self._globals = data["api"] | data["javascript"]["builtins"]
        self._members: dict[str, list[Feature]] = defaultdict(list)
        for owner in self._globals.values():
            if not _lacking(owner, prefixed=False):  # or else it is the owner that is reported
                for name, member in owner.items():
                    self._members[name.removesuffix("_static")].append(member)
        self._functions: dict[str, list[Feature]] = defaultdict(list)
        for group in (data["css"]["types"], *data["css"]["types"].values()):
            for name, function in group.items():
                self._functions[name].append(function)

    def faults(self, source: str, suffix: str) -> list[tuple[int, str]]:
        """Each by its line."""
        lines, found = source.splitlines(), set()
        comments = r"/\*.*?\*/" if suffix == ".css" else r"/\*\*.*?\*/|(?<![^\s])// [^\n]*"
        code = re.sub(comments, lambda it: "\n" * it[0].count("\n"), source, flags=re.DOTALL)
        for use, features in self._styles(code) if suffix == ".css" else self._scripts(code):
            number = code.count("\n", 0, use.start()) + 1
            prefixed = f"-webkit-{use[0].strip()}" in code
            lacking = min((_lacking(it, prefixed) for it in features), key=len, default=[])
            excused = EXCUSE in "".join(lines[max(number - 2, 0) : number]).lower()
            if lacking and not excused and not HARMLESS.fullmatch(use[0].strip()):
                found.add((number, f"{use[0].strip()} is not in {', '.join(lacking)}"))
        return sorted(found)

    def _scripts(self, code: str) -> Iterator[Use]:
        yield from self._syntax(code, SCRIPT_SYNTAX)
        for use in re.finditer(r"\b([A-Z]\w+)\.(\w+)", code):
            owner = self._globals.get(use[1], {})
            yield use, _among(owner, f"{use[2]}_static") or _among(owner, use[2])
        for use in re.finditer(r"(?<=new )[A-Z]\w+", code):
            owner = self._globals.get(use[0], {})
            yield use, _among(owner, use[0]) or _among(self._globals, use[0])
        for use in re.finditer(r"\b(document|navigator|window)\.(\w+)", code):
            if use[1] != "document" or use[2] in self._globals["Document"]:
                yield use, _among(self._globals[use[1].title()], use[2])
        # A method's owner is unknown, so it counts only if old browsers have none of that name.
        for use in re.finditer(r"(?<=\.)\w+(?=\()", code):
            yield use, self._members.get(use[0], [])
        for use in re.finditer(r"(?<![.\w])request[A-Z]\w+(?=\()", code):
            yield use, _among(self._globals["Window"], use[0])

    def _styles(self, code: str) -> Iterator[Use]:
        css = self._data["css"]
        yield from self._syntax(code, STYLE_SYNTAX)
        for use in re.finditer(r"(?<![\w-])([a-z][a-z-]*)(?=: ([^;{}]*);)", code):
            if use[1] in FOR_A_MOUSE:
                continue
            yield use, _among(css["properties"], use[1])
            for keyword in re.compile(r"[a-z][a-z-]*").finditer(code, *use.span(2)):
                yield keyword, _among(css["properties"].get(use[1], {}), keyword[0])
        for use in re.finditer(r"(?<![\w:-])([a-z-]+)\(", code):
            yield use, self._functions.get(use[1], [])
        for use in re.finditer(r":([a-z][a-z-]*)", code):
            yield use, _among(css["selectors"], use[1])
        for use in re.finditer(r"@([a-z-]+)", code):
            yield use, _among(css["at-rules"], use[1])
        for use in re.finditer(r"(?<![\w#-])[\d.]+([a-z]+)", code):
            yield use, _among(css["types"]["length"], use[1])

    def _syntax(self, code: str, patterns: dict[str, str]) -> Iterator[Use]:
        for pattern, path in patterns.items():
            feature = self._data
            for step in path.split("."):
                feature = feature[step]
            for use in re.finditer(pattern, code):
                yield use, [feature]


def _among(features: Feature, name: str) -> list[Feature]:
    return [features[name]] if name in features else []


def _lacking(feature: Feature, prefixed: bool) -> list[str]:
    support = feature.get("__compat", {}).get("support", {})
    return [
        f"{browser} {version}"
        for browser, version in OLDEST.items()
        if browser in support and not _has(support[browser], version, prefixed)
    ]


def _has(statements: Feature | list[Feature], version: float, prefixed: bool) -> bool:
    return any(
        it["version_added"]
        and it["version_added"] != "preview"
        and float(".".join(it["version_added"].lstrip("≤").split(".")[:2])) <= version
        and float(it.get("version_removed", "inf").lstrip("≤").replace("preview", "inf")) > version
        and not it.keys() & {"flags", "alternative_name"}
        and it.get("prefix") in (None, "-webkit-" if prefixed else None)
        for it in (statements if isinstance(statements, list) else [statements])
    )


if __name__ == "__main__":
    support = Support(json.loads(DATA.read_bytes()))
    paths = [path for path in ROOT.glob("tycoonkit/**/*") if path.suffix in (".js", ".css")]
    faults = [
        f"{path.relative_to(ROOT)}:{line}: {fault}"
        for path in sorted(paths)
        for line, fault in support.faults(path.read_text(encoding="utf-8"), path.suffix)
    ]
    sys.exit("\n".join(faults) or 0)
