"""A teacher's Markdown, as a part of a scene."""

from functools import cache
from inspect import cleandoc
from typing import TYPE_CHECKING, TypedDict

from tycoonkit.core.text import Text

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Markup(TypedDict):
    html: str


Prose = Text | str | Markup


def prose(words: object) -> Prose:
    """The kit's own sentences stay plain, since their blanks may hold a player's name."""
    if isinstance(words, Text):
        return words
    return Markup(html=_markdown().render(cleandoc(str(words)))) if words else ""


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # late, as the kit's own pages never need it

    # This preset leaves raw HTML, and links that could run a script, as text.
    # Without "hr", a hint such as "_ _ _" is three blanks, and not a line across the card.
    return MarkdownIt("js-default").disable("hr")
