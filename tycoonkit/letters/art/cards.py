"""The cards' art, drawn once for the board and for pictures of a game."""

from functools import cache

INK, CREAM, BRASS, GOLD, TEAL = "#1f2a30", "#fbf4e0", "#a87b2a", "#e9c877", "#17494d"
CARD_WIDTH, CARD_HEIGHT = 64, 88

# Capitals with the high and low waists of the 1920s: single strokes in a box 40 wide, 48 tall.
_STROKES = {
    "A": "M1 48 20 0 39 48M6 36H34",
    "B": "M6 17H19a8.5 8.5 0 0 0 0-17H6V48H21a15.5 15.5 0 0 0 0-31H19",
    "C": "M37 4.5A21.5 24 0 1 0 37 43.5",
    "D": "M4 0V48H14A24 24 0 0 0 14 0Z",
    "E": "M34 0H7V48H34M7 18H29",
    "F": "M34 0H8V48M8 18H29",
    "G": "M36 4A21.5 24 0 1 0 38 42.5V27H25",
    "H": "M5 0V48M35 0V48M5 18H35",
    "I": "M20 0V48M12 0H28M12 48H28",
    "J": "M19 0H31V35a12.5 13 0 0 1-25 0",
    "K": "M7 0V48M31 0 8 19M16 13 35 48",
    "L": "M8 0V48H35",
    "M": "M0 48 3 0 20 34 37 0 40 48",
    "N": "M5 48V0L35 48V0",
    "O": "M20 0a21 24 0 0 0 0 48a21 24 0 0 0 0-48Z",
    "P": "M7 48V0H20a15.5 15.5 0 0 1 0 31H7",
    "Q": "M20 0a21 24 0 0 0 0 48a21 24 0 0 0 0-48ZM22 33 40 50",
    "R": "M6 48V0H19a15 15 0 0 1 0 30H6M21 30 35 48",
    "S": "M31 3C25-2 10-1 10 9 10 20 34 17 34 34 34 50 13 52 6 41",
    "T": "M3 0H37M20 0V48",
    "U": "M4 0V31a16 17 0 0 0 32 0V0",
    "V": "M2 0 20 48 38 0",
    "W": "M-2 0 8 48 20 13 32 48 42 0",
    "X": "M6 0 37 48M34 0 3 48",
    "Y": "M3 0 20 22 37 0M20 22V48",
    "Z": "M6 0H35L5 48H36",
}
_PEN = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
_FRAME = "M9 4H55V7H58V10H60V78H58V81H55V84H9V81H6V78H4V10H6V7H9Z"
_SKYLINE = "M11 81V76H15V73L19 76V73L23 76H26V71H29V68H31L32 64 33 68H35V71H38V76H42V69H44V76H47"
_SKYLINE += "V72H49V76H53V81Z"
_RAYS = "M32 11V7M27 12 24 8M37 12 40 8M22 13 16 10M42 13 48 10"


def capital(letter: str, colour: str = "currentColor", inline: str | None = None) -> str:
    """One capital in its 40 by 48 box, with a fine line of another colour inside if given."""
    strokes = [(colour, 8 if inline else 7), *([(inline, 1.3)] if inline else [])]
    return "".join(
        f'<path d="{_STROKES[letter]}" {_PEN} stroke="{paint}" stroke-width="{width}"/>'
        for paint, width in strokes
    )


@cache
def card(letter: str) -> str:
    """The face of a letter card, in a box of CARD_WIDTH by CARD_HEIGHT."""
    return (
        f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5" fill="{CREAM}"/>'
        f'<path d="{_FRAME}{_RAYS}" fill="none" stroke="{BRASS}"/>'
        f'<path d="{_SKYLINE}" fill="{BRASS}" opacity=".55"/>'
        f'<g transform="translate(16.4 20.5) scale(.78)">{capital(letter, INK, CREAM)}</g>'
    )


@cache
def card_back() -> str:
    fan = "".join(f"M32 81 {x} {y}" for x, y in [(6, 50), (6, 22), (19, 7), (32, 7)])
    fan += "".join(f"M32 81 {x} {y}" for x, y in [(45, 7), (58, 22), (58, 50)])
    return (
        f'<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5" fill="{INK}"/>'
        f'<path d="{_FRAME}{fan}" fill="none" stroke="{BRASS}"/>'
        f'<path d="{_SKYLINE}" fill="{BRASS}"/>'
    )


def fan(word: str) -> str:
    """Up to six cards held in a fan, in a box 360 by 124."""
    middle = (len(word) - 1) / 2
    return "".join(
        f'<g transform="rotate({(place - middle) * 5.2:.1f} 180 660) translate(148 6)">'
        f'{card(letter)}<rect width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5" fill="none" '
        f'stroke="{INK}" stroke-opacity=".35"/></g>'
        for place, letter in enumerate(word)
    )


def lettering(words: str, colour: str = "currentColor") -> tuple[str, int]:
    """Capitals and spaces in a row 48 tall, and the row's width."""
    parts, x = [], 0
    for letter in words:
        if letter != " ":
            parts.append(f'<g transform="translate({x} 0)">{capital(letter, colour)}</g>')
        x += 28 if letter == " " else 54 if letter in "MOQW" else 50
    return "".join(parts), x - 10
