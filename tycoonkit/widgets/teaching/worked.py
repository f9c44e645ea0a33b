"""Plays a rule's example on the engine, for any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from typing import Generic, TypeVar

from tycoonkit.core.game import AnyGame
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.teach.example import ANY, UNDO, Example
from tycoonkit.widgets.framework.examples import (
    ExampleLine,
    ExamplePicture,
    ExampleStep,
    RuleExample,
    example,
    refused,
    step,
    told,
)

GameT = TypeVar("GameT", bound=AnyGame)
MoveT = TypeVar("MoveT")


class ExampleRunner(ABC, Generic[GameT, MoveT]):
    """Each move becomes a step, with what the engine said of it. A subclass draws the pictures."""

    def __init__(self, rule: str, case: Example[GameT]) -> None:
        self.rule, self.case, self.game = rule, case, case.start()

    def run(self) -> RuleExample:
        return example(self.case.story, [*self.opening(), *self._moves(), *self.closing()])

    @abstractmethod
    def opening(self) -> Iterable[ExampleStep]:
        """The position before the first move."""

    @abstractmethod
    def closing(self) -> Iterable[ExampleStep]:
        """The position after the last move, if there is more to say of it."""

    @abstractmethod
    def refused_pictures(self, move: MoveT, refusal: IllegalMove) -> Sequence[ExamplePicture]: ...

    @abstractmethod
    def played_pictures(self, move: MoveT, before: GameT) -> Sequence[ExamplePicture]: ...

    def played_lines(self, before: GameT) -> list[ExampleLine]:
        """What the log has gained since `before`, and then what the example reads off the game."""
        return [*map(told, self.game.log[len(before.log) :]), *self.readings()]

    def readings(self) -> list[ExampleLine]:
        return [told(Line(self.rule, fact)) for fact in self.case.reads(self.game)]

    def _moves(self) -> Iterator[ExampleStep]:
        game = self.game
        for notation in self.case.moves:
            if notation == UNDO:
                game.undo()
            elif notation == ANY:
                yield self._tried(next(it for it in game.legal_moves() if str(it) != "pass"))
            else:
                yield self._tried(game.engine.read(notation))

    def _tried(self, move: MoveT) -> ExampleStep:
        before = copy(self.game)
        try:
            self.game.play(move)
        except IllegalMove as refusal:
            return step(self.refused_pictures(move, refusal), [refused(refusal)])
        return step(self.played_pictures(move, before), self.played_lines(before))
