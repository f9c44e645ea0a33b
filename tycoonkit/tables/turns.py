"""Who may change a game: the seat to move, or else everybody together.

Each function takes the table as it is stored at this instant, and gives the one to store.
`seen` is the table as the device last saw it.
"""

from dataclasses import replace

from tycoonkit.core.interventions import Overruled
from tycoonkit.core.text import text
from tycoonkit.tables.table import Change, Request, Table, TableError
from tycoonkit.tables.turn_timer import has_run_out


class Overtaken(TableError):
    """The table changed first."""

    def __init__(self) -> None:
        super().__init__(text("The game moved on before that arrived. Look again."))


class Paused(TableError):
    def __init__(self) -> None:
        super().__init__(text("The teacher has paused the game."))


def play(table: Table, seen: Table, device: str, change: Change) -> Table:
    """One move, for the device's own seat or for a bot. A person's move ends any request."""
    _check_current(table, seen)
    mover = table.seats[table.standing.to_move or 0]
    if mover.bot and table.pending:
        raise Overtaken
    if not mover.bot and mover.device != device:
        raise TableError(text("It is not your turn."))
    return table.after(change)


def time_out(table: Table, seen: Table, now: float, change: Change) -> Table:
    """Finish the turn of somebody whose time is up. Any device may."""
    _check_current(table, seen)
    if not has_run_out(table, now):
        raise Overtaken
    table = table.after(change)
    timed_out = (*table.interventions.timed_out, *range(change.keep, len(table.steps)))
    return replace(table, interventions=table.interventions._replace(timed_out=timed_out))


def ask(table: Table, seen: Table, device: str, change: Change) -> Table:
    """A change outside the order of play, such as an undo."""
    _check_current(table, seen)
    if change.overruling and not table.may_overrule:
        if table.controls.overruling == "together":
            raise TableError(text("In this class, it takes two pupils to overrule the dictionary."))
        raise TableError(text("The teacher has switched overruling off."))
    if _alone(table, device):
        return _grant(table, device, change)
    if device not in table.devices:
        raise TableError(text("Only a player can ask for that."))
    if table.over:
        raise TableError(text("The game is over."))
    if waiting := table.pending:
        if (waiting.device, waiting.change) == (device, change):
            return table  # a double click
        raise TableError(text("Another request is waiting for an answer."))
    return replace(table, request=Request(table.revision, device, change))


def answer(table: Table, device: str, number: int, agreed: bool) -> Table:
    """A no from the device that asked takes the request back."""
    request = table.request
    if not request or request.number != number or device not in table.devices:
        return table
    if table.controls.paused:
        raise Paused
    if device == request.device:
        return table if agreed else replace(table, request=None)
    if request.refused_by:
        return table
    if not agreed:
        return replace(table, request=replace(request, refused_by=table.name_at(device)))
    agreeing = tuple(sorted({*request.agreed, device}))
    return settle(replace(table, request=replace(request, agreed=agreeing)))


def awaited(table: Table) -> set[str]:
    """The devices that have yet to answer."""
    request = table.pending
    return table.devices - {request.device, *request.agreed} if request else set()


def settle(table: Table) -> Table:
    """Grant a request that has nobody left to answer it, and drop one that has lapsed."""
    if not (request := table.request):
        return table
    is_forbidden = request.change.overruling and not table.may_overrule
    if is_forbidden or request.device not in table.devices:
        return replace(table, request=None)
    if table.pending and not awaited(table):
        return _grant(table, request.device, request.change)
    return table


def _grant(table: Table, device: str, change: Change) -> Table:
    granted = table.after(change)
    if not table.class_code:
        return granted
    name, number = table.name_at(device), table.standing.round
    made = (Overruled(move, change.keep, number, name) for move in change.overruling)
    return replace(granted, overrulings=(*granted.overrulings, *made))


def _alone(table: Table, device: str) -> bool:
    return table.devices == {device} or (not table.devices and device == table.host)


def _check_current(table: Table, seen: Table) -> None:
    if table.controls.paused:
        raise Paused
    if not table.started or (table.steps, table.seats) != (seen.steps, seen.seats):
        raise Overtaken
    if table.interventions != seen.interventions:  # the move may now end the game
        raise Overtaken
