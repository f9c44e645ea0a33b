"""Write the scenes' types for `tsc` to check the JavaScript with: python -m tools.scene_types

Each `TypedDict` in `tycoonkit.widgets` becomes a global type of the same name. Each `_do_`
method becomes one form of the type `Command`, which is what a page may send.
"""

import json
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from inspect import signature
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from tycoonkit import widgets
from tycoonkit.core.text import Text
from tycoonkit.widgets.framework.commands import Command

OUTPUT = Path(__file__).parents[1] / "build/scenes.d.ts"
PLAIN = {
    str: "string",
    Text: "string",  # translated before it is sent
    bool: "boolean",
    int: "number",
    float: "number",
    NoneType: "null",
    Any: "any",
    object: "unknown",
}


def declarations() -> str:
    found = pkgutil.walk_packages(widgets.__path__, "tycoonkit.widgets.")
    modules = [import_module(each.name) for each in found]
    classes = [
        thing
        for module in modules
        for thing in vars(module).values()
        if isinstance(thing, type) and thing.__module__ == module.__name__
    ]
    commands = {
        command(method)
        for each in classes
        for name, method in vars(each).items()
        if name.startswith("_do_")
    }
    scenes = [declaration(each) for each in classes if is_typeddict(each)]
    return "\n".join([*scenes, "type Command =", *(f"  | {each}" for each in sorted(commands))])


def command(method: Callable[..., None]) -> str:
    """The message that calls a `_do_` method. Its bytes travel beside it."""
    hints = get_type_hints(method)
    fields = [f'do: "{method.__name__.removeprefix("_do_")}"']
    for name, parameter in signature(method).parameters.items():
        if name != "self" and hints[name] is not bytes:
            optional = "" if parameter.default is parameter.empty else "?"
            fields.append(f"{name}{optional}: {typescript(hints[name])}")
    return f"{{ {'; '.join(fields)} }}"


def declaration(scene: type) -> str:
    fields = []
    for name, hint in get_type_hints(scene, include_extras=True).items():
        if get_origin(hint) is NotRequired:
            fields.append(f"  {name}?: {typescript(get_args(hint)[0])};\n")
        else:
            fields.append(f"  {name}{'' if scene.__total__ else '?'}: {typescript(hint)};\n")
    return f"type {scene.__name__} = {{\n{''.join(fields)}}};\n"


def typescript(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if hint == Command:  # Python made it, and the page only sends it back
        return "any"
    if origin is Literal:
        return " | ".join(map(json.dumps, parts))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(typescript, parts)))
    if origin in (list, Sequence) or (origin is tuple and parts[-1] is ...):
        return f"Array<{typescript(parts[0])}>"
    if origin is tuple:
        return f"[{', '.join(map(typescript, parts))}]"
    if origin in (dict, Mapping):
        return f"Record<string, {typescript(parts[1])}>"
    if is_typeddict(hint):
        return hint.__name__
    if hint in PLAIN:
        return PLAIN[hint]
    raise TypeError(f"A scene cannot hold {hint!r}, which is not JSON data.")


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(declarations(), encoding="utf-8")
