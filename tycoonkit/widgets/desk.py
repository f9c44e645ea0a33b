"""The part of a board that belongs to one game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import ModuleType
from typing import ClassVar

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text
from tycoonkit.widgets.base import Look
from tycoonkit.widgets.commands import Scene
from tycoonkit.widgets.setup import Option

DESKS: dict[str, type[Desk]] = {}


class Desk(ABC):
    """One seat's place at the table, in one position: the move being put together there.

    It turns gestures into moves, and the seat's view into a scene. The board makes a new desk
    whenever the position or the seat changes, so a desk never has to catch up.
    """

    module: ClassVar[ModuleType]
    look: ClassVar[Look]
    options: ClassVar[Sequence[Option]]
    bot_labels: ClassVar[Mapping[str, Text]]
    parts: ClassVar[Sequence[str]] = ("players", "table", "log")

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "module" in vars(cls):
            DESKS[cls.module.Game.kind] = cls

    def __init__(self, game: AnyGame, seat: int | None, active: bool) -> None:
        """`seat` is whose secrets may be shown. If `active`, the page decides the next move."""
        self.game = game
        self.seat = seat
        self.active = active

    @abstractmethod
    def scene(self) -> Scene:
        """What to draw. It may use `game.view(self.seat)` and public history, and no more."""

    @abstractmethod
    def standing(self, seat: int) -> Scene:
        """What a player's panel shows, besides the name and the score."""

    def receivers(self) -> Iterable[object]:
        """The objects whose `_do_` methods the page may call."""
        return (self,)

    def inherit(self, earlier: Desk) -> None:  # noqa: B027 (optional)
        """Keep what still holds from the desk before, such as the order of the hand."""

    @classmethod
    def needs_secrets(cls, game: AnyGame) -> bool:
        """Whether the next decision cannot be made in front of everyone."""
        return True

    @classmethod
    def pause(cls, game: AnyGame) -> float:
        """How long a bot dwells before the next decision, where 1 is an ordinary one."""
        return 1.0

    def closing_remarks(self) -> Iterable[Line]:
        """What the score sheet should add, such as how a tie was broken."""
        return ()
