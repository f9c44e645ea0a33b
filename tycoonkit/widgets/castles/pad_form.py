"""The score pad's questions, each asked once, and its answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from tycoonkit.castles import ending, rulebook
from tycoonkit.castles.components import SET_UPS, SWAN_COLOURS
from tycoonkit.castles.labels import signed
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.pad import YES_OR_NO, Pad, fact_of
from tycoonkit.core.players import default_name
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, listed, text
from tycoonkit.widgets.castles import site
from tycoonkit.widgets.castles.tool import switch
from tycoonkit.widgets.commands import Scene


class Form:
    def __init__(self, pad: Pad) -> None:
        self._pad, self._seats = pad, range(pad.seats)
        self._names = [
            pad.typed[seat].get("name", "").strip() or default_name(seat) for seat in self._seats
        ]
        self._asked = {(seat, "swans") for seat in self._seats}  # counted by colour
        self._faults: list[Text] = []

    def scene(self) -> Scene:
        pad = self._pad
        sections = [self._counts(), self._swans(), self._favors(), self._cards()]
        begun = all(pad.has(seat, "track") for seat in self._seats)
        tied = pad.leaders() if begun and len(pad.leaders()) > 1 else []
        if tied:
            row = self._row(text("Area of the castle, in sq ft"), "area", seats=tied)
            about = {"title": rulebook.TIE.title, "help": rulebook.TIE.statement}
            sections.append(about | {"rows": [row | {"rule": rulebook.TIE.id}]})
        verdict, winners = self._verdict(begun, tied)
        return {
            "sections": [section for section in sections if section],
            "verdict": verdict,
            "faults": self._faults,
            "players": [self._player(seat, seat in winners) for seat in self._seats],
        }

    def _player(self, seat: int, won: bool) -> Scene:
        pad = self._pad
        lines = list(pad.lines(seat))
        rows, sets = site.rows(lines), ending.swan_sets(pad.swans(seat))
        for row, colours in zip(reversed(rows), reversed(sets), strict=False):
            row["swans"] = site.flock(colours)
        return {
            "name": self._names[seat],
            "naming": {
                "label": text("Name {number}", number=seat + 1),
                "value": pad.typed[seat].get("name", ""),
                "placeholder": default_name(seat),
            },
            "total": sum(line.points for line in lines),
            "won": won,
            "rows": rows,
        }

    def _verdict(self, begun: bool, tied: list[int]) -> tuple[Text, list[int]]:
        pad = self._pad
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
        self, label: Text, fact: str, lines: Sequence[Line] = (), seats: Iterable[int] | None = None
    ) -> Scene:
        """A question. A fact that an earlier row asked for is shown, and not asked again."""
        pad, cells, faults = self._pad, [], []
        points = {line.seat: signed(line.points) for line in lines}
        for seat in self._seats if seats is None else seats:
            named = text("{name}: {question}", name=self._names[seat], question=label)
            cell: Scene = {"seat": seat, "label": named, "points": points.get(seat)}
            if (seat, fact) in self._asked:
                cell["known"] = f"{pad.amount(seat, fact):,}"
            else:
                cell |= {"value": pad.typed[seat].get(fact, ""), "tick": fact in YES_OR_NO}
                if fault := pad.fault(seat, fact):
                    cell["bad"] = True
                    faults.append(text("{entry}. {fault}", entry=named, fault=fault))
            self._asked.add((seat, fact))
            cells.append(cell)
        self._faults += faults
        rule = lines[0].rule if lines else None
        return {"label": label, "fact": fact, "rule": rule, "cells": cells, "faults": faults}

    def _counts(self) -> Scene:
        pad, seats = self._pad, self._seats
        stacks = [ending.stack_line(seat, pad.amount(seat, "empty")) for seat in seats]
        money = [ending.money_line(seat, pad.amount(seat, "money")) for seat in seats]
        rows = [
            self._row(text("Score track"), "track"),
            self._row(text("Tiles from empty stacks"), "empty", stacks),
            self._row(text("Money, in thousands"), "money", money),
        ]
        return {"title": text("Points"), "rows": rows}

    def _swans(self) -> Scene | None:
        if not self._pad.secrets:
            return None
        rows = [
            self._row(swan["label"], swan["colour"])
            | {"swan": swan["colour"], "rule": rulebook.SWAN_SETS.id}
            for swan in site.flock(SWAN_COLOURS)
        ]
        return {"title": text("Swans"), "rows": rows}

    def _favors(self) -> Scene | None:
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
        return {
            "title": text("The King’s favors"),
            "help": tally.fill(usual=usual),
            "rows": [self._row(FAVORS[it].title, it, pad.favor_lines(it)) for it in chosen],
            "pickers": [{"label": text("Choose the favors"), "choices": choices}],
        }

    def _cards(self) -> Scene:
        pad = self._pad
        rows = [
            self._row(BONUS_CARDS[card].title, fact_of(card), [pad.card_line(seat, card)], [seat])
            for seat in self._seats
            for card in pad.cards[seat]
        ]
        return {
            "title": text("Bonus cards"),
            "help": text(
                "Choose each player’s cards, then enter how many they have of each thing."
            ),
            "rows": rows,
            "pickers": list(self._card_pickers()),
        }

    def _card_pickers(self) -> Iterator[Scene]:
        for seat, name in enumerate(self._names):
            choices = [
                switch(card.title, key in self._pad.cards[seat], "card", seat=seat, name=key)
                for key, card in BONUS_CARDS.items()
            ]
            yield {"label": text("{name}’s cards", name=name), "choices": choices}
