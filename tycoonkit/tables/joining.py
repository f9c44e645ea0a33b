"""Which of a class's tables a pupil goes to."""

from collections.abc import Sequence

from tycoonkit.tables.seats import same_name
from tycoonkit.tables.table import Table


def held_at(tables: Sequence[Table], name: str) -> Table | None:
    """Where another device, or a bot, is playing this pupil's seat."""
    for table in tables:
        for seat in table.seats:
            held = seat.device or (seat.reserved and seat.bot)
            if table.class_code and not table.over and held and same_name(seat.name, name):
                return table
    return None


def with_room(tables: Sequence[Table], name: str, *, any_seat: bool) -> list[Table]:
    """The best first: the seat kept for this name, then one that a game is waiting for.

    A seat that is kept for somebody else counts only with `any_seat`, and comes last.
    """

    def is_expected(table: Table) -> bool:
        return any(it.free and it.reserved and same_name(it.name, name) for it in table.seats)

    def is_open(table: Table) -> bool:
        return any(seat.open for seat in table.seats)

    offered = [it for it in tables if it.has_room and (any_seat or is_expected(it) or is_open(it))]
    return sorted(offered, key=lambda it: (not is_expected(it), not is_open(it), not it.started))
