"""Printable pages: one self-contained HTML file, in which users' text stays text."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from html import escape
from pathlib import Path

from tycoonkit.core.text import current_language

_POLICY = "default-src 'none'; style-src 'unsafe-inline'"


class Markup(str):
    """HTML of the kit's own making. Any other string is escaped on its way into a page."""


def tag(selector: str, *content: object, **attributes: object) -> Markup:
    """An element, such as `tag("td.number", 3)`. Lists are spread, and None is left out."""
    name, *classes = selector.split(".")
    attributes |= {"class": " ".join(classes) or None}
    written = "".join(
        f' {key.replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{_joined(content)}</{name}>")


def table(columns: Iterable[object], rows: Iterable[Iterable[object]], kind: str) -> Markup:
    """A table whose head is repeated on each printed page. A row's first cell names it."""
    head = tag("tr", [tag("th", column, scope="col") for column in columns])
    body = [
        tag("tr", tag("th", first, scope="row"), [tag("td", cell) for cell in rest])
        for first, *rest in rows
    ]
    return tag(f"table.{kind}", tag("thead", head), tag("tbody", body))


def sheet(emblem: Markup, title: object, *content: object) -> Markup:
    """A part of a document that starts on a new page, under a game's emblem."""
    return tag("section.sheet", tag("header", tag("h1", title), emblem), *content)


@dataclass(frozen=True)
class Paper:
    """A document of sheets. Each selector of `style` should start with `.tk-paper`."""

    title: object
    sheets: Iterable[Markup]
    style: str = ""

    def fragment(self) -> Markup:
        """For use inside another page, which it leaves unstyled."""
        style = tag("style", Markup(_style() + self.style))
        return tag("div.tk-paper", style, list(self.sheets), lang=current_language())

    def page(self) -> str:
        head = Markup(
            '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
            "<style>@page { margin: 14mm } body { margin: 0 }</style>"
        )
        parts = tag("head", head, tag("title", self.title)), tag("body", self.fragment())
        return f"<!doctype html>\n{tag('html', *parts, lang=current_language())}\n"


def _joined(content: object) -> str:
    if isinstance(content, list | tuple):
        return "".join(map(_joined, content))
    if isinstance(content, Markup):
        return content
    return "" if content is None else escape(str(content))


@cache
def _style() -> str:
    return Path(__file__).with_suffix(".css").read_text(encoding="utf-8")
