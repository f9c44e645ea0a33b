"""A stored game being played or watched. Each move is stored before it is drawn."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from tycoonkit.core.text import counted, listed, text
from tycoonkit.tables import laying, turns
from tycoonkit.tables.sitting import Sitting
from tycoonkit.tables.store import Gone
from tycoonkit.tables.table import Request, Table
from tycoonkit.widgets.commands import Refused, Scene, button
from tycoonkit.widgets.playing import Playing
from tycoonkit.widgets.seating import Seating
from tycoonkit.widgets.tables.following import Following

if TYPE_CHECKING:
    from tycoonkit.widgets.tables.venue import Venue

SHARED_SECONDS, PRIVATE_SECONDS = 0.05, 0.5  # between looks at the store
RETRY_SECONDS = 0.4


class AtTable(Playing):
    def __init__(self, stage: Venue, sitting: Sitting) -> None:
        self._sitting, self._drawn, self.code = sitting, sitting.table, sitting.table.code
        super().__init__(stage, _seating(stage, sitting))
        seconds = SHARED_SECONDS if sitting.table.shared else PRIVATE_SECONDS
        pulse = partial(sitting.store.pulse, self.code)
        self._following = Following(stage, pulse, self._catch_up, seconds)

    @property
    def _table(self) -> Table:
        return self._sitting.table

    def close(self) -> None:
        self._following.stop()
        super().close()

    def _catch_up(self) -> None:
        try:
            self._sitting.catch_up()
        except Gone:
            self.stage._start_over()
            raise
        self._follow()

    def _moved(self) -> None:
        if not self._sitting.replaying:
            try:
                self._sitting.record()
            finally:
                self._follow()

    def _follow(self) -> None:
        """Only a new position gets a new desk, so a word half spelled survives a request."""
        before, self._drawn = self._drawn, self._table
        if before.seats != self._table.seats:
            self._seating = _seating(self.stage, self._sitting)
        if (before.steps, before.seats) != (self._table.steps, self._table.seats):
            super()._moved()

    def _let_bot_move(self) -> None:
        """Every open page gets here, and the store picks one to think."""
        self.stage._later(RETRY_SECONDS, self._let_bot_move)  # dropped once anybody has moved
        if not self._table.pending and self._sitting.store.claim(self._table):
            with suppress(turns.Overtaken):
                super()._let_bot_move()

    def _do_answer(self, at: int, agreed: bool) -> None:
        self._sitting.change(lambda table: turns.answer(table, self._sitting.device, at, agreed))
        self._follow()

    def _do_again(self) -> None:
        sitting = self._sitting
        self.stage._enter(laying.lay_next(sitting.store, self.code, sitting.device).code)

    def _do_seats(self) -> None:
        if self._table.shared:
            self.stage._gather(self._table.class_code or self.code)

    def _do_download(self) -> None:
        if self._table.shared and not self.game.over:
            raise Refused(text("A saved game shows every hand, so wait until this one is over."))
        super()._do_download()

    def scene(self) -> Scene:
        scene, table = super().scene(), self._table
        scene["moves"] = len(self.game.moves)
        if not table.shared:
            return scene
        seats = button(text("All tables") if table.class_code else text("Seats and link"), "seats")
        withheld = "" if self.game.over else "download"
        scene["menu"] = [
            seats,
            *(it for it in scene["menu"] if it and it["command"]["do"] != withheld),
        ]
        if self.game.over:
            scene["undo"]["on"] = False
            scene["sheet"]["actions"] = list(self._closing(scene["sheet"]["actions"], seats))
        if not self._seating.people:
            scene |= {"undo": None, "hint": None, "watching": seats}
        return scene | {"strip": self._strip(), "me": self._seating.people}

    def _closing(self, usual: list[Scene], seats: Scene) -> Iterator[Scene]:
        table, (again, *others) = self._table, usual
        if table.successor:
            playing = bool(self._seating.people)
            label = text("Join the next game") if playing else text("Watch the next game")
            yield again | {"label": label}
        elif self._sitting.device in {table.host, *table.devices}:
            yield again
        for action in others:
            yield seats if table.class_code and action["command"]["do"] == "set_up" else action

    def _strip(self) -> Scene | None:
        """What the table is waiting for, if it is not just the next move."""
        table, device = self._table, self._sitting.device
        request = table.request
        if request and request.device == device:
            withdraw = partial(button, do="answer", at=request.number, agreed=False)
            if request.refused_by:
                return _saying(
                    text("{name} said no.", name=request.refused_by), withdraw(text("Close"))
                )
            names = listed(sorted(map(table.name_at, turns.awaited(table))))
            return _saying(
                text("Waiting for {names} to agree…", names=names), withdraw(text("Never mind"))
            )
        if request and device in turns.awaited(table):
            answer = partial(button, do="answer", at=request.number)
            yes, no = (
                answer(text("Agree"), agreed=True, style="primary"),
                answer(text("Refuse"), agreed=False),
            )
            return _saying(self._asking(request), yes, no)
        if not table.over and (absent := [seat.name for seat in table.seats if seat.free]):
            sentence = counted(
                "The seat of {names} is waiting for a device.",
                "The seats of {names} are waiting for devices.",
                len(absent),
                names=listed(absent),
            )
            return _saying(sentence, button(text("Seats and link"), "seats"))
        return None

    def _asking(self, request: Request) -> object:
        name, change = self._table.name_at(request.device), request.change
        if change.steps:
            outcome = " ".join(str(line.sentence) for line in self._sitting.foresee(change))
            return text("{name} proposes this: {outcome}", name=name, outcome=outcome)
        if later := len(self._table.steps) - change.keep - 1:
            return counted(
                "{name} asks to undo their last move, and the {n} move after it.",
                "{name} asks to undo their last move, and the {n} moves after it.",
                later,
                name=name,
            )
        return text("{name} asks to undo their last move.", name=name)


def _saying(sentence: object, *actions: Scene) -> Scene:
    return {"text": sentence, "actions": actions}


def _seating(stage: Venue, sitting: Sitting) -> Seating:
    seats = dict(enumerate(sitting.table.seats))
    sitting.game._bot_names = {at: seat.bot for at, seat in seats.items() if seat.bot}
    away = [at for at, seat in seats.items() if not seat.bot and seat.device != sitting.device]
    return Seating(sitting.game, None, stage._known_bots, away)
