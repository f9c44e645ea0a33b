"""A course of lessons, for any game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any

from tycoonkit.core import saves
from tycoonkit.core.files import BadFile
from tycoonkit.core.game import AnyGame
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.tables.store import Unfinished
from tycoonkit.tables.table import TableError
from tycoonkit.teach import Chapter, Lesson
from tycoonkit.teach.attempt import MOST_STARS
from tycoonkit.widgets.board.addressed import Addressed
from tycoonkit.widgets.board.plain import kind_of
from tycoonkit.widgets.board.playing import Playing
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.board.tips import Tips
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard, StoredStack
from tycoonkit.widgets.multiplayer.visit import query_name
from tycoonkit.widgets.teaching.exercise import Exercise, stars
from tycoonkit.widgets.teaching.progress import Progress, shelf

FIRST_GAME = "first-game"  # the guided game's name in an address
MOST_SEARCHED = 50  # of a browser's latest games, for the guided one


class _CourseStack(StoredStack):
    def is_guided(self, game: AnyGame) -> bool:
        first = self.coach.first_game()
        return first is not None and first[0].seed == game.seed


class Course(StoredBoard, Addressed):
    """The kit's lessons for a game, or your own `chapters`. The browser keeps the stars."""

    _stack_class = _CourseStack

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        chapters: Sequence[Chapter] | None = None,
        *,
        pace: float = 1.2,
        language: str | None = None,
        home: str | None = None,
    ) -> None:
        keeps = shelf("lessons" if chapters is None else "own-lessons", kind_of(game))
        word = query_name("lesson")
        super().__init__(
            game, home, "guided", pace=pace, language=language, _keeps=keeps, _address_word=word
        )
        self._chapters = self._stack.coach.chapters() if chapters is None else _checked(chapters)
        self._guides = chapters is None and self._stack.coach.first_game() is not None
        self._lessons = {each.id: each for chapter in self._chapters for each in chapter.lessons}
        self._progress = Progress(self)
        self._unstored: Seating | None = None  # the guided game, in JupyterLab
        self._stack.push(_Contents(self._stack, self))

    @property
    def stars(self) -> dict[str, int]:
        """The best result so far for each lesson, by its id."""
        return {lesson: self._progress[lesson] for lesson in self._lessons}

    def _do_hello(self, stored: dict[str, Any], today: str) -> None:
        self._progress.load(stored)

    def _do_forget(self) -> None:
        self._progress.forget()

    def _do_lesson(self, name: str) -> None:
        if name not in self._lessons:
            raise Refused(text("There is no lesson called “{name}”.", name=excerpt(name)))
        lesson = self._lessons[name]
        chapter = next(each for each in self._chapters if any(it is lesson for it in each.lessons))
        number = [each.id for each in chapter.lessons].index(name) + 1
        place = text("{chapter}: {number} of {count}", number=number, count=len(chapter.lessons))
        exercise = Exercise(
            self._stack,
            lesson,
            place=place.fill(chapter=chapter.title),
            tools=[button(text("All lessons"), "back")],
            onward=self._after(lesson, chapter),
            passed=partial(self._progress.earn, name),
        )
        exercise.address = name
        self._stack.replace(exercise)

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
            unfinished = Unfinished(self._stack.kind)
            tables = visit.store.of_device(visit.device, MOST_SEARCHED, unfinished)
            for table in (it for it in tables if it.page.endswith(f"?{self._meets}=")):
                if self._stack.is_guided(saves.decode(visit.store.opening(table.code))):
                    return table.code
        return ""

    def _address(self) -> dict[str, str]:
        screen = self._stack.screens[1] if len(self._stack.screens) > 1 else Screen(self._stack)
        guided = isinstance(screen, Playing) and screen.guided
        return {
            self._address_word: FIRST_GAME if guided else screen.address,
            self._meets: screen.code,
        }

    def _go(self, address: Mapping[str, str]) -> None:
        """A link to somebody else's guided game leads to the reader's own."""
        name, code = address[self._address_word], address[self._meets]
        if code and code == self._address()[self._meets]:
            return
        while len(self._stack.screens) > 1:
            self._do_back()
        if code and (not name or self._stack.is_member(code)):
            self._stack.enter(code)
        elif name == FIRST_GAME and self._guides:
            self._do_first_game()
        elif name:
            self._do_lesson(name)

    def _after(self, lesson: Lesson, chapter: Chapter) -> Scene:
        last = lesson is chapter.lessons[-1]
        if last and self._guides and chapter is self._chapters[0]:
            return button(text("Play your first game"), "first_game")
        names = list(self._lessons)
        for name in names[names.index(lesson.id) + 1 :][:1]:
            return button(
                text("Next chapter") if last else text("Next lesson"), "lesson", name=name
            )
        return button(text("All lessons"), "back")


class _Contents(Screen):
    name = "course"
    lasting = True

    def __init__(self, stack: StoredStack, course: Course) -> None:
        super().__init__(stack)
        self._course = course

    def scene(self) -> Scene:
        course = self._course
        earned = course.stars
        tally = text("{earned} of {most} stars", most=MOST_STARS * len(earned))
        chapters = [self._chapter(chapter) for chapter in course._chapters]
        if course._guides:
            chapters[0]["finale"] = button(text("Play a guided game"), "first_game")
        return {
            "title": text("Learn by playing"),
            "tally": tally.fill(earned=sum(earned.values())),
            "starts": list(self._starts()),
            "chapters": chapters,
            "forget": any(earned.values())
            and {
                "label": text("Clear my stars"),
                "confirm": button(text("Yes, clear them all"), "forget"),
            },
        }

    def _starts(self) -> Iterator[Scene]:
        """For each entrance, the first lesson from there on that has no star."""
        chapters, earned = self._course._chapters, self._course.stars
        usual = text("Carry on") if any(earned.values()) else text("Start the first lesson")
        for at, chapter in enumerate(chapters):
            onwards = (lesson.id for later in chapters[at:] for lesson in later.lessons)
            to_do = next((name for name in onwards if not earned[name]), None)
            if to_do and (chapter.entrance or not at):
                yield button(chapter.entrance or usual, "lesson", name=to_do, style="primary")

    def _chapter(self, chapter: Chapter) -> Scene:
        return {
            "title": chapter.title,
            "summary": chapter.summary,
            "lessons": [
                button(lesson.title, "lesson", name=lesson.id)
                | {"stars": stars(self._course._progress[lesson.id])}
                for lesson in chapter.lessons
            ],
        }


def _checked(chapters: Sequence[Chapter]) -> Sequence[Chapter]:
    given = chapters if isinstance(chapters, Sequence) else ()
    if not given or not all(isinstance(each, Chapter) and each.lessons for each in given):
        raise TypeError(text("Give a list of chapters, each with at least one lesson."))
    counts = Counter(lesson.id for chapter in chapters for lesson in chapter.lessons)
    for name, count in counts.items():
        if count > 1:
            raise ValueError(text("Two lessons have the id “{name}”.", name=excerpt(name)))
    return chapters
