"""A whole class at many tables, each pupil on their own device."""

from __future__ import annotations

from math import ceil
from types import ModuleType
from typing import Any

from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import text
from tycoonkit.tables import laying
from tycoonkit.widgets.commands import Refused, Scene
from tycoonkit.widgets.playing import SettingUp
from tycoonkit.widgets.setup import PERSON
from tycoonkit.widgets.tables.venue import Venue
from tycoonkit.widgets.tables.visit import Visit

USUAL_PUPILS, USUAL_SEATS = 30, 4


class Classroom(Venue):
    """A teacher sets the rules once, shows a QR code, and follows every table. It needs a server.

    page: the address of a notebook with a `Board`, on which pupils play. By default, this one.
    Other keywords, such as `lexicon=`, go to every game. The trait `arguments` holds them.
    """

    _anew = text("New class")
    _offers_only_classes = True

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        *,
        page: str | None = None,
        language: str | None = None,
        **arguments: Any,
    ) -> None:
        self._page = page
        super().__init__(game, None, "class", language=language, arguments=arguments)
        self._start_over()

    def _start_over(self) -> None:
        self._turn_to(_Planning(self))

    def _pupils_page(self, visit: Visit) -> str:
        return visit.page("table", self._page) if self._page else visit.page(self._meets)


class _Planning(SettingUp):
    name = "planning"
    stage: Classroom

    def _do_open_class(self, pupils: int, seats: int, bot: str, choices: list[int]) -> None:
        stage, visit = self.stage, self.stage._visit
        if not (visit and stage._shares):
            raise Refused(_NEEDS_SERVER)
        if seats not in stage._desks.module.Game._player_counts or bot not in stage._known_bots:
            raise Refused(text("Choose from the lists."))
        if pupils not in range(1, laying.MOST_TABLES * seats + 1):
            sentence = text("With {seats} at a table, a class can have 1 to {most} pupils.")
            raise Refused(sentence.fill(seats=seats, most=laying.MOST_TABLES * seats))
        game = self._form.game([""] * seats, [PERSON] * seats, choices, seed="")
        count, page = ceil(pupils / seats), stage._pupils_page(visit)
        stage._gather(laying.lay_class(visit.store, game, count, visit.device, page, bot))

    def scene(self) -> Scene:
        stage = self.stage
        counts = stage._desks.module.Game._player_counts
        return super().scene() | {
            "planning": {
                "title": text("Open a class"),
                "pupils": {"label": text("Pupils"), "value": USUAL_PUPILS},
                "seats": {
                    "label": text("Players at a table"),
                    "value": min(counts, key=lambda count: abs(count - USUAL_SEATS)),
                    "choices": list(counts),
                },
                "bot": {"label": text("An empty seat goes to")},
                "open": text("Show the QR code"),
                "lacking": None
                if stage._shares or (stage._meets and not stage._arrived)
                else _NEEDS_SERVER,
            }
        }


_NEEDS_SERVER = text("A class plays through the web app. Run: tycoonkit serve --share")
