"""A widget, as its screens, controllers and parts use it."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import ipywidgets

from tycoonkit.core.text import speaking
from tycoonkit.widgets.framework.commands import Command
from tycoonkit.widgets.framework.notices import Notice
from tycoonkit.widgets.framework.storage import Browser, remember
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.timer import later


class Host:
    """A widget keeps this as `_host`, and hands it to whatever works for it.

    Each position has a `stamp`, which the page sends back with every command. So a click or a
    timer that was aimed at an earlier position can be dropped, and nothing is played twice.
    """

    theme: GameTheme
    shelf: str  # the name of the widget's own, or empty

    def __init__(
        self,
        widget: ipywidgets.Widget,
        *,
        redraw: Callable[[], None],
        obey: Callable[[Command], None],
        report: Callable[[Exception], None],
        is_timeless: Callable[[str], bool],
    ) -> None:
        self.widget = widget
        self._report = report  # shows an exception as a notice
        self.notice: Notice | None = None  # on show until the next command
        self.stamp = 0
        self.browser = Browser()  # until the page says hello
        self._redraw, self._obey, self._is_timeless = redraw, obey, is_timeless
        self._screen_stamp = 0  # the first position of the screen on show
        self._may_draw = False

    @property
    def language(self) -> str:
        return str(self.widget.language)

    @property
    def is_open(self) -> bool:
        return self.widget.comm is not None

    def start(self) -> None:
        """The widget's traits are set, so it can be drawn from now on."""
        self._may_draw = True

    def refresh(self) -> None:
        """Draw now, or inside `changing`, at its end."""
        if self._may_draw:
            with self._not_drawing(), speaking(self.language):
                self._redraw()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Draw once, after the block. What goes wrong in it is shown on the page."""
        with self._not_drawing():
            try:
                with speaking(self.language):
                    yield
            except Exception as error:
                self._report(error)
        self.refresh()

    @contextmanager
    def _not_drawing(self) -> Iterator[None]:
        before, self._may_draw = self._may_draw, False
        try:
            yield
        finally:
            self._may_draw = before

    def new_position(self) -> None:
        """Drop the commands and timers that are on their way, except for timeless commands."""
        self.stamp += 1

    def new_screen(self) -> None:
        """Drop all the commands and timers that are on their way."""
        self.stamp += 1
        self._screen_stamp = self.stamp

    def receive(self, message: Mapping[str, Any]) -> None:
        """Carry out a command from the page, unless it is too late, and draw the result."""
        command = dict(message)
        stamp = command.pop("stamp", self.stamp)
        self.notice = None
        with self.changing():
            timeless = self._is_timeless(str(command.get("do")))
            if stamp == self.stamp or (timeless and stamp >= self._screen_stamp):
                self._obey(command)

    def later(self, seconds: float, act: Callable[[], None]) -> None:
        """Act and draw after a while, unless the position has changed by then."""
        stamp = self.stamp

        def when_due() -> None:
            if stamp == self.stamp and self.is_open:
                with self.changing():
                    act()

        later(seconds, when_due)

    def remember(self, key: str, value: str | None) -> None:
        """Have the browser keep a value on the widget's own shelf. `_recall` gets it back."""
        remember(self.widget, self.shelf, key, value)

    def download(self, name: str, data: bytes) -> None:
        """Have the browser save a file. For a name that ends in .png, give an SVG."""
        self.widget.send({"download": name}, [data])

    def print(self, page: str) -> None:
        """Open the browser's print dialog on an HTML document. Its scripts do not run."""
        self.widget.send({"print": page})

    def navigate(self, address: str) -> None:
        """Have the browser leave for another page."""
        self.widget.send({"go": address})
