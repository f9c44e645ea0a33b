"""What is written on a room, kept upright and as large as the floor allows."""

from collections.abc import Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from tycoonkit.castles.icons import SWAN, medallion
from tycoonkit.castles.pens import GOLD, INK, IVORY, RED, at, ems, fill, n, outlined, words
from tycoonkit.castles.rooms import Room

_GAP, _ROW = 2, 16
_DOOR = "M3 13V6a3.5 3.5 0 0 1 7 0v7H8V6.5H5V13z"
_SOUND = "M2 6h2l3-3v10l-3-3H2zM8 4q5 4 0 8 2.4-4 0-8"
_CASTLE = "M2 13V3h2v2h1.5V3h2v2H9V3h2v10H8V9H5v4z"


class Box(NamedTuple):
    """A piece of floor, by its centre."""

    x: float
    y: float
    width: float
    height: float


class _Block(NamedTuple):
    width: float
    height: float
    markup: str


def named_kinds(room: Room) -> tuple[str, ...]:
    """The kinds that its effect names: none if it has no effect."""
    return tuple(dict.fromkeys(room.icons)) if room.bonus else ()


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def figures(room: Room, box: Box, largest: float) -> str:
    """Its kind, points, swans and effect, in whichever arrangement comes out largest."""

    def scale(block: _Block) -> float:
        return min(box.width / block.width, box.height / block.height, largest)

    best = max(_arrangements(room), key=scale)
    size = int(scale(best) * 10 + 0.3) / 10
    left, top = box.x - best.width * size / 2, box.y - best.height * size / 2
    return at(
        left, top, f'<g font-family="Arial,sans-serif" font-weight="700">{best.markup}</g>', size
    )


def name(title: str, box: Box, largest: float) -> tuple[str, float]:
    """The name wrapped to stand on the bottom of `box`, and how tall it came out."""

    def size(lines: Sequence[str]) -> float:
        return min(largest, box.width / max(map(ems, lines)), box.height / len(lines))

    # Words stay whole, unless the name has no spaces to break at and is long or Chinese.
    split = " " not in title and (len(title) > 14 or ems(title) >= len(title))
    widths = range(len(title), len(title) // 5, -1)
    wrappings = [wrap(title, width, break_long_words=split) for width in widths]
    lines = max(wrappings, key=lambda it: (size(it) * 0.9 ** len(it), -max(map(len, it))))
    em = size(lines)
    top = box.y + box.height / 2 - em * len(lines)
    markup = (words(line, box.x, top + em * (row + 0.8), em) for row, line in enumerate(lines))
    return "".join(markup), em * len(lines)


def _arrangements(room: Room) -> Iterator[_Block]:
    kind = _Block(_ROW, _ROW, at(8, 8, medallion(room.kind), 0.8))
    points = str(room.points).replace("-", "−")
    number = _Block(11 * len(points), _ROW, words(points, 5.5 * len(points), 15, 20))
    swans = [_swans(room.swans)] if room.swans else []
    heads = [_row(kind, number, *swans), _column(_row(kind, number), *swans)]
    heads.append(_column(kind, number, *swans))
    for head in heads:
        if not named_kinds(room):
            yield head
        for effect in _effects(room):
            yield _column(head, effect)
            yield _row(head, effect, gap=4)


def _swans(count: int) -> _Block:
    flock = "".join(at(11 * swan, 0, outlined(SWAN, "#fff", 1.3), 0.6) for swan in range(count))
    return _Block(11 * count + 1, 12, flock)


def _effects(room: Room) -> Iterator[_Block]:
    """A plate with the badge and the kinds: on one line, then with the kinds in rows below."""
    kinds = named_kinds(room)
    mark, amount, ground, ink, corner = {
        "activity": (_SOUND, signed(room.bonus), RED, "#fff", 0),
        "downstairs": (_CASTLE, f"{room.bonus}×", INK, GOLD, 3),
    }.get(room.kind, (_DOOR, signed(room.bonus), IVORY, INK, 8))
    badge = 13 + 8 * len(amount)

    def plate(width: float, height: float, left: float, spots: list[tuple[float, float]]) -> _Block:
        back = f'<rect width="{n(width)}" height="{height}" rx="{corner}" fill="{ground}" '
        back += f'stroke="{GOLD if ground == INK else INK}" stroke-width=".7"/>'
        sign = fill(mark, ink) + words(amount, 11.5 + 4 * len(amount), 13, 14, f'fill="{ink}"')
        icons = "".join(
            at(x, y, medallion(kind), 0.7) for (x, y), kind in zip(spots, kinds, strict=True)
        )
        rim = "" if ground == IVORY else f' stroke="{IVORY}" paint-order="stroke"'
        return _Block(width, height, f"{back}{at(left, 0, sign)}<g{rim}>{icons}</g>")

    count = len(kinds)
    if count:
        yield plate(
            badge + 15 * count + 1, _ROW, 0.5, [(badge + 8 + 15 * i, 8) for i in range(count)]
        )
    for across in range(count, 0, -1):
        width, spots = max(badge, 15 * across) + 2, []
        for index in range(count):
            row, place = divmod(index, across)
            in_row = min(across, count - row * across)
            spots.append((width / 2 + 15 * place - 7.5 * (in_row - 1), 22.5 + 15 * row))
        yield plate(width, spots[-1][1] + 8.5, (width - badge) / 2, spots)


def _row(*blocks: _Block, gap: float = 1) -> _Block:
    height, x, markup = max(block.height for block in blocks), 0.0, ""
    for block in blocks:
        markup += _moved(block, x, (height - block.height) / 2)
        x += block.width + gap
    return _Block(x - gap, height, markup)


def _column(*blocks: _Block) -> _Block:
    width, y, markup = max(block.width for block in blocks), 0.0, ""
    for block in blocks:
        markup += _moved(block, (width - block.width) / 2, y)
        y += block.height + _GAP
    return _Block(width, y - _GAP, markup)


def _moved(block: _Block, x: float, y: float) -> str:
    return at(x, y, block.markup) if x or y else block.markup
