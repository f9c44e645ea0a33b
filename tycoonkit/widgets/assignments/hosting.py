"""The teacher's screen for a quiz, which is what the projector shows."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any, TypedDict

from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach import recipes
from tycoonkit.teach.assignment import EXTRA_SECONDS, PUPIL, Pupil
from tycoonkit.widgets.assignments.projector import Projector, QuestionScene
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.assignments.teachers_screen import ABOUT_NAMES, TeachersScreen, removal
from tycoonkit.widgets.board.frame import PlayerPanel, players
from tycoonkit.widgets.board.log import LogLine
from tycoonkit.widgets.framework.commands import Button, Command, Words, button
from tycoonkit.widgets.framework.countdown import CountdownScene
from tycoonkit.widgets.multiplayer.lobby_scene import Invitation
from tycoonkit.widgets.scores.podium import PodiumScene, podium

MOST_REPEATED = 5  # missed questions, asked again after the end


class PupilLine(TypedDict):
    name: str
    done: bool
    remove: Button


class Claim(TypedDict):
    text: Words
    actions: list[Button]


class HostingScene(TypedDict):
    place: Words
    tools: list[Button]
    invitation: Invitation
    pupilsTitle: Words
    pupilsHelp: Words
    pupils: list[PupilLine]
    claims: list[Claim]
    question: QuestionScene | None
    countdown: CountdownScene | None
    podium: PodiumScene | None
    ending: Words | None
    actions: list[Button]
    enter: Command | None
    players: list[PlayerPanel]
    log: list[LogLine]
    position: Any


class Hosting(TeachersScreen):
    """Commands name the question that they were meant for, so that a second tap does nothing."""

    name = "hosting"

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._projector: Projector | None = None
        if not self._results.ended:
            stack.expect_pupils()

    def receivers(self) -> Iterable[object]:
        table = self._projector.controller.receivers() if self._projector else ()
        return (*super().receivers(), *table)

    def resume(self) -> None:
        waited_for = self._results.open_question
        if waited_for and waited_for.answers and len(waited_for.answers) == len(waited_for.pupils):
            self._sync.reveal()
        question, shown = self._results.question, self._projector
        if not question or self._results.ended:
            self._projector = None
        elif not shown or (shown.question, shown.revealed) != (question, question.revealed):
            self._projector = Projector(self.stack, question)

    def _do_ask(self, question: int) -> None:
        sync, results = self._sync, self._results
        sync.catch_up()
        is_next = question == len(results.questions) + 1 and not results.open_question
        if is_next and (to_ask := self._to_ask()) and sync.lessons:  # which may fail to be made
            sync.add(f"ask-{question}", {"do": "ask", "item": to_ask[0]})
        self.stack.show_due()

    def _do_reveal_answer(self, question: int) -> None:
        self._sync.catch_up()
        if question == len(self._results.questions):
            self._sync.reveal()
        self.stack.show_due()

    def _do_extend(self) -> None:
        self._add({"do": "extend"})

    def _do_set_homework(self) -> None:
        sync = self._sync
        homework = replace(sync.heading, pace=PUPIL, seconds=0, quiz=sync.code)
        self.stack.assign(homework, sync.journal.page)

    def _do_admit(self, name: str, allowed: bool) -> None:
        self._add({"do": "admit", "name": name, "allowed": allowed})

    def _to_ask(self) -> list[int]:
        """The items that have not been asked. After those, the hardest, once each."""
        heading, asked = self._results.heading, self._results.asked
        items = list(range(len(heading.items)))
        if recipes.meanings(heading.recipe):  # or the textbook's order would tell the words
            Random(self._sync.code).shuffle(items)
        if unasked := [item for item in items if item not in asked]:
            return unasked
        missed = [item for item in self._results.missed() if asked.count(item) == 1]
        return missed[: MOST_REPEATED - (len(asked) - len(items))]

    def scene(self) -> HostingScene:
        sync, results, projector = self._sync, self._results, self._projector
        question = projector.scene() if projector else None
        has_table = question and question["shows"] != "nothing"
        table = projector.controller if projector and has_table else None
        actions = self._actions()
        return HostingScene(
            place=self._place(),
            tools=self._tools(),
            invitation=self._invitation(),
            pupilsTitle=counted("{n} pupil", "{n} pupils", len(results.pupils)),
            pupilsHelp=ABOUT_NAMES,
            pupils=[self._line(pupil) for pupil in results.pupils.values()],
            claims=[_claim(pupil) for pupil in dict.fromkeys(results.waiting.values())],
            question=question,
            countdown=sync.countdown(),
            podium=self._podium(),
            ending=self._ending(),
            actions=actions,
            enter=actions[0]["command"] if question else None,
            players=players(table, {}) if table else [],
            log=[],
            position=table.scene() if table else None,
        )

    def _tools(self) -> list[Button]:
        if self._projector:
            return [button(text("End the quiz"), "end")]
        return [button(text("All assignments"), "set_up")]

    def _actions(self) -> list[Button]:
        """The first is what the Enter key does."""
        results, number = self._results, len(self._results.questions)
        if question := results.open_question:
            label = text("Show the answer")
            reveal = button(label, "reveal_answer", question=number, style="primary")
            more = button(text("{n} more seconds", n=EXTRA_SECONDS), "extend")
            return [reveal, more] if question.seconds else [reveal]
        to_ask, count = self._to_ask(), len(results.heading.items)
        ask = partial(button, do="ask", question=number + 1)
        again = ask(counted("Ask the hardest again", "Ask the {n} hardest again", len(to_ask)))
        end = button(text("Show the podium"), "end", style="primary")
        homework = button(text("Set it as homework"), "set_homework", style="primary")
        if results.ended and len(results.asked) < count:
            return [homework, ask(text("Carry on with the quiz"))]
        if results.ended:
            return [homework, again] if to_ask else [homework]
        if not number:
            return [ask(text("Start the quiz"), style="primary", on=bool(results.pupils))]
        if not to_ask:
            return [end]
        if len(results.asked) == count:
            return [end, again]
        return [ask(text("Next question"), style="primary")]

    def _line(self, pupil: Pupil) -> PupilLine:
        question = self._results.open_question
        return PupilLine(
            name=pupil.name,
            done=bool(question and pupil in question.answers),
            remove=removal(pupil),
        )

    def _podium(self) -> PodiumScene | None:
        results = self._results
        scores = [(it.name, it.score) for it in results.pupils.values() if it.score]
        if results.open_question or not scores:
            return None
        return podium(text("The winners") if results.ended else text("In the lead"), scores)

    def _ending(self) -> Text | None:
        results = self._results
        if not results.ended:
            return None
        tries = [tried for pupil in results.pupils.values() for _, tried in pupil.tries]
        right = sum(tried.stars > 0 for tried in tries)
        return text(
            "The class got {right} of its {count} answers right.", right=right, count=len(tries)
        )


def _claim(pupil: Pupil) -> Claim:
    return Claim(
        text=text("Somebody says that they are {name}, on another device.", name=pupil.name),
        actions=[
            button(text("Let them carry on"), "admit", name=pupil.name, allowed=True),
            button(text("Refuse"), "admit", name=pupil.name, allowed=False),
        ],
    )
