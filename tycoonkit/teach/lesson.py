"""A lesson is data: a position, a sentence or two, and one thing to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import Text, text

if TYPE_CHECKING:
    from tycoonkit.teach.attempt import Attempt

Words = Text | str


@dataclass(frozen=True)
class Need:
    """Something that a try must do. If it does not, `otherwise` says so and cites `rule`."""

    met: Callable[[Attempt], object]
    rule: str
    otherwise: Words


@dataclass(frozen=True)
class Prediction:
    """The learner picks one of `choices`. Then the solution is played, and `answer` reads it."""

    choices: Sequence[object]
    answer: Callable[[Attempt], object]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One position and one thing to do there. A puzzle is a lesson too.

    id: what progress is kept under.
    intro, task, moral: what is said before, what is asked, and what is said after.
    game: the position. It is copied, never played on.
    solution: the moves of a best answer. With a prediction, every move that reveals it, if any.
    needs: what a try must do, checked in order.
    worth: how good a try is. Three stars take as much as the solution is worth.
    until: when a try is complete. By default, after as many moves as the solution has.
    replies: the rivals' moves, played as they fall due.
    hints: given one at a time, before the solution is shown.
    rules: the ids of the rules that it teaches.
    parts: the pieces of the board to show beside the table.
    seat: the learner's seat, if that is not the seat to move.
    """

    id: str
    title: Words
    task: Words
    game: AnyGame
    solution: Sequence[object]
    intro: Words = ""
    moral: Words = ""
    needs: Sequence[Need] = ()
    worth: Callable[[Attempt], int] | None = None
    until: Callable[[Attempt], object] | None = None
    prediction: Prediction | None = None
    replies: Sequence[object] = ()
    hints: Sequence[Words] = ()
    rules: Sequence[str] = ()
    parts: Sequence[str] = ("receipt",)
    seat: int | None = None

    def __post_init__(self) -> None:
        for name in ("solution", "replies", "hints", "rules", "parts"):
            if isinstance(getattr(self, name), str):
                raise TypeError(text("Give a lesson’s {name} as a list.", name=name))
        if self.game.over:
            raise ValueError(text("A lesson needs a game that is not over."))


@dataclass(frozen=True)
class Chapter:
    """Lessons that belong together, in order.

    entrance: says who should begin here.
    """

    title: Words
    lessons: Sequence[Lesson]
    summary: Words = ""
    entrance: Words = ""
