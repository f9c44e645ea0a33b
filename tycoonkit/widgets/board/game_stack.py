"""What the screens of a whole game may ask of their stack."""

from abc import ABC, abstractmethod
from typing import NotRequired, TypedDict

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.screens import ScreenStack
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.framework.commands import Button, Command, Words


class GameEntry(TypedDict):
    """A stored game, in a list of them."""

    code: str
    who: Words
    state: Words | None
    turn: Words | None
    when: float
    open: Command
    delete: Button | None
    game: NotRequired[Words]  # in a list of several kinds of game
    href: NotRequired[str]  # if it opens on another page


class GameStack(ScreenStack, ABC):
    """It leads from set-up to lobby to table, so that none of those screens knows the others."""

    start_over_label = text("New game")

    @property
    @abstractmethod
    def shares(self) -> bool:
        """Whether other devices can be invited."""

    @abstractmethod
    def unfinished(self) -> list[GameEntry]:
        """This browser's games that can be carried on."""

    @abstractmethod
    def start_over(self) -> None:
        """Show the first screen."""

    @abstractmethod
    def begin(self, seating: Seating) -> None:
        """Play a game that is not stored yet."""

    @abstractmethod
    def enter(self, code: str) -> None:
        """Go to this device's place at a table or in a class, or else to where it can take one."""

    @abstractmethod
    def show_table(self, table: Table) -> None:
        """To play, or with no seat to watch."""

    @abstractmethod
    def show_lobby(self, code: str) -> None:
        """The way in to a table or a class."""

    @abstractmethod
    def show_review(self, seating: Seating) -> None:
        """Over the present screen."""

    def is_guided(self, game: AnyGame) -> bool:
        """Whether the coach gives tips during this game."""
        return False
