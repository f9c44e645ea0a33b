"""The palette, and the few marks that the art is made from."""

from unicodedata import east_asian_width

CELL = 20
PARCHMENT, INK, IVORY, GOLD, RED = "#f3e8cd", "#2b2320", "#fffaec", "#f0c04a", "#a8231c"
SERIF = 'font-family="Georgia,serif"'
ROUND = 'stroke-linecap="round" stroke-linejoin="round"'

# Each is dark enough to carry a white icon.
COLOURS = {
    "activity": "#bf4a1d",
    "corridor": "#7d7160",
    "downstairs": "#3a3d4d",
    "food": "#a17400",
    "living": "#86429b",
    "outdoor": "#38803a",
    "sleeping": "#2a68b8",
    "utility": "#0f7f7c",
    "moat": "#3d84a8",
    "passage": "#6b4a2e",
}
WASHES = {
    "activity": "#f6bb98",
    "corridor": "#e6dfd0",
    "downstairs": "#6a6d7e",
    "food": "#f8de85",
    "living": "#dfc2e6",
    "outdoor": "#c3dfa0",
    "sleeping": "#b9d4f2",
    "utility": "#a9dcd2",
    "moat": "#93c5d8",
    "passage": "#e2cba0",
}


def fill(path: str, colour: str, more: str = "") -> str:
    return f'<path d="{path}" fill="{colour}"{more and " "}{more}/>'


def stroke(path: str, colour: str, width: float, more: str = "") -> str:
    return fill(path, "none", f'stroke="{colour}" stroke-width="{width:g}" {more}'.strip())


def outlined(path: str, colour: str, width: float = 1) -> str:
    return fill(path, colour, f'stroke="{INK}" stroke-width="{width:g}" stroke-linejoin="round"')


def ems(line: str) -> float:
    """About how wide a line is set, erring on the wide side."""

    def width(char: str) -> float:
        if east_asian_width(char) in "WF" or char in "MWm%&":
            return 1
        return 0.33 if char in " fijlt’'.," else 0.72 if char.isupper() or char == "w" else 0.54

    return sum(map(width, line))
