"""What the end of the game will pay: favors, bonus cards and empty stacks."""

from __future__ import annotations

from collections.abc import Sequence

from tycoonkit.castles import rulebook
from tycoonkit.castles.art.labels import signed
from tycoonkit.castles.ending import favor_points, swan_points
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import PIECES
from tycoonkit.castles.view import View
from tycoonkit.core.text import counted, listed, text
from tycoonkit.widgets.framework.commands import Scene, button


def goals(view: View, names: Sequence[str], can_reveal: bool) -> Scene:
    """`view` is of the seat whose secrets may be shown."""
    return {
        "favors": [_favor(view, names, favor) for favor in view.favors],
        "cards": _cards(view) if view.seat is not None else [],
        "reveal": can_reveal and button(text("Show my bonus cards"), "reveal"),
        "notes": _notes(view),
    }


def _favor(view: View, names: Sequence[str], name: str) -> Scene:
    favor = FAVORS[name]
    amounts = [favor.measure(player, view.rules) for player in view.players]
    standing = text("{name} has {amount:,}, which is worth {points}")
    return {
        "text": favor.title,
        "rule": favor.rule.id,
        "standings": [
            {
                "seat": seat,
                "amount": f"{amount // 1000}k" if name == "money" else f"{amount:,}",
                "points": signed(points) if points else None,
                "label": standing.fill(name=names[seat], amount=amount, points=points),
            }
            for seat, (amount, points) in enumerate(
                zip(amounts, favor_points(amounts), strict=True)
            )
        ],
    }


def _cards(view: View) -> list[Scene]:
    cards = [BONUS_CARDS[card] for card in view.bonus]
    worths = [(card.title, rulebook.BONUS, card.worth(view.me, view.rules)) for card in cards]
    if view.me.swans:
        worths.append((rulebook.SWAN_SETS.title, rulebook.SWAN_SETS, swan_points(view.me.swans)))
    return [
        {"text": title, "rule": rule.id, "points": signed(worth)} for title, rule, worth in worths
    ]


def _notes(view: View) -> list[Scene]:
    deck = counted("{n} card left in the deck", "{n} cards left in the deck", view.deck_size)
    notes = [{"text": deck, "rule": rulebook.TRIGGER.id}]
    if view.on_deck:
        tiles = listed(room.title if room else text("a rival’s tile") for room in view.on_deck)
        notes.append(
            {"text": text("On the deck: {tiles}", tiles=tiles), "rule": rulebook.REFILL.id}
        )
    for left, sentence in enumerate([text("Empty stacks: {stacks}"), text("One left: {stacks}")]):
        sizes = [size for size, count in view.stacks.items() if count == left]
        if sizes:
            named = listed(PIECES[size].title if isinstance(size, str) else size for size in sizes)
            notes.append({"text": sentence.fill(stacks=named), "rule": rulebook.STACKS.id})
    return notes
