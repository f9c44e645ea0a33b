"""What a player is in the middle of, such as picking cards, in any game."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from tycoonkit.core.game import AnyState, MoveT

ViewT = TypeVar("ViewT", bound=AnyState)


class BoardTask(Generic[ViewT, MoveT]):
    """Each subclass answers the gestures that mean something to it."""

    def __init__(self, view: ViewT, names: Sequence[str]) -> None:
        self.view, self.names = view, names
        self.name = "" if view.to_move is None else names[view.to_move]
        self.marked: list[str] = []  # the ids of what has been picked, in order

    def tap(self, card: str) -> None: ...

    def clear(self) -> None:
        self.marked = []

    def suggest(self, move: MoveT) -> None:
        """Set out a hinted move, ready to confirm."""

    def move(self) -> MoveT | None:
        """The move that confirming would make."""
        return None

    def toggle(self, card: str, most: int = 1) -> None:
        """Mark or unmark. Past `most`, the oldest mark gives way."""
        if card in self.marked:
            self.marked.remove(card)
        else:
            self.marked = [*self.marked, card][-most:]
