"""Still pictures of a room, a castle and a game, as SVG."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from tycoonkit.castles.art import icons, labels, tiles
from tycoonkit.castles.art.palette import CELL, INK, PARCHMENT, RED, SERIF, ems, fill, stroke
from tycoonkit.castles.castle import Built, Castle, floor_plan
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.rooms import KINDS, Room, Tile
from tycoonkit.castles.shapes import Cell
from tycoonkit.castles.view import View
from tycoonkit.core.output.svg import at, decoration, picture, table_heading, words
from tycoonkit.core.text import Text, excerpt, listed, signed, text

_GRID, _MIDDLE = "#e2d3ae", 'text-anchor="middle"'
_CAPTIONED, _KEY_ROW = 440, 22  # the least width that holds the key, and a row of it
_TABLE, _MARGIN = 800, 20


def effect(room: Room) -> Text:
    """What the room scores beyond its own points, as one sentence."""
    kinds = [KINDS[kind] for kind in labels.named_kinds(room)]
    if not kinds:
        return text("It has no effect on other rooms.")
    sentence = {
        "activity": text("{points} for each {kinds} room that it touches."),
        "downstairs": text("{points} for each {kinds} room in the castle."),
    }.get(room.kind, text("{points} for each {kinds} room joined by a door."))
    return sentence.fill(points=signed(room.bonus), kinds=_any_of(kinds))


def plan(
    castle: Castle,
    *,
    marked: Iterable[Cell] = (),
    ghost: Tile | None = None,
    shaded: Iterable[Cell] = (),
    title: object = None,
) -> str:
    """A castle on parchment.

    marked, shaded: cells to cross-hatch in red, and to wash in green.
    ghost: a tile to show translucent.
    title: a caption, which brings a key of the kinds with it.
    """
    drawn, width, height = _sheet(castle, list(marked), ghost, list(shaded))
    if title is None:
        rooms = listed(tile.room.title for tile in castle.tiles) if castle.tiles else ""
        return _picture(text("A castle plan: {rooms}", rooms=rooms), drawn, width, height, 1.5)
    caption, across = excerpt(title, 80), max(width + 2 * _MARGIN, _CAPTIONED)
    foot = height + 62 + 2 * _KEY_ROW + _MARGIN
    parts = (
        stroke(f"M6 6H{across - 6}V{foot - 6}H6z", INK, 1.6),
        stroke(f"M10 10H{across - 10}V{foot - 10}H10z", INK, 0.5),
        _fitted(caption, across / 2, 40, 22, across - 3 * _MARGIN, _MIDDLE),
        at((across - width) / 2, 52, drawn),
        at((across - 400) / 2, height + 62, _key()),
    )
    return _picture(caption, "".join(parts), across, foot, 1.5)


def room(shown: Room) -> str:
    """One tile, unturned."""
    width, height = shown.shape.width * CELL + 16, shown.shape.height * CELL + 16
    drawn = at(8, 8, tiles.doorsteps(shown.doors) + tiles.tile(shown))
    return _picture(shown.title, drawn, width, height, 2)


def swans(colours: Sequence[str]) -> str:
    """A row of swans, which takes its size from the page."""
    return decoration(f"0 0 {15 * len(colours)} 15", _swans(colours, 0, 0))


def table(
    view: View, names: Sequence[str], scores: Sequence[int], winners: Sequence[int] = ()
) -> str:
    """The market, each player's castle, score, money and swans, and the goals that `view` sees."""
    heading = table_heading(view.round, view.to_move, names, winners)
    names = [excerpt(name, 24) for name in names]
    parts = [
        _inset(tiles.title(), _MARGIN, 16, 260, 26),
        _fitted(heading, _TABLE - _MARGIN, 36, 16, 480, 'text-anchor="end"'),
        _market(view),
    ]
    columns = min(len(names), 2)
    width, y = (_TABLE - _MARGIN) // columns - _MARGIN, 196.0
    for first in range(0, len(names), columns):
        seats = range(first, min(first + columns, len(names)))
        panels = [_player(view, seat, names[seat], scores[seat], width) for seat in seats]
        for column, (panel, _) in enumerate(panels):
            parts.append(at(_MARGIN + column * (width + _MARGIN), y, panel))
        y += max(height for _, height in panels) + _MARGIN
    for goal in _goals(view):
        parts.append(_fitted(goal, _MARGIN, y + 2, 14, _TABLE - 2 * _MARGIN, ""))
        y += _KEY_ROW
    return _picture(heading, "".join(parts), _TABLE, y)


def market(view: View) -> str:
    """The rooms for sale under their prices, in two rows."""
    columns, width, height, slots = (len(view.prices) + 1) // 2, 100, 110, []
    for slot, (price, offer) in enumerate(zip(view.prices, view.market, strict=True)):
        drawn = words(f"{price:,}", 0, 26, 22, _MIDDLE + ' font-weight="700"')
        if offer:
            drawn += _inset(tiles.card(offer.room), -46, 34, 92, 70)
        row, column = divmod(slot, columns)
        slots.append(at((column + 0.5) * width, row * height, drawn))
    rooms = listed(offer.room.title for offer in view.market if offer)
    return _picture(rooms, "".join(slots), columns * width, 2 * height)


def latest_tile(built: Built) -> str:
    """A castle, with a frame round the tile that has just been built."""
    drawn, width, height = _sheet(built.castle, framed=built.tile.cells)
    return _picture(built.tile.room.title, drawn, width, height)


def _goals(view: View) -> Iterator[Text]:
    if view.favors:
        favors = listed(text("“{title}”", title=FAVORS[favor].title) for favor in view.favors)
        yield text("The King’s favors: {favors}.", favors=favors)
    for card in view.bonus:
        yield text("Your bonus card: {card}", card=BONUS_CARDS[card].title)
    for card in view.drawn:
        yield text("A bonus card to choose from: {card}", card=BONUS_CARDS[card].title)


def _any_of(kinds: Sequence[Text]) -> Text:
    head, *others = kinds
    for kind in others[:-1]:
        head = text("{first}, {second}", first=head, second=kind)
    return text("{first} or {second}", first=head, second=others[-1]) if others else head


def _sheet(
    castle: Castle,
    marked: Sequence[Cell] = (),
    ghost: Tile | None = None,
    shaded: Sequence[Cell] = (),
    framed: Iterable[Cell] = (),
) -> tuple[str, int, int]:
    """The plan on its grid with a cell to spare all round, and its width and height."""
    cells = [*floor_plan(castle).cells, *marked, *shaded, *(ghost.cells if ghost else ())] or [
        (0, 0)
    ]
    xs, ys = zip(*cells, strict=True)
    width, height = (max(xs) - min(xs) + 3) * CELL, (max(ys) - min(ys) + 3) * CELL
    grid = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, CELL))
    grid += "".join(f"M0 {y}H{width}" for y in range(0, height + 1, CELL))
    doors = (door for tile in castle.tiles for door in tile.doors)
    parts = [
        _cells(shaded, "h20v20h-20z", tiles.COLOURS["outdoor"], 'opacity=".3"'),
        tiles.doorsteps(door for door in doors if door not in floor_plan(castle).joins),
        *map(_placed, castle.tiles + castle.passages),
        f'<g opacity=".6">{_placed(ghost)}</g>' if ghost else "",
        _cells(marked, "h20v20h-20z", RED, 'opacity=".2"'),
        _cells(marked, "l20 20m0-20-20 20m10 0 10-10-10-10-10 10 10 10", "none", f'stroke="{RED}"'),
        _frame(list(framed)),
    ]
    drawn = at((1 - min(xs)) * CELL, (1 - min(ys)) * CELL, "".join(parts))
    return stroke(grid, _GRID, 0.6) + drawn, width, height


def _placed(tile: Tile) -> str:
    return at(tile.x * CELL, tile.y * CELL, tiles.tile(tile.room, tile.turns, tile.down))


def _cells(cells: Sequence[Cell], mark: str, colour: str, more: str) -> str:
    path = "".join(f"M{x * CELL} {y * CELL}{mark}" for x, y in cells)
    return fill(path, colour, more) if path else ""


def _frame(cells: Sequence[Cell]) -> str:
    if not cells:
        return ""
    xs, ys = zip(*cells, strict=True)
    left, top = min(xs) * CELL - 4, min(ys) * CELL - 4
    right, bottom = (max(xs) + 1) * CELL + 4, (max(ys) + 1) * CELL + 4
    return stroke(f"M{left} {top}H{right}V{bottom}H{left}z", RED, 5)


def _key() -> str:
    return "".join(
        at(
            place % 4 * 100 + 14,
            place // 4 * _KEY_ROW + 10,
            at(0, 0, icons.medallion(kind), 0.8) + words(label, 13, 4, 12),
        )
        for place, (kind, label) in enumerate(KINDS.items())
    )


def _market(view: View) -> str:
    step, slots = (_TABLE - 2 * _MARGIN) / len(view.prices), []
    for slot, (price, offer) in enumerate(zip(view.prices, view.market, strict=True)):
        drawn = words(f"{price:,}", 0, 14, 15, _MIDDLE + ' font-weight="700"')
        if offer:
            drawn += _inset(tiles.card(offer.room), -48, 20, 96, 70)
            drawn += _fitted(offer.room.title, 0, 103, 12, step - 6, _MIDDLE)
            drawn += _swans(offer.swans, 48 - 15 * len(offer.swans), 108)
            if offer.coins:
                drawn += _inset(tiles.coin(), -48, 108, 15, 15) + words(
                    f"{offer.coins:,}", -30, 120, 12
                )
        slots.append(at(_MARGIN + (slot + 0.5) * step, 58, drawn))
    return stroke(f"M{_MARGIN} 52H{_TABLE - _MARGIN}", INK, 0.8) + "".join(slots)


def _player(view: View, seat: int, name: str, score: int, across: int) -> tuple[str, float]:
    player = view.players[seat]
    drawn, width, height = _sheet(player.castle)
    scale = min(1, int(across / width * 100) / 100)
    standing = text("Score {score}", score=score)
    parts = (
        stroke(f"M0 0H{across}", INK, 0.8),
        _inset(tiles.compasses(), 0, 5, 18, 18) if seat == view.builder else "",
        _fitted(name, 22, 20, 16, across - 200, 'font-weight="700"'),
        _inset(tiles.coin(), across - 170, 7, 16, 16),
        words(f"{player.money:,}", across - 150, 20, 14),
        words(standing, across, 20, 16, 'text-anchor="end"'),
        _swans(player.swans, 0, 26),
        at((across - width * scale) / 2, 44, drawn, scale),
    )
    return "".join(parts), 44 + height * scale


def _swans(colours: Sequence[str], x: float, y: float) -> str:
    step = min(15, 350 / max(1, len(colours)))
    return "".join(_inset(tiles.swan(it), x + step * i, y, 15, 15) for i, it in enumerate(colours))


def _inset(svg: str, x: float, y: float, width: int, height: int) -> str:
    """A whole svg, set into another. Pages' style sheets may resize nested ones, so unwrap it."""
    start, _, content = svg.removesuffix("</svg>").partition(">")
    left, top, across, down = map(float, start.split('viewBox="')[1].split('"')[0].split())
    scale = round(min(width / across, height / down), 2)
    x += width / 2 - (left + across / 2) * scale
    return at(x, y + height / 2 - (top + down / 2) * scale, content, scale)


def _fitted(line: object, x: float, y: float, size: float, width: float, more: str) -> str:
    return words(line, x, y, min(size, width / max(1, ems(str(line)))), more)


def _picture(title: object, content: str, width: float, height: float, zoom: float = 1) -> str:
    inked = f'{SERIF} fill="{INK}" color="{INK}"'
    return picture(title, content, width, height, ground=PARCHMENT, more=inked, zoom=zoom)
