"""A whole class at many tables, each pupil on their own device."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from math import ceil
from types import ModuleType
from typing import Any

from tycoonkit.core.files import BadFile
from tycoonkit.core.game import AnyGame
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import listed, text
from tycoonkit.tables import creating
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.playing import SettingUp
from tycoonkit.widgets.board.setup import PERSON
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.multiplayer.lobby import Lobby
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine, is_local
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard
from tycoonkit.widgets.multiplayer.visit import Visit

USUAL_PUPILS, USUAL_SEATS = 30, 4
MOST_LOST = 8  # classes offered to be taken back; an older one is reached by its code


class Remembered(dict[str, Any]):
    """Arguments that a page has brought back from the browser, where nobody has just chosen them.

    An open class does not take these, or opening last week's would give it this week's words.
    """


class Classroom(StoredBoard):
    """A teacher sets the rules once, shows a QR code, and follows every table. It needs a server.

    page: the address of a notebook with a `Board`, on which pupils play. By default, this one.
    Other keywords, such as `lexicon=`, go to every game. The trait `arguments` holds them.
    If it changes while a class is open, the games that have not begun take the change.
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
        self._taught = ""  # the code of the open class, if this browser is its host
        self._has_other_words = False  # than this page
        super().__init__(game, None, "class", language=language, arguments=arguments)
        self._start_over()
        self.observe(self._pass_on, "arguments")

    def _gather(self, code: str) -> None:
        assert self._visit
        self._turn_to(_Teaching(self, self._visit, code))
        hosts = (it.host for it in self._visit.store.current(code) if it.class_code == code)
        self._taught = code if self._visit.device in hosts else ""
        self._compare_words()

    def _pass_on(self, change: Mapping[str, Any]) -> None:
        with self._changing():
            if isinstance(change["new"], Remembered):
                self._compare_words()
            else:
                self._revise_class(change["old"])

    def _compare_words(self) -> None:
        if self._visit and self._taught:
            played = creating.class_game(self._visit.store, self._taught)
            self._has_other_words = self._revised(played, self.arguments) is not None

    def _revise_class(self, before: Mapping[str, Any]) -> None:
        if (visit := self._visit) and self._taught:
            self._has_other_words = True  # until the change is stored
            if game := self._revised(creating.class_game(visit.store, self._taught), before):
                creating.revise_class(visit.store, self._taught, visit.device, game)
            self._has_other_words = False

    def _revised(self, played: AnyGame, before: Mapping[str, Any]) -> AnyGame | None:
        """The class's game with this page's arguments, or None if that changes nothing.

        It keeps its house rules, but for those that have changed on this page since `before`.
        """
        rules = self._controller_class.module.Rules
        old, new = (vars(each.get("rules") or rules()) for each in (before, self.arguments))
        changed = {name: value for name, value in new.items() if value != old[name]}
        chosen = rules(**vars(played.engine.arguments()["rules"]) | changed)
        game = type(played)(played.players, seed=None, **self.arguments | {"rules": chosen})
        return None if game.engine.setup() == played.engine.setup() else game

    def _start_over(self) -> None:
        self._taught = ""
        self._turn_to(_Planning(self))

    def _pupils_page(self, visit: Visit) -> str:
        return visit.page("table", self._page) if self._page else visit.page(self._meets)


class _Teaching(Lobby):
    stage: Classroom

    def _do_use_words(self) -> None:
        self.stage._revise_class(before={})

    def _remark(self) -> Scene | None:
        if not self.stage._has_other_words:
            return None
        return {
            "text": text("This class is playing with other words than this page has now."),
            "action": button(text("Give it this page’s words"), "use_words"),
        }


class _Planning(SettingUp):
    name = "planning"
    stage: Classroom

    def __init__(self, stage: Classroom) -> None:
        super().__init__(stage)
        self._machine = OwnMachine(self)
        self._lost: list[Table] = []

    def _others_classes(self) -> list[Table]:
        """The latest that another browser opened, each as its first table."""
        visit = self.stage._visit
        if not (visit and visit.store.shares and is_local(visit.address.geturl())):
            return []
        tables: list[Table] = []
        with self.stage._despite_outage():
            for code in visit.store.classes.latest(
                self.stage._controller_class.module.Game.kind, MOST_LOST
            ):
                with suppress(BadFile):  # one damaged class must not hide the rest
                    tables += visit.store.current(code)[:1]
        return [table for table in tables if table.host != visit.device]

    def _do_find_lost(self) -> None:
        def offer() -> None:
            self._lost = self._others_classes()

        self._machine.only_there(offer)

    def _do_take_back(self, name: str) -> None:
        if (visit := self.stage._visit) and name in (table.class_code for table in self._lost):
            creating.change_host(visit.store, name, visit.device)
            self.stage._gather(name)

    def _do_open_class(self, pupils: int, seats: int, bot: str, choices: list[int]) -> None:
        stage, visit = self.stage, self.stage._visit
        if not (visit and stage._shares):
            raise Refused(_NEEDS_SERVER)
        if seats not in stage._controller_class.module.Game.seats or bot not in stage._known_bots:
            raise Refused(text("Choose from the lists."))
        if pupils not in range(1, creating.MOST_TABLES * seats + 1):
            sentence = text("With {seats} at a table, a class can have 1 to {most} pupils.")
            raise Refused(sentence.fill(seats=seats, most=creating.MOST_TABLES * seats))
        game = self._form.game([""] * seats, [PERSON] * seats, choices, seed="")
        count, page = ceil(pupils / seats), stage._pupils_page(visit)
        stage._gather(creating.lay_class(visit.store, game, count, visit.device, page, bot))

    def scene(self) -> Scene:
        stage = self.stage
        counts = stage._controller_class.module.Game.seats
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
                "ownWords": text("These keep their own words until you open one and change them."),
                "findLost": bool(not self._lost and self._others_classes())
                and button(text("Take back a class from another browser"), "find_lost"),
                "lost": {"title": text("Take back a class"), "games": list(map(_lost, self._lost))},
                "picture": self._machine.picture,
                "lacking": None
                if stage._shares or (stage._meets and not stage._arrived)
                else _NEEDS_SERVER,
            }
        }


def _lost(table: Table) -> Scene:
    names = [seat.player for seat in table.seats if seat.name]
    return {
        "code": table.class_code,
        "who": text("Class {code}", code=table.class_code),
        "state": listed(names) if names else None,
        "when": table.changed_at,
        "open": {"do": "take_back", "name": table.class_code},
    }


_NEEDS_SERVER = text("A class plays through the web app. Run: tycoonkit serve --share")
