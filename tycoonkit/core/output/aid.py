"""The layout of a one-page aid to keep on the table."""

from collections.abc import Iterable

from tycoonkit.core.output.paper import Markup, Paper, sheet, tag
from tycoonkit.core.rule import Rule

_STYLE = """
.tk-paper .sheet .aid { columns: 55mm %d; column-gap: 5mm; font-size: %spt; line-height: 1.25 }
.tk-paper .sheet .aid h2 { margin: 0 0 1mm; border-bottom: 1px solid #a87b2a; font-size: 1.3em }
.tk-paper .sheet .aid section { margin-bottom: 2.5mm }
.tk-paper .sheet .aid :is(p, table) { margin-bottom: 0.45em; break-inside: avoid }
.tk-paper .sheet .aid table { table-layout: auto }
.tk-paper .sheet .aid :is(th, td) { padding: 0.2em; font-size: inherit; overflow-wrap: normal }
.tk-paper .aid .marked { display: flex; gap: 0.6em; align-items: start }
.tk-paper .aid svg { flex: none; width: 2.3em }
.tk-paper .aid .row { display: flex; flex-wrap: wrap; gap: 0.4em 0.6em; text-align: center }
.tk-paper .aid .row svg { display: block }
"""


def aid(title: object, emblem: Markup, parts: Iterable[Markup], columns: int, size: float) -> Paper:
    """`size` is the type's, in points. A test checks that the whole fits A4 and Letter."""
    page = sheet(emblem, title, tag("div.aid", list(parts)))
    return Paper(title, [page], _STYLE % (columns, size))


def part(heading: object, *content: Rule | Markup) -> Markup:
    written = [tag("p", each.statement) if isinstance(each, Rule) else each for each in content]
    return tag("section", tag("h2", heading), written)


def titled(rule: Rule) -> Markup:
    return tag("p", tag("b", rule.title), " · ", rule.statement)


def marked(svg: str, rule: Rule) -> Markup:
    """A rule beside its icon."""
    return tag("p.marked", Markup(svg), tag("span", rule.statement))
