"""A course's first screen: its chapters, its lessons and their stars."""

from collections.abc import Iterator
from typing import TypedDict

from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import listed, text
from tycoonkit.teach import Chapter
from tycoonkit.teach.attempt import MOST_STARS
from tycoonkit.teach.syllabus import Syllabus
from tycoonkit.widgets.board.screens import Screen, ScreenStack
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.teaching.progress import Progress, Stars, stars
from tycoonkit.widgets.teaching.prose import Prose, prose

_TITLE = text("Learn by playing")


class LessonTile(Button):
    stars: Stars


class ChapterScene(TypedDict):
    title: Words
    summary: Prose
    lessons: list[LessonTile]
    guidedGame: Button | None


class Forgetting(TypedDict):
    label: Words
    confirm: Button


class ContentsScene(TypedDict):
    title: Words
    tally: Words
    starts: list[Button]
    chapters: list[ChapterScene]
    forget: Forgetting | None


class Contents(Screen):
    name = "course"
    lasting = True

    def __init__(self, stack: ScreenStack, syllabus: Syllabus, progress: Progress) -> None:
        super().__init__(stack)
        self._syllabus, self._progress = syllabus, progress

    def scene(self) -> ContentsScene:
        lessons = self._syllabus.lessons
        earned = sum(self._progress[name] for name in lessons)
        confirm = button(text("Yes, clear them all"), "forget")
        return ContentsScene(
            title=_TITLE,
            tally=text("{earned} of {most} stars", earned=earned, most=MOST_STARS * len(lessons)),
            starts=list(self._starts(has_begun=earned > 0)),
            chapters=[self._chapter(chapter) for chapter in self._syllabus.chapters],
            forget=Forgetting(label=text("Clear my stars"), confirm=confirm) if earned else None,
        )

    def picture(self) -> str:
        sections = [
            (chapter.title, listed(lesson.title for lesson in chapter.lessons))
            for chapter in self._syllabus.chapters
        ]
        return text_picture(_TITLE, sections)

    def _starts(self, has_begun: bool) -> Iterator[Button]:
        """For each entrance, the first lesson from there on that has no star."""
        chapters = self._syllabus.chapters
        usual = text("Carry on") if has_begun else text("Start the first lesson")
        for at, chapter in enumerate(chapters):
            onwards = (lesson.id for later in chapters[at:] for lesson in later.lessons)
            to_do = next((name for name in onwards if not self._progress[name]), None)
            if to_do and (chapter.entrance or at == 0):
                yield button(chapter.entrance or usual, "lesson", name=to_do, style="primary")

    def _chapter(self, chapter: Chapter) -> ChapterScene:
        guided = button(text("Play a guided game"), "first_game")
        return ChapterScene(
            title=chapter.title,
            summary=prose(chapter.summary),
            lessons=[
                {**button(it.title, "lesson", name=it.id), "stars": stars(self._progress[it.id])}
                for it in chapter.lessons
            ],
            guidedGame=guided if chapter is self._syllabus.guided_after else None,
        )
