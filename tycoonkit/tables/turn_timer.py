"""When a person's turn runs out. The deadline is stored, so no page has to stay open for it."""

from collections.abc import Hashable
from dataclasses import replace

from tycoonkit.tables.table import Table

GRACE_SECONDS = 15  # at least, for each further decision of a turn, such as a patent after a word


def with_deadline(table: Table, before: Table | None = None) -> Table:
    """For a table that is being stored, and so has the present time as its `changed_at`."""
    allowed, seat = table.controls.turn_seconds, table.standing.to_move
    if not (allowed and table.started) or seat is None or table.seats[seat].bot:
        return replace(table, deadline=0)
    left: float = allowed
    if before and before.deadline and _turn(before) == _turn(table):
        left = before.deadline - (before.controls.paused_at or table.changed_at)
        if len(table.steps) > len(before.steps):
            left = max(left, GRACE_SECONDS)
    return replace(table, deadline=(table.controls.paused_at or table.changed_at) + left)


def has_run_out(table: Table, now: float) -> bool:
    return 0 < table.deadline <= now and not table.controls.paused


def _turn(table: Table) -> Hashable:
    """The timer starts again when any of this changes."""
    seat = table.standing.to_move or 0
    return seat, table.standing.round, table.seats[seat].device, table.controls.turn_seconds
