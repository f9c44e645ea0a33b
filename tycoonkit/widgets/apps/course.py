"""A course of lessons, for any game."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import ModuleType

import traitlets

from tycoonkit.core import saves
from tycoonkit.core.files import BadFile
from tycoonkit.core.game import AnyGame
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.tables.store import GameFilter
from tycoonkit.tables.table import TableError
from tycoonkit.teach import Chapter
from tycoonkit.teach.syllabus import Syllabus
from tycoonkit.widgets.board.addressed import Addressed
from tycoonkit.widgets.board.playing import Playing
from tycoonkit.widgets.board.screen_widget import USUAL_PACE, Layout
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.board.tips import Tips
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.framework.commands import Button, Refused, button
from tycoonkit.widgets.framework.storage import Stored
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard, StoredStack
from tycoonkit.widgets.teaching.contents import Contents
from tycoonkit.widgets.teaching.exercise import Exercise
from tycoonkit.widgets.teaching.progress import Progress, storage_key

FIRST_GAME = "first-game"  # the guided game's name in an address
MOST_SEARCHED = 50  # of a browser's latest games, for the guided one


class _CourseStack(StoredStack):
    def is_guided(self, game: AnyGame) -> bool:
        first = self.coach.first_game()
        return first is not None and first[0].seed == game.seed


class Course(StoredBoard, Addressed):
    """Lessons to play through: `Course(letters)`. The browser keeps the stars.

    chapters: your own, or a choice from `teach.chapters`. By default, all of the game's.
    pace: a bot's pause in the guided game, in seconds.
    home: the address of a page to go back to.
    stars: a read-only trait, with the best result so far for each lesson, by its id.
    """

    stars = traitlets.Dict(read_only=True)

    _stack_class = _CourseStack

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        chapters: Sequence[Chapter] | None = None,
        *,
        pace: float = USUAL_PACE,
        language: str | None = None,
        home: str | None = None,
        layout: Layout = None,
    ) -> None:
        self._syllabus = Syllabus(game, chapters)
        keeps = storage_key("own-lessons" if self._syllabus.has_own_lessons else "lessons", game)
        traits = {"pace": pace, "language": language, "_address_word": query_name("lesson")}
        super().__init__(game, home, "guided", layout=layout, _keeps=keeps, **traits)
        self._progress = Progress(self._host, self._count_stars)
        self._unstored: Seating | None = None  # the guided game, in JupyterLab
        self._count_stars()
        self._stack.push(Contents(self._stack, self._syllabus, self._progress))

    def _count_stars(self) -> None:
        self.set_trait("stars", {name: self._progress[name] for name in self._syllabus.lessons})

    def _recall(self, stored: Stored) -> None:
        self._progress.load(stored)

    def _do_forget(self) -> None:
        self._progress.forget(self._syllabus.lessons)

    def _do_lesson(self, name: str) -> None:
        if name not in self._syllabus.lessons:
            raise Refused(text("There is no lesson called “{name}”.", name=excerpt(name)))
        exercise = Exercise(
            self._stack,
            self._syllabus.lessons[name],
            place=self._syllabus.place_of(name),
            tools=[button(text("All lessons"), "back")],
            onward=self._onward_from(name),
            passed=partial(self._progress.earn, name),
        )
        exercise.address = name
        self._stack.replace(exercise)

    def _onward_from(self, name: str) -> Button:
        chapter = self._syllabus.chapter_of(name)
        ends_chapter = name == chapter.lessons[-1].id
        if ends_chapter and chapter is self._syllabus.guided_after:
            return button(text("Play your first game"), "first_game")
        if following := self._syllabus.after(name):
            label = text("Next chapter") if ends_chapter else text("Next lesson")
            return button(label, "lesson", name=following)
        return button(text("All lessons"), "back")

    def _do_first_game(self) -> None:
        """Carry on with this browser's guided game, or else deal one."""
        if code := self._stored_first_game():
            self._stack.enter(code)
        elif self._unstored and not self._unstored.game.over:
            self._stack.begin(self._unstored)
        else:
            self._do_deal_first_game()

    def _do_deal_first_game(self) -> None:
        if first := self._stack.coach.first_game():
            game, bots = first
            Tips(self._stack.settings, game.kind).start_again()
            seating = Seating(game, dict(bots.items()), self._stack.known_bots)
            self._unstored = None if self._visit else seating
            self._stack.begin(seating)

    def _stored_first_game(self) -> str:
        """The code of this browser's unfinished guided game, if it has one that can be read."""
        if not (visit := self._visit):
            return ""
        with suppress(TableError, BadFile):
            unfinished = GameFilter(self._stack.kind)
            tables = visit.store.of_device(visit.device, MOST_SEARCHED, unfinished)
            for table in (it for it in tables if it.page.endswith(f"?{self._code_word}=")):
                if self._stack.is_guided(saves.decode(visit.store.opening(table.code))):
                    return table.code
        return ""

    def _address(self) -> dict[str, str]:
        screen = self._stack.screens[1] if len(self._stack.screens) > 1 else Screen(self._stack)
        guided = isinstance(screen, Playing) and screen.guided
        return {
            self._address_word: FIRST_GAME if guided else screen.address,
            self._code_word: screen.code,
        }

    def _go(self, address: Mapping[str, str]) -> None:
        """A link to somebody else's guided game leads to the reader's own."""
        name, code = address[self._address_word], address[self._code_word]
        if code and code == self._address()[self._code_word]:
            return
        while len(self._stack.screens) > 1:
            self._do_back()
        if code and (not name or self._stack.is_member(code)):
            self._stack.enter(code)
        elif name == FIRST_GAME and self._syllabus.guided_after:
            self._do_first_game()
        elif name:
            self._do_lesson(name)
