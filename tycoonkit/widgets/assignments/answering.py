"""A pupil's screens when the teacher sets the pace: a question, and the time between questions."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, TypedDict

from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach.assignment import Pupil, Question, Try
from tycoonkit.teach.attempt import BoardAttempt
from tycoonkit.teach.lesson import WordLesson
from tycoonkit.widgets.assignments.revealing import SolutionScene, question_title, solution_scene
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.framework.countdown import CountdownScene
from tycoonkit.widgets.scores.podium import place_of
from tycoonkit.widgets.teaching.exercise import Exercise, in_words
from tycoonkit.widgets.teaching.prose import Prose, prose

EARLY_SECONDS = 0.1  # a timer may go off a little before its time


class Answering(Exercise):
    """One try, with no help. Once that is stored, `Waiting` takes over, so no verdict is shown."""

    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        sync = self._sync = stack.opened
        assert sync.pupil
        assert sync.results.open_question
        self._name = sync.pupil.name
        question = self._question = sync.results.open_question
        disguised = replace(
            sync.lessons[question.item],
            id=f"question-{question.number}",
            title=question_title(sync.results, question),
            hints=(),
            rules=(),
        )
        super().__init__(
            stack,
            disguised,
            place=self._name,
            tools=[],
            onward=button("", "dismiss"),
            tried=self._store,
            sealed=True,
        )

    def resume(self) -> None:
        if (left := self._sync.seconds_left()) is not None:
            self.stack.host.later(max(0, left), self._answer_as_time_ends)

    def _answer_as_time_ends(self) -> None:
        """A word of the right length counts, though the pupil was too late to confirm it."""
        lesson, controller = self.lesson, self._controller
        move, left = controller.chosen_move(), self._sync.seconds_left()
        is_due = left is not None and left < EARLY_SECONDS
        if not (is_due and move and isinstance(lesson, WordLesson)):
            return
        if len(str(controller.describe(lesson.game, move))) == len(lesson.word):
            controller.play(move)

    def _store(self, tried: Try) -> None:
        number, item = self._question.number, self._question.item
        record = {"do": "try", "question": number, "item": item, **tried._asdict()}
        # With the name, since a device whose name was removed may answer again under another.
        self._sync.add(f"try-{number}-{self._name}", record)
        self.stack.show_due()

    def _do_hint(self) -> None:
        """There are none in a quiz."""

    def _help(self) -> list[Button]:
        return []

    def _countdown(self) -> CountdownScene | None:
        return self._sync.countdown()


class Outcome(TypedDict):
    tone: Literal["right", "wrong", "waiting", "over"]
    title: Words
    lines: list[Prose]


class WaitingScene(TypedDict):
    place: Words
    tools: list[Button]
    countdown: CountdownScene | None
    outcome: Outcome
    standing: Words | None
    solutionsTitle: Words | None
    solutions: list[SolutionScene]


class Waiting(Screen):
    """Before the first question, after answering, at each reveal, and at the end."""

    name = "waiting"
    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._sync = stack.opened
        self._lessons = self._sync.lessons  # made now, so that the first question need not wait

    def scene(self) -> WaitingScene:
        sync, results = self._sync, self._sync.results
        pupil, question = sync.pupil, results.question
        assert pupil
        shown = []
        if results.ended:
            shown = self._missed(pupil)
        elif question and question.revealed:
            shown = [question.item]
        controller = self.stack.controller_class
        return WaitingScene(
            place=pupil.name,
            tools=[],
            countdown=sync.countdown(),
            outcome=self._outcome(pupil, question),
            standing=self._standing(pupil) if question and question.revealed else None,
            solutionsTitle=text("To practise") if results.ended and shown else None,
            solutions=[solution_scene(controller, self._lessons[item]) for item in shown],
        )

    def _missed(self, pupil: Pupil) -> list[int]:
        chances = self._sync.results.chances_of(pupil)
        return list(dict.fromkeys(item for item, tried in chances if not (tried and tried.stars)))

    def _outcome(self, pupil: Pupil, question: Question | None) -> Outcome:
        if self._sync.results.ended:
            return self._ending(pupil)
        if not question or pupil not in question.pupils:
            welcome = text("You are in, {name}.", name=pupil.name)
            lines: list[Prose] = [text("The next question will appear here.")]
            return Outcome(tone="waiting", title=welcome, lines=lines)
        if not (answer := question.answers.get(pupil)):
            return Outcome(tone="wrong", title=text("No answer in time"), lines=[])
        lesson = self._lessons[question.item]
        if not question.revealed:
            # Not what was given: for some moves, that names their points.
            lines = [text("Wait for the others.")]
            return Outcome(tone="waiting", title=text("Your answer is in"), lines=lines)
        given = in_words(self.stack.controller_class, lesson, answer.tried.answer)
        lines = [text("You answered: {given}", given=given)]
        if not (lesson.prediction or isinstance(lesson, WordLesson)):
            attempt = BoardAttempt(lesson)
            attempt.repeat(answer.tried.answer)
            lines += [prose(attempt.verdict.sentence)] if attempt.verdict else []
        if not answer.tried.stars:
            return Outcome(tone="wrong", title=text("Not this time"), lines=lines)
        title = text("Right! +{points}", points=answer.points)
        return Outcome(tone="right", title=title, lines=lines + self._streak(pupil))

    def _streak(self, pupil: Pupil) -> list[Prose]:
        count = 0
        for _, tried in self._sync.results.chances_of(pupil):
            count = count + 1 if tried and tried.stars else 0
        return [text("{n} in a row!", n=count)] if count > 1 else []

    def _ending(self, pupil: Pupil) -> Outcome:
        asked = len({item for item, _ in self._sync.results.chances_of(pupil)})
        tally = text("You got {right} of {asked} right.", right=len(pupil.solved), asked=asked)
        return Outcome(tone="over", title=text("This quiz is over."), lines=[tally])

    def _standing(self, pupil: Pupil) -> Text | None:
        if not pupil.score:
            return None
        scores = [it.score for it in self._sync.results.pupils.values()]
        standing = counted(
            "{n} point: place {place} of {count}",
            "{n} points: place {place} of {count}",
            pupil.score,
        )
        return standing.fill(place=place_of(pupil.score, scores), count=len(scores))
