"""A question before and after its answer is revealed, for the projector and the phones alike."""

from __future__ import annotations

from typing import TypedDict

from tycoonkit.core.text import Text, text
from tycoonkit.teach import Lesson
from tycoonkit.teach.assignment import Question, Results
from tycoonkit.teach.attempt import BoardAttempt
from tycoonkit.teach.lesson import WordLesson
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.framework.commands import Words, as_words
from tycoonkit.widgets.teaching.exercise import in_words
from tycoonkit.widgets.teaching.prose import Prose, prose


class SolutionScene(TypedDict):
    answer: Words
    word: str  # to be said aloud, if the lesson is about one
    say: Words
    clue: Prose
    moral: Prose


def question_title(results: Results, question: Question) -> Text:
    """For the latest question. The lesson's own title may give the answer away."""
    count = len(results.heading.items)
    if results.asked.count(question.item) > 1:
        return text("Once more")
    number = len({*results.asked, question.item})
    return text("Question {number} of {count}", number=number, count=count)


def solution_scene(controller: type[BoardController], lesson: Lesson) -> SolutionScene:
    word = lesson.word if isinstance(lesson, WordLesson) else ""
    return SolutionScene(
        answer=word or _right_answer(controller, lesson),
        word=word,
        say=text("Say {word}", word=word),
        # A word's example is in its moral too, with the gap filled.
        clue=str(lesson.intro).partition("\n")[0] if word else prose(lesson.task),
        moral=prose(lesson.moral),
    )


def _right_answer(controller: type[BoardController], lesson: Lesson) -> Words:
    if lesson.prediction:
        attempt = BoardAttempt(lesson)
        attempt.guess(lesson.prediction.choices[0])
        return as_words(lesson.prediction.answer(attempt))
    engine = lesson.game.engine
    return in_words(controller, lesson, [str(engine.read(move)) for move in lesson.solution])
