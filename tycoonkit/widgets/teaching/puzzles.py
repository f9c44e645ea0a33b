"""Puzzles, for any game: one for each day, and as many more as are wanted."""

from __future__ import annotations

import re
import secrets
from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from types import ModuleType
from typing import Any

from tycoonkit.core.files import BadFile
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import excerpt, text
from tycoonkit.teach import LEVELS, Lesson, daily_puzzle, puzzles
from tycoonkit.teach.attempt import SHOWN_STARS
from tycoonkit.teach.mining import LEVEL_NAMES, by_deal, daily_level, starting_deal
from tycoonkit.widgets.board.addressed import Addressed
from tycoonkit.widgets.board.screen_widget import Layout
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.framework.commands import Button, Refused, button, switch
from tycoonkit.widgets.framework.notices import Notice
from tycoonkit.widgets.framework.storage import ShelfReaders, Stored
from tycoonkit.widgets.teaching.exercise import Exercise
from tycoonkit.widgets.teaching.kept_mistakes import KeptMistakes
from tycoonkit.widgets.teaching.progress import Progress, storage_key

DAILY, MISTAKES = "daily", "mistakes"
_ADDRESS = re.compile(rf"({'|'.join(LEVELS)})-(-?[0-9]{{1,24}})")  # a level and a deal


class Puzzles(Addressed):
    """Today's puzzle, and as many more as are wanted: `Puzzles(letters)`.

    It also offers the mistakes that this browser has kept from its reviews.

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
        self._passed_over: set[str] = set()  # the mistakes shown since they last came round
        self._progress = Progress(self._host)
        self._start_over()
        self.observe(self._start_over, "arguments")

    @cached_property
    def _mistakes(self) -> KeptMistakes:
        return KeptMistakes(self, self._stack.kind)

    def _shelf_readers(self) -> ShelfReaders:
        return super()._shelf_readers() | {self._mistakes.shelf: self._recall_mistakes}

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

    def _recall_mistakes(self, stored: Stored) -> None:
        self._mistakes.load(stored)
        self._count_mistakes()

    def _count_mistakes(self) -> None:
        for screen in self._stack.screens:
            if isinstance(screen, Exercise):
                screen.tools = self._tabs(self._level)

    def _do_puzzle(self, level: str) -> None:
        if level == DAILY:
            self._show_daily()
        elif level == MISTAKES:
            self._show_mistake()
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
        if asked in ("", MISTAKES):
            self._do_puzzle(asked or DAILY)
            return
        if named := _ADDRESS.fullmatch(asked):
            level, deal = named[1], int(named[2])
            if found := next(by_deal(self._stack.module, level, deal, {}), None):
                self._show(level, *found)
                return
        raise Refused(text("There is no puzzle called “{name}”.", name=excerpt(asked)))

    def _show(self, level: str, deal: int, puzzle: Lesson) -> None:
        onward, place = button(text("Next puzzle"), "puzzle", level=level), LEVEL_NAMES[level]
        tools = self._tabs(level)
        exercise = Exercise(self._stack, puzzle, place=place, tools=tools, onward=onward)
        self._level, exercise.address = level, f"{level}-{deal}"
        self._stack.replace(exercise)

    def _show_daily(self) -> None:
        day, level = str(self._today), daily_level(self._today)
        place = text("{day}: {level}, solved") if self._progress[day] else text("{day}: {level}")
        exercise = Exercise(
            self._stack,
            daily_puzzle(self._stack.module, self._today),
            place=place.fill(day=day, level=LEVEL_NAMES[level]),
            tools=self._tabs(DAILY),
            onward=button(text("Next puzzle"), "puzzle", level=level),
            passed=partial(self._progress.earn, day),
        )
        self._level = DAILY
        self._stack.replace(exercise)

    def _show_mistake(self) -> None:
        """The next that is waiting. With none, today's puzzle."""
        while key := self._next_mistake():
            try:
                puzzle = self._mistakes.open(key).puzzle()
            except BadFile as error:
                told = text("One of your mistakes cannot be opened, so it is left out. {cause}")
                self._host.notice = Notice(text=told.fill(cause=error.args[0]))
                continue
            exercise = Exercise(
                self._stack,
                replace(puzzle, parts=self._stack.controller_class.side_parts),
                place=text("From your own game"),
                tools=self._tabs(MISTAKES),
                onward=button(text("Next puzzle"), "puzzle", level=MISTAKES),
                passed=partial(self._solve, key),
            )
            self._level = exercise.address = MISTAKES
            self._stack.replace(exercise)
            return
        self._do_puzzle(LEVELS[0] if self.arguments else DAILY)

    def _next_mistake(self) -> str | None:
        waiting = self._mistakes.waiting
        if self._passed_over.issuperset(waiting):
            self._passed_over = set()
        key = next((key for key in waiting if key not in self._passed_over), None)
        if key:
            self._passed_over.add(key)
        return key

    def _solve(self, key: str, stars: int) -> None:
        if stars > SHOWN_STARS:
            self._mistakes.solve(key)
            self._count_mistakes()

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

    def _tabs(self, chosen: str) -> list[Button]:
        labels = {DAILY: text("Today’s")} | LEVEL_NAMES
        if (waiting := len(self._mistakes.waiting)) or chosen == MISTAKES:
            labels[MISTAKES] = text("Your mistakes: {n}", n=waiting)
        return [
            switch(label, level == chosen, "puzzle", level=level) for level, label in labels.items()
        ]
