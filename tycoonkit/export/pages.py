"""A notebook as a page of the site."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Container

import jinja2
import nbformat

from tycoonkit.export.links import relinked
from tycoonkit.export.runtime import FOLDER, TEMPLATE, Runtime
from tycoonkit.pages.layout import TEMPLATES, Cell, Notebook, Page, is_code
from tycoonkit.pages.notebooks import HOME_PAGE

_JINJA = jinja2.Environment(loader=jinja2.FileSystemLoader([TEMPLATE, *TEMPLATES]), autoescape=True)
_KERNEL = {"name": "python", "display_name": "Python", "language": "python"}
_ONLY_A_HEADING = re.compile(r"\s*<h([2-6])\b((?!</h).)*</h\1>\s*", re.DOTALL)


def page_html(
    name: str, notebook: Notebook, notebooks: Container[str], runtime: Runtime
) -> tuple[str, set[str]]:
    """The page, and the notebooks that it would link to if the site had them."""
    page = Page(notebook, name)
    folder = posixpath.dirname(name)
    root = "../" * name.count("/") if folder else "./"
    cells, lacking = _linked_cells(page, folder, notebooks)
    sources = [cell.source for cell in notebook.cells if is_code(cell)]
    code = [nbformat.v4.new_code_cell(source, id=f"c{n}") for n, source in enumerate(sources, 1)]
    to_run = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": _KERNEL})
    config = runtime.config(root, folder) | {"notebookSrc": to_run, "words": page.words}
    html = _JINJA.get_template("static.html.j2").render(
        cells=cells,
        config=config if code or page.has_formulas else None,
        has_code=bool(code),
        is_home=posixpath.basename(name) == HOME_PAGE,
        page=page,
        runtime=root + FOLDER,
        words=page.words,
    )
    return html, lacking


def _linked_cells(
    page: Page, folder: str, notebooks: Container[str]
) -> tuple[list[Cell], set[str]]:
    cells: list[Cell] = []
    lacking: set[str] = set()
    for cell in page.cells:
        if cell.is_code:
            cells.append(cell)
            continue
        html, unlinked = relinked(cell, folder, notebooks)
        lacking |= unlinked
        if html:
            cells.append(Cell(html, cell.tags, is_code=False))
        elif unlinked and cells and _ONLY_A_HEADING.fullmatch(cells[-1].html):
            cells.pop()  # it headed a menu that is now empty
    return cells, lacking
