"""The few pieces of SVG that every drawing needs. Users' text stays text."""

from collections.abc import Iterable, Sequence
from html import escape
from textwrap import wrap
from unicodedata import east_asian_width

from tycoonkit.core.text import Text, excerpt, listed, text


def n(number: float) -> str:
    """A coordinate, as short as it can be written."""
    return f"{round(number, 1) + 0:g}"


def at(x: float, y: float, content: str, scale: float = 1) -> str:
    scaled = "" if scale == 1 else f"scale({round(scale, 2):g})"
    return f'<g transform="translate({n(x)} {n(y)}){scaled}">{content}</g>'


def words(content: object, x: float, y: float, size: float | None = None, more: str = "") -> str:
    """With no `size`, it takes that of what it is in."""
    sized = "" if size is None else f' font-size="{n(size)}"'
    attributes = f'x="{n(x)}" y="{n(y)}"{sized} {more}'.strip()
    return f"<text {attributes}>{escape(str(content))}</text>"


def decoration(box: str, content: str) -> str:
    """A drawing that takes its size from the page, and that a screen reader skips."""
    start = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" aria-hidden="true">'
    return f"{start}{content}</svg>"


def picture(
    title: object,
    content: str,
    width: float,
    height: float,
    *,
    ground: str,
    more: str,
    zoom: float = 1,
) -> str:
    """A whole picture on a ground of its own, which shrinks to fit a narrow page."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {n(width)} {n(height)}" '
        f'width="{n(width * zoom)}" style="max-width:100%;height:auto" {more} role="img">'
        f"<title>{escape(str(title))}</title>"
        f'<rect width="{n(width)}" height="{n(height)}" rx="6" fill="{ground}"/>{content}</svg>'
    )


def text_picture(title: object, sections: Iterable[tuple[object, object]]) -> str:
    """A card with a title, and a heading and a paragraph for each section. Either may be empty."""
    bold, y = 'font-weight="700"', 32
    parts = [words(excerpt(title, 40), 16, y, 20, bold)]
    for heading, paragraph in sections:
        y += 8
        for line, style in ((str(heading), bold), (str(paragraph), "")):
            is_wide = any(east_asian_width(char) == "W" for char in line)
            for piece in wrap(line, 40 if is_wide else 76):
                y += 20
                parts.append(words(piece, 16, y, 14, style))
    ink = 'font-family="Georgia,serif" fill="#1f2a30"'
    return picture(title, "".join(parts), 600, y + 18, ground="#fbf4e0", more=ink)


def table_heading(
    round_number: int, to_move: int | None, names: Sequence[str], winners: Sequence[int]
) -> Text:
    """The heading of a game's picture. A view does not know the winners."""
    if to_move is not None:
        name = excerpt(names[to_move], 24)
        return text("Round {round}: {name} to move", round=round_number, name=name)
    if winners:
        return text("Won by {names}", names=listed(excerpt(names[seat], 24) for seat in winners))
    return text("The game is over.")
