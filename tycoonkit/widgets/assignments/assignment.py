"""Lessons that a whole class does under their names."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

import traitlets

from tycoonkit.core.simple import SimpleGame
from tycoonkit.tables.codes import read_code
from tycoonkit.teach import Chapter, recipes
from tycoonkit.teach.assignment import PUPIL, Pupil
from tycoonkit.teach.marks import Mark
from tycoonkit.teach.syllabus import Syllabus
from tycoonkit.widgets.assignments.answering import Answering, Waiting
from tycoonkit.widgets.assignments.following import Following
from tycoonkit.widgets.assignments.hosting import Hosting
from tycoonkit.widgets.assignments.joining import Joining
from tycoonkit.widgets.assignments.practising import Finished, Practising
from tycoonkit.widgets.assignments.setting import Setting
from tycoonkit.widgets.assignments.site_links import heading_in
from tycoonkit.widgets.assignments.stack import AssignmentStack
from tycoonkit.widgets.assignments.sync import AssignmentSync
from tycoonkit.widgets.board.controller import BoardController
from tycoonkit.widgets.board.screen_widget import Layout, ScreenWidget
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.multiplayer.stored_board import StoredScene
from tycoonkit.widgets.multiplayer.visit import Visit, Visited


class _Stack(AssignmentStack):
    def first_screen(self) -> Screen:
        return Setting(self)

    def screen_for(self, sync: AssignmentSync) -> tuple[type[Screen], int]:
        pupil, question = sync.pupil, sync.results.open_question
        is_homework = sync.heading.pace == PUPIL
        if sync.is_host:
            return Following if is_homework else Hosting, 0
        if not pupil:
            return Joining, 0
        if is_homework:
            return self._homework_screen(sync, pupil)
        if question and pupil not in question.answers:
            return Answering, question.number
        return Waiting, 0

    def _homework_screen(self, sync: AssignmentSync, pupil: Pupil) -> tuple[type[Screen], int]:
        shown = self.screens[0]
        if sync.results.ended:
            return Finished, 0
        if isinstance(shown, Practising) and not shown.is_left:  # its verdict is being read
            return Practising, shown.turn
        if len(pupil.solved) < len(sync.heading.items):
            return Practising, len(pupil.tries)
        return Finished, 0


class Assignment(Visited, ScreenWidget):
    """Lessons or puzzles that a class does under their names, as a quiz or as homework.

    In a quiz the teacher sets the pace, on a projector. For homework, each pupil sets their own.

    chapters: your own, offered before the game's. Pupils then open this same notebook.
    words: a trait with a word list to offer, such as a `WordListInput`'s value.
    page: the address of a notebook with an `Assignment`, for pupils. By default, this one.
    marks: a read-only trait, with the marks of the assignment that its teacher has open.
    arguments: a trait with the other keywords. With no `words`, their `targets=` are offered.
    """

    words: Any = traitlets.Any(None, allow_none=True)
    marks: Any = traitlets.Tuple(read_only=True)

    _stack: _Stack

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        chapters: Chapter | Sequence[Chapter] | None = None,
        *,
        words: object = None,
        page: str | None = None,
        language: str | None = None,
        layout: Layout = None,
        **arguments: Any,
    ) -> None:
        traits = {"language": language, "arguments": arguments, "words": words}
        super().__init__(game, None, layout, _code_word=query_name("assignment"), **traits)
        stack = self._stack
        if chapters is not None:
            listed = [chapters] if isinstance(chapters, Chapter) else chapters
            stack.chapters = Syllabus(game, listed).chapters
        stack.coach.listed_words(words, arguments)  # a wrong list fails here
        stack.word, stack.pupils_page = self._code_word, page
        stack.is_awaiting_page = bool(stack.word)
        stack.on_change = self._take_marks
        stack.start_over()
        self.observe(self._follow_words, ["words", "arguments"])

    def _new_stack(self, controller_class: type[BoardController]) -> _Stack:
        return _Stack(self._host, controller_class, self._outage)

    def _follow_words(self, _: object) -> None:
        """An assignment that is open keeps its own."""
        if not self._stack.sync:
            with self._host.changing():
                self._stack.start_over()

    def _take_marks(self) -> None:
        sync = self._stack.sync
        marks: tuple[Mark, ...] = ()
        if sync and sync.is_host:
            meanings = recipes.meanings(sync.heading.recipe)
            for each in filter(None, (self._stack.quiz, sync)):
                marks += each.results.marks(str(each.label), meanings)
        self.set_trait("marks", marks)

    def _on_arrival(self, visit: Visit | None) -> None:
        self._stack.visit, self._stack.is_awaiting_page = visit, False
        self._open_address()

    def _open_address(self) -> None:
        stack = self._stack
        if stack.visit and not stack.has_opened and (asked := stack.visit.asked(stack.word)):
            code, store = read_code(asked) or "", stack.visit.store
            if store.shares or not code or store.journals.find(code):
                stack.open(code)
            else:
                stack.open_copy(code, heading_in(self._host.browser.address))

    def _recover(self) -> None:
        super()._recover()
        self._open_address()

    def _draw(self) -> Mapping[str, object]:
        stack = self._stack
        code = stack.sync.code if stack.sync else ""
        awaited = stack.word if stack.is_awaiting_page else ""
        return {**super()._draw(), **StoredScene(code=code, awaited=awaited)}
