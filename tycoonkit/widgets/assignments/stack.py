"""What the screens of an assignment share, and which of them is due."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from tycoonkit.core.files import bad_field
from tycoonkit.core.pupils import expect_pupils
from tycoonkit.core.text import text
from tycoonkit.teach import Chapter, Lesson, recipes
from tycoonkit.teach.assignment import Heading
from tycoonkit.teach.own_recipes import is_own, own_lessons
from tycoonkit.widgets.assignments.sync import AssignmentSync
from tycoonkit.widgets.board.controller import BoardController, game_title
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Refused
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.multiplayer.outage import Outage
from tycoonkit.widgets.multiplayer.polling import Poller
from tycoonkit.widgets.multiplayer.visit import Visit

PUPILS = "pupils"  # the setting that remembers how many the teacher has
CLASS_SIZES, USUAL_CLASS_SIZE = ("10", "15", "20", "25", "30", "35", "40", "45"), "30"


class AssignmentStack(ScreenStack, ABC):
    """`word` is the word in the page's address that holds the assignment's code."""

    word = ""
    pupils_page: str | None = None  # by default, this page
    chapters: Sequence[Chapter] = ()  # the notebook's own
    visit: Visit | None = None
    sync: AssignmentSync | None = None  # of the assignment that is open
    quiz: AssignmentSync | None = None  # for its teacher, the quiz that this homework follows
    is_awaiting_page = False
    has_opened = False  # any assignment

    def __init__(self, host: Host, controller_class: type[BoardController], outage: Outage) -> None:
        super().__init__(host, controller_class)
        self.outage = outage
        self._poller: Poller | None = None
        self._due: tuple[type[Screen], int] | None = None

    @abstractmethod
    def first_screen(self) -> Screen:
        """For when no assignment is open."""

    @abstractmethod
    def screen_for(self, sync: AssignmentSync) -> tuple[type[Screen], int]:
        """The class of the screen that is due, and a number that changes when a new one is."""

    @property
    def opened(self) -> AssignmentSync:
        assert self.sync
        return self.sync

    @property
    def class_size(self) -> str:
        chosen = self.settings[PUPILS]
        return chosen if chosen in CLASS_SIZES else USUAL_CLASS_SIZE

    def expect_pupils(self) -> None:
        expect_pupils(self.opened.journal.page, int(self.class_size))

    def lessons_of(self, recipe: recipes.Recipe) -> Sequence[Lesson]:
        if is_own(recipe):
            return own_lessons(recipe, self.chapters)
        return recipes.lessons_of(self.module, recipe)

    def start_over(self) -> None:
        self._stop_following()
        self.replace(self.first_screen())

    def assign(self, heading: Heading, page: str) -> None:
        """Set a new assignment, which pupils do on this page."""
        assert self.visit
        code = self.visit.store.unused_code()
        self.visit.store.journals.open(code, self.visit.device, self.kind, page, heading.encode())
        self.open(code)

    def open_copy(self, code: str, heading: Heading) -> None:
        """On a static site, a pupil's browser keeps its own journal, which has no host."""
        assert self.visit
        self._check_game(heading.game)
        if len(self.lessons_of(heading.recipe)) != len(heading.items):
            raise bad_field("items")
        page = self.visit.page(self.word)
        self.visit.store.journals.open(code, "", self.kind, page, heading.encode())
        self.open(code)

    def open(self, code: str) -> None:
        assert self.visit
        journal = self.visit.store.journals.find(code)
        if not journal or not journal.page:
            raise Refused(text("Nothing has that code. Its teacher may have deleted it."))
        self._check_game(journal.kind)
        sync = AssignmentSync(self.visit, journal, self.lessons_of)
        self._stop_following()
        self.sync, self.has_opened = sync, True
        if sync.is_host and (quiz := self.visit.store.journals.find(sync.heading.quiz)):
            self.quiz = AssignmentSync(self.visit, quiz, self.lessons_of)
        self._poller = sync.follow(self.host, self.show_due)
        self.show_due()

    def show_due(self) -> None:
        """A screen that is still due stays, with whatever is half done on it."""
        due = self.screen_for(self.opened)
        if due == self._due:
            self.top.resume()
            self.on_change()
        else:
            self.replace(due[0](self))
            self._due = due

    def close(self) -> None:
        self._stop_following()
        super().close()

    def _stop_following(self) -> None:
        if self._poller:
            self._poller.stop()
        self.sync = self.quiz = self._poller = self._due = None

    def _check_game(self, kind: str) -> None:
        if kind != self.kind:
            raise Refused(text("That code is for another game: {kind}.", kind=game_title(kind)))
