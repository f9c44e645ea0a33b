"""The tiles as an architect's plan, drawn once for the board, lessons, notebooks and print.

A fragment has no ids, classes or style sheets, so any number of them can share a page.
"""

from collections.abc import Iterable
from functools import lru_cache

from tycoonkit.castles import labels, masonry
from tycoonkit.castles.icons import coin, compasses, crown, emblem, icon, swan, title
from tycoonkit.castles.labels import Box
from tycoonkit.castles.pens import (
    CELL,
    COLOURS,
    GOLD,
    INK,
    IVORY,
    PARCHMENT,
    SERIF,
    n,
    outlined,
    svg,
)
from tycoonkit.castles.rooms import Room, Tile
from tycoonkit.castles.shapes import Edge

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

_DARK_SILL = "#9a9cb0"
_CARD = (72, 52)  # the least that a card shows, so that a small room looks small


def tile(room: Room, turns: int = 0, down: bool = False) -> str:
    """A fragment whose origin is the top-left of the turned box. `down` dims a hallway."""
    return _tile(room, turns % 4, down and room.piece == "hallway", str(room.title))


@lru_cache(maxsize=256)
def card(room: Room) -> str:
    """A whole picture of the unturned tile, with larger figures in place of its name."""
    if room.piece == "moat":
        return svg("-4 -4 108 48", masonry.water(100))
    if room.piece == "barbican":
        return svg("130 -4 120 108", _tile(room, 0, False, ""))
    width, height = room.shape.width * CELL, room.shape.height * CELL
    across, down = max(width + 2, _CARD[0]), max(height + 2, _CARD[1])
    box = f"{n((width - across) / 2)} {n((height - down) / 2)} {across} {down}"
    return svg(box, _tile(room, 0, False, ""))


def doorsteps(doors: Iterable[Edge]) -> str:
    """A gold step outside each of these doors. Laid under the tiles, it marks the open ones."""
    path = masonry.steps(doors)
    return outlined(path, GOLD, 0.8) if path else ""


@lru_cache(maxsize=2048)
def _tile(room: Room, turns: int, down: bool, name: str) -> str:
    placed = Tile(room, 0, 0, turns, down)
    width, height = placed.layout.width * CELL, placed.layout.height * CELL
    markup = masonry.body(room, down)
    if turns:
        corner = ("", f"{width} 0", f"{width} {height}", f"0 {height}")[turns]
        markup = f'<g transform="translate({corner})rotate({90 * turns})">{markup}</g>'
    if room.kind != "passage":
        dark = [door for door in placed.doors if placed.is_downstairs(door)]
        light = [door for door in placed.doors if door not in dark]
        markup += masonry.doors(light) + masonry.doors(dark, _DARK_SILL)
    writing = _piece_name(placed, name) if room.piece else _writing(placed, name)
    if not writing:
        return markup
    ink = IVORY if room.kind == "downstairs" else INK
    return f'{markup}<g {SERIF} text-anchor="middle" fill="{ink}">{writing}</g>'


def _piece_name(placed: Tile, name: str) -> str:
    if not name or placed.room.piece not in ("foyer", "barbican"):
        return ""
    if placed.room.piece == "foyer":
        x, y = ((30, 43), (17, 30), (30, 17), (43, 30))[placed.turns]
        return labels.name(name, Box(x, y, 22 if placed.turns % 2 else 32, 9), 9)[0]
    x, y = ((190, 30), (70, 190), (210, 70), (30, 210))[placed.turns]
    return labels.name(name, Box(x, y, 44, 9), 9)[0]


def _writing(placed: Tile, name: str) -> str:
    room, box = placed.room, _floor_space(placed)
    if not name:
        return labels.figures(room, box, 2)
    if room.shape.form == "L":  # the name has the other arm to itself
        x, y = ((20, 22), (20, 58), (60, 58), (60, 22))[placed.turns]
        written, height = labels.name(name, Box(0, -15, 31, 30), 8)
        name_at = f'<g transform="translate({x} {n(y + height / 2)})">{written}</g>'
        return labels.figures(room, box, 1.4) + name_at
    narrowing = 0.8 if room.shape.form == "round" else 1
    depth = min(box.height * 0.33, 20)
    foot = Box(box.x, box.y + (box.height - depth) / 2, box.width * narrowing, depth)
    written, height = labels.name(name, foot, 6.5 if box.height < 45 else 8.5)
    above = Box(box.x, box.y - (height + 1) / 2, box.width, box.height - height - 1)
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
    return Box(width / 2, height / 2, across, down)
