"""What is written on a room, kept upright and as large as the floor allows."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple

from tycoonkit.castles.art.icons import SWAN, medallion
from tycoonkit.castles.art.palette import GOLD, INK, IVORY, RED, ems, fill, outlined
from tycoonkit.castles.rooms import Room
from tycoonkit.core.output.svg import at, n, words
from tycoonkit.core.text import signed

_GAP, _ROW, _OAK = 2, 16, "#7a4420"
_FIGURES = 'font-family="Arial,sans-serif" font-weight="700"'
_DOOR = "M3.5 13V6.5a3.5 3.5 0 0 1 7 0V13zM8.5 8a1 1 0 1 0 .1 0"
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


def figures(room: Room, box: Box, largest: float) -> str:
    """Its kind, points, swans and effect, in whichever arrangement comes out largest."""
    return _largest(_arrangements(room), box, largest)


def figures_apart(room: Room, box: Box, effect_box: Box, largest: float) -> str:
    """The same, for a room with an effect and a second place to show it."""
    return _largest(_heads(room), box, largest) + _largest(_effects(room), effect_box, largest)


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


def _largest(blocks: Iterable[_Block], box: Box, largest: float) -> str:
    def scale(block: _Block) -> float:
        return min(box.width / block.width, box.height / block.height, largest)

    best = max(blocks, key=scale)
    size = round(scale(best), 2)
    left, top = box.x - best.width * size / 2, box.y - best.height * size / 2
    return at(left, top, f"<g {_FIGURES}>{best.markup}</g>", size)


def _heads(room: Room) -> list[_Block]:
    kind = _Block(_ROW, _ROW, at(8, 8, medallion(room.kind), 0.8))
    points = str(room.points).replace("-", "−")
    number = _Block(11 * len(points), _ROW, words(points, 5.5 * len(points), 15, 20))
    swans = [_swans(room.swans)] if room.swans else []
    pair = _row(kind, number)
    return [_row(pair, *swans), _column(pair, *swans), _column(kind, number, *swans)]


def _arrangements(room: Room) -> Iterator[_Block]:
    for head in _heads(room):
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
        sign = fill(mark, _OAK if mark == _DOOR else ink)
        sign += words(amount, 11.5 + 4 * len(amount), 13, 14, f'fill="{ink}"')
        icons = "".join(
            at(x, y, medallion(kind, rimmed=ground != IVORY), 0.7)
            for (x, y), kind in zip(spots, kinds, strict=True)
        )
        return _Block(width, height, back + at(left, 0, sign) + icons)

    count = len(kinds)
    if count:
        yield plate(
            badge + 15 * count + 1, _ROW, 0.5, [(badge + 8 + 15 * i, 8) for i in range(count)]
        )
    for across in dict.fromkeys(-(-count // rows) for rows in range(1, count + 1)):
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
