"""A lesson is data: a position, a sentence or two, and one thing to do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any

from tycoonkit.core.game import AnyGame, Game
from tycoonkit.core.records import record_of
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import Text, excerpt, text

Words = Text | str
Judge = Callable[[Any], Any]  # a function of the learner's `Attempt`


@dataclass(frozen=True)
class Need:
    """Something that a try must do. If it does not, `otherwise` says so and cites `rule`."""

    met: Judge
    rule: str
    otherwise: Words


@dataclass(frozen=True)
class Prediction:
    """The learner picks one of `choices`. Then the solution is played, and `answer` reads it."""

    choices: Sequence[object]
    answer: Judge


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """One position and one thing to do there. A puzzle is a lesson too.

    Its intro, task, moral, hints and needs may be written in Markdown. Making one raises
    `ValueError` if its solution cannot be played, or if it cites a rule that the game lacks.

    id: what progress is kept under.
    intro, task, moral: what is said before, what is asked, and what is said after.
    game: the position. It is copied, never played on.
    solution: the moves of a best answer. With a prediction, every move that reveals it, if any.
    needs: what a try must do, checked in order.
    worth: how good a try is. Three stars take as much as the solution is worth.
    until: when a try is complete. By default, after as many moves as the solution has.
    prediction: asks for a guess in place of a move.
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
    worth: Judge | None = None
    until: Judge | None = None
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
        if not isinstance(self.game, Game):
            raise TypeError(text("Give a game, not {given}.", given=excerpt(repr(self.game))))
        if self.game.over:
            raise ValueError(text("A lesson needs a game that is not over."))
        self.game.view(self.seat)  # refuses a seat that is not there
        _check_rules(self)
        solved_game(self)


@dataclass(frozen=True, kw_only=True)
class WordLesson(Lesson):
    """It asks for one `word` of a teacher's list, which its id and title do not give away."""

    word: str


@dataclass(frozen=True, kw_only=True)
class CheckedLesson(Lesson):
    """In place of `needs` and `worth`, `check` tells whether a try is right, and says why.

    `answer` is the solution in words.
    """

    check: Callable[[Any], tuple[bool, Words]]
    answer: Words


@dataclass(frozen=True)
class Chapter:
    """Lessons that belong together, in order.

    summary: a line under the title, in Markdown.
    entrance: says who should begin here.
    id: what `chapters` picks it by.
    """

    title: Words
    lessons: Sequence[Lesson]
    summary: Words = ""
    entrance: Words = ""
    id: str = ""


def learners_seat(lesson: Lesson) -> int:
    return (lesson.game.to_move or 0) if lesson.seat is None else lesson.seat


def solved_game(lesson: Lesson) -> AnyGame:
    """The lesson's game, once its solution and the rivals' replies have been played."""
    game, seat, replies = copy(lesson.game), learners_seat(lesson), list(lesson.replies)
    for move in lesson.solution:
        if not lesson.prediction and game.to_move != seat:
            _refuse(lesson, move, text("The learner’s turn is over, or has not begun."))
        _play(lesson, game, move)
        while replies and not lesson.prediction and game.to_move not in (seat, None):
            _play(lesson, game, replies.pop(0))
    return game


def _play(lesson: Lesson, game: AnyGame, move: object) -> None:
    try:
        game.play(move)
    except IllegalMove as refusal:
        _refuse(lesson, move, refusal.sentence)


def _refuse(lesson: Lesson, move: object, reason: Text) -> None:
    cause = text("In the lesson “{lesson}”, “{move}” cannot be played. {reason}", reason=reason)
    raise ValueError(cause.fill(lesson=excerpt(lesson.id), move=excerpt(move)))


def _check_rules(lesson: Lesson) -> None:
    known = record_of(lesson.game).rules
    for rule in (*lesson.rules, *(need.rule for need in lesson.needs if need.rule)):
        if rule not in known:
            cause = text(
                "The lesson “{lesson}” cites an unknown rule, “{rule}”. Choose from: {ids}."
            )
            cause = cause.fill(lesson=excerpt(lesson.id), rule=excerpt(rule))
            raise ValueError(cause.fill(ids=", ".join(known)))
