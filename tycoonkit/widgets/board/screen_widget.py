"""A widget for one kind of game, which shows one screen at a time."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias, TypedDict

import ipywidgets
import traitlets

from tycoonkit.core.game import SAVE_FORMAT
from tycoonkit.core.text import text
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.layout import LayoutItem, from_names
from tycoonkit.widgets.board.plain import controller_for
from tycoonkit.widgets.board.screens import ScreenStack
from tycoonkit.widgets.board.setup import usual_count
from tycoonkit.widgets.framework.commands import Words
from tycoonkit.widgets.framework.settings import SETTINGS
from tycoonkit.widgets.framework.storage import ShelfReaders, Stored
from tycoonkit.widgets.framework.widget import SceneWidget

USUAL_PACE = 1.2
PACES = {
    "slow": (text("Slow"), 2.4),
    "usual": (text("Normal"), USUAL_PACE),
    "fast": (text("Fast"), 0.3),
}
Layout: TypeAlias = ipywidgets.Layout | dict[str, str] | None


class HomeLink(TypedDict):
    label: Words
    href: str


class StackScene(TypedDict):
    """What goes with the scene of every screen."""

    screen: str
    mostBytes: int
    home: HomeLink | None
    layout: list[LayoutItem]


class ScreenWidget(SceneWidget):
    """`arguments` are the keywords for each new game. `pace` is a bot's pause, in seconds."""

    pace = traitlets.Float(USUAL_PACE, min=0)
    arguments: Any = traitlets.Dict()

    def __init__(
        self, game: object, home: str | None, layout: Layout = None, **traits: Any
    ) -> None:
        if not (controller_class := controller_for(game)):
            cause = text("Give {widget} a game, or a game’s module such as letters.")
            raise TypeError(cause.fill(widget=type(self).__name__))
        if not isinstance(home, str | None):
            raise TypeError(text("Give home as a page’s address, such as 'index.ipynb'."))
        arguments = traits.get("arguments", {})
        if {"players", "seed"} & arguments.keys():
            raise TypeError(
                text("Give the players and the seed to a game: Board(letters.Game(2, seed=7)).")
            )
        game_class = controller_class.module.Game
        game_class(usual_count(game_class), **arguments)  # a wrong argument fails here
        self._home = HomeLink(label=text("Home page"), href=home) if home else None
        self._stack = self._new_stack(controller_class)
        super().__init__(controller_class.theme, "screens", layout=layout, **traits)

    def _new_stack(self, controller_class: type[BoardController]) -> ScreenStack:
        return ScreenStack(self._host, controller_class)

    def close(self) -> None:
        if hasattr(self, "_stack"):  # a widget whose arguments were refused is closed too
            self._stack.close()
        super().close()

    def _shelf_readers(self) -> ShelfReaders:
        return {SETTINGS: self._recall_settings, **super()._shelf_readers()}

    def _recall_settings(self, stored: Stored) -> None:
        """A pace that the notebook chose comes before the reader's."""
        settings = self._stack.settings
        settings.load(stored)
        if settings["pace"] in PACES and self.pace == USUAL_PACE:
            _, self.pace = PACES[settings["pace"]]

    def _do_back(self) -> None:
        self._stack.pop()

    def _receivers(self) -> Iterable[object]:
        return (*self._stack.top.receivers(), self)

    def _is_timeless(self, command: str) -> bool:
        """Of the controller's commands, only a few are. All of the others are."""
        return command in self._stack.controller_class.timeless or any(
            hasattr(each, f"_do_{command}") for each in (self, self._stack.top)
        )

    def _picture(self) -> str | None:
        return self._stack.top.picture()

    def _layout_items(self) -> list[LayoutItem]:
        return from_names(self._stack.controller_class.layout)

    def _draw(self) -> Mapping[str, object]:
        if not self._stack.screens:
            return {}
        screen = self._stack.top
        shared = StackScene(
            screen=screen.name,
            mostBytes=SAVE_FORMAT.most_bytes,
            home=self._home,
            layout=self._layout_items(),
        )
        return {**screen.scene(), **shared}
