"""Which pages to have ready, for pupils who have yet to come."""

from __future__ import annotations

import math
import time
from collections import Counter
from dataclasses import dataclass, field

from tycoonkit.core.text import current_language
from tycoonkit.pages.notebooks import language_of
from tycoonkit.serving.folder import ServedFolder
from tycoonkit.serving.tab import Tab

USUAL_PAGE = "letters-play.ipynb"  # for --pupils, until a class names its own
CLASS_SECONDS = 15 * 60  # from a class's opening until what nobody has used is given back
GUESS_WEIGHT = 2  # so that a phone or two in another language do not undo the work


@dataclass
class _Group:
    """`page` is in the language that they are guessed to read. `tabs` are those who have come."""

    page: str
    pupils: int
    until: float
    tabs: list[Tab] = field(default_factory=list)

    def reads(self, page: str) -> bool:
        return _in_english(page) == _in_english(self.page)

    def likeliest_page(self) -> str:
        pages = Counter({self.page: GUESS_WEIGHT}) + Counter(tab.page for tab in self.tabs)
        return pages.most_common(1)[0][0]


class Expected:
    """The latest class on each page, and the `pupils` that the server was started for."""

    def __init__(self, folder: ServedFolder, pupils: int) -> None:
        self._folder = folder
        usual = folder.in_language(USUAL_PAGE, current_language())
        page = usual if folder.page(usual) else folder.home(current_language())
        self._always = [_Group(page, pupils, math.inf)] if page and pupils else []
        self._classes: list[_Group] = []  # the latest first
        self._language: str | None = None

    def arrive(self, tab: Tab, browsers_language: str | None) -> None:
        self._language = browsers_language
        for group in (*self._classes, *self._always):
            if group.reads(tab.page):
                group.tabs.append(tab)

    def add_class(self, page: str, pupils: int) -> None:
        """A class's code leads each phone to its own language, which is likely the teacher's."""
        if self._language:
            in_theirs = self._folder.in_language(_in_english(page), self._language)
            page = in_theirs if self._folder.page(in_theirs) else page
        if self._folder.page(page):
            # Those who have come still count, or a teacher's reload would ask for 30 more.
            tabs = next((group.tabs for group in self._classes if group.reads(page)), [])
            others = [group for group in self._classes if not group.reads(page)]
            self._classes = [_Group(page, pupils, time.monotonic() + CLASS_SECONDS, tabs), *others]

    def pages(self, room: int) -> Counter[str]:
        """How many of each page, and no more than `room` in all. The latest class comes first."""
        self._classes = [group for group in self._classes if group.until > time.monotonic()]
        for group in (*self._classes, *self._always):
            group.tabs = [tab for tab in group.tabs if not tab.ended.is_set()]
        wanted: Counter[str] = Counter()
        # A class is those same pupils, and knows better where they will go.
        for group in self._classes or self._always:
            missing = group.pupils - len(group.tabs)
            wanted += Counter({group.likeliest_page(): min(missing, room - wanted.total())})
        return wanted


def _in_english(page: str) -> str:
    return page.removeprefix(f"{language_of(page)}/")
