"""What a lobby shows: the invitation, and a card for each table."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NotRequired, TypedDict

from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.tables.class_games import ClassGames
from tycoonkit.tables.creating import MOST_TABLES, is_removable, unused_number
from tycoonkit.tables.joining import held_at
from tycoonkit.tables.links import for_external_browser
from tycoonkit.tables.seats import LONGEST_NAME
from tycoonkit.tables.table import Seat, Table
from tycoonkit.widgets.board.controller import REPORT_BUTTONS, BoardController
from tycoonkit.widgets.board.setup import bot_label
from tycoonkit.widgets.framework.commands import Button, LabelledMenu, Words, button
from tycoonkit.widgets.multiplayer import class_controls
from tycoonkit.widgets.multiplayer.listing import progress
from tycoonkit.widgets.multiplayer.own_machine import is_local
from tycoonkit.widgets.multiplayer.sharing import SharingScene
from tycoonkit.widgets.multiplayer.visit import Visit
from tycoonkit.widgets.scores.podium import PodiumScene, podium

SLOW_MINUTES = 2

PUPIL_NAME = "pupil"  # the setting that remembers it for the next class or assignment


class Invitation(TypedDict):
    title: Words
    qr: str
    link: str
    shown: str
    code: Words
    copy: Words
    copied: Words
    sharing: SharingScene | None


class NameForm(TypedDict):
    label: Words
    name: str
    longest: int
    join: Words


class LobbyRemark(TypedDict):
    text: Words
    action: NotRequired[Button]


class SeatMenu(TypedDict):
    label: Words
    actions: list[Button]


class SeatLine(TypedDict):
    name: str
    role: Words | None
    score: int | None
    toMove: Words | None
    claim: Button | None
    manage: SeatMenu | None


class TableCard(TypedDict):
    key: str
    title: Words
    state: Words
    slow: Words | None
    own: bool
    seats: list[SeatLine]
    actions: list[Button]


class ClassControls(TypedDict):
    buttons: list[Button]
    menus: dict[str, LabelledMenu]


class OverrulingList(TypedDict):
    summary: Words
    lines: list[Words]


class LobbyScene(TypedDict):
    place: Words
    tools: list[Button]
    hosting: bool
    invitation: Invitation
    takeBack: Button | None
    picture: str
    joining: NameForm | None
    status: Words | None
    remarks: list[LobbyRemark]
    actions: list[Button]
    tables: list[TableCard]
    controls: ClassControls | None
    overrulings: OverrulingList | None
    podium: PodiumScene | None


def has_podium(tables: Sequence[Table], device: str) -> bool:
    """Only those who took part see it."""
    return _has_finished(tables) and any(it.started and device in it.members for it in tables)


def _has_finished(tables: Sequence[Table]) -> bool:
    """Whether these are a class's tables, at which games have ended and none is under way."""
    begun = [table for table in tables if table.started]
    return bool(begun and begun[0].class_code) and all(table.over for table in begun)


@dataclass(frozen=True)
class LobbyPresenter:
    """Tables as one device may see them: with nothing that holds a seat.

    `waiting` has the name of each device that is waiting for a seat in the class.
    `games` has the earlier games at the tables too.
    `known_name` is what this browser last gave in a class or an assignment.
    """

    visit: Visit
    tables: Sequence[Table]
    own: Table | None
    controller_class: type[BoardController]
    waiting: Mapping[str, str]
    edition: int
    games: ClassGames
    known_name: str

    @property
    def _is_host(self) -> bool:
        return self.tables[0].host == self.visit.device

    @property
    def _is_class(self) -> bool:
        return bool(self.tables[0].class_code)

    @property
    def _is_teacher(self) -> bool:
        return self._is_host and self._is_class

    def scene(
        self,
        start_over: Text,
        remark: LobbyRemark | None,
        picture: str,
        sharing: SharingScene | None,
    ) -> LobbyScene:
        visit, first, tables = self.visit, self.tables[0], self.tables
        code = first.class_code or first.code
        place = text("Class {code}") if self._is_class else text("Table {code}")
        if not self._is_host:
            tables = sorted(tables, key=lambda it: (it is not self.own, not it.has_room))
        is_pupil = self._is_class and not self._is_host
        may_take_back = not self._is_host and is_local(visit.address.geturl())
        return {
            "place": place.fill(code=code),
            "tools": [] if is_pupil else [button(start_over, "set_up")],
            "hosting": self._is_host,
            "invitation": invitation(
                visit.link(first, code), code, sharing if self._is_host else None
            ),
            "takeBack": button(text("I am the host"), "take_back") if may_take_back else None,
            "picture": picture,
            "joining": self._name_form(),
            "status": self._status(),
            "remarks": list(self._remarks(remark)) if self._is_teacher else [],
            "actions": list(self._teacher_actions()) if self._is_teacher else [],
            "tables": [self._card(table) for table in tables],
            "controls": self._controls() if self._is_teacher else None,
            "overrulings": self._overrulings() if self._is_teacher else None,
            "podium": self._podium() if has_podium(self.tables, visit.device) else None,
        }

    def _controls(self) -> ClassControls:
        controls = self.tables[0].controls
        buttons = [button(text("Pause all"), "pause", paused=True)]
        if controls.paused:
            buttons = [button(text("Carry on"), "pause", paused=False, style="primary")]
        if controls.last_round:
            buttons.append(button(text("Play on"), "last_round", called=False))
        elif self.controller_class.has_rounds:
            begun = any(table.started for table in self.tables)
            buttons.append(button(text("Call the last round"), "last_round", called=True, on=begun))
        menus = class_controls.menus(controls, self.controller_class)
        return ClassControls(buttons=buttons, menus=menus)

    def _overrulings(self) -> OverrulingList | None:
        if not (tell := self.controller_class.overruling_told):
            return None
        lines: list[Words] = []
        for number, each in self.games.overrulings():
            line = text("Table {n}: {overruling}", n=number, overruling=tell(each))
            undone = text("{overruling} It was undone.", overruling=line)
            lines.append(undone if each.undone else line)
        if not lines:
            return None
        summary = counted("{n} overruling", "{n} overrulings", len(lines))
        return OverrulingList(summary=summary, lines=lines)

    def _podium(self) -> PodiumScene:
        everyone = [(name, finish.score) for name, finish in self.games.best_finishes().items()]
        scores = [(name, score) for name, score in everyone if score > 0] or everyone
        note = text(
            "Each pupil’s best game. Within a table, the game’s tie-break applies. "
            "Between tables luck counts too, as their cards and numbers of turns differ."
        )
        return podium(text("The best scores"), scores, self.games.ties_lost(), note)

    def _name_form(self) -> NameForm | None:
        """A class takes a name even when it is full, to tell the teacher."""
        if self.tables[0].controls.last_round and _has_finished(self.tables):
            return None
        if self.own or self._is_teacher or not (self._is_class or self.tables[0].has_room):
            return None
        return {
            "label": text("Your name"),
            "name": self.waiting.get(self.visit.device, self.known_name if self._is_class else ""),
            "longest": LONGEST_NAME,
            "join": text("Take a seat"),
        }

    def _status(self) -> Text | None:
        device, controls = self.visit.device, self.tables[0].controls
        if controls.paused:
            return text("The teacher has paused the game.")
        if controls.last_round and _has_finished(self.tables):
            return text("That was the last game.")
        if controls.last_round:
            return text("Last round: each table ends when all have had the same number of turns.")
        if self.own and not self.own.started:
            return text(
                "You have a seat. The game begins when the table is full, or the host starts it."
            )
        if self._is_teacher:
            people = len(set().union(*(table.devices for table in self.tables)))
            seated = counted("{n} pupil has a seat.", "{n} pupils have seats.", people)
            return text("{seated} A full table starts by itself.", seated=seated)
        if device in self.waiting:
            return text("Your teacher can see that you are waiting. Keep this page open.")
        if self._is_host or any(device in it.devices or it.has_room for it in self.tables):
            return None
        if self._is_class:
            return text("Every seat is taken. Give your name, and the teacher will see it.")
        return text("Every seat is taken. Ask the host for one.")

    def _remarks(self, last: LobbyRemark | None) -> Iterator[LobbyRemark]:
        newcomers = []
        for name in self.waiting.values():
            if table := held_at(self.tables, name):
                sentence = text("{name} is waiting for their seat at table {n}. Free it with ⋯.")
                yield {"text": sentence.fill(name=name, n=table.number)}
            else:
                newcomers.append(name)
        if newcomers:
            sentence = counted(
                "{names} is waiting for a seat. Add a table, or free a bot’s seat.",
                "{names} are waiting for seats. Add a table, or free a bot’s seat.",
                len(newcomers),
            )
            yield {"text": sentence.fill(names=listed(newcomers))}
        if behind := [it.number for it in self.tables if it.edition < self.edition and not it.over]:
            sentence = counted(
                "The words or rules have changed. Table {numbers} keeps the old ones until its "
                "next game.",
                "The words or rules have changed. Tables {numbers} keep the old ones until their "
                "next games.",
                len(behind),
            )
            yield {"text": sentence.fill(numbers=listed(behind))}
        if last:
            yield last

    def _teacher_actions(self) -> Iterator[Button]:
        tables = self.tables
        if any(table.devices and not table.started for table in tables):
            yield button(text("Start the rest, with bots"), "start_all", style="primary")
        number = unused_number(tables)
        yield button(text("Add a table"), "add_table", on=number <= MOST_TABLES, number=number)
        if self.controller_class.report:
            yield from REPORT_BUTTONS

    def _card(self, table: Table) -> TableCard:
        minutes = int(self.visit.store.now() - table.changed_at) // 60
        is_running = table.started and not (table.over or table.controls.paused)
        slow = is_running and SLOW_MINUTES <= minutes < 60
        return {
            "key": table.code,
            "title": text("Table {n}", n=table.number) if table.number else text("Players"),
            "state": text("Waiting for consent") if table.pending else progress(table),
            "slow": text("No move for {n} minutes", n=minutes) if slow else None,
            "own": table is self.own,
            "seats": [self._seat(table, at, seat) for at, seat in enumerate(table.seats)],
            "actions": list(self._actions(table)),
        }

    def _actions(self, table: Table) -> Iterator[Button]:
        code, seated = table.code, self.visit.device in table.devices
        if table.started and seated:
            yield button(text("Back to the game"), "open", table=code, style="primary")
        elif table.started and self.visit.device not in self.waiting:  # or they would miss a seat
            yield button(text("Watch"), "open", table=code)
        elif self._is_host and (table.devices or not table.class_code):
            yield button(text("Start now, with bots"), "start", table=code)
        elif self._is_host and is_removable(table, self.tables):
            yield button(text("Remove this table"), "remove_table", table=code)
        if seated and not table.started:
            yield button(text("Leave this seat"), "leave", table=code)
        elif table.class_code and table.has_room and not (self.own or self._is_host):
            yield button(text("Sit here"), "sit", table=code)

    def _seat(self, table: Table, at: int, seat: Seat) -> SeatLine:
        role = bot_label(seat.bot, self.controller_class.bot_labels) if seat.bot else None
        if seat.bot_name:
            role = text("A bot, in place of {name}", name=seat.name)
        elif seat.free:
            role = text("Waiting for a device") if seat.reserved else text("Empty seat")
        elif seat.device == self.visit.device:
            role = text("You")
        returning = seat.free and seat.reserved and not (self.own or table.over or self._is_teacher)
        claim = button(text("I am {name}", name=seat.name), "sit", table=table.code, at=at)
        return {
            "name": "" if seat.open else seat.player,
            "role": role,
            "score": table.standing.scores[at] if table.started else None,
            "toMove": text("To move") if table.started and at == table.standing.to_move else None,
            "claim": claim if returning else None,
            "manage": _seat_menu(table, at, seat) if self._is_host and not table.over else None,
        }


def _seat_menu(table: Table, at: int, seat: Seat) -> SeatMenu:
    actions = []
    if not seat.free:
        free = text("Free it for a new device") if table.started else text("Free this seat")
        actions.append(button(free, "free", table=table.code, at=at))
    if not seat.bot:
        actions.append(button(text("Give it to a bot"), "bot", table=table.code, at=at))
    name = seat.player or text("Seat {n}", n=at + 1)
    return SeatMenu(label=text("Change the seat: {name}", name=name), actions=actions)


def invitation(link: str, code: str, sharing: SharingScene | None) -> Invitation:
    shared = for_external_browser(link)
    return {
        "title": text("Scan to join"),
        "qr": _qr_code(shared),
        "link": shared,
        "shown": link.partition("://")[2],
        "code": text("or type the code {code} on the home page", code=code),
        "copy": text("Copy the link"),
        "copied": text("Copied"),
        "sharing": sharing,
    }


@lru_cache(maxsize=4)
def _qr_code(link: str) -> str:
    import segno  # off the path of a page that invites nobody

    return segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)
