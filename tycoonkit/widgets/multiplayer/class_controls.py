"""The teacher's controls as a page shows them, and what its choices mean."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tycoonkit.core.text import counted, text
from tycoonkit.tables.controls import Controls
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.framework.commands import LabelledMenu, Refused, Words


class _Menu(NamedTuple):
    label: Words
    choices: Mapping[Any, Words]


_MENUS = {
    "hints": _Menu(text("Hints"), {True: text("Allowed"), False: text("Not allowed")}),
    "overruling": _Menu(
        text("Overruling the dictionary"),
        {
            "together": text("If two or more people agree"),
            "always": text("Even alone with bots"),
            "never": text("Not allowed"),
        },
    ),
    "turn_seconds": _Menu(
        text("Time for a turn"),
        {
            0: text("No limit"),
            **{n: counted("{n} second", "{n} seconds", n) for n in (30, 45, 60, 90, 120, 180)},
        },
    ),
}


def menus(controls: Controls, controller_class: type[BoardController]) -> dict[str, LabelledMenu]:
    """By the name of each control that this game has. A choice's key is its place in the menu."""
    return {
        name: LabelledMenu(
            label=label,
            choices={str(place): words for place, words in enumerate(choices.values())},
            value=_places(name).get(getattr(controls, name), ""),
        )
        for name, (label, choices) in _MENUS.items()
        if name != "overruling" or controller_class.overruling_told
    }


def chosen(keys: Mapping[str, object]) -> dict[str, Any]:
    """The values that a page's choices stand for."""
    values = {
        name: value
        for name in _MENUS
        for value, place in _places(name).items()
        if keys.get(name) == place
    }
    if len(values) < len(keys):
        raise Refused(text("Choose from the lists."))
    return values


def _places(name: str) -> dict[Any, str]:
    return {value: str(place) for place, value in enumerate(_MENUS[name].choices)}
