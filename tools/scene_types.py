"""Write the scenes' types for `tsc` to check the JavaScript with: python -m tools.scene_types

Each `TypedDict` in `tycoonkit.widgets` becomes a global type of the same name.
"""

import json
import pkgutil
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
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


def scene_classes() -> Iterator[type]:
    for found in pkgutil.walk_packages(widgets.__path__, "tycoonkit.widgets."):
        for thing in vars(import_module(found.name)).values():
            if is_typeddict(thing) and thing.__module__ == found.name:
                yield thing


def declarations() -> str:
    return "\n".join(map(declaration, scene_classes()))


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
