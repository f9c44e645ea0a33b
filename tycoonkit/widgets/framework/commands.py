"""Commands: the messages that a page sends, and the buttons that send them."""

from collections.abc import Callable, Iterable, Mapping
from inspect import signature
from typing import Any, TypedDict, get_origin, get_type_hints

from tycoonkit.core.text import Text, excerpt, text

Words = Text | str
Command = dict[str, Any]  # {"do": name, **arguments}


class Button(TypedDict):
    label: Words
    command: Command
    on: bool
    style: str


class LabelledMenu(TypedDict):
    label: Words
    choices: Mapping[str, Words]  # each value's words
    value: str


class Refused(ValueError):
    """Something that the user asked for and cannot have. It is shown plainly, not as a fault."""


def dispatch(receivers: Iterable[object], message: Mapping[str, Any]) -> None:
    """Run `{"do": name, **arguments}` on the first receiver with a method `_do_<name>`.

    Nothing else can be reached from a message, and the arguments must match the annotations.
    """
    arguments = dict(message)
    name = str(arguments.pop("do", None))
    for receiver in receivers:
        method = getattr(receiver, f"_do_{name}", None)
        if method and _fits(method, arguments):
            method(**arguments)
            return
    raise Refused(
        text("The page asked for something that cannot be done: {name}.", name=excerpt(name))
    )


def as_words(thing: object) -> Words:
    """A sentence stays one, so that it can be translated. Anything else is written out."""
    return thing if isinstance(thing, Text) else str(thing)


def button(label: object, do: str, *, on: bool = True, style: str = "", **arguments: Any) -> Button:
    """A button for a scene. `style` is "primary", "pressed" or plain."""
    return Button(label=as_words(label), command={"do": do, **arguments}, on=on, style=style)


def switch(label: object, pressed: bool, do: str, **arguments: Any) -> Button:
    """A button that shows whether it is pressed."""
    return button(label, do, style="pressed" if pressed else "", **arguments)


def _fits(method: Callable[..., None], arguments: Mapping[str, Any]) -> bool:
    try:
        signature(method).bind(**arguments)
    except TypeError:
        return False
    hints = get_type_hints(method)
    return all(
        type(value) is (get_origin(hints[name]) or hints[name]) for name, value in arguments.items()
    )
