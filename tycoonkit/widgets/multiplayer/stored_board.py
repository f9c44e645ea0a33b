"""A widget on which whole games are played, and in a web app stored."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, ClassVar, TypedDict

from tycoonkit.core.text import text
from tycoonkit.tables import creating
from tycoonkit.tables.codes import read_code
from tycoonkit.tables.store import GameFilter, Gone, StoreError
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Seat, Table
from tycoonkit.widgets.board.controller import BoardController, game_title
from tycoonkit.widgets.board.game_stack import GameEntry, GameStack
from tycoonkit.widgets.board.playing import Playing, SettingUp
from tycoonkit.widgets.board.screen_widget import ScreenWidget
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.board.seating import Seating
from tycoonkit.widgets.board.setup import usual_bot
from tycoonkit.widgets.framework.address import query_name
from tycoonkit.widgets.framework.commands import Refused
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.storage import ShelfReaders
from tycoonkit.widgets.multiplayer import listing
from tycoonkit.widgets.multiplayer.at_table import AtTable
from tycoonkit.widgets.multiplayer.class_table import AtClassTable
from tycoonkit.widgets.multiplayer.lobby import Lobby
from tycoonkit.widgets.multiplayer.outage import Outage
from tycoonkit.widgets.multiplayer.visit import Visit, Visited
from tycoonkit.widgets.teaching.kept_mistakes import KeptMistakes
from tycoonkit.widgets.teaching.reviewing import Reviewing


class StoredScene(TypedDict):
    code: str  # of the table or class on show
    awaited: str  # the word in the address that holds a code, until the page has arrived


class StoredStack(GameStack):
    """Stores its games once it has a `visit`. In JupyterLab it never has one.

    `word` is the word in the page's address that holds the code of its table.
    """

    offers_only_classes = False  # in place of the unfinished games
    most_offered = 3

    def __init__(
        self, host: Host, controller_class: type[BoardController], outage: Outage, word: str
    ) -> None:
        super().__init__(host, controller_class)
        self.outage, self.word = outage, word
        self.visit: Visit | None = None
        self.is_awaiting_page = bool(word)
        self.mistakes = KeptMistakes(host.widget, self.kind)
        self._review: Reviewing | None = None  # the latest, so that its work is not done twice
        self._postponed: tuple[Screen, Callable[[], None]] | None = None  # by an outage

    @property
    def shares(self) -> bool:
        return bool(self.visit and self.visit.store.shares)

    @property
    def code(self) -> str:
        return next((screen.code for screen in self.screens if screen.code), "")

    def open_address(self, visit: Visit | None) -> None:
        """Open the table that the page's address names."""
        self.visit, self.is_awaiting_page = visit, False
        if visit and (asked := visit.asked(self.word)):
            try:
                self.enter(read_code(asked) or "")
            except StoreError:
                self._postponed = self.top, partial(self.open_address, visit)
                raise

    def pop(self) -> None:
        super().pop()
        self.retry_postponed()

    def retry_postponed(self) -> None:
        """Do what an outage prevented, if the screen on which that happened is on top."""
        if self._postponed:
            screen, act = self._postponed
            if screen.on_top:
                self._postponed = None
                act()

    def start_over(self) -> None:
        self.replace(SettingUp(self))

    def begin(self, seating: Seating) -> None:
        game, visit = seating.game, self.visit
        if seating.away and not self.shares:
            raise Refused(text("Guests need the web app. Run: tycoonkit serve"))
        if not visit:
            self.replace(Playing(self, seating))
            return
        self.known_bots |= seating.named_bots
        seats = [_seat(seating, at, visit.device) for at in range(len(game.players))]
        stand_in, page = usual_bot(self.known_bots), visit.page(self.word)
        try:
            table = creating.create_table(visit.store, game, seats, visit.device, page, stand_in)
        except StoreError as error:
            if seating.away:
                raise
            if not (isinstance(self.top, Playing) and self.top.game is game):
                self.replace(Playing(self, seating))
            self._postponed = self.top, partial(self.begin, seating)
            warning = text("This game is not being stored, so a reload would end it. {cause}")
            raise StoreError(warning.fill(cause=error.args[0])) from error
        if table.shared:
            self.enter(table.code)
        else:
            self.replace(AtTable(self, TableSync(visit.store, table, visit.device, game)))

    def enter(self, code: str) -> None:
        assert self.visit
        device = self.visit.device
        tables = [it for it in self.visit.store.current(code) if it.shared or it.host == device]
        if not tables:
            raise Gone
        if tables[0].kind != self.kind:
            other = game_title(tables[0].kind)
            raise Refused(text("That code is for another game: {kind}.", kind=other))
        own = [table for table in tables if device in table.devices]
        table = max(own or tables, key=lambda table: (not table.over, table.changed_at))
        if table.code == code:
            goes_in = table.started and (bool(own) or not table.has_room)
        else:
            goes_in = table.started and bool(own) and table.host != device
        if goes_in:
            self.show_table(table)
        else:
            self.show_lobby(table.class_code or code)

    def is_member(self, code: str) -> bool:
        """Whether this browser hosts or plays at the table or class with this code."""
        visit = self.visit
        return bool(visit and any(visit.device in it.members for it in visit.store.current(code)))

    def show_table(self, table: Table) -> None:
        assert self.visit
        store = self.visit.store
        with_moves = store.table(table.code)
        screen = AtClassTable if table.class_code else AtTable
        self.replace(screen(self, TableSync(store, with_moves, self.visit.device)))

    def show_lobby(self, code: str) -> None:
        assert self.visit
        self.replace(Lobby(self, self.visit, code))

    def show_review(self, seating: Seating) -> None:
        if not (self._review and self._review.is_of(seating.game, seating.people)):
            self._review = Reviewing(self, seating.game, seating.people, self.mistakes)
        self.push(self._review)

    def unfinished(self) -> list[GameEntry]:
        if visit := self.visit:
            only = GameFilter(self.kind, self.offers_only_classes)
            with self.outage.tolerated():
                tables = listing.own_tables(visit, self.most_offered, only)
                return [listing.entry(visit, table) for table in tables]
        return []


def _seat(seating: Seating, at: int, device: str) -> Seat:
    if at in seating.away:
        return Seat()
    if at in seating.bots:
        return Seat(seating.game.players[at], seating.bot_names[at], "")
    return Seat(seating.game.players[at], "", device)


class StoredBoard(Visited, ScreenWidget):
    """`name` gives the word in the page's address that holds the code of its table."""

    _stack_class: ClassVar[type[StoredStack]] = StoredStack
    _stack: StoredStack

    def __init__(self, game: object, home: str | None, name: str, **traits: Any) -> None:
        self._word = query_name(name)
        super().__init__(game, home, _code_word=self._word, **traits)

    def _new_stack(self, controller_class: type[BoardController]) -> StoredStack:
        return self._stack_class(self._host, controller_class, self._outage, self._word)

    def _shelf_readers(self) -> ShelfReaders:
        mistakes = self._stack.mistakes
        return super()._shelf_readers() | {mistakes.shelf: mistakes.load}

    def _on_arrival(self, visit: Visit | None) -> None:
        self._stack.open_address(visit)

    def _recover(self) -> None:
        self._stack.retry_postponed()
        if self._visit and self._stack.code:
            self._visit.store.revisions(self._stack.code)  # the game may have gone with its file
        super()._recover()

    def _do_carry_on(self, name: str) -> None:
        if not self._stack.is_member(name):
            raise Gone
        self._stack.enter(name)

    def _draw(self) -> Mapping[str, object]:
        stack = self._stack
        awaited = stack.word if stack.is_awaiting_page else ""
        return {**super()._draw(), **StoredScene(code=stack.code, awaited=awaited)}
