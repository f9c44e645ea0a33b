"""An assignment: what was set, and the results that follow from the entries of its journal.

The order of the entries alone decides what counts, so every page works out the same results.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, Protocol

from tycoonkit.core import files
from tycoonkit.core.text import text
from tycoonkit.teach.marks import Mark, plain_name

FORMAT = files.Format("tycoonkit-assignment", 1, text("an assignment"), 16 * files.MEGABYTE)
TEACHER, PUPIL = "teacher", "pupil"  # who sets the pace
HOST = "host"  # stands for the teacher's device in entries, so that another can take its place
STAR_POINTS, SPEED_POINTS = 300, 100  # so being right matters far more than being quick
EXTRA_SECONDS = 15


@dataclass(frozen=True)
class Heading:
    """What the teacher set. It never changes.

    game: its kind.
    seconds: for each question at the teacher's pace, or 0 for no timer.
    items: what each lesson is called in the marks. Elsewhere, an item is an index into these.
    recipe: JSON data from which any kernel makes the same lessons.
    quiz: for homework that was set at the end of a quiz, that quiz's code.
    """

    game: str
    title: str
    pace: str
    seconds: int
    items: tuple[str, ...]
    recipe: dict[str, Any]
    quiz: str = ""

    def encode(self) -> bytes:
        return FORMAT.encode(asdict(self))

    @classmethod
    def decode(cls, data: bytes) -> Heading:
        document = FORMAT.decode(data)
        if document.get("pace") not in (TEACHER, PUPIL):
            raise files.bad_field("pace")
        return cls(
            game=files.field(document, "game", str),
            title=files.field(document, "title", str),
            pace=document["pace"],
            seconds=files.field(document, "seconds", int),
            items=tuple(files.field(document, "items", list, of=str)),
            recipe=files.field(document, "recipe", dict),
            quiz=files.field({"quiz": ""} | document, "quiz", str),
        )


class Try(NamedTuple):
    """No stars means a wrong try.

    given: what was answered, in words, for the marks.
    answer: the moves in notation, or for a prediction the index of the choice.
    """

    stars: int
    given: str = ""
    answer: tuple[str, ...] = ()


@dataclass(eq=False)
class Pupil:
    """`tries` and `hints` are in order, and say which item each was for."""

    name: str
    tries: list[tuple[int, Try]] = field(default_factory=list)
    hints: list[int] = field(default_factory=list)
    score: int = 0  # of the questions that have been revealed

    @property
    def solved(self) -> set[int]:
        return {item for item, tried in self.tries if tried.stars}


class Answer(NamedTuple):
    tried: Try
    points: int


@dataclass
class Question:
    """One asking of an item, at the teacher's pace. They are numbered from 1.

    pupils: those who were there while it was open.
    """

    number: int
    item: int
    asked_at: float
    seconds: int
    pupils: list[Pupil]
    answers: dict[Pupil, Answer] = field(default_factory=dict)
    revealed: bool = False

    @property
    def ends_at(self) -> float | None:
        return self.asked_at + self.seconds if self.seconds else None

    def points(self, stars: int, answered_at: float) -> int:
        left = max(0, self.ends_at - answered_at) / self.seconds if self.ends_at else 1
        return stars * STAR_POINTS + round(SPEED_POINTS * min(left, 1)) if stars else 0

    def mistakes(self) -> list[tuple[Try, int]]:
        """Each wrong answer and how many gave it, the commonest first."""
        wrong = [it.tried for it in self.answers.values() if not it.tried.stars]
        examples = {tried.given: tried for tried in wrong}
        counts = Counter(tried.given for tried in wrong)
        return [(examples[given], count) for given, count in counts.most_common()]


class Entry(Protocol):
    @property
    def device(self) -> str: ...
    @property
    def added_at(self) -> float: ...
    @property
    def record(self) -> Mapping[str, Any]: ...


class Results:
    """Add a journal's entries in order. One that is late, repeated or unknown changes nothing.

    pupils: by name, in the order in which they joined.
    waiting: the devices that claim to be a pupil who is here already, until the teacher agrees.
    removed: the devices whose name the teacher took away. They may join under another.
    """

    def __init__(self, heading: Heading) -> None:
        self.heading = heading
        self.pupils: dict[str, Pupil] = {}
        self.waiting: dict[str, Pupil] = {}
        self.removed: dict[str, str] = {}
        self.questions: list[Question] = []
        self.ended = False
        self._devices: dict[str, Pupil] = {}

    @property
    def question(self) -> Question | None:
        """The latest."""
        return self.questions[-1] if self.questions else None

    @property
    def open_question(self) -> Question | None:
        return self.question if self.question and not self.question.revealed else None

    @property
    def asked(self) -> list[int]:
        """The item of each question, but for one that ended before anyone could answer."""
        return [question.item for question in self.questions if question.pupils]

    def pupil_at(self, device: str) -> Pupil | None:
        return self._devices.get(device)

    def named(self, name: str) -> Pupil | None:
        same = (it for it in self.pupils.values() if plain_name(it.name) == plain_name(name))
        return next(same, None)

    def was_removed(self, name: str) -> bool:
        return plain_name(name) in map(plain_name, self.removed.values())

    def add(self, entry: Entry) -> None:
        if entry.device == HOST:
            self._add_hosts(entry)
        elif not self.ended:
            self._add_pupils(entry)

    def _add_hosts(self, entry: Entry) -> None:
        match entry.record:
            case {"do": "ask", "item": int(item)} if self._has(item) and not self.open_question:
                number, pupils = len(self.questions) + 1, list(self.pupils.values())
                seconds = self.heading.seconds
                self.questions.append(Question(number, item, entry.added_at, seconds, pupils))
                self.ended = False
            case {"do": "extend"} if self.open_question:
                self.open_question.seconds += EXTRA_SECONDS
            case {"do": "reveal", "question": number} if number == len(self.questions):
                self._reveal()
            case {"do": "end"}:
                if cut_short := self.open_question:  # nobody is marked down for not answering it
                    cut_short.pupils = list(cut_short.answers)
                self._reveal()
                self.ended = True
            case {"do": "reopen"}:
                self.ended = False
            case {"do": "remove", "name": str(name)} if name in self.pupils:
                self._remove(self.pupils[name])
            case {"do": "admit", "name": name, "allowed": allowed}:
                for device in [it for it, pupil in self.waiting.items() if pupil.name == name]:
                    pupil = self.waiting.pop(device)
                    if allowed:
                        self._devices[device] = pupil

    def _add_pupils(self, entry: Entry) -> None:
        pupil, record, question = self.pupil_at(entry.device), entry.record, self.open_question
        match record:
            case {"do": "join", "name": str(name)} if not pupil:
                self._join(entry.device, name, record.get("returning", False))
            case {"do": "hint", "item": int(item)} if pupil and self._has(item):
                pupil.hints.append(item)
            case {"do": "try", "item": int(item), "stars": int(stars)} if pupil and self._has(item):
                tried = Try(stars, record.get("given", ""), tuple(record.get("answer", ())))
                if self.heading.pace == PUPIL:
                    pupil.tries.append((item, tried))
                elif question and question.number == record.get("question"):
                    points = question.points(stars, entry.added_at)
                    question.answers.setdefault(pupil, Answer(tried, points))

    def _has(self, item: int) -> bool:
        return 0 <= item < len(self.heading.items)

    def _join(self, device: str, name: str, returning: bool) -> None:
        self.waiting.pop(device, None)
        if pupil := self.named(name):
            if returning and self.heading.pace == PUPIL:  # at home, there is no teacher to ask
                self._devices[device] = pupil
            elif returning:
                self.waiting[device] = pupil
        elif not self.was_removed(name):
            self._devices[device] = self.pupils[name] = pupil = Pupil(name)
            if self.open_question:
                self.open_question.pupils.append(pupil)

    def _reveal(self) -> None:
        """Only now do the answers reach the pupils' scores and marks."""
        if question := self.open_question:
            question.revealed = True
            for pupil, answer in question.answers.items():
                pupil.tries.append((question.item, answer.tried))
                pupil.score += answer.points

    def _remove(self, pupil: Pupil) -> None:
        del self.pupils[pupil.name]
        self.waiting = {device: it for device, it in self.waiting.items() if it is not pupil}
        for device in [device for device, it in self._devices.items() if it is pupil]:
            del self._devices[device]
            self.removed[device] = pupil.name
        for question in self.questions:
            question.answers.pop(pupil, None)
            question.pupils = [it for it in question.pupils if it is not pupil]

    def missed(self) -> list[int]:
        """The items that somebody did not get when they were last asked, the hardest first."""
        latest = {it.item: it for it in self.questions if it.revealed and it.pupils}
        shares = {
            item: sum(it.tried.stars > 0 for it in asked.answers.values()) / len(asked.pupils)
            for item, asked in latest.items()
        }
        return sorted((item for item in shares if shares[item] < 1), key=shares.__getitem__)

    def marks(self, source: str = "", meanings: Mapping[str, str] = {}) -> tuple[Mark, ...]:
        """`meanings` are those of the items that are words."""
        items = dict.fromkeys(self.heading.items)
        marks = [Mark("", item, "listed", meanings.get(item, "")) for item in items]
        marks += [mark for pupil in self.pupils.values() for mark in self._marks_of(pupil)]
        return tuple(mark._replace(source=source) for mark in marks)

    def _marks_of(self, pupil: Pupil) -> Iterator[Mark]:
        name, items = pupil.name, self.heading.items
        yield Mark(name, "", "joined")
        for item, tried in self.chances_of(pupil):
            yield Mark(name, items[item], "chance")
            if tried and tried.stars:
                yield Mark(name, items[item], "right")
            elif tried:
                yield Mark(name, items[item], "wrong", tried.given)
        for item in pupil.hints:
            yield Mark(name, items[item], "hint")

    def chances_of(self, pupil: Pupil) -> Iterator[tuple[int, Try | None]]:
        """Each item that was put to the pupil and is over, with their try if they made one."""
        if self.heading.pace == PUPIL:
            yield from pupil.tries
        for question in self.questions:
            if question.revealed and pupil in question.pupils:
                answer = question.answers.get(pupil)
                yield question.item, answer.tried if answer else None
