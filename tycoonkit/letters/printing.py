"""What Letter Tycoon's printed pages share."""

from functools import cache

from tycoonkit.core.paper import Markup, tag
from tycoonkit.letters import art


@cache
def emblem() -> Markup:
    title, width = art.lettering("LETTER TYCOON", art.TEAL)
    return tag("svg", Markup(title), viewBox=f"-4 -4 {width + 8} 56", aria_hidden="true")
