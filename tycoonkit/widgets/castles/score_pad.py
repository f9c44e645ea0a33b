"""A score pad for people who play with the real box."""

from __future__ import annotations

from typing import Any

from tycoonkit.castles.components import SET_UPS
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.pad import LONGEST_ENTRY, Pad, is_entry
from tycoonkit.core.text import text
from tycoonkit.widgets.castles.pad_form import Form
from tycoonkit.widgets.castles.tool import Keeper, seat_switches, switch, tool_look
from tycoonkit.widgets.commands import Refused, Scene, button

_LOOK = tool_look("score_pad.js", controls="", totals=text("Totals"), result=text("The result"))


class ScorePad(Keeper):
    """Settles the final score of Castles from what the players count. The browser keeps it."""

    def __init__(self, **traits: Any) -> None:
        self._pad = Pad()
        self._cleared: Pad | None = None
        self._edition = 0  # changes when the page must forget what was being typed
        super().__init__(_LOOK, "pad", _keeps="pad/1/castles", **traits)

    def _encoded(self) -> bytes:
        return self._pad.encode()

    def _restore(self, data: bytes) -> None:
        self._pad = Pad.decode(data)
        self._edition += 1

    def _do_seat(self, seats: int) -> None:
        if seats in SET_UPS:
            self._pad.seats = seats
            self._keep()

    def _do_secrets(self) -> None:
        self._pad.secrets = not self._pad.secrets
        self._keep()

    def _do_write(self, seat: int, fact: str, value: str) -> None:
        if seat not in range(self._pad.seats) or not is_entry(fact, value):
            raise Refused(text("Type at most {n} ordinary characters.", n=LONGEST_ENTRY))
        self._pad.typed[seat][fact] = value
        self._keep()

    def _do_favor(self, name: str) -> None:
        if name in self._pad.possible_favors:
            self._toggle(self._pad.favors, name)

    def _do_card(self, seat: int, name: str) -> None:
        if name in BONUS_CARDS and seat in range(self._pad.seats):
            self._toggle(self._pad.cards[seat], name)

    def _toggle(self, chosen: list[str], name: str) -> None:
        (chosen.remove if name in chosen else chosen.append)(name)
        self._keep()

    def _do_clear(self) -> None:
        old = self._pad
        names = [{"name": seat["name"]} if "name" in seat else {} for seat in old.typed]
        fresh = Pad(old.seats, old.secrets, typed=names)
        if fresh != old:  # or a double tap would lose the way back
            self._swap(fresh, old)

    def _do_bring_back(self) -> None:
        if self._cleared:
            self._swap(self._cleared, None)

    def _swap(self, pad: Pad, cleared: Pad | None) -> None:
        self._pad, self._cleared = pad, cleared
        self._edition += 1
        self._keep()

    def _draw(self) -> Scene:
        pad = self._pad
        secrets = switch(text("The Secrets expansion"), pad.secrets, "secrets")
        return Form(pad).scene() | {
            "edition": self._edition,
            "trouble": self._trouble(),
            "longest": LONGEST_ENTRY,
            "seats": seat_switches(pad.seats),
            "modules": [secrets],
            "actions": [
                button(text("New game"), "clear"),
                self._cleared and button(text("Bring back the last score"), "bring_back"),
            ],
        }
