"""Telling each device what a shared table is waiting for, and how a request ended."""

from functools import partial

from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.tables import turns
from tycoonkit.tables.sync import TableSync
from tycoonkit.tables.table import Request, Table
from tycoonkit.widgets.board.playing import Banner
from tycoonkit.widgets.framework.commands import button


def banner(sync: TableSync) -> Banner | None:
    """Nothing, if the table is waiting only for the next move."""
    table, device = sync.table, sync.device
    if request := table.pending:
        answer = partial(button, do="answer", at=request.number)
        if device in (awaited := turns.awaited(table)):
            yes = answer(text("Agree"), agreed=True, style="primary")
            no = answer(text("Refuse"), agreed=False)
            return Banner(text=_asking(sync, request), actions=[yes, no])
        names = listed(sorted(map(table.name_at, awaited)))
        withdraw = [answer(text("Never mind"), agreed=False)] if device == request.device else []
        return Banner(text=text("Waiting for {names} to agree…", names=names), actions=withdraw)
    if not table.over and (absent := [seat.name for seat in table.seats if seat.free]):
        sentence = counted(
            "The seat of {names} is waiting for a device.",
            "The seats of {names} are waiting for devices.",
            len(absent),
            names=listed(absent),
        )
        return Banner(text=sentence, actions=[button(text("Seats and link"), "seats")])
    return None


def outcome(before: Table, after: Table, device: str) -> Text | None:
    """Bad news for the device that asked. Good news shows on the board."""
    if not (asked := before.pending) or asked.device != device:
        return None
    if after.request and after.request.number == asked.number and after.request.refused_by:
        return text("{name} said no.", name=after.request.refused_by)
    count = len(before.steps)
    next_step, if_granted = after.steps[count : count + 1], before.after(asked.change).steps[count:]
    if after.steps[:count] == before.steps and next_step and next_step != if_granted:
        return text("Play went on before everyone had agreed.")
    return None


def _asking(sync: TableSync, request: Request) -> Text:
    name, change = sync.table.name_at(request.device), request.change
    if change.steps:
        told = " ".join(str(line.sentence) for line in sync.foresee(change))
        return text("{name} proposes this: {outcome}", name=name, outcome=told)
    if later := len(sync.table.steps) - change.keep - 1:
        return counted(
            "{name} asks to undo their last move, and the {n} move after it.",
            "{name} asks to undo their last move, and the {n} moves after it.",
            later,
            name=name,
        )
    return text("{name} asks to undo their last move.", name=name)
