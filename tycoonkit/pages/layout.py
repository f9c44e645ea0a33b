"""How a notebook's cells are set out on a page. The templates draw what is decided here."""

from __future__ import annotations

import posixpath
import re
from pathlib import Path
from typing import Any, NamedTuple

from tycoonkit.core.start import START_SCRIPTS
from tycoonkit.pages.notebooks import language_of
from tycoonkit.pages.phrases import phrases
from tycoonkit.pages.prose import code_html, has_formula, markdown_html

TEMPLATES = [str(Path(__file__).parent / "template"), str(START_SCRIPTS)]

# nbformat's nodes have no fixed attributes.
Notebook = Any
NotebookCell = Any

_LAYOUT_TAGS = ["menu", "half"]
_WIDTH_TAGS = ["narrow", "wide"]
# A page's scripts are chosen before its code runs, so the code is read for signs of a formula.
_MAY_SHOW_A_FORMULA = re.compile(
    r"\b(?:HTMLMath|Latex|Math)\(|\bsympy\b|\$[^$\n]*(?:\\[a-zA-Z]{2}|\^)[^$\n]*\$"
)


class Cell(NamedTuple):
    """`html` is a Markdown cell's prose, or a code cell's source if the page shows it."""

    html: str
    tags: list[str]
    is_code: bool

    @property
    def classes(self) -> str:
        kinds = ["code"] if self.is_code else [tag for tag in _LAYOUT_TAGS if tag in self.tags]
        return " ".join(f"page-{kind}" for kind in ["prose", *kinds])

    @property
    def output_classes(self) -> str:
        widths = [tag for tag in _WIDTH_TAGS if tag in self.tags]
        return " ".join(f"page-{kind}" for kind in ["output", *widths])


class Page:
    """A notebook, and its `name`: a path with forward slashes, with or without ".ipynb"."""

    def __init__(self, notebook: Notebook, name: str) -> None:
        self.title = title(notebook, name)
        self.language = str(options(notebook).get("lang") or language_of(name) or "en")
        self.words = phrases(self.language)
        self.shows_code = bool(options(notebook).get("show_code"))
        self.cells = [self._cell(cell) for cell in notebook.cells]
        code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        self.has_formulas = bool(
            options(notebook).get("formulas")
            or any(has_formula(cell.html) for cell in self.cells)
            or _MAY_SHOW_A_FORMULA.search(code)
        )

    @property
    def classes(self) -> str:
        used = {tag for cell in self.cells for tag in cell.tags}
        kinds = [tag for tag in (*_LAYOUT_TAGS, "wide") if tag in used]
        if self.has_formulas:
            kinds.append("formulas")
        return " ".join(f"page-with-{kind}" for kind in kinds)

    def _cell(self, cell: NotebookCell) -> Cell:
        html = ""
        if cell.cell_type == "markdown":
            html = markdown_html(cell.source, cell.get("attachments", {}))
            html = html.replace("<li><strong><a", '<li class="page-featured"><strong><a')
        elif is_code(cell) and self.shows_code:
            html = code_html(cell.source)
        return Cell(html, tags(cell), is_code(cell))


def options(notebook: Notebook) -> dict[str, Any]:
    """The notebook's "tycoonkit" metadata."""
    found = notebook.metadata.get("tycoonkit")
    return found if isinstance(found, dict) else {}


def title(notebook: Notebook, name: str) -> str:
    return str(notebook.metadata.get("title") or posixpath.basename(name).removesuffix(".ipynb"))


def tags(cell: NotebookCell) -> list[str]:
    return list(cell.metadata.get("tags", []))


def is_code(cell: NotebookCell) -> bool:
    return bool(cell.cell_type == "code" and cell.source.strip())
