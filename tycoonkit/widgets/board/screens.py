"""A widget for one kind of game, which shows one screen at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, ClassVar

import traitlets

from tycoonkit.core.game import SAVE_FORMAT
from tycoonkit.core.text import text
from tycoonkit.teach.coach import coach_for
from tycoonkit.widgets.board.plain import controller_for
from tycoonkit.widgets.board.setup import usual_count
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.settings import Settings
from tycoonkit.widgets.framework.timer import later
from tycoonkit.widgets.framework.widget import SceneWidget

PACES = {"slow": (text("Slow"), 2.4), "usual": (text("Normal"), 1.2), "fast": (text("Fast"), 0.3)}


class Screen:
    """One thing that a stage can show. The JavaScript component `name` draws it."""

    name: ClassVar[str]
    lasting: ClassVar[bool] = False  # a menu that stays underneath when a game begins
    code = ""  # of the stored table or class that it shows
    address = ""  # what names it in the page's address

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def scene(self) -> Scene:
        raise NotImplementedError

    def receivers(self) -> Iterable[object]:
        return (self,)

    def resume(self) -> None:
        """It has come to the top."""

    def close(self) -> None:
        """It is gone for good."""

    @property
    def on_top(self) -> bool:
        return self.stage._screens[-1:] == [self]


class Stage(SceneWidget):
    """`arguments` are the keywords for each new game. `pace` is a bot's pause, in seconds."""

    pace = traitlets.Float(1.2, min=0)
    arguments: Any = traitlets.Dict()

    def __init__(self, game: object, home: str | None, **traits: Any) -> None:
        if not (controller_class := controller_for(game)):
            cause = text("Give {widget} a game, or a game’s module such as letters.")
            raise TypeError(cause.fill(widget=type(self).__name__))
        if not isinstance(home, str | None):
            raise TypeError(text("Give home as a page’s address, such as 'index.ipynb'."))
        if {"players", "seed"} & traits.get("arguments", {}).keys():
            raise TypeError(
                text("Give the players and the seed to a game: Board(letters.Game(2, seed=7)).")
            )
        kind = controller_class.module.Game
        self._controller_class, self._coach, self._home = (
            controller_class,
            coach_for(kind.kind),
            home,
        )
        self._known_bots = dict(self._controller_class.module.BOTS)
        self._screens: list[Screen] = []
        self._settings = Settings(self)
        kind(usual_count(kind), **traits.get("arguments", {}))  # a wrong argument fails here
        super().__init__(self._controller_class.theme, "screens", **traits)
        self.observe(self._refresh, ["pace", "arguments"])

    def close(self) -> None:
        while getattr(self, "_screens", None):
            self._screens.pop().close()
        super().close()

    def _do_settings(self, stored: dict[str, Any]) -> None:
        """What the browser has kept. A pace that the notebook chose comes before the reader's."""
        self._settings.load(stored)
        if self._settings["pace"] in PACES and self.pace == PACES["usual"][1]:
            self.pace = PACES[self._settings["pace"]][1]

    def _open(self, screen: Screen) -> None:
        """Show a screen over the present one."""
        self._screens.append(screen)
        self._arrive()

    def _turn_to(self, screen: Screen) -> None:
        """Show a screen in place of all but the lasting ones."""
        while self._screens and not self._screens[-1].lasting:
            self._screens.pop().close()
        self._open(screen)

    def _do_back(self) -> None:
        if len(self._screens) > 1:
            self._screens.pop().close()
            self._arrive()

    def _arrive(self) -> None:
        self._host.new_screen()
        self._resume()

    def _resume(self) -> None:
        with self._changing():
            self._stamp += 1
            self._screens[-1].resume()

    def _later(self, seconds: float, act: Callable[[], None]) -> None:
        """Act and draw after a while, unless the position has changed by then."""
        stamp = self._stamp

        def when_due() -> None:
            if stamp == self._stamp and self._screens:
                with self._changing():
                    act()

        later(seconds, when_due)

    def _receivers(self) -> Iterable[object]:
        return (*self._screens[-1].receivers(), self)

    def _is_timeless(self, command: str) -> bool:
        return command in self._controller_class.any_time or any(
            hasattr(each, f"_do_{command}") for each in (self, self._screens[-1])
        )

    def _draw(self) -> Scene:
        if not self._screens:
            return {}
        return self._screens[-1].scene() | {
            "screen": self._screens[-1].name,
            "stamp": self._stamp,
            "mostBytes": SAVE_FORMAT.most_bytes,
            "home": self._home and {"label": text("Home page"), "href": self._home},
        }
