"""Any game's lines, as a widget."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets

from tycoonkit.core.records import packaged_games
from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import excerpt, signed, text
from tycoonkit.widgets.board.plain import controller_for
from tycoonkit.widgets.framework.commands import Words
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.traits import Items
from tycoonkit.widgets.framework.widget import SceneWidget
from tycoonkit.widgets.scores.receipt import (
    ReceiptNote,
    ReceiptRow,
    ReceiptScene,
    dollars,
    note,
    receipt_picture,
)

_NO_GAME = GameTheme(Path(__file__).parent / "js" / "index.js", dict, phrases={}, rules={})


class ScoreLines(SceneWidget):
    """Any game's lines and their total. Each line opens its rule.

    lines: a trait. The `lines` of a `Built` or a `Pay`, part of a game's `log`, or your own
        `Line`s. An `IllegalMove` among them is shown as a refusal.
    title: a trait, the heading.
    notes: a trait. Sentences or `Line`s to show underneath, which add nothing to the total.
    players: a trait. With a name for each seat, there is a total for each.
    game: the game whose rules the lines cite. It is needed only for a game of your own.
    """

    lines = Items()
    title = traitlets.Any("")
    notes = Items()
    players = Items()

    def __init__(
        self, lines: Iterable[Line | IllegalMove] = (), *, game: object = None, **traits: Any
    ) -> None:
        controller = controller_for(game)
        if game is not None and not controller:
            raise TypeError(text("Give a game, not {given}.", given=excerpt(repr(game))))
        self._given_theme = controller.theme if controller else None
        super().__init__(_NO_GAME, "scoreLines", lines=lines, **traits)
        self.observe(self._follow_game, ["lines", "notes"])
        self._follow_game()

    @property
    def total(self) -> int:
        """The lines' points, added up."""
        return sum(line.points for line in self.lines if isinstance(line, Line))

    @traitlets.validate("lines")
    def _only_lines(self, proposal: dict[str, tuple[object, ...]]) -> tuple[object, ...]:
        for item in proposal["value"]:
            if not isinstance(item, Line | IllegalMove):
                raise TypeError(text("{given} is not a Line.", given=excerpt(repr(item))))
        return proposal["value"]

    def _follow_game(self, _: object = None) -> None:
        cited = {it.rule for it in self.lines + self.notes if isinstance(it, Line | IllegalMove)}
        theme = self._given_theme or _theme_citing(cited)
        if theme and theme.rules is not self._host.theme.rules:
            self._host.theme = replace(theme, script=_NO_GAME.script, art=dict)
            self._translate()
            self._host.refresh()

    def _draw(self) -> ReceiptScene:
        lines = [line for line in self.lines if isinstance(line, Line)]
        refusals = [line for line in self.lines if isinstance(line, IllegalMove)]
        notes = [self._note(each) for each in (*refusals, *self.notes)]
        if not lines and not notes:
            notes = [note(text("Nothing has scored yet."))]
        in_money = bool(lines) and all(hasattr(line, "stock") for line in lines)
        rows = [
            ReceiptRow(
                text=line.sentence,
                rule=self._known(line.rule),
                seat=line.seat if self.players and line.points else None,
                picture=line._repr_svg_() if hasattr(line, "_repr_svg_") else None,
                amounts=_money_and_stock([line]) if in_money else [signed(line.points)],
            )
            for line in lines
        ]
        return ReceiptScene(
            title=self.title,
            columns=[text("Money"), text("Stock")] if in_money else [],
            rows=rows,
            totals=self._totals(lines, in_money),
            notes=notes,
        )

    def _picture(self) -> str:
        return receipt_picture(self._draw())

    def _totals(self, lines: Sequence[Line], in_money: bool) -> list[ReceiptRow]:
        totals = []
        for seat, name in enumerate(self.players) if self.players else [(None, text("Total"))]:
            own = [line for line in lines if seat is None or line.seat == seat]
            points = signed(sum(line.points for line in own))
            amounts: list[Words] = _money_and_stock(own, zero="$0") if in_money else [points]
            totals.append(ReceiptRow(text=name, rule=None, seat=seat, amounts=amounts))
        return totals

    def _note(self, said: object) -> ReceiptNote:
        if not isinstance(said, Line | IllegalMove):
            return note(str(said))
        refused = isinstance(said, IllegalMove)
        return ReceiptNote(
            text=said.sentence, rule=self._known(said.rule), seat=None, refused=refused
        )

    def _known(self, rule: str) -> str | None:
        return rule if rule in self._host.theme.rules else None


def _theme_citing(cited: set[str]) -> GameTheme | None:
    """A line does not name its game, so take the one that has most of these rules.

    Only games that are imported already are tried, so that no page loads a game in vain.
    """
    records = [it for it in packaged_games().values() if it.package in sys.modules]
    best = max(records, key=lambda record: len(cited & record.rules.keys()), default=None)
    return best.controller.theme if best and cited & best.rules.keys() else None


def _money_and_stock(lines: Sequence[Any], zero: str = "") -> list[Words]:
    money, stock = sum(line.money for line in lines), sum(line.stock for line in lines)
    return [dollars(money) if money else zero, str(stock or "")]
