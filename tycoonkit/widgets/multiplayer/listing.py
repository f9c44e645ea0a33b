"""A browser's stored games, a line for each."""

from __future__ import annotations

from tycoonkit.core.text import Text, listed, text
from tycoonkit.tables.store import GameFilter
from tycoonkit.tables.table import Table
from tycoonkit.widgets.board.game_stack import GameEntry
from tycoonkit.widgets.framework.commands import button
from tycoonkit.widgets.multiplayer.visit import Visit


def own_tables(visit: Visit, most: int, only: GameFilter | None = None) -> list[Table]:
    """The latest first. One table stands for the whole of a class that this browser teaches."""
    tables: dict[str, Table] = {}
    for table in visit.store.of_device(visit.device, most, only):
        code = code_for(visit, table)
        if code not in tables or (tables[code].over and not table.over):
            tables[code] = table
    return list(tables.values())


def code_for(visit: Visit, table: Table) -> str:
    return table.class_code if table.class_code and table.host == visit.device else table.code


def entry(visit: Visit, table: Table) -> GameEntry:
    code = code_for(visit, table)
    if code == table.class_code:
        who, state = text("Class {code}", code=code), None
        warning = text("Delete every game of this class, for everyone")
    else:
        names = [seat.name for seat in table.seats if seat.name]
        who, state = listed(names) if names else text("Table {code}", code=code), progress(table)
        warning = text("Delete it for everyone") if table.shared else text("Delete it for good")
    to_move = table.standing.to_move
    waiting = table.started and to_move is not None and table.seats[to_move].device == visit.device
    return {
        "code": code,
        "who": who,
        "state": state,
        "turn": text("Your turn") if waiting and table.shared and state else None,
        "when": table.changed_at,
        "open": {"do": "carry_on", "name": code},
        "delete": button(warning, "delete", name=code) if table.host == visit.device else None,
    }


def progress(table: Table) -> Text:
    if not table.started:
        return text("Waiting for players")
    if table.over:
        return text("Game over")
    number = table.standing.round
    return text("Round {n}", n=number) if number else text("Under way")
