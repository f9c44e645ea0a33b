"""What a class's marks add up to: by pupil and by word, what to teach again, and who is stuck."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal

from tycoonkit.teach.marks import Mark, plain_name

# The mark book's sentences spell these numbers out.
TO_TEACH_AGAIN = 5
ABSENT_AFTER = 4  # questions in a row with no answer
STUCK_AFTER = 3  # wrong answers to one word

Result = Literal["right", "helped", "wrong", "unanswered", "hinted", "untried"]


@dataclass
class Tally:
    """One pupil's marks for one item. `unanswered` leaves out the questions of an absence."""

    chances: int = 0
    right: int = 0
    hints: int = 0
    unanswered: int = 0
    wrong: list[str] = field(default_factory=list)  # the answers given

    @property
    def result(self) -> Result:
        if self.right:
            return "helped" if self.wrong or self.hints or self.unanswered else "right"
        if self.wrong:
            return "wrong"
        if self.unanswered:
            return "unanswered"
        return "hinted" if self.hints else "untried"


@dataclass(frozen=True)
class Totals:
    """A pupil's tallies by item, or an item's by pupil."""

    name: str
    tallies: dict[str, Tally]

    def with_result(self, *results: Result) -> list[str]:
        return [name for name, tally in self.tallies.items() if tally.result in results]

    @property
    def first_time(self) -> int:
        return len(self.with_result("right"))

    @property
    def missed(self) -> list[str]:
        """Not right at once and unaided, whatever came of it."""
        return self.with_result("helped", "wrong", "unanswered")

    @property
    def hinted(self) -> list[str]:
        """A hint and no answer, as when a player then chooses another word. It is no miss."""
        return self.with_result("hinted")

    @property
    def not_yet_right(self) -> list[str]:
        return self.with_result("wrong", "unanswered")

    @property
    def tried(self) -> int:
        return self.first_time + len(self.missed)

    @property
    def counts(self) -> tuple[int, int, int, int]:
        """Chances, right answers, hints and wrong answers."""
        tallies = self.tallies.values()
        return (
            sum(it.chances for it in tallies),
            sum(it.right for it in tallies),
            sum(it.hints for it in tallies),
            sum(len(it.wrong) for it in tallies),
        )

    @property
    def wrong_answers(self) -> Counter[str]:
        return Counter(given for it in self.tallies.values() for given in it.wrong if given)


class Standing:
    """`pupils` are in order of name, and so are `items` that are words. Lessons keep their order.

    `unmet` are the listed items that were put before nobody, which `items` leaves out.
    """

    def __init__(self, marks: Iterable[Mark]) -> None:
        marks = _with_one_name_each(marks)
        tallies = _tallies(marks)
        absences = _count_unanswered(marks, tallies)
        names = sorted({mark.pupil for mark in marks if mark.pupil}, key=_in_order_of_name)
        named_items = list(dict.fromkeys(mark.item for mark in marks if mark.item))
        # A lesson's title begins with a capital, or is in Chinese.
        self.has_words = all(item.islower() for item in named_items)
        if self.has_words:
            named_items.sort()
        met = {item for _, item in tallies}
        items = [item for item in named_items if item in met]

        self.unmet = [item for item in named_items if item not in met]
        self.meanings = {it.item: it.given for it in marks if it.event == "listed" and it.given}
        self.pupils = [
            Totals(name, {item: tallies[name, item] for item in items if (name, item) in tallies})
            for name in names
        ]
        self.items = [
            Totals(item, {name: tallies[name, item] for name in names if (name, item) in tallies})
            for item in items
        ]
        present = {mark.pupil for mark in marks if mark.item or mark.in_game}
        self.absent = [name for name in names if name in absences or name not in present]

    def to_teach_again(self) -> list[Totals]:
        """By the pupils who missed each or took a hint, and then by those not yet right."""
        hard = [item for item in self.items if item.missed or item.hinted]
        hard.sort(key=lambda it: (-len(it.missed + it.hinted), -len(it.not_yet_right)))
        return hard[:TO_TEACH_AGAIN]

    def stuck(self) -> list[Totals]:
        """The pupil with the most that is not yet right comes first."""
        return sorted(filter(_is_stuck, self.pupils), key=lambda it: -len(it.not_yet_right))

    def unsure(self) -> list[Totals]:
        """Pupils who are not stuck, but had fewer than half right the first time."""
        return [
            pupil
            for pupil in self.pupils
            if len(pupil.missed) > max(pupil.first_time, 1) and not _is_stuck(pupil)
        ]


def _is_stuck(pupil: Totals) -> bool:
    left = pupil.not_yet_right
    if any(len(pupil.tallies[item].wrong) >= STUCK_AFTER for item in left):
        return True
    return len(left) >= 2 and 3 * len(left) >= pupil.tried


def _with_one_name_each(marks: Iterable[Mark]) -> list[Mark]:
    """A pupil types their name afresh for each activity, so "amy " is the earlier "Amy"."""
    marks = list(marks)
    first_spellings: dict[str, str] = {}
    names = {
        name: first_spellings.setdefault(plain_name(name), name)
        for name in dict.fromkeys(mark.pupil for mark in marks)
    }
    return [mark._replace(pupil=names[mark.pupil]) for mark in marks]


def _in_order_of_name(name: str) -> str:
    """Pupils often give their seat numbers, and 9 comes before 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(12), name.casefold())


def _tallies(marks: Iterable[Mark]) -> dict[tuple[str, str], Tally]:
    tallies: dict[tuple[str, str], Tally] = {}
    for mark in marks:
        if not (mark.pupil and mark.item):
            continue
        tally = tallies.setdefault((mark.pupil, mark.item), Tally())
        match mark.event:
            case "chance":
                tally.chances += 1
            case "right":
                tally.right += 1
            case "hint":
                tally.hints += 1
            case "wrong":
                tally.wrong.append(mark.given)
    return tallies


def _count_unanswered(marks: Iterable[Mark], tallies: dict[tuple[str, str], Tally]) -> set[str]:
    """Add the questions with no answer to the tallies, and give the pupils who were absent."""
    by_activity = defaultdict(list)
    for mark in marks:
        if mark.pupil and mark.item and not mark.in_game:
            by_activity[mark.pupil, mark.source].append(mark)
    absent = set()
    for (pupil, _), own in by_activity.items():
        for run in _unanswered_runs(own):
            if len(run) >= ABSENT_AFTER or len(run) == len(own):
                absent.add(pupil)
            else:
                for item in run:
                    tallies[pupil, item].unanswered += 1
    return absent


def _unanswered_runs(marks: Sequence[Mark]) -> list[list[str]]:
    """The items of one pupil's questions that had no answer, in unbroken runs."""
    asked: list[str] = []
    answered = set()
    latest = {}  # each item's place in `asked`
    for mark in marks:
        if mark.event == "chance":
            latest[mark.item] = len(asked)
            asked.append(mark.item)
        elif mark.item in latest:
            answered.add(latest[mark.item])
    runs = groupby(range(len(asked)), lambda at: at in answered)
    return [[asked[at] for at in run] for was_answered, run in runs if not was_answered]
