"""Icons, tokens, the title and the emblem."""

from tycoonkit.castles.art.palette import (
    COLOURS,
    GOLD,
    INK,
    IVORY,
    RED,
    ROUND,
    fill,
    outlined,
    stroke,
)
from tycoonkit.core.output.svg import at, decoration

# Silhouettes that differ even when blurred, about the origin and within a radius of 9.
_GLYPHS = {
    "activity": "M-1-8 6-5v4L1.5-3v7A3.5 3.3 0 1 1-1 .8z",  # a quaver
    "corridor": "M-9 0l6-5v3.5h6V-5l6 5-6 5V1.5h-6V5z",  # both ways
    "downstairs": "M-6-6h4v4h4v4h4v4H-6z",  # steps
    "food": "M-5-7H5q1 7-4 8v4l4 2H-5l4-2V1q-5-1-4-8",  # a goblet
    "living": "M-4 0v-5q4-4 8 0v5zM-7-2h2v3H5v-3h2v8H4V5h-8v1h-3z",  # an armchair
    "outdoor": "M0-9l5 7H3l4 6H1.5v4h-3V4H-7l4-6h-2z",  # a fir
    "sleeping": "M1-7A7 7 0 1 0 7 3 6.2 6.2 0 0 1 1-7",  # the moon
    "utility": "M-2-8 8 0 5 4 1 1-4 8-7 6-2-2-5-4z",  # a mallet
    "moat": "M-7-4q3-3 7 0t7 0v3q-3 3-7 0t-7 0zm0 6q3-3 7 0t7 0v3q-3 3-7 0t-7 0z",
    "passage": "M-2 0a4 4 0 1 1 4 0l2 7h-8z",  # a keyhole
}
SWAN = "M2 5C2 0 9 0 9 4 9 7 5 10 6 13 8 7 14 10 19 6 20 14 17 19 10 19 1 19 1 13 4 9 8 4 6 2 4 5z"
_SWANS = {  # the plumage, then a mark for those who cannot tell the colours apart
    "white": ("#fff", "M11 11.5a2 2 0 1 0 .1 0z"),
    "black": ("#26222a", "M9 11.8h4v4H9z"),
    "red": ("#cf3327", "M11 16.5 8.2 13.5Q9 10.5 11 12.5 13 10.5 13.8 13.5z"),
    "blue": ("#2f72cf", "M11 11l2.8 4.8H8.2z"),
    "green": ("#2f8f43", "M10 11h2v1.8h1.8v2H12v1.8h-2v-1.8H8.2v-2H10z"),
}
_TOKEN = "0 0 20 20"


def medallion(kind: str, *, rimmed: bool = False) -> str:
    """A kind's icon, of radius 10 about the origin. A rim sets it off from a dark ground."""
    rim = ' stroke="#fff"' * rimmed
    return f'<circle r="10" fill="{COLOURS[kind]}"{rim}/>{fill(_GLYPHS[kind], "#fff")}'


def icon(kind: str) -> str:
    return decoration(_TOKEN, at(10, 10, medallion(kind)))


def swan(colour: str) -> str:
    plumage, mark = _SWANS[colour]
    halo = stroke(SWAN, IVORY, 2, ROUND)  # keeps the black swan visible on a dark page
    beak = outlined("M.8 7.8 2 4.4 4.2 5z", GOLD, 0.6)
    contrast = INK if colour == "white" else "#fff"
    return decoration(
        _TOKEN, halo + outlined(SWAN, plumage, 0.8) + beak + at(1.8, 0.2, fill(mark, contrast))
    )


def coin() -> str:
    disc = f'<circle cx="10" cy="10" r="9" fill="{GOLD}" stroke="#7a5410" stroke-width="1.2"/>'
    beads = stroke("M10 3a7 7 0 1 0 .1 0", "#7a5410", 0.9, f'stroke-dasharray="0 2" {ROUND}')
    return decoration(_TOKEN, disc + beads + stroke("M6.5 13.5v-7l3.5 5 3.5-5v7", "#5c3d08", 1.6))


def crown() -> str:
    cap = fill("M4 13C2 4 18 4 16 13z", RED)
    points = outlined("M3.5 14 1.5 6l5 4L10 3.5 13.5 10l5-4-2 8zv3h13v-3", GOLD)
    pearls = "M1.8 5.5h.01M10 3h.01M18.2 5.5h.01"
    return decoration(
        _TOKEN,
        cap + points + stroke(pearls, INK, 3.4, ROUND) + stroke(pearls, IVORY, 1.8, ROUND),
    )


def compasses() -> str:
    legs = "M3.5 18 10 5l6.5 13M10 5V1.8M4 11q6 4.5 12 0"
    hinge = outlined("M10 2.8a2.4 2.4 0 1 0 .1 0z", IVORY)
    return decoration(
        _TOKEN, stroke(legs, INK, 3.2, ROUND) + stroke(legs, GOLD, 1.5, ROUND) + hinge
    )


# Uncials, as the path of a broad nib: each letter's advance, and its strokes in a box 30 tall.
_LETTERS = {
    "C": (36, "M26 7Q23 0 15 0C-4 1-4 29 15 30Q22 30 27 24M10 2V27"),
    "A": (40, "M4 2Q12-3 15 4L25 27Q27 32 31 28M14 4 4 27Q2 31-2 29M8 19H21"),
    "S": (33, "M22 6C19-3 2-2 2 8 2 16 22 13 22 22 22 32 4 33 0 24"),
    "T": (36, "M-2 5Q-1 0 5 0H23Q27 0 29-2M13 0V26Q13 30 7 30H20"),
    "L": (32, "M-1 0H10Q4 0 4 5V25Q4 30-1 30H19Q23 30 24 24"),
    "E": (37, "M26 6Q23 0 15 0C-4 1-4 29 15 30Q22 30 27 24M1 15H20"),
}
_BATTLEMENTS = "M0 33H66M8 33V27H14V23H19V27H24V23H29V27H34V23H39V27H46V15H43L54 1 65 15H62V33"
_BATTLEMENTS += "M46 15H62M52 26V22a2 2 0 0 1 4 0V26z"


def title() -> str:
    """CASTLES between two turrets, ten times as wide as it is tall."""
    letters, x = "", 0
    for letter in "CASTLES":
        advance, path = _LETTERS[letter]
        letters += at(x, 0, f'<path d="{path}"/>')
        x += advance
    nib = "".join(at(80 + step * 0.9, 6 - step * 0.5, letters) for step in range(5))
    wall = f'<path d="{_BATTLEMENTS}"/>'
    walls = at(1, 2, wall) + f'<g transform="matrix(-1 0 0 1 399 2)">{wall}</g>'
    pen = f'fill="none" stroke="currentColor" stroke-width="1.4" {ROUND}'
    return decoration("0 0 400 40", f"<g {pen}>{nib}{walls}</g>")


def _tower(x: int, top: int, foot: int, half: int, spire: int) -> str:
    eaves, tip = half + 2, top - spire
    windows = "".join(_window(x, y) for y in range(top + 14, foot - 4, 16))
    return (
        f"M{x - half} {foot}V{top}M{x + half} {foot}V{top}M{x - half} {top + 3}h{2 * half}"
        f"M{x - eaves} {top}Q{x - 2} {top - spire // 2} {x} {tip}"
        f"Q{x + 2} {top - spire // 2} {x + eaves} {top}zM{x} {tip}v-7l7 2-7 2{windows}"
    )


def _window(x: int, y: int) -> str:
    return f"M{x - 1.5} {y}v-4q1.5-3 3 0v4z"


def _fir(x: int, y: int) -> str:
    return f"M{x} {y}v-3h-6l4-6h-2l4-9 4 9h-2l4 6h-6"


def emblem() -> str:
    """A castle's elevation, with the draughtsman's lines left in."""
    towers = [(112, 74, 108, 7, 18), (149, 46, 108, 6, 22), (211, 32, 108, 6, 23)]
    towers += [(250, 64, 108, 8, 20), (228, 56, 80, 4, 15), (132, 66, 86, 4, 13)]
    castle = "".join(_tower(*tower) for tower in towers)
    castle += "M155 58 180 28 205 58zM155 80h50M180 28v-8m-3 3h6M180 43a4 4 0 1 0 .1 0"
    castle += "M171 108V96a9 9 0 0 1 18 0v12M174 108V96a6 6 0 0 1 12 0v12M180 90v18"
    castle += "M119 86" + "h4v3h4v-3" * 3 + "M217 80" + "h4v3h4v-3" * 3
    castle += "M81 108V95" + "h4v3h4v-3" * 3 + "M282 108V93" + "h-4v3h-4v-3" * 3
    castle += "".join(_window(x, 73) for x in range(164, 200, 8))
    castle += "".join(_window(x, 100) for x in (126, 136, 163, 197, 224, 235))
    castle += "".join(_fir(x, 108) for x in (46, 60, 71, 295, 310)) + "M20 108H340"
    guides = "M6 100 44 58l14 14 24-32 30 30M262 62l24-26 26 34 12-10 30 40M84 108a96 96 0 0 1"
    guides += " 192 0M81 116H282M81 113v6M282 113v6M180 113v6M346 9v99M343 9h6M343 108h6"
    return decoration(
        "0 0 360 120",
        stroke(guides, "currentColor", 0.5, 'opacity=".5"')
        + stroke("M180 2V18M218 9H340", "currentColor", 0.5, 'opacity=".5" stroke-dasharray="4 3"')
        + stroke(castle, "currentColor", 1, ROUND),
    )
