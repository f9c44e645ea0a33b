"""Rewrite docs/api.md from the docstrings: python -m tools.reference"""

import inspect
import re
import textwrap
from collections.abc import Iterator
from enum import Enum
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from ipywidgets import ValueWidget, Widget

from tycoonkit.core.game import Game

PAGE = Path(__file__).parent.parent / "docs/api.md"
PACKAGES = ["", ".letters", ".castles", ".words", ".teach", ".widgets", ".envs"]
# Classes that callers are handed, and never make or import.
RESULTS = {
    "": [
        "core.simulation.results.Results",
        "core.tournament.result.Tournament",
        "core.tournament.standings.Standing",
        "core.tournament.games.Played",
        "core.tournament.games.Forfeit",
        "core.checking.report.Report",
        "core.checking.report.Problem",
    ],
    ".letters": ["letters.teaching.exercises.ExerciseReport"],
    ".words": ["words.definitions.Sense", "words.wordlist.Rejected", "words.wordlist.Table"],
    ".teach": ["teach.attempt.Verdict", "teach.reviewing.Review", "teach.reviewing.Turn"],
}
KITS_OWN = {"engine", "from_setup"}  # members of a game that are no part of the API
INTRODUCTION = """\
# API reference

<!-- Written by `python -m tools.reference`. Edit the docstrings, not this page. -->

These are the public names, which keep working from one release to the next.
The [gallery](gallery.md) shows the widgets, and [Games in Python](python.md) is an introduction.
Seats count from 0. Every widget also takes `layout=` and `language=`.
"""

_ENTRY = re.compile(r"(\w+(?:, \w+)*): (.+)")
_LITERALS = (type(None), bool, int, float, str, tuple)


def page() -> str:
    sections = {name: import_module(f"tycoonkit{name}") for name in PACKAGES}
    parts = [INTRODUCTION, "| package | holds |", "|---|---|"]
    for package in sections.values():
        anchor = package.__name__.replace(".", "")
        parts.append(f"| [`{package.__name__}`](#{anchor}) | {package.__doc__} |")
    for name, package in sections.items():
        parts += [f"\n## {package.__name__}", *_package(name, package)]
    return "\n".join(parts) + "\n"


def _package(name: str, package: ModuleType) -> Iterator[str]:
    exported = {each: getattr(package, each) for each in sorted(package.__all__, key=str.lower)}
    constants = [each for each in exported if each.isupper()]
    if constants:
        yield "\n| constant | holds |\n|---|---|"
        yield from (f"| `{each}` | {_constant(exported[each])} |" for each in constants)
    if not name:
        yield from ["\n### Every game", *_members(Game)]
    prefix = f"{name[1:]}." if name in (".letters", ".castles") else ""
    for each, value in exported.items():
        if not each.isupper() and not inspect.ismodule(value):
            yield from _entry(prefix + each, value)
    for path in RESULTS.get(name, []):
        yield from _entry(path.rpartition(".")[2], _find(path), is_made_by_callers=False)


def _find(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(f"tycoonkit.{module}"), name)


def _constant(value: Any) -> str:
    """A short account of it, since a constant has no docstring."""
    if hasattr(value, "items"):
        return ", ".join(
            f"`{key}`" if callable(each) else f"{key} {each}" for key, each in value.items()
        )
    if isinstance(value, tuple):
        return ", ".join(map(_constant, value))
    return f"`{value!r}`" if isinstance(value, str) else f"the {value.name.lower()}, a `Room`"


def _entry(name: str, value: Any, *, is_made_by_callers: bool = True) -> Iterator[str]:
    yield f"\n### {name}\n"
    if is_made_by_callers and _has_parameters(value):
        yield f"`{name.rpartition('.')[2]}{signature(value)}`\n"
    yield markdown(inspect.getdoc(value) or "")
    if not is_made_by_callers and (fields := _fields(value)):
        yield f"\nFields: {_names(fields)}."
    if inspect.isclass(value):
        yield from _members(value)


def _fields(cls: type) -> list[str]:
    return [name for name in inspect.get_annotations(cls) if not name.startswith("_")]


def _names(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _has_parameters(value: Any) -> bool:
    """Nobody calls an enum, an exception or a protocol to make one."""
    if not inspect.isclass(value):
        return True
    return not issubclass(value, Enum | Exception) and not getattr(value, "_is_protocol", False)


def signature(function: Any) -> str:
    """Names and defaults alone: the docstring gives the meaning, and an editor the types."""
    parameters = []
    for each in inspect.signature(function).parameters.values():
        if each.name in ("self", "traits") or each.name.startswith("_"):
            continue
        is_shown = each.default is each.empty or isinstance(each.default, _LITERALS)
        default = each.default if is_shown else ...
        parameters.append(each.replace(annotation=each.empty, default=default))
    return str(inspect.Signature(parameters)).replace("Ellipsis", "...")


def markdown(docstring: str) -> str:
    """Lines such as "name: meaning" become a list, and a doctest a block of code."""
    summary, *details = docstring.split("\n\n")
    return "\n\n".join([_without_formulas(summary), *map(_paragraph, details)])


def _paragraph(paragraph: str) -> str:
    if paragraph.startswith((">>>", "    ")):
        return f"```py\n{textwrap.dedent(paragraph)}\n```"
    lines: list[str] = []
    in_list = False
    for line in re.sub(r"\n +", " ", _without_formulas(paragraph)).splitlines():
        entry = _ENTRY.fullmatch(line)
        if lines and bool(entry) != in_list:
            lines.append("")
        in_list = bool(entry)
        if entry:
            lines.append(f"- {_names(entry[1].split(', '))}: {entry[2]}")
        else:
            lines.append(line)
    return "\n".join(lines)


def _without_formulas(prose: str) -> str:
    """GitHub takes what is between two dollar signs for a formula, except in code."""
    return re.sub(r"(`[^`]*`)|\$", lambda found: found[1] or r"\$", prose)


def _members(cls: type) -> Iterator[str]:
    members = _described(cls)
    if cls is not Game and issubclass(cls, Game):
        yield "\nIt has the members of [every game](#every-game)."
        members = [each for each in members if each not in _described(Game)]
    if issubclass(cls, Widget) and (traits := _traits(cls)):
        yield f"\nTraits: {_names(traits)}."
    if members:
        yield "\n| member | meaning |\n|---|---|"
        yield from (f"| `{label}` | {_in_a_cell(doc)} |" for label, doc in members)


def _described(cls: type) -> list[tuple[str, str]]:
    """Each method and property, with its docstring. The class's own docstring has the fields."""
    members = []
    for name in _member_names(cls):
        value, doc = inspect.getattr_static(cls, name), _own_docstring(cls, name)
        if inspect.isfunction(value) or isinstance(value, classmethod | staticmethod):
            members.append((name + signature(getattr(cls, name)), doc))
        elif isinstance(value, property | cached_property):
            members.append((name, doc))
    return members


def _own_classes(cls: type) -> list[type]:
    return [each for each in cls.__mro__ if each.__module__.startswith("tycoonkit")]


def _member_names(cls: type) -> list[str]:
    """Those that the kit defines. Those of ipywidgets and PettingZoo have their own manuals."""
    names = [name for each in _own_classes(cls) for name in vars(each)]
    if issubclass(cls, Widget):
        names = [name for name in names if not hasattr(ValueWidget, name)]
    return [name for name in dict.fromkeys(names) if name[0] != "_" and name not in KITS_OWN]


def _traits(cls: Any) -> list[str]:
    own = {*_member_names(cls), "value"} - {"description", "language"}
    return sorted(own.intersection(cls.class_trait_names()))


def _own_docstring(cls: type, name: str) -> str:
    """An override may inherit one, but not from outside the kit."""
    defined = [getattr(each, name, None) for each in _own_classes(cls) if name in vars(each)]
    return inspect.cleandoc(next((each.__doc__ for each in defined if each.__doc__), ""))


def _in_a_cell(docstring: str) -> str:
    return " ".join(_without_formulas(docstring).replace("|", r"\|").split())


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
