"""The mistakes that a browser keeps from its reviews, until they are solved as puzzles."""

from __future__ import annotations

import time
from collections.abc import Sequence

import ipywidgets

from tycoonkit.core.files import BadFile, NewerFile
from tycoonkit.teach.mistakes import Heading, Mistake, heading_of, solved_mark
from tycoonkit.widgets.framework.storage import Stored, remember

# For each game. A browser has about 5 MB for the whole site.
MOST_WAITING, MOST_SOLVED, MOST_CHARACTERS = 30, 200, 300_000
_LONGEST = MOST_CHARACTERS // 4  # a position holds its game's own word list, which may be long
_UNREADABLE = Heading(when=0, solved=False)  # it waits, so that opening it tells what is wrong


class KeptMistakes:
    """Each has a key of its own, so two tabs never undo each other's work. The oldest give way."""

    def __init__(self, widget: ipywidgets.Widget, kind: str) -> None:
        self._widget, self._kind = widget, kind
        self.shelf = f"mistakes/1/{kind}"
        self._stored: dict[str, str] = {}
        self._headings: dict[str, Heading] = {}

    def load(self, stored: Stored) -> None:
        self._stored = {key: str(value) for key, value in stored.items()}
        self._headings = {key: _heading(value) for key, value in self._stored.items()}

    @property
    def waiting(self) -> list[str]:
        """The keys of those that are not solved, the oldest first."""
        return self._keys(solved=False)

    def has(self, mistake: Mistake) -> bool:
        """Whether it is waiting, or has been solved."""
        return mistake.key in self._stored

    def fits(self, mistake: Mistake) -> bool:
        return len(mistake.encode(_now())) <= _LONGEST

    def keep(self, mistakes: Sequence[Mistake]) -> None:
        for mistake in mistakes:
            if not self.has(mistake) and self.fits(mistake):
                self._store(mistake.key, mistake.encode(_now()))

    def open(self, key: str) -> Mistake:
        """After `BadFile` it waits no more. It is deleted, unless a newer kit could open it."""
        try:
            return Mistake.decode(self._stored[key], self._kind)
        except NewerFile:
            del self._stored[key], self._headings[key]
            raise
        except BadFile:
            self._forget(key)
            raise

    def solve(self, key: str) -> None:
        self._store(key, solved_mark(_now()))

    def _keys(self, *, solved: bool) -> list[str]:
        keys = (key for key, heading in self._headings.items() if heading.solved == solved)
        return sorted(keys, key=lambda key: (self._headings[key].when, key))

    def _store(self, key: str, stored: str) -> None:
        self._stored[key], self._headings[key] = stored, _heading(stored)
        remember(self._widget, self.shelf, key, stored, vital=key in self.waiting)
        for oldest in self._keys(solved=True)[:-MOST_SOLVED]:
            self._forget(oldest)
        while len(self.waiting) > MOST_WAITING or self._size() > MOST_CHARACTERS:
            self._forget(self.waiting[0])

    def _size(self) -> int:
        return sum(len(self._stored[key]) for key in self.waiting)

    def _forget(self, key: str) -> None:
        del self._stored[key], self._headings[key]
        remember(self._widget, self.shelf, key, None)


def _heading(stored: str) -> Heading:
    try:
        return heading_of(stored)
    except BadFile:
        return _UNREADABLE


def _now() -> int:
    return int(time.time())
