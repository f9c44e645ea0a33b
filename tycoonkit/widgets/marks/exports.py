"""The mark book on paper and in a spreadsheet. Both always have the pupils' names."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from tycoonkit.core.output.paper import Markup, Paper, sheet, table, tag
from tycoonkit.core.text import text
from tycoonkit.teach.standing import Standing, Totals
from tycoonkit.widgets.marks import sections
from tycoonkit.widgets.marks.sections import COUNTS, RESULTS, SIGNS, Findings

ITEMS_ACROSS = 20  # what fits one side of A4 or Letter
_STYLE = """
.tk-paper .findings { display: grid; grid-template-columns: 1fr 1fr; gap: 6mm; font-size: 8.5pt }
.tk-paper .sheet .findings h2 { margin-top: 0 }
.tk-paper .sheet .findings p { margin: 0.5mm 0 0 }
.tk-paper .sheet table.grid { margin-top: 3mm; table-layout: auto }
.tk-paper .sheet .grid :is(th, td) {
  min-width: 5mm; padding: 0 0.5mm; border: 1px solid #c9c2ae;
  font-size: 8.5pt; text-align: center }
.tk-paper .sheet .grid thead th { vertical-align: bottom }
.tk-paper .sheet .grid tbody th { max-width: 34mm; text-align: left }
.tk-paper .grid span { max-height: 26mm; writing-mode: vertical-rl; text-align: left }
.tk-paper .sheet .totals :is(th, td) { font-size: 9pt }
.tk-paper .sheet .totals thead th { width: 17mm; vertical-align: bottom }
.tk-paper .sheet .totals thead th:first-child { width: 25mm }
.tk-paper .sheet .totals thead th:last-child { width: auto }
"""


def paper(standing: Standing, subtitle: str) -> Paper:
    title = text("Mark book")
    findings = sections.teach_again(standing), sections.who_is_stuck(standing, show_names=True)
    key = " ".join(f"{SIGNS[result]}\u00a0{words}\u2003" for result, words in RESULTS.items())
    first = [tag("div.findings", [_findings(it) for it in findings]), *_grids(standing)]
    by_item = sections.by_item(standing)
    sheets = [
        sheet(tag("span", subtitle), title, first, tag("small", key)),
        tag("section.sheet", table(by_item["columns"], by_item["rows"], "totals")),
    ]
    return Paper(title, sheets, _STYLE)


def _findings(findings: Findings) -> Markup:
    lines = [
        tag("p", tag("b", it["name"]), f" {it['meaning']} ", it["detail"])
        for it in findings["found"]
    ]
    remarks = [tag("p", remark) for remark in findings["remarks"]]
    return tag("div", tag("h2", findings["title"]), tag("small", findings["rule"]), lines, remarks)


def _grids(standing: Standing) -> Iterator[Markup]:
    for start in range(0, len(standing.items), ITEMS_ACROSS):
        items = [item.name for item in standing.items[start : start + ITEMS_ACROSS]]
        rows = [
            [it.name, *(_sign(it, item) for item in items), sections.score(it), *it.counts]
            for it in standing.pupils
        ]
        heads = [tag("span", head) for head in (*items, RESULTS["right"], *COUNTS)]
        yield table([text("Pupil"), *heads], rows, "grid")


def _sign(pupil: Totals, item: str) -> str:
    return SIGNS[pupil.tallies[item].result] if item in pupil.tallies else ""


def rows_by_both(standing: Standing) -> Iterator[list[object]]:
    heading = sections.item_heading(standing)
    yield [text("Pupil"), heading, text("Outcome"), *COUNTS, text("What they gave")]
    for pupil in standing.pupils:
        if not pupil.tallies:
            yield [pupil.name, "", RESULTS["unanswered"], 0, 0, 0, 0, ""]
        for item, it in pupil.tallies.items():
            counts = it.chances, it.right, it.hints, len(it.wrong)
            given = sections.answers(Counter(filter(None, it.wrong)))
            yield [pupil.name, item, RESULTS[it.result], *counts, given]


def rows_by_pupil(standing: Standing) -> Iterator[list[object]]:
    """A score is two columns, because a spreadsheet would read 3/20 as a date."""
    yield [text("Pupil"), RESULTS["right"], text("Tried"), *COUNTS, RESULTS["wrong"]]
    for it in standing.pupils:
        yield [it.name, it.first_time, it.tried, *it.counts, sections.not_yet_right(it)]


def rows_by_item(standing: Standing) -> Iterator[list[object]]:
    named = sections.item_heading(standing), text("Meaning")
    yield [*named, RESULTS["right"], text("Tried"), *COUNTS, text("What they gave")]
    for it in (*standing.items, *(Totals(item, {}) for item in standing.unmet)):
        meaning, given = standing.meanings.get(it.name), sections.answers(it.wrong_answers)
        yield [it.name, meaning, it.first_time, it.tried, *it.counts, given]
