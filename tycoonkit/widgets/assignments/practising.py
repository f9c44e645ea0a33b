"""A pupil's screens for homework: one question at a time, and then how it went."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from tycoonkit.core.text import Text, counted, text
from tycoonkit.teach.assignment import Pupil, Try
from tycoonkit.teach.attempt import Verdict
from tycoonkit.teach.handing_in import HandIn
from tycoonkit.teach.homework import missed_items, right_first_time, still_to_do
from tycoonkit.teach.lesson import WordLesson
from tycoonkit.widgets.assignments.answering import Outcome
from tycoonkit.widgets.assignments.revealing import SolutionScene, solution_scene
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.teaching.exercise import Exercise, VerdictScene
from tycoonkit.widgets.teaching.prose import prose


class Practising(Exercise):
    """One try at a question. If it is wrong, or the answer is shown, the question comes back.

    turn: how many tries the pupil had made before this one.
    is_left: the pupil has read the verdict, and wants the next question.
    """

    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        sync = self._sync = stack.opened
        assert sync.pupil
        self._pupil = sync.pupil
        self.turn, self.is_left = len(self._pupil.tries), False
        self._item = still_to_do(len(sync.heading.items), self._pupil.tries)[0]
        self._stored: Try | None = None
        lesson = sync.lessons[self._item]
        is_word = isinstance(lesson, WordLesson)
        if is_word and self._item in missed_items(self._pupil.tries):
            lesson = replace(lesson, title=text("Once more"))
        super().__init__(
            stack,
            replace(lesson, id=f"turn-{self.turn}"),
            place=self._progress(),
            tools=[] if sync.visit.store.shares else [button(text("Hand in"), "hand_in")],
            onward=button(text("Next"), "next", style="primary"),
            tried=self._store,
            hinted=self._note_hint,
            sealed=is_word,
        )

    def _progress(self) -> Text:
        progress = text("{name}: {done} of {count}", name=self._pupil.name)
        return progress.fill(done=len(self._pupil.solved), count=len(self._sync.heading.items))

    def _store(self, tried: Try) -> None:
        if not self._stored:
            record = {"do": "try", "item": self._item, **tried._asdict()}
            self._sync.add_new(record)
            self._stored, self._place = tried, self._progress()

    def _note_hint(self) -> None:
        if self._hints_given < len(self.lesson.hints):
            self._sync.add_new({"do": "hint", "item": self._item})

    def _show_solution(self) -> None:
        self._store(Try(stars=0))  # now, so that a reload does not undo it
        super()._show_solution()

    def _do_next(self) -> None:
        self.is_left = bool(self._stored)
        self.stack.show_due()

    def _do_retry(self) -> None:
        if not self._attempt.verdict:
            super()._do_retry()

    def _do_hand_in(self) -> None:
        self.stack.push(Finished(self.stack))

    def _verdict(self, verdict: Verdict) -> VerdictScene:
        lesson = self.lesson
        is_word, is_done = isinstance(lesson, WordLesson), self._item in self._pupil.solved
        usual = super()._verdict(verdict)
        return VerdictScene(
            stars=usual["stars"] if is_done else None,
            title=None if is_done else text("This one will come back"),
            text=usual["text"],
            rule=None if is_word else usual["rule"],
            moral=prose(lesson.moral) if is_word else usual["moral"],
            actions=[self._onward],
        )


class HandingInScene(TypedDict):
    title: Words
    help: Words
    result: str
    copy: Words
    copied: Words
    save: Button
    another: Words
    startAgain: Button


class FinishedScene(TypedDict):
    place: Words
    tools: list[Button]
    outcome: Outcome
    handingIn: HandingInScene | None
    solutionsTitle: Words | None
    solutions: list[SolutionScene]


class Finished(Screen):
    """On a static site it has the result to hand in, which a pupil may also ask for half way."""

    name = "finished"
    stack: AssignmentStack

    def __init__(self, stack: AssignmentStack) -> None:
        super().__init__(stack)
        self._sync = stack.opened
        assert self._sync.pupil
        self._pupil: Pupil = self._sync.pupil
        self._count = len(self._sync.heading.items)

    def _do_save_result(self) -> None:
        name = f"{self._sync.code} {self._pupil.name}.txt"
        self.stack.host.download(name, self._result().encode("utf-8-sig"))

    def _do_start_again(self) -> None:
        """For the next pupil at a shared computer. Only a browser's own copy can be removed."""
        sync = self._sync
        if not sync.visit.store.shares:
            sync.visit.store.journals.remove(sync.code, sync.journal.host)
            self.stack.open_copy(sync.code, sync.heading)

    def scene(self) -> FinishedScene:
        sync, controller = self._sync, self.stack.controller_class
        is_half_way = len(self.stack.screens) > 1
        missed = [] if is_half_way else missed_items(self._pupil.tries)
        return FinishedScene(
            place=self._pupil.name,
            tools=[button(text("Carry on"), "back")] if is_half_way else [],
            outcome=self._outcome(),
            handingIn=None if sync.visit.store.shares else self._handing_in(),
            solutionsTitle=text("To practise") if missed else None,
            solutions=[solution_scene(controller, sync.lessons[item]) for item in missed],
        )

    def _outcome(self) -> Outcome:
        left = self._count - len(self._pupil.solved)
        if left and self._sync.results.ended:
            title = text("This homework is closed.")
        else:
            title = counted("{n} to go", "{n} to go", left) if left else text("All done!")
        lines = [self._tally()]
        if self._sync.visit.store.shares:
            lines.append(text("Your teacher can see your answers."))
        return Outcome(tone="waiting" if left else "right", title=title, lines=list(lines))

    def _tally(self) -> Text:
        return text(
            "{done} of {count} done, {first} right first time.",
            done=len(self._pupil.solved),
            count=self._count,
            first=right_first_time(self._pupil.tries),
        )

    def _handing_in(self) -> HandingInScene:
        return HandingInScene(
            title=text("Hand in your result"),
            help=text(
                "Your teacher has not seen it yet. Copy all of this text and send it by LINE or "
                "mail, or save it and send the file."
            ),
            result=self._result(),
            copy=text("Copy the result"),
            copied=text("Copied"),
            save=button(text("Save it as a file"), "save_result"),
            another=text("Is somebody else using this browser next?"),
            startAgain=button(text("Erase my answers here, and start again"), "start_again"),
        )

    def _result(self) -> str:
        sync, pupil = self._sync, self._pupil
        # The time tells apart the pupils who take turns at one browser.
        browser = f"{sync.visit.device[:4]}{round(sync.journal.opened_at * 1000) % 16**6:x}"
        hand_in = HandIn(sync.code, browser, pupil.name, pupil.tries, pupil.hints)
        line = text("{name}, {label}: {tally}", name=pupil.name, label=sync.label)
        return f"{line.fill(tally=self._tally())}\n{hand_in.written()}"
