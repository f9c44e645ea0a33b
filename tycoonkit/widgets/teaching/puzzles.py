"""Puzzles, for any game: one for each day, and as many more as are wanted."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from types import ModuleType
from typing import Any

from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.teach import LEVELS, Lesson, daily_puzzle, puzzles
from tycoonkit.teach.mining import LEVEL_NAMES, by_deal, daily_level, starting_deal
from tycoonkit.widgets.board.addressed import Addressed
from tycoonkit.widgets.board.screen_widget import Layout
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.framework.commands import Button, Refused, button, switch
from tycoonkit.widgets.framework.storage import Stored
from tycoonkit.widgets.teaching.exercise import Exercise
from tycoonkit.widgets.teaching.progress import Progress, storage_key

DAILY = "daily"
_ADDRESS = re.compile(rf"({'|'.join(LEVELS)})-(-?[0-9]{{1,24}})")  # a level and a deal


class Puzzles(Addressed):
    """Today's puzzle, and as many more as are wanted: `Puzzles(letters)`.

    seed: the same one gives the same puzzles.
    home: the address of a page to go back to.
    arguments: a trait with the other keywords, such as `targets=`, which go to each game. With
        any, there is no puzzle of the day.
    """

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        *,
        seed: int | None = None,
        language: str | None = None,
        home: str | None = None,
        layout: Layout = None,
        **arguments: Any,
    ) -> None:
        traits = {"_keeps": storage_key("puzzles", game), "_address_word": query_name("puzzle")}
        super().__init__(game, home, layout, language=language, arguments=arguments, **traits)
        self._seed = secrets.randbits(30) if seed is None else seed
        puzzles(self._stack.module, seed=self._seed, **arguments)  # a game with none fails here
        self._today, self._level = date.today(), DAILY
        self._progress = Progress(self._host)
        self._start_over()
        self.observe(self._start_over, "arguments")

    def _start_over(self, _: object = None) -> None:
        self._supplies: dict[str, Iterator[tuple[int, Lesson]]] = {}
        with self._host.changing():
            self._do_puzzle(LEVELS[0] if self.arguments else DAILY)

    def _recall(self, stored: Stored) -> None:
        """The day is the reader's, wherever the server is."""
        today = self._host.browser.today
        before = self._today, self._progress[str(self._today)]
        self._progress.load(stored)
        self._today = date.fromisoformat(today)
        if self._level == DAILY and before != (self._today, self._progress[today]):
            self._do_puzzle(DAILY)

    def _do_puzzle(self, level: str) -> None:
        if level == DAILY:
            self._show_daily()
        else:
            self._show(level, *self._next(level))

    def _address(self) -> dict[str, str]:
        """With keywords there is none, since they would not travel with it."""
        shown = "" if self.arguments or not self._stack.screens else self._stack.screens[-1].address
        return {self._address_word: shown}

    def _go(self, address: Mapping[str, str]) -> None:
        asked = address[self._address_word]
        if self.arguments:
            return
        if not asked:
            self._show_daily()
            return
        if named := _ADDRESS.fullmatch(asked):
            level, deal = named[1], int(named[2])
            if found := next(by_deal(self._stack.module, level, deal, {}), None):
                self._show(level, *found)
                return
        raise Refused(text("There is no puzzle called “{name}”.", name=excerpt(asked)))

    def _show(self, level: str, deal: int, puzzle: Lesson) -> None:
        onward, place = button(text("Next puzzle"), "puzzle", level=level), LEVEL_NAMES[level]
        exercise = Exercise(self._stack, puzzle, place=place, tools=_tabs(level), onward=onward)
        self._level, exercise.address = level, f"{level}-{deal}"
        self._stack.replace(exercise)

    def _show_daily(self) -> None:
        day, level = str(self._today), daily_level(self._today)
        place = text("{day}: {level}, solved") if self._progress[day] else text("{day}: {level}")
        exercise = Exercise(
            self._stack,
            daily_puzzle(self._stack.module, self._today),
            place=place.fill(day=day, level=LEVEL_NAMES[level]),
            tools=_tabs(DAILY),
            onward=button(text("Next puzzle"), "puzzle", level=level),
            passed=partial(self._progress.earn, day),
        )
        self._level = DAILY
        self._stack.replace(exercise)

    def _next(self, level: str) -> tuple[int, Lesson]:
        """The next of this level. A short word list has few, so they come round again."""
        found = next(self._supplies.get(level, iter(())), None)
        if not found:
            first_deal = starting_deal(level, self._seed)
            self._supplies[level] = by_deal(self._stack.module, level, first_deal, self.arguments)
            found = next(self._supplies[level], None)
        if not found:
            raise Refused(text("No puzzle of this level can be made with these settings."))
        return found


def _tabs(chosen: str) -> list[Button]:
    return [
        switch(label, level == chosen, "puzzle", level=level)
        for level, label in ({DAILY: text("Today’s")} | LEVEL_NAMES).items()
    ]
