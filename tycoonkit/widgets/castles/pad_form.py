"""The score pad's questions, each asked once, and its answer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from tycoonkit.castles import ending, rulebook
from tycoonkit.castles.art import tiles
from tycoonkit.castles.components import SET_UPS, SWAN_COLOURS, swans_named
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.tools.score_pad import YES_OR_NO, Pad, fact_of
from tycoonkit.castles.tools.score_pad_limits import Fault, card_faults, count_faults, favors_fault
from tycoonkit.core.players import default_name
from tycoonkit.core.rule import Line, Rule
from tycoonkit.core.text import Text, counted, listed, signed, text
from tycoonkit.widgets.castles.choices import swan_name
from tycoonkit.widgets.framework.commands import Button, Words, switch
from tycoonkit.widgets.scores.receipt import ReceiptRow, ReceiptScene


class RuleLink(TypedDict):
    id: str
    text: Words


class PadFault(TypedDict):
    text: Words
    rule: RuleLink | None
    unfinished: bool


class PadCell(TypedDict):
    seat: int
    label: Words
    value: str  # as typed, or as counted if an earlier row has asked for it
    asked: bool
    bad: bool
    points: str | None


class PadRow(TypedDict):
    label: Words
    fact: str
    rule: str | None
    tick: bool  # whether the answer is yes or no
    swan: str | None
    cells: list[PadCell]
    faults: list[PadFault]


class PadPicker(TypedDict):
    label: Words
    choices: list[Button]


class PadSection(TypedDict):
    title: Words
    rows: list[PadRow]
    help: NotRequired[Words]
    faults: NotRequired[list[PadFault]]
    pickers: NotRequired[list[PadPicker]]


class PadPlayer(TypedDict):
    name: str
    typedName: str
    usualName: str
    nameLabel: Words
    total: int
    won: bool
    receipt: ReceiptScene


class FormScene(TypedDict):
    sections: list[PadSection]
    verdict: Words
    faults: Sequence[Words]
    players: list[PadPlayer]


class Form:
    """`_pad` is what was entered, and `_counted` is that without what cannot be true."""

    def __init__(self, pad: Pad) -> None:
        self._pad, self._seats, self._names = pad, range(pad.seats), pad.names
        self._asked = {(seat, "swans") for seat in self._seats}  # counted by colour
        self._faults: list[Text] = []
        self._favors_fault = favors_fault(pad.favors_in_play, pad.seats)
        self._card_faults = list(card_faults(pad.cards[: pad.seats], pad.names, pad.secrets))
        self._check(tied=[])

    def _check(self, tied: list[int]) -> None:
        pad = self._pad
        entries = [(seat, fact) for seat in self._seats for fact in pad.facts(seat)]
        entries += [(seat, "area") for seat in tied]
        unread = {entry: cause for entry in entries if (cause := pad.fault(*entry))}
        counts = {it: pad.amount(*it) for it in entries if pad.has(*it) and it not in unread}
        self._wrong = [Fault(fact, [seat], cause) for (seat, fact), cause in unread.items()]
        self._wrong += count_faults(counts, pad.seats, pad.secrets)
        self._counted = pad.without(
            entries={(seat, fault.fact) for fault in self._wrong for seat in fault.seats},
            cards={card for _, cards in self._card_faults for card in cards},
        )
        if self._favors_fault:
            self._counted.favors = []

    def scene(self) -> FormScene:
        pad = self._counted
        sections = [self._counts(), self._swans(), self._favors(), self._cards()]
        begun = all(pad.has(seat, "track") for seat in self._seats)
        tied = pad.leaders() if begun and len(pad.leaders()) > 1 else []
        if tied:
            self._check(tied)
            tie = rulebook.TIE
            row = self._row(text("Area of the castle, in sq ft"), "area", tie, seats=tied)
            sections.append(PadSection(title=tie.title, help=tie.statement, rows=[row]))
        verdict, winners = self._verdict(begun, tied)
        return FormScene(
            sections=[section for section in sections if section],
            verdict=verdict,
            faults=self._faults,
            players=[self._player(seat, seat in winners) for seat in self._seats],
        )

    def _player(self, seat: int, won: bool) -> PadPlayer:
        pad = self._counted
        sets = iter(ending.swan_sets(pad.swans(seat)))  # in the order of their lines
        rows = []
        for line in pad.lines(seat):
            words, picture = line.sentence, None
            if line.rule == rulebook.SWAN_SETS.id:
                colours = next(sets)
                words = text("{line}: {colours}", line=words, colours=swans_named(colours))
                picture = "".join(map(tiles.swan, colours))
            amounts: list[Words] = [signed(line.points)]
            rows.append(ReceiptRow(text=words, rule=line.rule, amounts=amounts, picture=picture))
        total = pad.totals[seat]
        sum_row = ReceiptRow(text=text("Total"), rule=None, seat=seat, amounts=[str(total)])
        name = self._names[seat]
        return PadPlayer(
            name=name,
            typedName=pad.typed[seat].get("name", ""),
            usualName=default_name(seat),
            nameLabel=text("Name {number}", number=seat + 1),
            total=total,
            won=won,
            receipt=ReceiptScene(title=name, columns=[], rows=rows, totals=[sum_row], notes=[]),
        )

    def _verdict(self, begun: bool, tied: list[int]) -> tuple[Text, list[int]]:
        pad = self._counted
        if self._faults:
            return text("Mend these entries. Until then they count as 0."), []
        if not begun:
            return text("Enter everyone’s place on the score track."), []
        if not all(pad.has(seat, "area") for seat in tied):
            return text("It is a tie. Enter the area of each tied castle."), []
        winners = pad.leaders("area", "money")
        if pad.seats == 1:
            sentence = text("{names}: {points} in all.")
        elif len(winners) > 1:
            sentence = text("{names} share the win, with {points}.")
        elif not tied:
            sentence = text("{names} wins, with {points}.")
        elif len(pad.leaders("area")) == 1:
            sentence = text("{names} wins the tie at {points}, with the larger castle.")
        else:
            sentence = text("{names} wins the tie at {points}, with more money.")
        names = listed(self._names[seat] for seat in winners)
        return sentence.fill(names=names, points=max(pad.totals)), winners

    def _row(
        self,
        label: Words,
        fact: str,
        rule: Rule | None = None,
        lines: Iterable[Line] = (),
        seats: Sequence[int] | None = None,
    ) -> PadRow:
        """A question. A fact that an earlier row asked for is shown, and not asked again."""
        seats = self._seats if seats is None else seats
        asking = {seat for seat in seats if (seat, fact) not in self._asked}
        self._asked |= {(seat, fact) for seat in seats}
        wrong = [it for it in self._wrong if it.fact == fact and asking.intersection(it.seats)]
        points = {line.seat: signed(line.points) for line in lines}
        cells = []
        for seat in seats:
            typed, amount = self._pad.typed[seat].get(fact, ""), self._counted.amount(seat, fact)
            cell = PadCell(
                seat=seat,
                label=self._named([seat], label),
                value=typed if seat in asking else f"{amount:,}",
                asked=seat in asking,
                bad=seat in asking and any(seat in fault.seats for fault in wrong),
                points=points.get(seat),
            )
            cells.append(cell)
        faults = []
        for fault in wrong:
            entry = self._named(fault.seats, label)
            sentence = text("{entry}. {fault}", entry=entry, fault=fault.sentence)
            faults.append(self._report(sentence, fault.rule or rule, fault.unfinished))
        return PadRow(
            label=label,
            fact=fact,
            rule=rule.id if rule else None,
            tick=fact in YES_OR_NO,
            swan=fact if fact in SWAN_COLOURS else None,
            cells=cells,
            faults=faults,
        )

    def _named(self, seats: Iterable[int], question: Words) -> Text:
        names = listed(self._names[seat] for seat in seats)
        return text("{name}: {question}", name=names, question=question)

    def _report(self, sentence: Text, rule: Rule | None, unfinished: bool = False) -> PadFault:
        """A fault is shown where it is, and again with the result."""
        self._faults.append(sentence)
        cited = None
        if rule:
            cited = RuleLink(id=rule.id, text=text("Rule: {title}", title=rule.title))
        return PadFault(text=sentence, rule=cited, unfinished=unfinished)

    def _counts(self) -> PadSection:
        pad, seats = self._counted, self._seats
        stacks = [ending.stack_line(seat, pad.amount(seat, "empty")) for seat in seats]
        money = [ending.money_line(seat, pad.amount(seat, "money")) for seat in seats]
        rows = [
            self._row(text("Score track"), "track"),
            self._row(text("Tiles from empty stacks"), "empty", rulebook.STACKS, stacks),
            self._row(text("Money, in thousands"), "money", rulebook.MONEY, money),
        ]
        return {"title": text("Points"), "rows": rows}

    def _swans(self) -> PadSection | None:
        if not self._pad.secrets:
            return None
        rows = [self._row(swan_name(it), it, rulebook.SWAN_SETS) for it in SWAN_COLOURS]
        return {"title": text("Swans"), "rows": rows}

    def _favors(self) -> PadSection | None:
        pad = self._pad
        if not pad.possible_favors:
            return None
        chosen, usual = pad.favors_in_play, SET_UPS[pad.seats].favors
        choices = [
            switch(FAVORS[name].title, name in chosen, "favor", name=name)
            for name in pad.possible_favors
        ]
        tally = counted(
            "{n} favor chosen, of {usual}.", "{n} favors chosen, of {usual}.", len(chosen)
        )
        fault = self._favors_fault
        lines = {it: self._counted.favor_lines(it) for it in self._counted.favors_in_play}
        return {
            "title": text("The King’s favors"),
            "help": tally.fill(usual=usual),
            "faults": [self._report(fault, rulebook.FAVORS)] if fault else [],
            "rows": [
                self._row(FAVORS[it].title, it, FAVORS[it].rule, lines.get(it, ())) for it in chosen
            ],
            "pickers": [{"label": text("Choose the favors"), "choices": choices}],
        }

    def _cards(self) -> PadSection:
        faults = [self._report(cause, rulebook.BONUS) for cause, _ in self._card_faults]
        rows = [
            self._card_row(seat, card) for seat in self._seats for card in self._pad.cards[seat]
        ]
        return {
            "title": text("Bonus cards"),
            "help": text(
                "Choose each player’s cards, then enter how many they have of each thing."
            ),
            "faults": faults,
            "rows": rows,
            "pickers": [self._card_picker(seat) for seat in self._seats],
        }

    def _card_row(self, seat: int, card: str) -> PadRow:
        pad = self._counted
        lines = [pad.card_line(seat, card)] if card in pad.cards[seat] else []
        return self._row(BONUS_CARDS[card].title, fact_of(card), rulebook.BONUS, lines, [seat])

    def _card_picker(self, seat: int) -> PadPicker:
        choices = [
            switch(card.title, key in self._pad.cards[seat], "card", seat=seat, name=key)
            for key, card in BONUS_CARDS.items()
        ]
        return PadPicker(label=text("{name}’s cards", name=self._names[seat]), choices=choices)
