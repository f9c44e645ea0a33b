"""Creating tables: one, a class of them, or the next game; and what a host changes in a class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from tycoonkit.core import saves
from tycoonkit.core.game import AnyGame
from tycoonkit.core.text import text
from tycoonkit.tables import turns
from tycoonkit.tables.controls import USUAL_CONTROLS, Controls
from tycoonkit.tables.store import Gone, Store
from tycoonkit.tables.table import Change, Seat, Table, TableError

MOST_TABLES = 24  # in a class


def create_table(
    store: Store, game: AnyGame, seats: Sequence[Seat], host: str, page: str, stand_in: str
) -> Table:
    """A table for a game as it stands. It is shared if it has a free seat."""
    return _add(store, game, _table(game, seats, host, page, stand_in))


def create_class(
    store: Store,
    game: AnyGame,
    count: int,
    host: str,
    page: str,
    stand_in: str,
    controls: Controls = USUAL_CONTROLS,
) -> str:
    """So many empty tables, each with a new deal of a game like this. Gives the class's code."""
    _check_count(count)
    table = _table(game, [Seat()] * len(game.players), host, page, stand_in)
    table = replace(table, class_code=store.unused_code(), controls=controls)
    with store.writing(table.class_code):
        for number in range(1, count + 1):
            _add(store, _dealt_again(game), replace(table, number=number))
    return table.class_code


def add_table(store: Store, class_code: str, device: str, number: int = 0) -> None:
    """One more empty table for a class. Asking twice for the same `number` adds it once."""
    with store.writing(class_code):
        tables = _hosted(store, class_code, device)
        if number not in (0, unused := unused_number(tables)):
            return
        _check_count(unused)
        seats = (Seat(),) * len(tables[0].seats)
        _like(store, replace(tables[0], seats=seats, started=False, number=unused, game_number=1))


def unused_number(tables: Sequence[Table]) -> int:
    return min(set(range(1, len(tables) + 2)) - {table.number for table in tables})


def remove_table(store: Store, class_code: str, device: str, code: str) -> None:
    """Take a table away from a class. One that has gone already is no error."""
    with store.writing(class_code):
        tables = _hosted(store, class_code, device)
        for table in tables:
            if table.code == code:
                if not is_removable(table, tables):
                    raise TableError(text("Only a spare table with nobody at it can be removed."))
                store.remove(code, device)


def is_removable(table: Table, tables: Sequence[Table]) -> bool:
    return len(tables) > 1 and not (table.started or table.devices)


def class_game(store: Store, class_code: str) -> AnyGame:
    """A game with the words and rules that the class's next games will have."""
    if not (opening := store.classes.opening(class_code)):
        raise Gone
    return saves.decode(opening)


def revise_class(store: Store, class_code: str, device: str, game: AnyGame) -> None:
    """From now on the class plays games like this one. Those that have begun go on as they are."""

    def deal_again(table: Table) -> Table:
        dealt = _dealt_again(game)
        store.classes.deal_again(table.code, dealt.engine.encode())
        return replace(table.after(Change.to(dealt, 0)), edition=store.classes.edition(class_code))

    with store.writing(class_code):
        tables = _hosted(store, class_code, device)
        store.classes.revise(class_code, game.engine.encode())
        for table in tables:
            if not table.started:
                store.change(table.code, deal_again)


def control_class(store: Store, class_code: str, device: str, **changes: Any) -> None:
    """Change some of the `Controls`, at every table at once."""

    def control(table: Table) -> Table:
        return turns.settle(_with_controls(table, replace(table.controls, **changes)))

    with store.writing(class_code):
        for table in _hosted(store, class_code, device):
            store.change(table.code, control)


def _with_controls(table: Table, controls: Controls) -> Table:
    """Until a game is over, its last round can be called off again."""
    table = replace(table, controls=controls)
    is_called = table.interventions.last_round_at is not None
    if table.over or is_called == controls.last_round:
        return table
    called_at = len(table.steps) if controls.last_round else None
    interventions = table.interventions._replace(last_round_at=called_at)
    # A request holds the standing that it would lead to, which may now be another.
    return replace(table, interventions=interventions, request=None)


def change_host(store: Store, code: str, device: str) -> None:
    """For a shared table or a whole class. The caller must know that the device has the right."""
    with store.writing(code):
        if not (tables := [table for table in store.find(code) if table.shared]):
            raise Gone
        for table in tables:
            store.change(table.code, lambda stored: replace(stored, host=device))


def next_game(store: Store, code: str, device: str) -> Table:
    """The same seats and a new deal. Whoever asks second gets the game that the first began."""

    def begin(table: Table) -> Table:
        if table.successor and store.revisions(table.successor):
            return table
        if not table.over or device not in table.members:
            raise TableError(text("Only a player can ask for that."))
        if table.controls.last_round:
            raise TableError(text("The teacher has called the last round, so no game follows."))
        # A pupil who has moved on to another table would never make a move at this one.
        under_way = [other for other in store.current(table.class_code) if not other.over]
        gone = {it for other in under_way for it in other.devices}
        seats = tuple(Seat() if it.free or it.device in gone else it for it in table.seats)
        following = replace(table, seats=seats, started=not any(seat.free for seat in seats))
        following = replace(following, game_number=table.game_number + 1)
        return replace(table, successor=_like(store, following).code)

    following = store.table(store.change(code, begin).successor)
    again = following.over and device in following.devices
    return next_game(store, following.code, device) if again else following


def _table(game: AnyGame, seats: Sequence[Seat], host: str, page: str, stand_in: str) -> Table:
    shared, standing = any(seat.free for seat in seats), Change.to(game, 0).standing
    return Table("", game.kind, host, page, tuple(seats), standing, stand_in, shared, not shared)


def _like(store: Store, table: Table) -> Table:
    if table.class_code:
        game = class_game(store, table.class_code)
        table = replace(table, edition=store.classes.edition(table.class_code))
    else:
        game = saves.decode(store.opening(table.code))
    return _add(
        store,
        _dealt_again(game),
        replace(table, successor="", revision=0, overrulings=(), leavers=()),
    )


def _hosted(store: Store, class_code: str, device: str) -> Sequence[Table]:
    tables = [table for table in store.current(class_code) if table.class_code == class_code]
    if not tables:
        raise Gone
    if device != tables[0].host:
        raise TableError(text("Only the host of a shared table can do that."))
    return tables


def _add(store: Store, game: AnyGame, table: Table) -> Table:
    table = table.after(Change.to(game, 0))
    table = replace(table, code=store.unused_code(), handovers=game.timeline.handovers)
    table = replace(table, interventions=game.timeline.interventions)
    if table.class_code:
        table = _with_controls(table, table.controls)
    return store.add(table, game.engine.game_after(0).engine.encode())


def _dealt_again(game: AnyGame) -> AnyGame:
    return type(game)(game.players, seed=None, **game.engine.arguments())


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_TABLES:
        raise TableError(text("A class can have 1 to {most} tables.", most=MOST_TABLES))
