"""What the end of the game will pay: favors, bonus cards and empty stacks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.ending import favor_points, swan_points
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import PIECES
from tycoonkit.castles.view import View
from tycoonkit.core.text import counted, listed, signed, text
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.scores.receipt import ReceiptNote, ReceiptRow, note, points_row


class FavorStanding(TypedDict):
    seat: int
    amount: str
    points: str | None
    label: Words


class FavorScene(TypedDict):
    text: Words
    rule: str
    standings: list[FavorStanding]


class GoalsScene(TypedDict):
    favors: list[FavorScene]
    cards: list[ReceiptRow]
    reveal: Button | None
    notes: list[ReceiptNote]


def goals(view: View, names: Sequence[str], can_reveal: bool) -> GoalsScene:
    """`view` is of the seat whose secrets may be shown."""
    return GoalsScene(
        favors=[_favor(view, names, favor) for favor in view.favors],
        cards=_cards(view) if view.seat is not None else [],
        reveal=button(text("Show my bonus cards"), "reveal") if can_reveal else None,
        notes=_notes(view),
    )


def _favor(view: View, names: Sequence[str], name: str) -> FavorScene:
    favor = FAVORS[name]
    amounts = [favor.measure(player, view.rules) for player in view.players]
    sentence = text("{name} has {amount:,}, which is worth {points}")
    standings = [
        FavorStanding(
            seat=seat,
            amount=f"{amount // 1000}k" if name == "money" else f"{amount:,}",
            points=signed(points) if points else None,
            label=sentence.fill(name=names[seat], amount=amount, points=points),
        )
        for seat, (amount, points) in enumerate(zip(amounts, favor_points(amounts), strict=True))
    ]
    return FavorScene(text=favor.title, rule=favor.rule.id, standings=standings)


def _cards(view: View) -> list[ReceiptRow]:
    cards = [BONUS_CARDS[card] for card in view.bonus]
    rows = [points_row(it.title, rulebook.BONUS.id, it.worth(view.me, view.rules)) for it in cards]
    if view.me.swans:
        rule = rulebook.SWAN_SETS
        rows.append(points_row(rule.title, rule.id, swan_points(view.me.swans)))
    return rows


def _notes(view: View) -> list[ReceiptNote]:
    deck = counted("{n} card left in the deck", "{n} cards left in the deck", view.deck_size)
    notes = [note(deck, rulebook.TRIGGER.id)]
    if view.on_deck:
        tiles = listed(room.title if room else text("a rival’s tile") for room in view.on_deck)
        notes.append(note(text("On the deck: {tiles}", tiles=tiles), rulebook.REFILL.id))
    for left, sentence in ((0, text("Empty stacks: {stacks}")), (1, text("One left: {stacks}"))):
        sizes = [size for size, count in view.stacks.items() if count == left]
        if sizes:
            named = listed(PIECES[size].title if isinstance(size, str) else size for size in sizes)
            notes.append(note(sentence.fill(stacks=named), rulebook.STACKS.id))
    return notes
