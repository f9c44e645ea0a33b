"""A still picture of the table, as SVG."""

from collections.abc import Sequence
from html import escape

from tycoonkit.core.text import excerpt, listed, text
from tycoonkit.letters import art
from tycoonkit.letters.components import ALPHABET, PRICES
from tycoonkit.letters.view import View

WIDTH, MARGIN, ROW = 800, 20, 30
_STEP = art.CARD_WIDTH + 8


def table(view: View, names: Sequence[str], winners: Sequence[int]) -> str:
    """The cards that `view` can see, every player's holdings, and the patents still for sale."""
    heading = _heading(view, [excerpt(name, 24) for name in names], winners)
    title, _ = art.lettering("LETTER TYCOON", art.GOLD)
    pool_x = WIDTH - MARGIN - 3 * _STEP + 8
    parts = [
        f'<g transform="translate({MARGIN} 18) scale(.36)">{title}</g>',
        _text(heading, WIDTH - MARGIN, 33, anchor="end"),
        _cards(text("Pool"), view.pool, pool_x, 62),
    ]
    if view.seat is not None:
        label = text("{name}’s hand", name=excerpt(names[view.seat], 24))
        parts.append(_cards(label, view.hand, MARGIN, 62))
    y = 184
    if view.laid:
        words = " ".join(word.letters for word in view.laid)
        parts.append(_cards(text("On the table"), words, MARGIN, y, scale=0.8))
        y += 104
    for seat, name in enumerate(names):
        parts.append(_player(view, seat, name, y))
        y += ROW
    parts.append(_market(view, y + 6))
    height = y + 76
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" '
        'style="max-width:100%;height:auto" font-family="Georgia,serif" role="img">'
        f"<title>{escape(heading)}</title>"
        f'<rect width="{WIDTH}" height="{height}" rx="10" fill="{art.TEAL}"/>'
        f"{''.join(parts)}</svg>"
    )


def _heading(view: View, names: Sequence[str], winners: Sequence[int]) -> str:
    if view.to_move is None:
        return str(text("Won by {names}", names=listed(names[seat] for seat in winners)))
    heading = text("Round {round}: {name} to move", round=view.round, name=names[view.to_move])
    return str(heading)


def _cards(label: object, cards: str, x: int, y: int, scale: float = 1) -> str:
    faces = "".join(
        f'<g transform="translate({place * _STEP} 0)">{art.card(letter)}</g>'
        for place, letter in enumerate(cards)
        if letter != " "
    )
    placed = f'<g transform="translate({x} {y + 10}) scale({scale})">{faces}</g>'
    return _text(label, x, y + 2, size=13, colour=art.GOLD) + placed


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
    stalls = "".join(
        f'<g transform="translate({MARGIN + place * step:.1f} {y + 18})">'
        f'<g transform="translate(8 0) scale(.32)">{art.capital(letter, art.CREAM)}</g>'
        f"{_text(f'${PRICES[letter]}', 14, 34, size=12, colour=art.GOLD, anchor='middle')}</g>"
        for place, letter in enumerate(ALPHABET)
        if letter not in owned
    )
    return _text(text("Patents for sale"), MARGIN, y + 6, size=13, colour=art.GOLD) + stalls


def _text(
    content: object, x: int, y: int, size: int = 15, colour: str = art.CREAM, anchor: str = "start"
) -> str:
    return (
        f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}" text-anchor="{anchor}">'
        f"{escape(str(content))}</text>"
    )
