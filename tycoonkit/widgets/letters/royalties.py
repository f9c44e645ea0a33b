"""Widgets for asking who is paid for a word."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import traitlets

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import ALPHABET, GOALS, capitals, in_order
from tycoonkit.letters.engine import paid
from tycoonkit.letters.narration import amount
from tycoonkit.letters.options import STANDARD
from tycoonkit.letters.scoring import royalties
from tycoonkit.letters.spelling import check_shape
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.word import ADDED, COPY, HAND, Word
from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.letters import cards
from tycoonkit.widgets.letters.theme import EXPLAINING

_NAMES = (text("You"), "Bo", "Cy", "Di", "Ed")
_NO_PATENTS = ("", "", "")
_NO_CARD = {
    COPY: (rulebook.POWER_X, text("Your X patent copies it, so there is no card to pay for.")),
    ADDED: (rulebook.POWER_Z, text("Your Z patent adds it, so there is no card to pay for.")),
}


def _by_seat(patents: Sequence[str]) -> tuple[str, ...]:
    if isinstance(patents, str) or len(patents) not in GOALS:
        raise ValueError(text("Give a list of 2 to 5 players’ patents, with your own first."))
    held = tuple(in_order(capitals(each)) for each in patents)
    if len(set("".join(held))) < len("".join(held)):
        raise ValueError(text("There is only one patent for each letter."))
    return held


def _owner(letter: str, patents: Sequence[str]) -> int | None:
    return next((seat for seat, held in enumerate(patents) if letter in held), None)


class PatentOwners(SceneWidget):
    """Patents to hand round. `value` is each seat's, yours first, and `among` those shown."""

    value = traitlets.Any()
    among = traitlets.Unicode()

    def __init__(
        self, value: Sequence[str] = _NO_PATENTS, among: str = ALPHABET, **traits: Any
    ) -> None:
        super().__init__(EXPLAINING, "patentOwners", value=value, among=among, **traits)
        self.observe(self._refresh, ["value", "among"])

    @traitlets.validate("value", "among")
    def _tidy(self, proposal: dict[str, Any]) -> object:
        tidy = _by_seat if proposal["trait"].name == "value" else capitals
        return tidy(proposal["value"])

    def _do_hand_on(self, letter: str) -> None:
        """From nobody to each rival in turn, then to you, and back to nobody."""
        order = [None, *range(1, len(self.value)), 0, None]
        heir = order[order.index(_owner(letter, self.value)) + 1]
        self.value = [
            held.replace(letter, "") + letter * (seat == heir)
            for seat, held in enumerate(self.value)
        ]

    def _draw(self) -> Scene:
        # What you own stays in sight, as its power may be at work.
        owners = {letter: _owner(letter, self.value) for letter in self.among + self.value[0]}
        return {
            "title": text("Who owns each patent?"),
            "help": text("Press a patent to hand it to the next player."),
            "patents": [
                {
                    "letter": letter,
                    "seat": seat,
                    "owner": text("Nobody") if seat is None else _NAMES[seat],
                }
                for letter, seat in owners.items()
            ],
        }


class Royalties(SceneWidget):
    """Who is paid, card by card, when you spell `word`. `patents` is each seat's, yours first.

    Your X and Z patents are used wherever the word allows.
    """

    word = traitlets.Unicode()
    patents = traitlets.Any()

    def __init__(self, word: str = "", patents: Sequence[str] = _NO_PATENTS, **traits: Any) -> None:
        super().__init__(EXPLAINING, "royalties", word=word, patents=patents, **traits)
        self.observe(self._refresh, ["word", "patents"])

    @traitlets.validate("patents", "word")
    def _tidy(self, proposal: dict[str, Any]) -> object:
        tidy = _by_seat if proposal["trait"].name == "patents" else capitals
        return tidy(proposal["value"])

    @property
    def money(self) -> tuple[int, ...]:
        """What each seat is paid. Raises `IllegalMove` for a word too short or too long."""
        return tuple(holdings.money for holdings in self._paid(self._laid()))

    def _paid(self, word: Word) -> tuple[Holdings, ...]:
        return paid([word], [Holdings(patents=held) for held in self.patents], 0, STANDARD)

    def _laid(self) -> Word:
        word, rivals = Word.plain(self.word), "".join(self.patents[1:])
        check_shape([word], "")
        repeats = [at for at, letter in enumerate(self.word) if letter in self.word[:at]]
        repeats.sort(key=lambda at: self.word[at] not in rivals)  # a copy saves a royalty there
        for source, places in ((ADDED, [len(self.word) - 1]), (COPY, repeats)):
            for at in (at for at in places if word.sources[at] == HAND):
                tried = word._replace(sources=word.sources[:at] + source + word.sources[at + 1 :])
                with suppress(IllegalMove):
                    check_shape([tried], self.patents[0])
                    word = tried
        return word

    def _reasons(self, word: Word) -> Iterator[Scene]:
        for at, (letter, source) in enumerate(zip(word.letters, word.sources, strict=True)):
            seat, rule = _owner(letter, self.patents), rulebook.ROYALTY
            money = len(royalties([Word(letter, source)], self.patents[seat])) if seat else 0
            if source in _NO_CARD:
                rule, reason = _NO_CARD[source]
            elif seat is None:
                reason = text("Nobody owns {letter}.")
            elif seat == 0:
                reason = text("You own {letter}, and your own word earns you no royalty.")
            elif letter in word.letters[:at]:
                reason = text("{name} is paid again: each card counts.", name=_NAMES[seat])
            else:
                reason = text("{name} owns {letter}.", name=_NAMES[seat])
            yield {
                "card": cards.tile(str(at), letter, source) | {"label": letter},
                "text": reason.fill(letter=letter),
                "rule": rule.id,
                "seat": seat if money else None,
                "amount": amount(money, 0) if money else None,
            }

    def _draw(self) -> Scene:
        scene: Scene = {"title": text("Who is paid"), "cards": [], "totals": []}
        if not self.word:
            return scene | {"note": {"text": text("Type a word to see who is paid.")}}
        try:
            word = self._laid()
        except IllegalMove as refusal:
            return scene | {"note": {"text": refusal.sentence, "rule": refusal.rule}}
        totals = [
            {"seat": seat, "name": _NAMES[seat], "amount": amount(money, stock)}
            for seat, (money, stock, _) in enumerate(self._paid(word))
        ]
        note = text("The bank pays everyone. Doubling raises your pay, but never a royalty.")
        return scene | {
            "cards": list(self._reasons(word)),
            "totals": totals,
            "note": {"text": note, "rule": rulebook.DOUBLING.id},
        }
