"""The stars that this browser has earned."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypedDict

from tycoonkit.core.records import find_record
from tycoonkit.core.text import Text, counted
from tycoonkit.teach.attempt import MOST_STARS
from tycoonkit.widgets.framework.host import Host

VERSION = 1
_COUNTS = {str(count): count for count in range(1, MOST_STARS + 1)}


class Stars(TypedDict):
    earned: int
    of: int
    label: Text


def stars(count: int) -> Stars:
    label = counted("{n} star of {most}", "{n} stars of {most}", count, most=MOST_STARS)
    return Stars(earned=count, of=MOST_STARS, label=label)


def storage_key(what: str, game: object) -> str:
    record = find_record(game)
    return f"{what}/{VERSION}/{record.kind if record else ''}"


class Progress:
    """Each result has a key of its own in the browser, so two tabs never undo each other's work."""

    def __init__(self, host: Host, changed: Callable[[], None] = lambda: None) -> None:
        self._host, self._changed = host, changed
        self._stars: dict[str, int] = {}

    def __getitem__(self, key: str) -> int:
        return self._stars.get(key, 0)

    def load(self, stored: Mapping[str, object]) -> None:
        for key, value in stored.items():
            self._stars[key] = max(self[key], _COUNTS.get(str(value), 0))
        self._changed()

    def earn(self, key: str, count: int) -> None:
        if count > self[key]:
            self._stars[key] = count
            self._host.remember(key, str(count))
            self._changed()

    def forget(self, keys: Iterable[str]) -> None:
        """Only these, since another course may have stars under the same key."""
        for key in keys:
            if self._stars.pop(key, None) is not None:
                self._host.remember(key, None)
        self._changed()
