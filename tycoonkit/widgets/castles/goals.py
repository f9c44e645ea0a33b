"""What the end of the game will pay: favors, bonus cards and empty stacks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.art.labels import signed
from tycoonkit.castles.ending import favor_points, swan_points
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import PIECES
from tycoonkit.castles.view import View
from tycoonkit.core.text import counted, listed, text
from tycoonkit.widgets.castles.held import PointRow
from tycoonkit.widgets.framework.commands import Button, Words, button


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
    cards: list[PointRow]
    reveal: Button | None
    notes: list[PointRow]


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


def _cards(view: View) -> list[PointRow]:
    cards = [BONUS_CARDS[card] for card in view.bonus]
    worths = [(card.title, rulebook.BONUS, card.worth(view.me, view.rules)) for card in cards]
    if view.me.swans:
        worths.append((rulebook.SWAN_SETS.title, rulebook.SWAN_SETS, swan_points(view.me.swans)))
    return [PointRow(text=title, rule=rule.id, points=signed(n)) for title, rule, n in worths]


def _notes(view: View) -> list[PointRow]:
    deck = counted("{n} card left in the deck", "{n} cards left in the deck", view.deck_size)
    notes = [PointRow(text=deck, rule=rulebook.TRIGGER.id)]
    if view.on_deck:
        tiles = listed(room.title if room else text("a rival’s tile") for room in view.on_deck)
        on_deck = text("On the deck: {tiles}", tiles=tiles)
        notes.append(PointRow(text=on_deck, rule=rulebook.REFILL.id))
    for left, sentence in enumerate([text("Empty stacks: {stacks}"), text("One left: {stacks}")]):
        sizes = [size for size, count in view.stacks.items() if count == left]
        if sizes:
            named = listed(PIECES[size].title if isinstance(size, str) else size for size in sizes)
            notes.append(PointRow(text=sentence.fill(stacks=named), rule=rulebook.STACKS.id))
    return notes
