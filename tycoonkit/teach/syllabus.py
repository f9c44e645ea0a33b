"""The chapters of one course, and the way through them."""

from collections import Counter
from collections.abc import Sequence

from tycoonkit.core.records import find_record
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.teach.coach import Coach, coach_for
from tycoonkit.teach.lesson import Chapter


class Syllabus:
    """With no `chapters`, it has all of the game's.

    lessons: by id, in order.
    has_own_lessons: whether any is not the kit's. Their ids may then clash with the kit's.
    guided_after: the chapter that ends in a guided game, if the course has it.
    """

    def __init__(self, game: object, chapters: Sequence[Chapter] | None) -> None:
        record = find_record(game)
        coach = coach_for(record.kind) if record else Coach()
        shipped = coach.chapters()
        self.chapters = shipped if chapters is None else _checked(chapters)
        self.lessons = {each.id: each for chapter in self.chapters for each in chapter.lessons}
        known = {id(lesson) for chapter in shipped for lesson in chapter.lessons}
        self.has_own_lessons = any(id(lesson) not in known for lesson in self.lessons.values())
        self.guided_after: Chapter | None = None
        if shipped and any(each is shipped[0] for each in self.chapters) and coach.first_game():
            self.guided_after = shipped[0]
        for lesson in self.lessons.values():
            if record and lesson.game.kind != record.kind:
                cause = text("The lesson “{name}” is for another game.", name=excerpt(lesson.id))
                raise ValueError(cause)

    def chapter_of(self, name: str) -> Chapter:
        return next(each for each in self.chapters if name in _ids(each))

    def place_of(self, name: str) -> Text:
        chapter = self.chapter_of(name)
        place = text("{chapter}: {number} of {count}", chapter=chapter.title)
        return place.fill(number=_ids(chapter).index(name) + 1, count=len(chapter.lessons))

    def after(self, name: str) -> str | None:
        names = list(self.lessons)
        return None if name == names[-1] else names[names.index(name) + 1]


def _ids(chapter: Chapter) -> list[str]:
    return [lesson.id for lesson in chapter.lessons]


def _checked(chapters: Sequence[Chapter]) -> Sequence[Chapter]:
    given = chapters if isinstance(chapters, Sequence) else ()
    if not given or not all(isinstance(each, Chapter) and each.lessons for each in given):
        raise TypeError(text("Give a list of chapters, each with at least one lesson."))
    for name, count in Counter(name for chapter in given for name in _ids(chapter)).items():
        if count > 1:
            raise ValueError(text("Two lessons have the id “{name}”.", name=excerpt(name)))
    return tuple(given)
