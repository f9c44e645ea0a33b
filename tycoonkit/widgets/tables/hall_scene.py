"""What a hall shows: the invitation, and a card for each table."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from urllib.parse import urlsplit

from tycoonkit.core.text import counted, text
from tycoonkit.tables.laying import MOST_TABLES
from tycoonkit.tables.links import for_external_browser
from tycoonkit.tables.seats import LONGEST_NAME
from tycoonkit.tables.table import Seat, Table
from tycoonkit.widgets.commands import Scene, button
from tycoonkit.widgets.desk import Desk
from tycoonkit.widgets.setup import bot_label
from tycoonkit.widgets.tables.listing import progress
from tycoonkit.widgets.tables.visit import Visit

SLOW_MINUTES = 2


def hall_scene(
    visit: Visit, tables: Sequence[Table], own: Table | None, desks: type[Desk], anew: object
) -> Scene:
    first = tables[0]
    is_class, is_host = bool(first.class_code), first.host == visit.device
    code = first.class_code or first.code
    cards = _Cards(visit.device, is_host, own, desks)
    vacancies = any(table.has_room for table in tables)
    order = tables if is_host else sorted(tables, key=lambda it: (it is not own, not it.has_room))
    joining = vacancies and not own and not (is_class and is_host)
    return {
        "place": text("Class {code}", code=code) if is_class else text("Table {code}", code=code),
        "tools": [button(anew, "set_up")] * (is_host or not is_class),
        "leading": is_host,
        "invitation": _invitation(visit.link(first, code), code, is_host),
        "joining": joining
        and {"label": text("Your name"), "longest": LONGEST_NAME, "join": text("Take a seat")},
        "status": _status(tables, own, visit.device),
        "actions": list(_teaching(tables, desks)) if is_class and is_host else [],
        "tables": [cards.table(table) for table in order],
    }


def _status(tables: Sequence[Table], own: Table | None, device: str) -> object:
    is_host = tables[0].host == device
    if own and not own.started:
        return text(
            "You have a seat. The game begins when the table is full, or the host starts it."
        )
    if is_host and tables[0].class_code:
        people = len(set().union(*(table.devices for table in tables)))
        seated = counted("{n} pupil has a seat.", "{n} pupils have seats.", people)
        return text("{seated} A full table starts by itself.", seated=seated)
    if is_host or any(device in table.devices or table.has_room for table in tables):
        return None
    return text("Every seat is taken. Ask the host for one.")


def _invitation(link: str, code: str, is_host: bool) -> Scene:
    is_local = re.fullmatch(r"localhost|127\..*|::1", urlsplit(link).hostname or "")
    warning = text(
        "Only this computer can open this link. For phones, run: tycoonkit serve --share"
    )
    shared = for_external_browser(link)
    return {
        "title": text("Scan to join"),
        "qr": _qr_code(shared),
        "link": shared,
        "shown": link.partition("://")[2],
        "code": text("or type the code {code} on the home page", code=code),
        "copy": text("Copy the link"),
        "copied": text("Copied"),
        "warning": warning if is_local and is_host else None,
    }


@lru_cache(maxsize=4)
def _qr_code(link: str) -> str:
    import segno  # off the path of a page that invites nobody

    return segno.make(link, micro=False).svg_data_uri(light="#fff", omitsize=True)


def _teaching(tables: Sequence[Table], desks: type[Desk]) -> Iterator[Scene]:
    if any(table.devices and not table.started for table in tables):
        yield button(text("Start the rest, with bots"), "start_all", style="primary")
    yield button(text("Add a table"), "add_table", on=len(tables) < MOST_TABLES)
    if desks.report:
        begun = any(table.started for table in tables)
        yield button(text("Print the word report"), "report", form="print", on=begun)
        yield button(text("Download it as CSV"), "report", form="csv", on=begun)


class _Cards:
    """Tables as one device may see them: with nothing that holds a seat."""

    def __init__(self, device: str, is_host: bool, own: Table | None, desks: type[Desk]) -> None:
        self._device, self._is_host, self._own, self._desks = device, is_host, own, desks

    def table(self, table: Table) -> Scene:
        minutes = int(time.time() - table.changed_at) // 60
        slow = table.started and not table.over and SLOW_MINUTES <= minutes < 60
        return {
            "key": table.code,
            "title": text("Table {n}", n=table.number) if table.number else text("Players"),
            "state": text("Waiting for consent") if table.pending else progress(table),
            "slow": text("No move for {n} minutes", n=minutes) if slow else None,
            "own": table is self._own,
            "seats": [self._seat(table, at, seat) for at, seat in enumerate(table.seats)],
            "actions": list(self._actions(table)),
        }

    def _actions(self, table: Table) -> Iterator[Scene]:
        code, seated = table.code, self._device in table.devices
        if table.started and seated:
            yield button(text("Back to the game"), "open", table=code, style="primary")
        elif table.started:
            yield button(text("Watch"), "open", table=code)
        elif self._is_host and (table.devices or not table.class_code):
            yield button(text("Start now, with bots"), "start", table=code)
        if seated and not table.started:
            yield button(text("Leave this seat"), "leave", table=code)
        elif table.class_code and table.has_room and not (self._own or self._is_host):
            yield button(text("Sit here"), "sit", table=code)

    def _seat(self, table: Table, at: int, seat: Seat) -> Scene:
        role: object = bot_label(seat.bot, self._desks.bot_labels) if seat.bot else None
        if seat.bot_name:
            role = text("A bot, in place of {name}", name=seat.name)
        elif seat.free:
            role = text("Waiting for a device") if seat.reserved else text("Empty seat")
        elif seat.device == self._device:
            role = text("You")
        teaching = self._is_host and table.class_code
        returning = seat.free and seat.reserved and not (self._own or table.over or teaching)
        claim = button(text("I am {name}", name=seat.name), "sit", table=table.code, at=at)
        return {
            "name": "" if seat.open else seat.player,
            "role": role,
            "score": table.standing.scores[at] if table.started else None,
            "toMove": table.started and at == table.standing.to_move and text("To move"),
            "claim": claim if returning else None,
            "manage": self._is_host and not table.over and self._managing(table, at, seat),
        }

    def _managing(self, table: Table, at: int, seat: Seat) -> Scene:
        place = text("Seat {n}", n=at + 1)
        free = text("Free it for a new device") if table.started else text("Free this seat")
        actions = [
            not seat.free and button(free, "free", table=table.code, at=at),
            not seat.bot and button(text("Give it to a bot"), "bot", table=table.code, at=at),
        ]
        return {
            "label": text("Change the seat: {name}", name=seat.player or place),
            "actions": actions,
        }
