"""A question as the whole class sees it: first asked, and then revealed."""

from __future__ import annotations

from copy import copy
from typing import TypedDict

from tycoonkit.core.text import counted, text
from tycoonkit.teach.assignment import Question
from tycoonkit.teach.attempt import BoardAttempt
from tycoonkit.teach.lesson import WordLesson, learners_seat, solved_game
from tycoonkit.widgets.assignments.revealing import SolutionScene, question_title, solution_scene
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.framework.commands import Words, as_words
from tycoonkit.widgets.teaching.exercise import Shown, in_words, shown_for
from tycoonkit.widgets.teaching.prose import Prose, prose
from tycoonkit.words.bundled import offensive_parts

MOST_MISTAKES = 4


class AnswerBar(TypedDict):
    label: Words
    count: int
    share: float  # of the class
    right: bool


class RevealScene(TypedDict):
    solution: SolutionScene
    barsTitle: Words
    bars: list[AnswerBar]


class QuestionScene(TypedDict):
    title: Words
    intro: Prose
    task: Prose
    choices: list[Words]
    shows: Shown
    parts: list[str]
    answered: Words
    share: float  # of the class that has answered
    reveal: RevealScene | None


class Projector:
    """It is made again at the reveal, when its table changes to the solved one."""

    def __init__(self, stack: AssignmentStack, question: Question) -> None:
        self._stack, self.question, self.revealed = stack, question, question.revealed
        lesson = self._lesson = stack.opened.lessons[question.item]
        game = solved_game(lesson) if self.revealed else copy(lesson.game)
        self.controller = stack.controller_class(
            game, learners_seat(lesson), False, stack.host, practice=True, sealed=not self.revealed
        )
        if lesson.prediction and lesson.solution and not self.revealed:
            self.controller.preview(BoardAttempt(lesson).predicted_move())

    def scene(self) -> QuestionScene:
        lesson, question = self._lesson, self.question
        choices = lesson.prediction.choices if lesson.prediction else ()
        answered = text("{answered} of {count} have answered", count=len(question.pupils))
        has_table = not (self.revealed and isinstance(lesson, WordLesson))
        return QuestionScene(
            title=question_title(self._stack.opened.results, question),
            intro=prose(lesson.intro),
            task=prose(lesson.task),
            choices=[as_words(choice) for choice in choices],
            shows=shown_for(lesson) if has_table else "nothing",
            parts=[name for name in lesson.parts if name not in ("receipt", "log")],
            answered=answered.fill(answered=len(question.answers)),
            share=self._share(len(question.answers)),
            reveal=self._reveal() if self.revealed else None,
        )

    def _reveal(self) -> RevealScene:
        """Nobody is named for a mistake, and a rude one is only counted."""
        question, controller = self.question, self._stack.controller_class
        solution, mistakes = solution_scene(controller, self._lesson), question.mistakes()
        right = len(question.answers) - sum(count for _, count in mistakes)
        innocent = offensive_parts(str(solution["answer"]))  # such as those in GRAPE or CLASS
        counts: list[tuple[Words, int]] = []
        others = []
        for tried, count in mistakes:
            label = in_words(controller, self._lesson, tried.answer)
            is_typed = isinstance(label, str) and not self._lesson.prediction
            if len(counts) == MOST_MISTAKES or (
                is_typed and offensive_parts(str(label)) - innocent
            ):
                others.append(count)
            else:
                counts.append((label, count))
        counts.append((counted("{n} other answer", "{n} other answers", len(others)), sum(others)))
        counts.append((text("No answer"), len(question.pupils) - len(question.answers)))
        wrong = [self._bar(label, count, right=False) for label, count in counts if count]
        return RevealScene(
            solution=solution,
            barsTitle=text("The class’s answers"),
            bars=[self._bar(text("Right"), right, right=True), *wrong],
        )

    def _bar(self, label: Words, count: int, *, right: bool) -> AnswerBar:
        return AnswerBar(label=label, count=count, share=self._share(count), right=right)

    def _share(self, count: int) -> float:
        return count / max(1, len(self.question.pupils))
