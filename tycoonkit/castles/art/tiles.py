"""The tiles as an architect's plan, drawn once for the board, lessons, notebooks and print.

A fragment has no ids, classes or style sheets, so any number of them can share a page.
"""

from collections.abc import Iterable
from functools import lru_cache

from tycoonkit.castles.art import labels, walls
from tycoonkit.castles.art.icons import coin, compasses, crown, emblem, icon, medallion, swan, title
from tycoonkit.castles.art.labels import Box
from tycoonkit.castles.art.palette import (
    CELL,
    COLOURS,
    GOLD,
    INK,
    IVORY,
    PARCHMENT,
    SERIF,
    outlined,
)
from tycoonkit.castles.rooms import Room, Tile
from tycoonkit.castles.shapes import STEPS, Edge
from tycoonkit.core.output.svg import at, decoration, n

__all__ = [
    "CELL",
    "COLOURS",
    "INK",
    "PARCHMENT",
    "card",
    "coin",
    "compasses",
    "crown",
    "doorsteps",
    "emblem",
    "icon",
    "swan",
    "tile",
    "title",
]

_DARK_SILL = "#b9bbcc"
_CARD = (72, 52)  # the least that a card shows, so that a small room looks small


def tile(room: Room, turns: int = 0, down: bool = False) -> str:
    """A fragment whose origin is the top-left of the turned box. `down` dims a hallway."""
    return _tile(room, turns % 4, down and room.piece == "hallway", str(room.title))


@lru_cache(maxsize=256)
def card(room: Room) -> str:
    """A whole picture of the unturned tile, with larger figures in place of its name."""
    if room.piece == "moat":
        return decoration("-4 -4 108 48", walls.water(100))
    if room.piece == "barbican":
        return decoration("130 -4 120 108", _tile(room, 0, False, ""))
    drawn, box = _structure(Tile(room, 0, 0)), _floor_space(Tile(room, 0, 0))
    width, height = room.shape.width * CELL, room.shape.height * CELL
    # A long or bent room has too little floor at this size, so its effect stands beside it.
    if room.piece:
        writing = _piece_label(Tile(room, 0, 0), "")
    elif labels.named_kinds(room) and room.shape.form == "L":
        writing, width = labels.figures_apart(room, box, Box(77, 18, 68, 36), 1.6), 111
    elif labels.named_kinds(room) and width > 2 * height:
        below = Box(width / 2, height + 4 + width / 9, width, width / 4.5)
        writing = labels.figures_apart(room, box, below, 2)
        height += 4 + round(below.height)
    else:
        writing = labels.figures(room, box, 2)
    across, down = max(width + 2, _CARD[0]), max(height + 2, _CARD[1])
    view = f"{n((width - across) / 2)} {n((height - down) / 2)} {across} {down}"
    return decoration(view, drawn + _lettered(room, writing))


def doorsteps(doors: Iterable[Edge]) -> str:
    """A gold step outside each of these doors. Laid under the tiles, it marks the open ones."""
    path = walls.steps(doors)
    return outlined(path, GOLD, 0.8) if path else ""


@lru_cache(maxsize=2048)
def _tile(room: Room, turns: int, down: bool, name: str) -> str:
    placed = Tile(room, 0, 0, turns, down)
    writing = _piece_label(placed, name) if room.piece else _writing(placed, name)
    return _structure(placed) + _lettered(room, writing)


def _structure(placed: Tile) -> str:
    room, _, _, turns, down = placed
    width, height = placed.layout.width * CELL, placed.layout.height * CELL
    markup = walls.body(room, down)
    if turns:
        corner = ("", f"{width} 0", f"{width} {height}", f"0 {height}")[turns]
        markup = f'<g transform="translate({corner})rotate({90 * turns})">{markup}</g>'
    if room.kind != "passage":
        dark = [door for door in placed.doors if placed.is_downstairs(door)]
        light = [door for door in placed.doors if door not in dark]
        markup += walls.doors(light) + walls.doors(dark, _DARK_SILL)
    return markup


def _lettered(room: Room, writing: str) -> str:
    ink = IVORY if room.kind == "downstairs" else INK
    return writing and f'<g {SERIF} text-anchor="middle" fill="{ink}">{writing}</g>'


def _piece_label(placed: Tile, name: str) -> str:
    """Bonuses count these as corridors, so they carry that icon where there is room."""
    corridor, piece = medallion("corridor"), placed.room.piece
    if piece == "hallway":
        return at(placed.layout.width * CELL / 2, placed.layout.height * CELL / 2, corridor, 0.55)
    if piece not in ("foyer", "barbican"):
        return ""
    gatehouse = ((190, 30), (70, 190), (210, 70), (30, 210))[placed.turns]
    x, y = (30, 34) if piece == "foyer" else gatehouse
    if not name:
        return at(x, y - 2, corridor, 1.1)
    return at(x, y - 9, corridor, 0.8) + labels.name(name, Box(x, y + 5, 40, 9), 9)[0]


def _writing(placed: Tile, name: str) -> str:
    room, box = placed.room, _floor_space(placed)
    if room.shape.form == "L":  # the name has the other arm to itself
        x, y = ((20, 22), (20, 58), (60, 58), (60, 22))[placed.turns]
        written, height = labels.name(name, Box(0, -15, 31, 30), 8)
        return labels.figures(room, box, 1.4) + at(x, y + height / 2, written)
    narrowing = 0.8 if room.shape.form == "round" else 1
    depth = min(box.height * 0.33, 20)
    foot = Box(box.x, box.y + (box.height - depth) / 2, box.width * narrowing, depth)
    written, height = labels.name(name, foot, 6.5 if box.height < 45 else 8.5)
    above = Box(box.x, box.y - (height + 1.5) / 2, box.width, box.height - height - 1.5)
    return labels.figures(room, above, 1.5) + written


def _floor_space(placed: Tile) -> Box:
    """The largest upright box that is clear of the walls and doors."""
    width, height = placed.layout.width * CELL, placed.layout.height * CELL
    match placed.room.shape.form:
        case "round":
            return Box(width / 2, height / 2, width * 0.74 - 3, height * 0.74 - 3)
        case "octagon":
            return Box(width / 2, height / 2, width - 22, height - 22)
        case "L":
            return Box(width / 2, 20 if placed.turns in (1, 2) else 60, width - 12, 30)
    across, down = (side - (9 if side == 2 * CELL else 15) for side in (width, height))
    if fence := placed.fence:  # it is deeper than a wall
        dx, dy = STEPS[fence[0][2]]
        return Box(width / 2 - dx, height / 2 - dy, across - 2 * abs(dx), down - 2 * abs(dy))
    return Box(width / 2, height / 2, across, down)
