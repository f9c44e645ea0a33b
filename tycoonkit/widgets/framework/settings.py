"""What a browser remembers for every board and course, through js/settings.js."""

from collections.abc import Mapping

from tycoonkit.widgets.framework.widget import SceneWidget


class Settings:
    """Strings by name. One that was never set is empty."""

    def __init__(self, widget: SceneWidget) -> None:
        self._widget = widget
        self._values: dict[str, str] = {}

    def load(self, stored: Mapping[str, object]) -> None:
        self._values = {name: str(value) for name, value in stored.items()}

    def __getitem__(self, name: str) -> str:
        return self._values.get(name, "")

    def __setitem__(self, name: str, value: str) -> None:
        self._values[name] = value
        self._widget.send({"setting": name, "value": value})
