"""A cell's source as HTML. Formulas are marked for the MathJax that Voila and Voici carry."""

from __future__ import annotations

from typing import Any

from nbconvert.filters.highlight import Highlight2HTML
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath, MathInlineParser

_FORMULA = '<span class="mathjax_process">'

_MONEY = r"\d[^$]*\s\$"  # the start of "$3 and $x"
# Jupyter would take "$3 or $5" for a formula, and these games are full of money.
_BETWEEN_DOLLARS = rf"(?<![$\\])\$(?!{_MONEY})(?P<math_inline_tex>(?:\\.|[^$\\])+)\$(?!\d)"


def markdown_html(source: str, attachments: dict[str, Any]) -> str:
    """Pictures are left for the browser to fetch, but for those in `attachments`."""
    renderer = _Renderer(escape=False, attachments=attachments)
    html = MarkdownWithMath(renderer=renderer, inline=_Parser()).render(source)
    if has_formula(html):  # Voila typesets the first class; the second spares all but the formulas
        return f'<div class="jp-MarkdownOutput mathjax_ignore">{html}</div>'
    return html


def code_html(source: str) -> str:
    html: str = Highlight2HTML(pygments_lexer="python")(source, language="python")  # type: ignore[no-untyped-call]
    return html.replace("<pre>", '<pre tabindex="0">')  # so that keys can scroll it


def has_formula(html: str) -> bool:
    """Whether there is one in what `markdown_html` gave."""
    return _FORMULA in html


class _Parser(MathInlineParser):
    SPECIFICATION = MathInlineParser.SPECIFICATION | {"inline_math_tex": _BETWEEN_DOLLARS}


class _Renderer(IPythonRenderer):
    def inline_math(self, body: str) -> str:
        return f"{_FORMULA}{super().inline_math(body)}</span>"

    def block_math(self, body: str) -> str:
        return f"{_FORMULA}{super().block_math(body)}</span>"

    def latex_environment(self, name: str, body: str) -> str:
        return f"{_FORMULA}{super().latex_environment(name, body)}</span>"
