"""A still picture of the table, as SVG."""

from collections.abc import Sequence

from tycoonkit.core.output.svg import at, picture, table_heading, words
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.letters.art import cards as art
from tycoonkit.letters.components import ALPHABET, HAND_SIZE, PRICES
from tycoonkit.letters.state import Holdings
from tycoonkit.letters.view import View

WIDTH, MARGIN, ROW = 800, 20, 30
_STEP = art.CARD_WIDTH + 8


def table(view: View, names: Sequence[str], winners: Sequence[int] = ()) -> str:
    """The cards that `view` can see, every player's holdings, and the patents still for sale."""
    heading = table_heading(view.round, view.to_move, names, winners)
    title, _ = art.lettering("LETTER TYCOON", art.GOLD)
    pool_x = WIDTH - MARGIN - 3 * _STEP + 8
    parts = [
        at(MARGIN, 18, title, 0.36),
        _text(heading, WIDTH - MARGIN, 33, anchor="end"),
        _cards(text("Pool"), view.pool, pool_x, 62),
    ]
    if view.seat is not None:
        label = text("{name}’s hand", name=excerpt(names[view.seat], 24))
        parts.append(_cards(label, view.hand, MARGIN, 62))
    y = 184
    if view.laid:
        laid = " ".join(word.letters for word in view.laid)
        parts.append(_cards(text("On the table"), laid, MARGIN, y, scale=0.8))
        y += 104
    for seat, name in enumerate(names):
        parts.append(_player(view, seat, name, y))
        y += ROW
    parts.append(_market(view, y + 6))
    serif = 'font-family="Georgia,serif"'
    return picture(heading, "".join(parts), WIDTH, y + 76, ground=art.TEAL, more=serif)


def decision(view: View, title: object) -> str:
    """What the seat to move has to go on: its hand and holdings, and the pool or a word laid."""
    width, holdings = 2 * MARGIN + HAND_SIZE * _STEP - 8, view.holdings[view.to_move or 0]
    if view.laid:
        laid = " ".join(word.letters for word in view.laid)
        top = _cards(text("On the table"), laid, MARGIN, 26, min(1, HAND_SIZE / len(laid)), size=21)
    else:
        top = _cards(text("Pool"), view.pool, MARGIN, 26, size=21)
    parts = (
        top,
        _cards(text("Hand"), view.hand, MARGIN, 152, size=21),
        _text(_holdings(holdings), width - MARGIN, 154, size=21, anchor="end"),
    )
    serif = 'font-family="Georgia,serif"'
    return picture(title, "".join(parts), width, 262, ground=art.TEAL, more=serif)


def _holdings(holdings: Holdings) -> Text:
    if not holdings.patents:
        return text("${money}", money=holdings.money)
    return text("${money}, patents {patents}", money=holdings.money, patents=holdings.patents)


def _cards(label: object, cards: str, x: int, y: int, scale: float = 1, size: int = 13) -> str:
    faces = "".join(
        at(place * _STEP, 0, art.card(letter))
        for place, letter in enumerate(cards)
        if letter != " "
    )
    return _text(label, x, y + 2, size=size, colour=art.GOLD) + at(x, y + 10, faces, scale)


def _player(view: View, seat: int, name: str, y: int) -> str:
    holdings = view.holdings[seat]
    cells = {
        28: ("▸ " if seat == view.to_move else "") + excerpt(name, 12),
        200: text("${money}", money=holdings.money),
        250: text("{stock} stock", stock=holdings.stock),
        330: text("Patents ${value} of ${goal}", value=holdings.patent_value, goal=view.goal),
        490: holdings.patents,
    }
    return (
        f'<rect x="{MARGIN}" y="{y - 6}" width="{WIDTH - 2 * MARGIN}" height="{ROW - 4}" rx="4" '
        f'fill="{art.CREAM}"/>'
        + "".join(_text(cell, x, y + 12, colour=art.INK) for x, cell in cells.items())
        + _text(
            text("Score {score}", score=holdings.score),
            WIDTH - MARGIN - 8,
            y + 12,
            colour=art.INK,
            anchor="end",
        )
    )


def _market(view: View, y: int) -> str:
    owned = "".join(holdings.patents for holdings in view.holdings)
    step = (WIDTH - 2 * MARGIN) / len(ALPHABET)
    patents = "".join(
        at(MARGIN + place * step, y + 18, _patent(letter))
        for place, letter in enumerate(ALPHABET)
        if letter not in owned
    )
    return _text(text("Patents for sale"), MARGIN, y + 6, size=13, colour=art.GOLD) + patents


def _patent(letter: str) -> str:
    price = _text(f"${PRICES[letter]}", 14, 34, size=12, colour=art.GOLD, anchor="middle")
    return at(8, 0, art.capital(letter, art.CREAM), 0.32) + price


def _text(
    content: object, x: int, y: int, size: int = 15, colour: str = art.CREAM, anchor: str = "start"
) -> str:
    return words(content, x, y, size, f'fill="{colour}" text-anchor="{anchor}"')
