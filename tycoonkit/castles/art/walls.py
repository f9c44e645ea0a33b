"""Floors, walls, doors and water. Everything stays inside the tile's own cells."""

from collections.abc import Iterable

from tycoonkit.castles.art.palette import (
    CELL,
    COLOURS,
    INK,
    IVORY,
    ROUND,
    WASHES,
    fill,
    outlined,
    stroke,
)
from tycoonkit.castles.rooms import FOYER, Room
from tycoonkit.castles.shapes import STEPS, Edge, Shape
from tycoonkit.core.output.svg import at, n

WALL, DOORWAY = 2.6, 11
_STONE, _BANK, _TIMBER, _HEDGE, _DEEP = "#b9b0a0", "#9dbb74", "#c39a5e", "#2c5a2c", "#2f313f"

# The border laid inside each kind's walls, which also tells them apart without colour.
_BORDERS = {
    "activity": 'stroke-dasharray="7 2"',
    "downstairs": 'stroke-dasharray="1 1.6"',
    "food": 'stroke-dasharray="3"',
    "outdoor": 'stroke-dasharray="0 5" stroke-linecap="round"',
    "utility": 'stroke-dasharray="1.5 4"',
}


def body(room: Room, down: bool) -> str:
    """The unturned tile, without its doors."""
    if room.piece == "moat":
        return water(room.shape.width * CELL)
    if room.piece == "barbican":
        return _barbican()
    if room.kind == "passage":
        return _passage(room)
    if room.piece == "stairs":
        return _stairs()
    kind = "downstairs" if down else room.kind
    floor = _floor(room.shape, kind)
    if room.piece == "hallway":
        return floor + stroke("M8 10H112", _DEEP if down else "#b5574a", 5, 'opacity=".5"')
    if room.kind == "outdoor":
        xs = [x * CELL for x, _, _ in room.layouts[0].fence]
        return floor + _fence(min(xs), max(xs) + CELL, WASHES[kind])
    return floor


def doors(edges: Iterable[Edge], colour: str = IVORY) -> str:
    """A sill through the wall, between two piers. Two that meet make one passage."""
    edges = list(edges)
    if not edges:
        return ""
    piers = "".join(_across(edge, 2, DOORWAY + 5) for edge in edges)
    sills = "".join(_across(edge, 2.1, DOORWAY) for edge in edges)
    return stroke(piers, INK, 4) + stroke(sills, colour, 4.6)


def steps(edges: Iterable[Edge]) -> str:
    """A half-round step outside each door."""
    path = ""
    for edge in edges:
        (x, y), (dx, dy) = _middle(edge), STEPS[edge[2]]
        path += f"M{x + 6 * dy} {y - 6 * dx}a6 6 0 0 1 {-12 * dy} {12 * dx}"
    return path


def water(length: int) -> str:
    """A stretch of moat. The wall stops short of the right end, where the ring turns."""
    wall = f"M0 3H{length - 2 * CELL}"
    ripples = "".join(f"M{x} {15 + x % 3 * 5}q3-3 6 0t6 0 6 0" for x in range(10, length - 30, 31))
    return (
        fill(f"M0 0H{length}V40H0z", _BANK)
        + fill(f"M0 0H{length - 5}V20q0 15-15 15H0z", WASHES["moat"])
        + stroke(f"M{length - 7} 0V20q0 13-13 13H0M0 8H{length - 40}", "#6fabc6", 4)
        + stroke(f"M{length - 5} 0V20q0 15-15 15H0", _HEDGE, 0.8)
        + stroke(ripples, IVORY, 1, ROUND)
        + stroke(wall, INK, 6)
        + stroke(wall, _STONE, 3.6, 'stroke-dasharray="9 1"')
        + outlined(f"M{length - 46} .8h13v6l-6.2 6.2H{length - 46}z", _STONE, 1.6)
    )


def _middle(edge: Edge) -> tuple[int, int]:
    x, y, side = edge
    dx, dy = STEPS[side]
    return x * CELL + (1 + dx) * CELL // 2, y * CELL + (1 + dy) * CELL // 2


def _across(edge: Edge, inset: float, length: float) -> str:
    (x, y), (dx, dy) = _middle(edge), STEPS[edge[2]]
    if dx:
        return f"M{n(x - dx * inset)} {n(y - length / 2)}v{length}"
    return f"M{n(x - length / 2)} {n(y - dy * inset)}h{length}"


def _outline(shape: Shape, inset: float) -> str:
    width, height = shape.width * CELL, shape.height * CELL
    near, right, bottom = n(inset), n(width - inset), n(height - inset)
    if shape.form == "round":
        radius = n(width / 2 - inset)
        arc = f"A{radius} {radius} 0 0 0 {n(width / 2)}"
        return f"M{n(width / 2)} {near}{arc} {bottom}{arc} {near}z"
    if shape.form == "L":
        elbow = f"H{n(width / 2 - inset)}V{n(height / 2 + inset)}"
        return f"M{near} {near}{elbow}H{right}V{bottom}H{near}z"
    if shape.form == "octagon":
        corner = CELL * 0.85 + inset * 0.4
        cut, across, down = n(corner - inset), n(width - 2 * corner), n(height - 2 * corner)
        return (
            f"M{n(corner)} {near}h{across}l{cut} {cut}v{down}l-{cut} {cut}h-{across}"
            f"l-{cut}-{cut}v-{down}z"
        )
    return f"M{near} {near}H{right}V{bottom}H{near}z"


def _floor(shape: Shape, kind: str) -> str:
    wall = _HEDGE if kind == "outdoor" else INK
    floor = fill(_outline(shape, WALL / 2), WASHES[kind], f'stroke="{wall}" stroke-width="{WALL}"')
    pattern = f'opacity="{0.7 if kind == "downstairs" else 0.3}" {_BORDERS.get(kind, "")}'
    width = 4.4 if kind == "outdoor" else 3
    if min(shape.width, shape.height) > 2:  # a wash dries palest in the middle
        floor += fill(_outline(shape, 10), "#fff", 'opacity=".14"')
    return floor + stroke(_outline(shape, WALL + 1.5), COLOURS[kind], width, pattern)


def _fence(left: int, right: int, ground: str) -> str:
    lattice = "l5 4 5-4" * ((right - left) // 10)
    return (
        stroke(f"M{left} 2.6H{right}", ground, 5.4)
        + stroke(f"M{left} 1{lattice}M{left} 1H{right}M{left} 5H{right}", COLOURS["passage"], 1)
        + stroke(f"M{left} 3H{right}", INK, 6, 'stroke-dasharray="1.3 7.4 1.3 0"')
    )


def _stairs() -> str:
    shades = ("#ece5d6", "#d3ccc0", "#aeaaa8", "#87868f", "#5d5f6e", _DEEP)
    treads = "".join(fill(f"M{10 * i} 1H60V19H{10 * i}", shade) for i, shade in enumerate(shades))
    return (
        treads
        + stroke("M9.7 10H56", INK, 18, 'stroke-dasharray=".6 4.4"')
        + stroke("M12 10H50l-5-3.5m0 7 5-3.5", INK, 3.2, ROUND)
        + stroke("M12 10H50l-5-3.5m0 7 5-3.5", IVORY, 1.4, ROUND)
        + stroke("M1.3 1.3H58.7V18.7H1.3z", INK, WALL)
    )


def _passage(room: Room) -> str:
    way = "M10 0V22q0 8 8 8H40" if room.piece == "corner" else f"M0 10H{room.shape.width * CELL}"
    return (
        stroke(way, INK, DOORWAY + 4, 'stroke-dasharray="4 2.4" stroke-dashoffset=".4"')
        + stroke(way, WASHES["passage"], DOORWAY)
        + stroke(way, COLOURS["passage"], 2, 'stroke-dasharray="2 3" stroke-dashoffset="-1.5"')
    )


def _barbican() -> str:
    towers = "".join(
        outlined(f"M{x} {y - 8}a8 8 0 1 0 .1 0z", _STONE, 2)
        + stroke(f"M{x} {y - 5}a5 5 0 1 0 .1 0", INK, 2, 'stroke-dasharray="2 1.9"')
        for x in (169, 211)
        for y in (9, 57)
    )
    gatehouse = _floor(FOYER.shape._replace(form="square"), "corridor")
    bridge = (
        fill("M182 57h16v43h-16z", _TIMBER)
        + stroke("M190 61V98", COLOURS["passage"], 16, 'stroke-dasharray=".7 3.3"')
        + stroke("M182.5 57v43m15 0V57", INK, 1.6)
        + stroke("M184 58h12", INK, 1.8, 'stroke-dasharray="1.7"')
    )
    return at(0, 60, water(400)) + at(160, 0, gatehouse) + bridge + towers
