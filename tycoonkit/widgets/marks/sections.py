"""A class's standing in words: the parts that the screen and the printed page share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TypedDict

from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.teach.standing import Result, Standing, Tally, Totals
from tycoonkit.widgets.framework.commands import Words

SIGNS: dict[Result, str] = {
    "right": "✓",
    "helped": "△",
    "wrong": "✗",
    "unanswered": "?",
    "hinted": "◇",
    "untried": "·",
}
RESULTS: dict[Result, Text] = {
    "right": text("Right first time"),
    "helped": text("Right, with a miss or a hint"),
    "wrong": text("Not yet right"),
    "unanswered": text("No answer"),
    "hinted": text("Only a hint"),
    "untried": text("A chance, not taken"),
}
COUNTS = (text("Chances"), text("Right or played"), text("Hints taken"), text("Wrong answers"))
MOST_NAMED = 20  # in one sentence
MOST_PER_FINDING = 4


class MarkFinding(TypedDict):
    name: str
    meaning: str
    detail: Words


class Findings(TypedDict):
    title: Text
    rule: Text
    found: list[MarkFinding]
    remarks: list[Text]


class MarkTable(TypedDict):
    """A row's first cell names it."""

    columns: list[Words]
    rows: list[list[Words]]


class GridCell(TypedDict):
    result: Result
    given: str


class GridRow(TypedDict):
    name: str
    cells: list[GridCell | None]
    score: str


class MarkGrid(TypedDict):
    items: list[str]
    rows: list[GridRow]
    scores: list[str]  # for each item


def item_heading(standing: Standing) -> Text:
    return text("Word") if standing.has_words else text("Lesson")


def teach_again(standing: Standing) -> Findings:
    found = [
        MarkFinding(name=it.name, meaning=_meaning(standing, it.name), detail=_how_missed(it))
        for it in standing.to_teach_again()
    ]
    remarks = []
    if not found:
        remarks.append(text("Nothing has been missed."))
    if standing.unmet:
        remarks.append(text("Not yet put to anyone: {items}", items=_some(standing.unmet)))
    return Findings(
        title=text("Teach again"),
        rule=text("The five that the most pupils missed or took a hint for."),
        found=found,
        remarks=remarks,
    )


def who_is_stuck(standing: Standing, show_names: bool) -> Findings:
    def who(names: Sequence[str]) -> Words:
        return _some(names) if show_names else counted("{n} pupil", "{n} pupils", len(names))

    stuck = standing.stuck()
    remarks = []
    if not stuck:
        remarks.append(text("Nobody is stuck."))
    elif not show_names:
        remarks.append(counted("{n} pupil is stuck.", "{n} pupils are stuck.", len(stuck)))
    if unsure := [pupil.name for pupil in standing.unsure()]:
        remarks.append(text("Not stuck, but under half right first time: {who}", who=who(unsure)))
    if standing.absent:
        sentence = text("Absent, or silent for four questions in a row: {who}")
        remarks.append(sentence.fill(who=who(standing.absent)))
    return Findings(
        title=text("Who is stuck"),
        rule=text(
            "Stuck: a third or more of what they tried (two at least) is not yet right, or one "
            "is still wrong after three tries."
        ),
        found=[
            MarkFinding(name=it.name, meaning="", detail=_some(_worst_first(it), MOST_PER_FINDING))
            for it in stuck
            if show_names
        ],
        remarks=remarks,
    )


def grid(standing: Standing, show_names: bool) -> MarkGrid:
    return MarkGrid(
        items=[item.name for item in standing.items],
        rows=[
            GridRow(
                name=name,
                cells=[_cell(pupil.tallies.get(item.name)) for item in standing.items],
                score=score(pupil),
            )
            for name, pupil in _named_pupils(standing, show_names)
        ],
        scores=[str(item.first_time) for item in standing.items],
    )


def by_item(standing: Standing) -> MarkTable:
    return MarkTable(
        columns=[item_heading(standing), RESULTS["right"], *COUNTS, text("What they gave")],
        rows=[
            [item.name, score(item), *map(str, item.counts), answers(item.wrong_answers)]
            for item in standing.items
        ],
    )


def by_pupil(standing: Standing, show_names: bool) -> MarkTable:
    return MarkTable(
        columns=[text("Pupil"), RESULTS["right"], *COUNTS, RESULTS["wrong"]],
        rows=[
            [name, score(pupil), *map(str, pupil.counts), not_yet_right(pupil)]
            for name, pupil in _named_pupils(standing, show_names)
        ],
    )


def score(totals: Totals) -> str:
    return f"{totals.first_time}/{totals.tried}" if totals.tried else "–"


def answers(given: Counter[str], most: int | None = None) -> str:
    """The commonest first, as in "kichen ×3, kitchin"."""
    return ", ".join(
        f"{excerpt(answer)} ×{times}" if times > 1 else excerpt(answer)
        for answer, times in given.most_common(most)
    )


def not_yet_right(pupil: Totals) -> str:
    """Each with the pupil's own answers, as in "kitchen (kichen); oven"."""
    given = {item: _given(pupil.tallies[item]) for item in _worst_first(pupil)}
    return "; ".join(f"{item} ({wrong})" if wrong else item for item, wrong in given.items())


def _named_pupils(standing: Standing, show_names: bool) -> list[tuple[str, Totals]]:
    """With no names they go by score, since the order of the roll would give them away."""
    if show_names:
        return [(pupil.name, pupil) for pupil in standing.pupils]
    ranked = sorted(standing.pupils, key=lambda pupil: -pupil.first_time)
    return [("•••", pupil) for pupil in ranked]


def _cell(tally: Tally | None) -> GridCell | None:
    return GridCell(result=tally.result, given=_given(tally)) if tally else None


def _given(tally: Tally) -> str:
    return answers(Counter(filter(None, tally.wrong)))


def _worst_first(pupil: Totals) -> list[str]:
    return sorted(pupil.not_yet_right, key=lambda item: -len(pupil.tallies[item].wrong))


def _meaning(standing: Standing, item: str) -> str:
    return excerpt(standing.meanings.get(item, ""), 16)


def _how_missed(item: Totals) -> str:
    missed = text(
        "{missed} of {tried} not right at first, {left} still not",
        missed=len(item.missed),
        tried=item.tried,
        left=len(item.not_yet_right),
    )
    hinted = text("{count} only took a hint", count=len(item.hinted))
    parts = item.missed and missed, item.hinted and hinted, answers(item.wrong_answers, most=1)
    return " · ".join(str(part) for part in parts if part)


def _some(names: Sequence[str], most: int = MOST_NAMED) -> Text:
    more = [text("{count} more", count=len(names) - most)] if len(names) > most else []
    return listed([*names[:most], *more])
