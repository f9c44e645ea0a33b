"""A class's marks, as a widget."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypedDict, get_args

import traitlets

from tycoonkit.core.output.spreadsheet import csv_bytes
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import Text, excerpt, speaking, text
from tycoonkit.teach.marks import Event, Mark
from tycoonkit.teach.standing import Standing
from tycoonkit.widgets.framework.commands import Button, button, switch
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.traits import Items
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.marks import exports, sections
from tycoonkit.widgets.marks.sections import Findings, MarkGrid, MarkTable

_ROWS = {
    "both": exports.rows_by_both,
    "pupil": exports.rows_by_pupil,
    "item": exports.rows_by_item,
}
_THEME = GameTheme(
    Path(__file__).parent / "js" / "mark_book.js",
    dict,
    phrases={
        "title": text("Mark book"),
        "pupil": text("Pupil"),
        "signs": sections.SIGNS,
        "results": sections.RESULTS,
    },
    rules={},
)


class MarkBookScene(TypedDict):
    empty: Text | None
    sources: list[Button]
    views: list[Button]
    actions: list[Button]
    findings: list[Findings]
    grid: MarkGrid | None
    table: MarkTable | None


class MarkBook(SceneWidget):
    """Marks by pupil and by word or lesson, with what to teach again and who is stuck.

    marks: a trait. `teach.Mark`s, such as those of an `Assignment`, a `Classroom`, or both.
    show_names: a trait, which a button changes. Start with False on a page that is projected.
    source: a trait. It shows only the marks with this `source`, or with None, all together.
    by: a trait, the table on show: "both", "pupil" or "item".
    """

    marks = Items()
    show_names = traitlets.Bool(True)
    source = traitlets.Unicode(None, allow_none=True)
    by = traitlets.Enum(tuple(_ROWS), "both")

    def __init__(self, marks: Iterable[Mark] = (), **traits: Any) -> None:
        super().__init__(_THEME, "markBook", marks=marks, **traits)

    def html(self) -> str:
        """The marks on show, with names, as a page to print that needs no other file."""
        heading = filter(None, [*self._shown_sources(), self._host.browser.today])
        with speaking(self.language):
            return exports.paper(self._standing(), " · ".join(heading)).page()

    def csv(self) -> bytes:
        """The table on show, with names, in a file that Excel opens safely."""
        with speaking(self.language):
            return csv_bytes(_ROWS[self.by](self._standing()))

    @traitlets.validate("marks")
    def _only_marks(self, proposal: dict[str, tuple[object, ...]]) -> tuple[object, ...]:
        for mark in proposal["value"]:
            if not isinstance(mark, Mark):
                raise TypeError(text("{given} is not a Mark.", given=excerpt(repr(mark))))
            if mark.event not in get_args(Event):
                cause = text("A mark’s event is one of {events}, not {given}.")
                events = ", ".join(get_args(Event))
                raise ValueError(cause.fill(events=events, given=excerpt(repr(mark.event))))
        return proposal["value"]

    def _sources(self) -> list[str]:
        return list(dict.fromkeys(mark.source for mark in self.marks))

    def _shown_sources(self) -> list[str]:
        """All of them, if the one that was chosen has since been closed."""
        sources = self._sources()
        return [self.source] if self.source in sources else sources

    def _standing(self) -> Standing:
        shown = self._shown_sources()
        return Standing(mark for mark in self.marks if mark.source in shown)

    def _do_show_source(self, name: str) -> None:
        self.source = name

    def _do_show_together(self) -> None:
        self.source = None

    def _do_show_by(self, name: str) -> None:
        if name in _ROWS:
            self.by = name

    def _do_show_names(self, shown: bool) -> None:
        self.show_names = shown

    def _do_print(self) -> None:
        self._host.print(self.html())

    def _do_download(self) -> None:
        by = "pupil-and-item" if self.by == "both" else self.by
        parts = filter(None, ["marks-by", by, self._host.browser.today])
        self._host.download("-".join(parts) + ".csv", self.csv())

    def _picture(self) -> str:
        """It has no pupil's name, since a saved notebook may be passed on."""
        findings = sections.teach_again(self._standing())
        lines = [(it["name"], it["detail"]) for it in findings["found"]]
        return text_picture(_THEME.phrases["title"], [(findings["title"], ""), *lines])

    def _draw(self) -> MarkBookScene:
        standing = self._standing()
        if not standing.items:
            return MarkBookScene(
                empty=text("There are no marks yet. They appear here as pupils answer or play."),
                sources=self._source_switches(),
                views=[],
                actions=[],
                findings=[],
                grid=None,
                table=None,
            )
        names = text("Hide names") if self.show_names else text("Show names")
        return MarkBookScene(
            empty=None,
            sources=self._source_switches(),
            views=self._view_switches(standing),
            actions=[
                button(names, "show_names", shown=not self.show_names),
                button(text("Print"), "print"),
                button(text("Export CSV"), "download"),
            ],
            findings=[
                sections.teach_again(standing),
                sections.who_is_stuck(standing, self.show_names),
            ],
            grid=sections.grid(standing, self.show_names) if self.by == "both" else None,
            table=self._table(standing),
        )

    def _table(self, standing: Standing) -> MarkTable | None:
        if self.by == "pupil":
            return sections.by_pupil(standing, self.show_names)
        return sections.by_item(standing) if self.by == "item" else None

    def _source_switches(self) -> list[Button]:
        sources = self._sources()
        if len(sources) < 2:
            return []
        apart = [switch(it, it == self.source, "show_source", name=it) for it in sources if it]
        return [switch(text("Together"), self.source not in sources, "show_together"), *apart]

    def _view_switches(self, standing: Standing) -> list[Button]:
        labels = {
            "both": text("Overview"),
            "pupil": text("By pupil"),
            "item": text("By word") if standing.has_words else text("By lesson"),
        }
        return [switch(label, by == self.by, "show_by", name=by) for by, label in labels.items()]
