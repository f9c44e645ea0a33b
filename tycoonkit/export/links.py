"""Turns a cell's links to notebooks into links to the site's pages."""

from __future__ import annotations

import posixpath
from collections.abc import Container
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup, Tag

from tycoonkit.export.notebooks import SERVER_ONLY
from tycoonkit.pages.layout import Cell

_BETWEEN_LINKS = "·"


def page_name(notebook: str) -> str:
    return notebook.removesuffix(".ipynb") + ".html"


def relinked(cell: Cell, folder: str, notebooks: Container[str]) -> tuple[str, set[str]]:
    """The HTML, and the notebooks whose links were taken out because the site lacks them."""
    soup = BeautifulSoup(cell.html, "html.parser")
    for words in soup.select(f".{SERVER_ONLY}"):
        words.extract()
    lacking = set()
    for link in soup.select('a[href*=".ipynb"]:not([href*="//"])'):
        address = urlsplit(str(link["href"]))
        if not address.path.endswith(".ipynb"):
            continue
        target = posixpath.normpath(posixpath.join(folder, unquote(address.path)))
        if target in notebooks:
            link["href"] = address._replace(path=page_name(address.path)).geturl()
        else:
            lacking.add(target)
            _take_out(link, cell.tags)
    is_empty = lacking and not soup.get_text().strip() and not soup.img
    return "" if is_empty else str(soup), lacking


def _take_out(link: Tag, tagged: list[str]) -> None:
    """A menu loses the card, and a row of links the link. A sentence keeps its words."""
    beside = (link.previous_sibling, link.next_sibling)
    dots = [n for n in beside if n and str(n).strip() == _BETWEEN_LINKS]
    if "menu" in tagged and (card := link.find_parent("li")):
        card.extract()
    elif dots or "languages" in tagged:
        for node in (link, *dots[:1]):
            node.extract()
    else:
        link.unwrap()
