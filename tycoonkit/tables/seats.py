"""Taking, leaving and handing over seats. Like `turns`, from one stored table to the next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

from tycoonkit.core.handovers import Handover
from tycoonkit.core.players import checked_name, default_name
from tycoonkit.core.text import text
from tycoonkit.tables.table import Seat, Table, TableError
from tycoonkit.tables.turns import settle

LONGEST_NAME = 20


class Full(TableError):
    """Somebody else sat down first."""


def sit(table: Table, device: str, name: str, seat: int | None = None) -> Table:
    """Take a free seat: that one, or the one that bears the name, or else the first.

    A seat that is reserved for somebody else comes last.
    """
    if device in table.devices:
        return table  # a double click; and a second seat would show a rival's hand
    name, named = tidy(name), seat_of(table, name)
    if seat is None:
        free = (at for at, it in enumerate(table.seats) if it.free)
        seat = min(free, key=lambda at: (at != named, table.seats[at].reserved), default=None)
    if (
        seat is None
        or seat not in range(len(table.seats))
        or not table.seats[seat].free
        or table.over
    ):
        raise Full(text("That seat has just been taken."))
    taken = table.seats[seat]
    if taken.reserved and (named == seat or not name):
        return _with(table, seat, Seat(taken.name, device=device))
    if named is not None:
        raise TableError(text("Somebody at that table is called {name} already.", name=name))
    return _with(table, seat, Seat(checked(name), device=device))


def tidy(name: str) -> str:
    return " ".join(name.split())


def same_name(one: str, other: str) -> bool:
    return bool(one) and tidy(one).casefold() == tidy(other).casefold()


def seat_of(table: Table, name: str) -> int | None:
    """The seat that bears a name, in any case."""
    for at, seat in enumerate(table.seats):
        if same_name(seat.name, name) or same_name(seat.bot_name, name):
            return at
    return None


def leave(table: Table, device: str) -> Table:
    """Only before the game begins."""
    if table.started:
        raise TableError(text("The game has begun."))
    seats = tuple(Seat() if seat.device == device else seat for seat in table.seats)
    return replace(table, seats=seats)


def vacate(table: Table, device: str, seat: int) -> Table:
    """The host frees a seat for another device. Once the game has begun, it keeps its name."""
    _check_host(table, device, seat)
    return _with(table, seat, _left(table.seats[seat]) if table.started else Seat())


def give_to_bot(table: Table, device: str, seat: int, names: Sequence[str]) -> Table:
    _check_host(table, device, seat)
    if table.seats[seat].bot:
        return table
    left = _left(table.seats[seat]) if table.started else Seat(_unused(table, names))
    if left.reserved:
        left = replace(left, bot_name=_unused(table, names))
    return _with(table, seat, replace(left, bot=table.stand_in))


def start(table: Table, device: str, names: Sequence[str]) -> Table:
    """The host begins without waiting, and bots take the free seats."""
    _check_host(table, device, 0)
    for at, seat in enumerate(table.seats):
        if seat.free and not table.started:
            table = give_to_bot(table, device, at, names)
    return table


def _left(seat: Seat) -> Seat:
    return Seat(seat.name, reserved=seat.reserved or bool(seat.device))


def _with(table: Table, at: int, seat: Seat) -> Table:
    seats = (*table.seats[:at], seat, *table.seats[at + 1 :])
    handovers, leaver = table.handovers, table.seats[at].player
    if table.started and leaver != seat.player:
        handovers += (Handover(len(table.steps), at, leaver),)
        if table.class_code and table.seats[at].is_persons:
            table = replace(table, leavers=(*table.leavers, (at, table.seats[at].name)))
    started = table.started or not any(each.free for each in seats)
    return settle(replace(table, seats=seats, handovers=handovers, started=started))


def _check_host(table: Table, device: str, seat: int) -> None:
    if device != table.host or not table.shared:
        raise TableError(text("Only the host of a shared table can do that."))
    if seat not in range(len(table.seats)):
        raise TableError(text("There is no such seat."))


def checked(name: str) -> str:
    """A name as it was typed, made fit for a seat."""
    if not (name := tidy(name)):
        raise TableError(text("Type your name first."))
    try:
        return checked_name(name, LONGEST_NAME)
    except ValueError as error:
        raise TableError(*error.args) from error


def _unused(table: Table, names: Sequence[str]) -> str:
    offered = chain(names, map(default_name, count()))
    left = {name for _, name in table.leavers}
    return next(name for name in offered if seat_of(table, name) is None and name not in left)
