"""One page's copy of an assignment, kept in step with its journal."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from tycoonkit.core.text import Text, text
from tycoonkit.tables.journals import Journal, JournalGone
from tycoonkit.teach import Lesson
from tycoonkit.teach.assignment import HOST, TEACHER, Heading, Pupil, Results
from tycoonkit.teach.recipes import Recipe
from tycoonkit.widgets.framework.countdown import CountdownScene, countdown
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.multiplayer.polling import Poller
from tycoonkit.widgets.multiplayer.visit import Visit

POLL_SECONDS = 0.1
GRACE_SECONDS = 1  # for an answer that is on its way as the timer ends


def label_of(heading: Heading, code: str) -> Text:
    label = text("Quiz {code}") if heading.pace == TEACHER else text("Homework {code}")
    return label.fill(code=code)


class AssignmentSync:
    """`make_lessons` is called when the lessons are first wanted."""

    def __init__(
        self, visit: Visit, journal: Journal, make_lessons: Callable[[Recipe], Sequence[Lesson]]
    ) -> None:
        self.visit, self.journal, self.code = visit, journal, journal.code
        self._journals, self._make_lessons = visit.store.journals, make_lessons
        self.heading = Heading.decode(self._journals.heading(self.code))
        self.results = Results(self.heading)
        self.label = label_of(self.heading, self.code)
        self.entries_read = 0
        self._clock_ahead = round(time.time() - visit.store.now(), 1)  # of the store's
        self.catch_up()

    @cached_property
    def lessons(self) -> Sequence[Lesson]:
        return self._make_lessons(self.heading.recipe)

    @property
    def is_host(self) -> bool:
        return self.visit.device == self.journal.host

    @property
    def pupil(self) -> Pupil | None:
        """Who is at this device."""
        return self.results.pupil_at(self.visit.device)

    def catch_up(self) -> None:
        """Any page reveals a question whose time is up, since the teacher's may be closed."""
        self._read()
        if self._is_overdue():
            self.reveal()

    def add(self, key: str, record: Mapping[str, Any]) -> None:
        """Store an entry, unless this device has stored one with this key."""
        self.catch_up()
        self._journals.append(self.code, HOST if self.is_host else self.visit.device, key, record)
        self._read()

    def add_new(self, record: Mapping[str, Any]) -> None:
        """Store an entry that may be given again later."""
        self.catch_up()
        self.add(f"{record['do']}-after-{self.entries_read}", record)

    def seconds_left(self) -> float | None:
        question = self.results.open_question
        return question.ends_at - self.visit.store.now() if question and question.ends_at else None

    def countdown(self) -> CountdownScene | None:
        question = self.results.open_question
        if not (question and question.ends_at):
            return None
        return countdown(question.seconds, question.ends_at + self._clock_ahead)

    def reveal(self) -> None:
        if question := self.results.open_question:
            record = {"do": "reveal", "question": question.number}
            self._journals.append(self.code, HOST, f"reveal-{question.number}", record)
            self._read()

    def follow(self, host: Host, changed: Callable[[], None]) -> Poller:
        """A pupil's page is not woken by the other pupils' entries."""
        devices = () if self.is_host else (HOST, self.visit.device)

        def revisions() -> Hashable:
            return self._journals.last(self.code, devices), self._is_overdue()

        def catch_up() -> None:
            if not self._journals.find(self.code):
                raise JournalGone
            self.catch_up()
            changed()

        return Poller(host, revisions, catch_up, POLL_SECONDS)

    def _read(self) -> None:
        for entry in self._journals.entries(self.code, self.entries_read):
            self.results.add(entry)
            self.entries_read = entry.number

    def _is_overdue(self) -> bool:
        left = self.seconds_left()
        return left is not None and left < -GRACE_SECONDS
