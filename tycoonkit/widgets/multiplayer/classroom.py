"""A whole class at many tables, each pupil on their own device."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from math import ceil
from types import ModuleType
from typing import Any, TypedDict

import traitlets

from tycoonkit.core.files import BadFile
from tycoonkit.core.game import AnyGame
from tycoonkit.core.pupils import expect_pupils
from tycoonkit.core.simple import SimpleGame
from tycoonkit.core.text import listed, text
from tycoonkit.tables import creating
from tycoonkit.tables.class_games import ClassGames
from tycoonkit.tables.controls import USUAL_CONTROLS, Controls
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.board.playing import SettingUp, SetUpScene
from tycoonkit.widgets.board.screen_widget import Layout
from tycoonkit.widgets.board.setup import PERSON
from tycoonkit.widgets.framework.commands import Button, LabelledMenu, Refused, Words, button
from tycoonkit.widgets.multiplayer import class_controls
from tycoonkit.widgets.multiplayer.class_record import ClassRecord
from tycoonkit.widgets.multiplayer.lobby import Lobby
from tycoonkit.widgets.multiplayer.lobby_scene import LobbyRemark
from tycoonkit.widgets.multiplayer.own_machine import OwnMachine, is_local
from tycoonkit.widgets.multiplayer.stored_board import StoredBoard, StoredStack

USUAL_PUPILS, USUAL_SEATS = 30, 4
MOST_LOST = 8  # classes offered to be taken back; an older one is reached by its code
NO_CHOICES: dict[str, str] = {}
_NEEDS_SERVER = text("A class plays through the web app. Run: tycoonkit serve")


class ClassForm(TypedDict):
    title: Words
    labels: dict[str, Words]  # of the fields: pupils, seats and bot
    pupils: int
    seats: int
    seatChoices: list[int]
    controls: dict[str, LabelledMenu]
    open: Words
    earlierTitle: Words
    ownWords: Words
    findLost: Button | None
    lostTitle: Words
    lost: list[GameEntry]
    picture: str
    unavailable: Words | None  # what stands in for the form where no class can be opened


class PlanningScene(SetUpScene):
    planning: ClassForm


class Remembered(dict[str, Any]):
    """Arguments that a page has brought back from the browser, where nobody has just chosen them.

    An open class does not take these, or opening last week's would give it this week's words.
    """


class ClassStack(StoredStack):
    """Opens a class, and keeps its words and rules in step with the page's."""

    start_over_label = text("New class")
    offers_only_classes = True
    most_offered = 5  # the home page has them all
    pupils_page: str | None = None  # by default, this page
    has_other_words = False  # whether the open class's differ from the page's
    record: ClassRecord | None = None  # of the open class, if this browser is its host

    @property
    def _hosted_code(self) -> str:
        return self.record.code if self.record else ""

    def start_over(self) -> None:
        self._follow_class("")
        self.replace(_Planning(self))

    def show_lobby(self, code: str) -> None:
        assert self.visit
        self.replace(_ClassLobby(self, self.visit, code))
        self._follow_class(code)
        self.compare_words()

    def show_table(self, table: Table) -> None:
        super().show_table(table)
        self._follow_class(table.class_code)

    def close(self) -> None:
        self._follow_class("")
        super().close()

    def _follow_class(self, code: str) -> None:
        """Keep the widget's marks those of this class, if this browser is its host."""
        if self.record and self.record.code != code:
            self.record.close()
            self.record = None
        if not (code and (visit := self.visit)) or self.record:
            return
        if visit.device in (it.host for it in visit.store.current(code) if it.class_code == code):
            publish = partial(self.host.widget.set_trait, "marks")
            self.record = ClassRecord(self, visit, code, publish)
            self.record.open()

    def compare_words(self) -> None:
        if self.visit and self._hosted_code:
            played = creating.class_game(self.visit.store, self._hosted_code)
            self.has_other_words = self._revised(played, self.arguments) is not None

    def revise_class(self, before: Mapping[str, Any]) -> None:
        if (visit := self.visit) and self._hosted_code:
            self.has_other_words = True  # until the change is stored
            if game := self._revised(creating.class_game(visit.store, self._hosted_code), before):
                creating.revise_class(visit.store, self._hosted_code, visit.device, game)
            self.has_other_words = False

    def _revised(self, played: AnyGame, before: Mapping[str, Any]) -> AnyGame | None:
        """The class's game with this page's arguments, or None if that changes nothing.

        It keeps its house rules, but for those that have changed on this page since `before`.
        """
        rules = self.module.Rules
        old, new = (vars(each.get("rules") or rules()) for each in (before, self.arguments))
        changed = {name: value for name, value in new.items() if value != old[name]}
        chosen = rules(**vars(played.engine.arguments()["rules"]) | changed)
        game = type(played)(played.players, seed=None, **self.arguments | {"rules": chosen})
        return None if game.engine.setup() == played.engine.setup() else game


class Classroom(StoredBoard):
    """A teacher sets the rules once, shows a QR code, and follows every table. It needs a server.

    page: the address of a notebook with a `Board`, on which pupils play. By default, this one.
    Other keywords, such as `lexicon=`, go to every game. The trait `arguments` holds them.
    If it changes while a class is open, the games that have not begun take the change.

    The read-only trait `marks` has a `teach.Mark` for each chance that a pupil had to spell a
    target word, and for each one played, hinted at or misspelled. Castles gives only its hints.
    """

    marks: Any = traitlets.Tuple(read_only=True)
    _stack_class = ClassStack
    _stack: ClassStack

    def __init__(
        self,
        game: ModuleType | type[SimpleGame],
        *,
        page: str | None = None,
        language: str | None = None,
        layout: Layout = None,
        **arguments: Any,
    ) -> None:
        super().__init__(game, None, "class", layout=layout, language=language, arguments=arguments)
        self._stack.pupils_page = page
        self._stack.start_over()
        self.observe(self._follow_arguments, "arguments")

    def _follow_arguments(self, change: Mapping[str, Any]) -> None:
        with self._host.changing():
            if isinstance(change["new"], Remembered):
                self._stack.compare_words()
            else:
                self._stack.revise_class(change["old"])


class _ClassLobby(Lobby):
    stack: ClassStack

    def _do_use_words(self) -> None:
        self.stack.revise_class(before={})

    def _catch_up(self) -> None:
        super()._catch_up()
        if self.stack.record:  # sooner than its own poller would, as the lobby draws from it
            self.stack.record.catch_up()

    def _known_games(self) -> ClassGames:
        record = self.stack.record
        return record.games if record else super()._known_games()

    def _remark(self) -> LobbyRemark | None:
        if not self.stack.has_other_words:
            return None
        return LobbyRemark(
            text=text("This class is playing with other words than this page has now."),
            action=button(text("Give it this page’s words"), "use_words"),
        )


class _Planning(SettingUp):
    name = "planning"
    stack: ClassStack

    def __init__(self, stack: ClassStack) -> None:
        super().__init__(stack)
        self._machine = OwnMachine(stack.host, lambda: self.on_top)
        self._lost: list[Table] = []

    def _others_classes(self) -> list[Table]:
        """The latest that another browser opened, each as its first table."""
        visit = self.stack.visit
        if not (visit and visit.store.shares and is_local(visit.address.geturl())):
            return []
        tables: list[Table] = []
        with self.stack.outage.tolerated():
            for code in visit.store.classes.latest(self.stack.kind, MOST_LOST):
                with suppress(BadFile):  # one damaged class must not hide the rest
                    tables += visit.store.current(code)[:1]
        return [table for table in tables if table.host != visit.device]

    def _do_find_lost(self) -> None:
        def offer() -> None:
            self._lost = self._others_classes()

        self._machine.run_if_local(offer)

    def _do_take_back(self, name: str) -> None:
        if (visit := self.stack.visit) and name in (table.class_code for table in self._lost):
            creating.change_host(visit.store, name, visit.device)
            self.stack.show_lobby(name)

    def _do_open_class(
        self,
        pupils: int,
        seats: int,
        bot: str,
        choices: list[int],
        controls: dict[str, str] = NO_CHOICES,
    ) -> None:
        stack, visit = self.stack, self.stack.visit
        if not (visit and stack.shares):
            raise Refused(_NEEDS_SERVER)
        if seats not in stack.module.Game.seats or bot not in stack.known_bots:
            raise Refused(text("Choose from the lists."))
        if pupils not in range(1, creating.MOST_TABLES * seats + 1):
            sentence = text("With {seats} at a table, a class can have 1 to {most} pupils.")
            raise Refused(sentence.fill(seats=seats, most=creating.MOST_TABLES * seats))
        game = self.set_up.game([""] * seats, [PERSON] * seats, choices, seed="")
        own_page = visit.page(stack.word)
        page = visit.page("table", stack.pupils_page) if stack.pupils_page else own_page
        count = ceil(pupils / seats)
        chosen = Controls(**class_controls.chosen(controls))
        code = creating.create_class(visit.store, game, count, visit.device, page, bot, chosen)
        stack.show_lobby(code)
        expect_pupils(page, pupils)

    def scene(self) -> PlanningScene:
        stack, counts = self.stack, self.stack.module.Game.seats
        find_lost = button(text("Take back a class from another browser"), "find_lost")
        form = ClassForm(
            title=text("Open a class"),
            labels={
                "pupils": text("Pupils"),
                "seats": text("Players at a table"),
                "bot": text("An empty seat goes to"),
            },
            pupils=USUAL_PUPILS,
            seats=min(counts, key=lambda count: abs(count - USUAL_SEATS)),
            seatChoices=list(counts),
            controls=class_controls.menus(USUAL_CONTROLS, stack.controller_class),
            open=text("Show the QR code"),
            earlierTitle=text("Earlier classes"),
            ownWords=text("These keep their own words until you open one and change them."),
            findLost=find_lost if not self._lost and self._others_classes() else None,
            lostTitle=text("Take back a class"),
            lost=[_lost_class(table) for table in self._lost],
            picture=self._machine.picture,
            unavailable=None if stack.shares or stack.is_awaiting_page else _NEEDS_SERVER,
        )
        return {**super().scene(), "planning": form}


def _lost_class(table: Table) -> GameEntry:
    names = [seat.player for seat in table.seats if seat.name]
    return GameEntry(
        code=table.class_code,
        who=text("Class {code}", code=table.class_code),
        state=listed(names) if names else None,
        turn=None,
        when=table.changed_at,
        open={"do": "take_back", "name": table.class_code},
        delete=None,
    )
