"""A castle's plan, and the tiles on offer beside it, as a scene describes them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tycoonkit.castles.art import tiles as art
from tycoonkit.castles.art.labels import signed
from tycoonkit.castles.art.pictures import effect
from tycoonkit.castles.castle import Castle, floor_plan
from tycoonkit.castles.components import SWAN_COLOURS
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.rooms import GATE, KINDS, MOATS, Room, Tile, grammatical_number
from tycoonkit.castles.shapes import Cell
from tycoonkit.core.rule import Line
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.framework.commands import Scene

Box = tuple[int, int, int, int]  # left, top, right, bottom


def plan(
    castle: Castle, title: object, *, newest: Tile | None = None, yards: bool = False
) -> Scene:
    tiles = castle.tiles + castle.passages
    return {
        "title": title,
        "tiles": [
            placed(tile) | {"about": _about(castle, tile), "new": tile == newest} for tile in tiles
        ],
        "doorsteps": art.doorsteps([door for _, door in open_doors(floor_plan(castle))]),
        "ring": [box(moat) for moat in MOATS.values() if GATE in tiles and moat not in tiles],
        "bounds": bounds(map(_worth_seeing, tiles)),
        "yards": [cell for yard in castle.courtyards for cell in yard] if yards else [],
    }


def placed(tile: Tile) -> Scene:
    return {"box": box(tile), "svg": art.tile(tile.room, tile.turns, tile.down)}


def box(tile: Tile) -> Box:
    return tile.x, tile.y, tile.x + tile.layout.width, tile.y + tile.layout.height


def bounds(boxes: Iterable[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)


def fits_nowhere(room: Room) -> Text:
    return counted(
        "The {room} fits nowhere yet.",
        "The {room} fit nowhere yet.",
        grammatical_number(room),
        room=room.title,
    )


def describe(room: Room) -> Text:
    if room.piece:
        return room.title
    return counted(
        "{room}: {kind}, {size} sq ft, {n} point. {effect}",
        "{room}: {kind}, {size} sq ft, {n} points. {effect}",
        room.points,
        room=room.title,
        kind=KINDS[room.kind],
        size=room.size,
        effect=effect(room),
    )


def ware(room: Room, price: int = 0, coins: int = 0, swans: Sequence[str] = ()) -> Scene:
    return {
        "id": room.name,
        "name": room.title,
        "about": describe(room),
        "svg": art.card(room),
        "price": f"{price:,}" if price else None,
        "coins": {"amount": f"{coins:,}", "label": text("Coins on it")} if coins else None,
        "swans": flock(swans),
    }


def flock(swans: Iterable[str]) -> list[Scene]:
    return [{"colour": each, "label": swan_name(each)} for each in swans]


def swan_name(colour: str) -> Text:
    return text("{colour} swan", colour=SWAN_COLOURS[colour])


def rows(lines: Iterable[Line]) -> list[Scene]:
    return [{"text": it.sentence, "rule": it.rule, "points": signed(it.points)} for it in lines]


def centre(tile: Tile) -> Cell:
    return tile.x + tile.layout.width // 2, tile.y + tile.layout.height // 2


def _about(castle: Castle, tile: Tile) -> Text:
    if tile.kind in ("moat", "passage") or tile.room.piece == "hallway":
        return describe(tile.room)
    left = floor_plan(castle).unjoined[tile.doors[0]]
    state = counted("{n} door is unjoined.", "{n} doors are unjoined.", left)
    sentence = text("{room}. {state}") if tile.room.piece else text("{room} {state}")
    return sentence.fill(room=describe(tile.room), state=state if left else text("It is complete."))


def _worth_seeing(tile: Tile) -> Box:
    """Fitting the barbican's whole length would make a young castle tiny."""
    left, top, right, bottom = box(tile)
    return (left + 6, top, right - 7, bottom) if tile.room.piece == "barbican" else box(tile)
