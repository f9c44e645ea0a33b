"""Who may change a game: the seat to move, or else everybody together.

Each function takes the table as it is stored at this instant, and gives the one to store.
`seen` is the table as the device last saw it.
"""

from dataclasses import replace

from tycoonkit.core.text import text
from tycoonkit.tables.table import Change, Request, Table, TableError


class Overtaken(TableError):
    """The table changed first."""

    def __init__(self) -> None:
        super().__init__(text("The game moved on before that arrived. Look again."))


def play(table: Table, seen: Table, device: str, change: Change) -> Table:
    """One move, for the device's own seat or for a bot. A person's move ends any request."""
    _check_current(table, seen)
    mover = table.seats[table.standing.to_move or 0]
    if mover.bot and table.pending:
        raise Overtaken
    if not mover.bot and mover.device != device:
        raise TableError(text("It is not your turn."))
    return table.after(change)


def ask(table: Table, seen: Table, device: str, change: Change) -> Table:
    """A change outside the order of play, such as an undo."""
    _check_current(table, seen)
    if _alone(table, device):
        return table.after(change)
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
    """Grant a request that has nobody left to answer it, and drop one whose maker has gone."""
    if table.request and table.request.device not in table.devices:
        return replace(table, request=None)
    return table.after(table.pending.change) if table.pending and not awaited(table) else table


def _alone(table: Table, device: str) -> bool:
    return table.devices == {device} or (not table.devices and device == table.host)


def _check_current(table: Table, seen: Table) -> None:
    if not table.started or (table.steps, table.seats) != (seen.steps, seen.seats):
        raise Overtaken
