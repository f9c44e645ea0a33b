"""Widgets for asking who is paid for a word."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import traitlets

from tycoonkit import letters
from tycoonkit.core.output import svg
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.art import cards
from tycoonkit.letters.components import ALPHABET, capitals
from tycoonkit.letters.teaching.payments import NAMES, checked_patents, owner, payments
from tycoonkit.widgets.piles.piles import PieceScene, Piles, PileScene
from tycoonkit.widgets.scores.score_lines import ScoreLines

_NO_PATENTS = ("", "", "")
_BANK_PAYS = Line(
    rulebook.DOUBLING.id,
    text("The bank pays everyone. Doubling raises your pay, but never a royalty."),
)


class PatentOwners(Piles):
    """Patents to hand from player to player, by drag, tap or key.

    value: a trait. Each seat's patents, yours first, such as `["J", "ET", ""]`.
    among: a trait. The patents to show, besides your own.
    """

    value = traitlets.Any()
    among = traitlets.Unicode()
    _title = text("Who owns each patent?")
    _help = text("Press a patent to hand it to the next player.")

    def __init__(
        self, value: Sequence[str] = _NO_PATENTS, among: str = ALPHABET, **traits: Any
    ) -> None:
        super().__init__(value=value, among=among, **traits)

    @traitlets.validate("value", "among")
    def _checked(self, proposal: dict[str, Any]) -> object:
        check = checked_patents if proposal["trait"].name == "value" else capitals
        return check(proposal["value"])

    def _move(self, name: str, source: str, target: str) -> None:
        self.value = [
            held + name if str(seat) == target else held
            for seat, held in enumerate(each.replace(name, "") for each in self.value)
        ]

    def _piles(self) -> list[PileScene]:
        # What you own stays in sight, as its power may be at work.
        shown = dict.fromkeys(self.among + self.value[0])
        piles = []
        for seat in (None, *range(1, len(self.value)), 0):
            title = text("Nobody") if seat is None else NAMES[seat]
            pieces = [
                PieceScene(name=letter, label=f"{letter}, {title}", svg=_patent(letter))
                for letter in shown
                if owner(letter, self.value) == seat
            ]
            pile = "nobody" if seat is None else str(seat)
            piles.append(PileScene(id=pile, title=title, seat=seat, pieces=pieces))
        return piles


class Royalties(ScoreLines):
    """The `letters.payments` for a word, as lines. `word` and `patents` are traits."""

    word = traitlets.Unicode()
    patents = traitlets.Any()

    def __init__(self, word: str = "", patents: Sequence[str] = _NO_PATENTS, **traits: Any) -> None:
        traits.setdefault("title", text("Who is paid"))
        super().__init__(game=letters, word=word, patents=patents, **traits)
        self.observe(self._update, ["word", "patents"])
        self._update()

    @property
    def money(self) -> tuple[int, ...]:
        """What each seat is paid. Raises `IllegalMove` for a word too short or too long."""
        lines, seats = payments(self.word, self.patents), range(len(self.patents))
        return tuple(sum(line.money for line in lines if line.seat == seat) for seat in seats)

    @traitlets.validate("patents", "word")
    def _checked(self, proposal: dict[str, Any]) -> object:
        check = checked_patents if proposal["trait"].name == "patents" else capitals
        return check(proposal["value"])

    def _update(self, _: object = None) -> None:
        self.players = NAMES[: len(self.patents)]
        try:
            self.lines, self.notes = payments(self.word, self.patents), [_BANK_PAYS]
        except IllegalMove as refusal:
            self.lines, self.notes = [refusal], []


def _patent(letter: str) -> str:
    """It takes the colour of its owner's pile."""
    ground = '<rect width="60" height="72" rx="7" style="fill:var(--seat,#535d5c)"/>'
    return svg.decoration("0 0 60 72", ground + svg.at(14, 17, cards.capital(letter, "#fff"), 0.8))
