"""What Letter Tycoon's printed pages share."""

from functools import cache

from tycoonkit.core.output.paper import Markup, tag
from tycoonkit.letters.art import cards


@cache
def emblem() -> Markup:
    title, width = cards.lettering("LETTER TYCOON", cards.TEAL)
    return tag("svg", Markup(title), viewBox=f"-4 -4 {width + 8} 56", aria_hidden="true")
