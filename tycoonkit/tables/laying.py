"""Laying new tables: one, a class of them, or the next game for the same people."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tycoonkit.core import saves
from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.tables.store import Gone, Store
from tycoonkit.tables.table import Change, Seat, Table, TableError

MOST_TABLES = 24  # in a class


def lay(
    store: Store, game: AnyGame, seats: Sequence[Seat], host: str, page: str, stand_in: str
) -> Table:
    """A table for a game as it stands. It is shared if it has a free seat."""
    return _add(store, game, _table(game, seats, host, page, stand_in))


def lay_class(store: Store, game: AnyGame, count: int, host: str, page: str, stand_in: str) -> str:
    """So many empty tables, each with a new deal of a game like this. Gives the class's code."""
    _check_count(count)
    table = _table(game, [Seat()] * len(game.players), host, page, stand_in)
    table = replace(table, class_code=store.unused_code())
    with store._writing():
        for number in range(1, count + 1):
            _add(store, _dealt_again(game), replace(table, number=number))
    return table.class_code


def lay_another(store: Store, class_code: str, device: str) -> None:
    """One more empty table for a class."""
    with store._writing():
        if not (tables := store.current(class_code)):
            raise Gone
        last = tables[-1]
        if device != last.host:
            raise TableError(text("Only the host of a shared table can do that."))
        _check_count(last.number + 1)
        seats = (Seat(),) * len(last.seats)
        _like(store, replace(last, seats=seats, started=False, number=last.number + 1))


def lay_next(store: Store, code: str, device: str) -> Table:
    """The same seats and a new deal. Whoever asks second gets the game that the first began."""

    def begin(table: Table) -> Table:
        if table.successor and store.pulse(table.successor):
            return table
        if not table.over or device not in table.members:
            raise TableError(text("Only a player can ask for that."))
        # A pupil who has moved on to another table would never make a move at this one.
        under_way = [other for other in store.current(table.class_code) if not other.over]
        gone = {it for other in under_way for it in other.devices}
        seats = tuple(Seat() if it.free or it.device in gone else it for it in table.seats)
        following = replace(table, seats=seats, started=not any(seat.free for seat in seats))
        return replace(table, successor=_like(store, following).code)

    following = store.table(store.change(code, begin).successor)
    again = following.over and device in following.devices
    return lay_next(store, following.code, device) if again else following


def _table(game: AnyGame, seats: Sequence[Seat], host: str, page: str, stand_in: str) -> Table:
    shared, standing = any(seat.free for seat in seats), Change.to(game, 0).standing
    return Table("", game.kind, host, page, tuple(seats), standing, stand_in, shared, not shared)


def _like(store: Store, table: Table) -> Table:
    game = _dealt_again(saves.decode(store.opening(table.code)))
    return _add(store, game, replace(table, successor="", revision=0))


def _add(store: Store, game: AnyGame, table: Table) -> Table:
    table = table.after(Change.to(game, 0))
    table = replace(table, code=store.unused_code(), handovers=game.handovers)
    return store.add(table, game._after(0)._encoded())


def _dealt_again(game: AnyGame) -> AnyGame:
    return type(game)(game.players, seed=None, **game._arguments())


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_TABLES:
        raise TableError(text("A class can have 1 to {most} tables.", most=MOST_TABLES))
