"""A score pad for people who play with the real box."""

from __future__ import annotations

from contextlib import suppress
from typing import Any, TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.components import SET_UPS
from tycoonkit.castles.measures import BONUS_CARDS
from tycoonkit.castles.tools.score_pad import LONGEST_ENTRY, Pad, is_entry
from tycoonkit.castles.tools.score_pad_limits import card_faults, favors_fault
from tycoonkit.core.files import BadFile
from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.widgets.castles.pad_form import Form, FormScene
from tycoonkit.widgets.castles.tool import (
    StorageTrouble,
    StoredTool,
    TableChoice,
    table_choice,
    tool_theme,
)
from tycoonkit.widgets.framework.commands import Button, Refused, button, switch
from tycoonkit.widgets.scores.receipt import ReceiptRow, ReceiptScene, note, receipt_picture

_THEME = tool_theme("score_pad.js", controls="", totals=text("Totals"), result=text("The result"))


class PadScene(FormScene, TypedDict):
    edition: int
    trouble: StorageTrouble | None
    longest: int
    table: TableChoice
    actions: list[Button]


class ScorePad(StoredTool):
    """Settles the final score of Castles from what the players count. The browser keeps it."""

    def __init__(self, **traits: Any) -> None:
        self._pad = Pad()
        self._cleared = Pad()  # the one before, for a New game pressed by mistake
        self._edition = 0  # changes when the page must forget what was being typed
        super().__init__(_THEME, "pad", _keeps="pad/1/castles", **traits)

    def _encoded(self) -> bytes:
        return self._pad.encode()

    def _restore(self, data: bytes) -> None:
        self._pad = Pad.decode(data)
        self._edition += 1

    def _restore_beside(self, stored: dict[str, bytes]) -> None:
        with suppress(BadFile):
            self._cleared = Pad.decode(stored.get("cleared", b""))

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
        pad = self._pad
        if name not in pad.possible_favors:
            return
        cause = favors_fault([*pad.favors_in_play, name], pad.seats)
        if cause and name not in pad.favors:
            raise IllegalMove(rulebook.FAVORS, cause)
        self._toggle(pad.favors, name)

    def _do_card(self, seat: int, name: str) -> None:
        pad = self._pad
        if name not in BONUS_CARDS or seat not in range(pad.seats):
            return
        if name not in pad.cards[seat]:
            hands = [list(hand) for hand in pad.cards[: pad.seats]]
            hands[seat].append(name)
            for cause, cards in card_faults(hands, pad.names, pad.secrets):
                if name in cards:
                    raise IllegalMove(rulebook.BONUS, cause)
        self._toggle(pad.cards[seat], name)

    def _toggle(self, chosen: list[str], name: str) -> None:
        if name in chosen:
            chosen.remove(name)
        else:
            chosen.append(name)
        self._keep()

    def _do_clear(self) -> None:
        if self._pad != self._pad.blank():  # or a second press would lose the way back
            self._swap_for(self._pad.blank())

    def _do_bring_back(self) -> None:
        if self._can_bring_back():
            self._swap_for(self._cleared)

    def _can_bring_back(self) -> bool:
        return self._cleared != self._cleared.blank()

    def _swap_for(self, pad: Pad) -> None:
        self._pad, self._cleared = pad, self._pad
        self._edition += 1
        self._keep_beside("cleared", self._cleared.encode())
        self._keep()

    def _picture(self) -> str:
        form = Form(self._pad).scene()
        rows = [
            ReceiptRow(text=player["name"], rule=None, amounts=[str(player["total"])])
            for player in form["players"]
        ]
        notes = [note(form["verdict"])]
        sheet = ReceiptScene(title=text("Totals"), columns=[], rows=rows, totals=[], notes=notes)
        return receipt_picture(sheet)

    def _draw(self) -> PadScene:
        pad = self._pad
        secrets = switch(text("The Secrets expansion"), pad.secrets, "secrets")
        actions = [button(text("New game"), "clear")]
        if self._can_bring_back():
            actions.append(button(text("Bring back the last score"), "bring_back"))
        return {
            **Form(pad).scene(),
            "edition": self._edition,
            "trouble": self._trouble(),
            "longest": LONGEST_ENTRY,
            "table": table_choice(pad.seats, [secrets]),
            "actions": actions,
        }
