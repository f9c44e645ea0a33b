"""In the last round, the teacher's page moves on the tables at which no page is open."""

from contextlib import suppress

from tycoonkit.tables import turns
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Table
from tycoonkit.tables.turn_timer import has_run_out
from tycoonkit.widgets.board.game_stack import GameStack
from tycoonkit.widgets.multiplayer.at_table import seating_at
from tycoonkit.widgets.multiplayer.visit import Visit

PATIENCE_SECONDS = 6  # longer than any page waits before a bot's move


def is_unattended(table: Table, now: float) -> bool:
    seat, controls = table.standing.to_move, table.controls
    if seat is None or not (table.started and controls.last_round) or controls.paused:
        return False
    if table.seats[seat].bot:
        return table.changed_at < now - PATIENCE_SECONDS
    return has_run_out(table, now - PATIENCE_SECONDS)


def move_on(stack: GameStack, visit: Visit, code: str) -> None:
    """As far as the next turn for which a person has time."""
    sync = TableSync(visit.store, visit.store.table(code), visit.device)
    seating = seating_at(stack, sync)
    with suppress(turns.Overtaken, turns.Paused):
        if has_run_out(sync.table, visit.store.now()):
            sync.time_out(stack.controller_class.idle_move)
        while (seat := sync.game.to_move) in seating.bots:
            seating.play(seating.bots[seat])
            sync.record()
