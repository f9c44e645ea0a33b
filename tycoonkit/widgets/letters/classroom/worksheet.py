"""Making, previewing and printing a worksheet of puzzles."""

from __future__ import annotations

import secrets
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, TypedDict, cast

import traitlets

from tycoonkit import letters, teach
from tycoonkit.core.output.paper import Paper
from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.text import Text, counted, text
from tycoonkit.letters.classroom.worksheet import worksheet
from tycoonkit.letters.teaching.puzzles import WordPuzzle
from tycoonkit.teach.mining import LEVEL_NAMES
from tycoonkit.widgets.framework.commands import Button, LabelledMenu, Refused, button
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters.theme import THEME

MOST_PUZZLES = 24
_COUNTS = (4, 6, 12, 18, MOST_PUZZLES)
_THEME = replace(
    THEME,
    script=Path(__file__).parent / "js" / "worksheet.js",
    art=dict,
    rules={},
    phrases={
        "title": text("Puzzle worksheet"),
        "preview": text("Preview"),
        "working": text("Looking for puzzles…"),
    },
)


class WorksheetScene(TypedDict):
    searches: int
    level: LabelledMenu
    count: LabelledMenu
    actions: list[Button]
    warning: Text | None
    preview: str | None  # HTML, in which every text is escaped


class Worksheet(SceneWidget):
    """Puzzles to print, with an answer key.

    level, count: how hard the puzzles are, and how many.
    arguments: keywords for `letters.Game`, such as those of a `WordListInput`.
    seed: the same seed and arguments give the same sheet.
    """

    arguments = traitlets.Dict()
    level = traitlets.Enum(teach.LEVELS, "easy")
    count = traitlets.Int(6, min=1, max=MOST_PUZZLES)
    seed = traitlets.Int()

    def __init__(
        self, level: str = "easy", count: int = 6, seed: int | None = None, **traits: Any
    ) -> None:
        # The search can take seconds, so it waits until the sheet is asked for.
        self._puzzles: list[WordPuzzle] | None = None
        self._searches = 0  # tells the page when its search is over
        seed = secrets.randbelow(9000) + 1000 if seed is None else seed
        super().__init__(_THEME, "worksheet", level=level, count=count, seed=seed, **traits)

    def html(self) -> str:
        """The sheet and its key, as a page that needs no other file."""
        return self._paper().page()

    @traitlets.observe("arguments", "level", "count", "seed")
    def _forget_puzzles(self, _: object) -> None:
        self._puzzles = None

    def _found(self) -> list[WordPuzzle]:
        if self._puzzles is None:
            puzzles = teach.puzzles(letters, self.level, self.seed, **self.arguments)
            self._puzzles = cast("list[WordPuzzle]", list(islice(puzzles, self.count)))
        return self._puzzles

    def _paper(self) -> Paper:
        if not self._found():
            raise Refused(
                text(
                    "These words give no puzzle at this level. Try another level, or use them "
                    "as target words."
                )
            )
        edition = text("Sheet {seed} · {level}", seed=self.seed, level=LEVEL_NAMES[self.level])
        return worksheet(self._found(), edition)

    def _do_choose(self, name: str, value: str) -> None:
        if name == "level" and value in LEVEL_NAMES:
            self.level = value
        elif name == "count" and value in map(str, range(1, MOST_PUZZLES + 1)):
            self.count = int(value)

    def _do_make(self) -> None:
        self._searches += 1
        if self._puzzles is not None:
            self.seed += 1
        self._paper()

    def _do_print(self) -> None:
        self._host.print(self.html())

    def _do_download(self) -> None:
        self._host.download(f"letter-tycoon-{self.level}-{self.seed}.html", self.html().encode())

    def _picture(self) -> str:
        tasks = [(number, it.task) for number, it in enumerate(self._puzzles or (), 1)]
        return text_picture(_THEME.phrases["title"], [(LEVEL_NAMES[self.level], ""), *tasks])

    def _draw(self) -> WorksheetScene:
        counts = {str(count): str(count) for count in sorted({*_COUNTS, self.count})}
        found = len(self._puzzles or ())
        too_few = counted(
            "These words gave only {n} puzzle at this level.",
            "These words gave only {n} puzzles at this level.",
            found,
        )
        return WorksheetScene(
            searches=self._searches,
            level=LabelledMenu(label=text("Level"), choices=LEVEL_NAMES, value=self.level),
            count=LabelledMenu(
                label=text("Number of puzzles"), choices=counts, value=str(self.count)
            ),
            actions=self._actions(),
            warning=too_few if 0 < found < self.count else None,
            preview=str(self._paper().fragment()) if found else None,
        )

    def _actions(self) -> list[Button]:
        if not self._puzzles:
            return [button(text("Make a worksheet"), "make", style="primary")]
        return [
            button(text("Print"), "print", style="primary"),
            button(text("Download"), "download"),
            button(text("Other puzzles"), "make"),
        ]
