"""Screens, and the stack that shows one of them at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar

from tycoonkit.core import saves
from tycoonkit.core.game import SAVE_FORMAT, AnyGame
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import text
from tycoonkit.teach.coach import coach_for
from tycoonkit.widgets.board.controller import BoardController, game_title
from tycoonkit.widgets.framework.commands import Refused
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.settings import Settings


class Screen:
    """One thing that a stack can show. The JavaScript component `name` draws it."""

    name: ClassVar[str]
    lasting: ClassVar[bool] = False  # a menu that stays underneath when a game begins
    code = ""  # of the stored table or class that it shows
    address = ""  # what names it in the page's address

    def __init__(self, stack: ScreenStack) -> None:
        self.stack = stack

    def scene(self) -> Mapping[str, object]:
        raise NotImplementedError

    def picture(self) -> str | None:
        """An SVG document that stands for it in a saved notebook. It must show no secrets."""
        phrases: Mapping[str, Any] = self.stack.controller_class.theme.phrases
        paragraphs = [phrases["pitch"], *phrases["summary"]]
        return text_picture(phrases["title"], [("", each) for each in paragraphs])

    def receivers(self) -> Iterable[object]:
        """The objects whose `_do_` methods the page may call."""
        return (self,)

    def resume(self) -> None:
        """It has come to the top, or its position has changed."""

    def close(self) -> None:
        """It is gone for good."""

    @property
    def on_top(self) -> bool:
        return self.stack.screens[-1:] == [self]


class ScreenStack:
    """One widget's screens, of which the top one is on show, and what they all share.

    The widget has the traits `pace` and `arguments`.
    """

    def __init__(self, host: Host, controller_class: type[BoardController]) -> None:
        self.host, self.controller_class = host, controller_class
        self.module = controller_class.module
        self.kind: str = self.module.Game.kind
        self.coach = coach_for(self.kind)
        self.known_bots = dict(self.module.BOTS)  # and those that the notebook gives
        self.settings = Settings(host.widget)
        self.screens: list[Screen] = []
        self.on_change: Callable[[], None] = lambda: None  # of the screen, or of its game

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def pace(self) -> float:
        return float(self.host.widget.pace)

    @pace.setter
    def pace(self, seconds: float) -> None:
        self.host.widget.pace = seconds

    @property
    def arguments(self) -> dict[str, Any]:
        arguments: dict[str, Any] = self.host.widget.arguments
        return arguments

    @arguments.setter
    def arguments(self, arguments: dict[str, Any]) -> None:
        self.host.widget.arguments = arguments

    def push(self, screen: Screen) -> None:
        """Show a screen over the present one."""
        self.screens.append(screen)
        self.host.new_screen()
        self.resume()

    def replace(self, screen: Screen) -> None:
        """Show a screen in place of all but the lasting ones."""
        while self.screens and not self.top.lasting:
            self.screens.pop().close()
        self.push(screen)

    def pop(self) -> None:
        """Go back to the screen underneath, if there is one."""
        if len(self.screens) > 1:
            self.screens.pop().close()
            self.host.new_screen()
            self.resume()

    def resume(self) -> None:
        """Show a new position on the top screen. Clicks and timers for the last are dropped."""
        with self.host.changing():
            self.host.new_position()
            self.top.resume()
            self.on_change()

    def close(self) -> None:
        while self.screens:
            self.screens.pop().close()

    def after_pause(self, game: AnyGame, act: Callable[[], None]) -> None:
        """Act when the reader has had time to take in this position, unless it has changed."""
        self.host.later(self.pace * self.controller_class.pause(game.view()), act)

    def read_upload(self, size: int, data: bytes) -> AnyGame:
        """The game in a file that the reader has chosen."""
        SAVE_FORMAT.check_size(size)  # the page does not send what is too large
        game = saves.decode(data)
        if game.kind != self.kind:
            raise Refused(
                text("This file is for another game: {kind}.", kind=game_title(game.kind))
            )
        return game
