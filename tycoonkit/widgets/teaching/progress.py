"""The stars that this browser has earned."""

from collections.abc import Mapping

from tycoonkit.teach.attempt import MOST_STARS
from tycoonkit.widgets.framework.widget import SceneWidget

VERSION = 1
_COUNTS = {str(count): count for count in range(1, MOST_STARS + 1)}


def shelf(what: str, kind: str) -> str:
    return f"{what}/{VERSION}/{kind}"


class Progress:
    """Each result has a key of its own in the browser, so two tabs never undo each other's work."""

    def __init__(self, widget: SceneWidget) -> None:
        self._widget = widget
        self._stars: dict[str, int] = {}

    def __getitem__(self, key: str) -> int:
        return self._stars.get(key, 0)

    def load(self, stored: Mapping[str, object]) -> None:
        for key, value in stored.items():
            self._stars[key] = max(self[key], _COUNTS.get(str(value), 0))

    def earn(self, key: str, stars: int) -> None:
        if stars > self[key]:
            self._stars[key] = stars
            self._widget._remember(key, str(stars))

    def forget(self) -> None:
        for key in self._stars:
            self._widget._remember(key, None)
        self._stars.clear()
