"""What a browser remembers for every board and course: the bots' speed, and the tips read."""

import ipywidgets

from tycoonkit.widgets.framework.storage import Stored, remember

SETTINGS = "settings/1"  # the name of the shelf


class Settings:
    """Strings by name. One that was never set is empty."""

    def __init__(self, widget: ipywidgets.Widget) -> None:
        self._widget = widget
        self._values: dict[str, str] = {}

    def load(self, stored: Stored) -> None:
        self._values = {name: str(value) for name, value in stored.items()}

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, "")

    def __setitem__(self, name: str, value: str) -> None:
        self._values[name] = value
        remember(self._widget, SETTINGS, name, value)
