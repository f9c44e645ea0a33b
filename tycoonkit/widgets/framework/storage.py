"""What a browser keeps for its widgets: strings by key, on named shelves. See js/storage.js."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import ipywidgets

Stored = Mapping[str, Any]  # what is on a shelf, which anyone at that browser may have changed
ShelfReaders = dict[str, Callable[[Stored], None]]  # by the name of the shelf


class Browser(NamedTuple):
    """What a page says of itself, with its shelves. `key` holds its seats at stored tables."""

    today: str = ""
    key: str = ""
    address: str = ""


def remember(
    widget: ipywidgets.Widget, shelf: str, key: str, value: str | None, *, vital: bool = False
) -> None:
    """With no value, the key is forgotten. If a `vital` one fails, the page sends `unkept`."""
    widget.send({"remember": key, "value": value, "shelf": shelf, "vital": vital})
