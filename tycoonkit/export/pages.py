"""A notebook as a page of the site."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Container
from typing import NamedTuple

import jinja2
import nbformat
from nbconvert.filters.highlight import Highlight2HTML

from tycoonkit.core.start import START_SCRIPTS
from tycoonkit.core.text import LANGUAGES, speaking, text
from tycoonkit.export.notebooks import Notebook, options, tags, title
from tycoonkit.export.prose import prose
from tycoonkit.export.runtime import FOLDER, TEMPLATE, Runtime
from tycoonkit.serving.languages import language_of, phrases
from tycoonkit.serving.notebooks import HOME_PAGE

_SERVED_TEMPLATE = TEMPLATE.parent.parent / "serving/template"
_TEMPLATES = jinja2.Environment(
    loader=jinja2.FileSystemLoader([TEMPLATE, _SERVED_TEMPLATE, START_SCRIPTS]), autoescape=True
)
_KERNEL = {"name": "python", "display_name": "Python", "language": "python"}
_ONLY_A_HEADING = re.compile(r"\s*<h([2-6])\b((?!</h).)*</h\1>\s*", re.DOTALL)

_PHRASES = {
    "cannotLoad": text("This page did not load. Check the connection."),
    "fetching": text("Fetching the game. Only the first visit needs this…"),
    "licences": text("Licences of the software on this site"),
    "needsHost": text("This page works only from a web server. Upload the whole folder to one."),
    "noPython": text("This page needs WebAssembly, which is switched off in this browser."),
    "starting": text("Starting Python…"),
}


class Cell(NamedTuple):
    html: str
    tags: list[str]
    number: int = 0  # of a code cell, from 1


def page(
    name: str, notebook: Notebook, notebooks: Container[str], runtime: Runtime
) -> tuple[str, set[str]]:
    """The page, and the notebooks that it would link to if the site had them."""
    folder, root = posixpath.dirname(name), "../" * name.count("/") or "./"
    language = str(options(notebook).get("lang") or language_of(name) or "en")
    words = _words(language if language in LANGUAGES else "en")
    cells, lacking = _cells(notebook, folder, notebooks)
    code = [nbformat.v4.new_code_cell(cell.source, id=f"c{n}") for n, cell in _code(notebook)]
    to_run = nbformat.v4.new_notebook(cells=code, metadata={"kernelspec": _KERNEL})
    config = runtime.config(root, folder) | {"notebookSrc": to_run, "words": words}
    html = _TEMPLATES.get_template("page.html.j2").render(
        cells=cells,
        config=config if code else None,
        is_home=posixpath.basename(name) == HOME_PAGE,
        language=language,
        runtime=root + FOLDER,
        title=title(name, notebook),
        words=words,
    )
    return html, lacking


def _words(language: str) -> dict[str, str]:
    with speaking(language):
        return phrases(language) | {name: str(phrase) for name, phrase in _PHRASES.items()}


def _is_code(cell: Notebook) -> bool:
    return bool(cell.cell_type == "code" and cell.source.strip())


def _code(notebook: Notebook) -> list[tuple[int, Notebook]]:
    return list(enumerate(filter(_is_code, notebook.cells), 1))


def _cells(
    notebook: Notebook, folder: str, notebooks: Container[str]
) -> tuple[list[Cell], set[str]]:
    cells: list[Cell] = []
    lacking: set[str] = set()
    for cell in notebook.cells:
        if _is_code(cell):
            shown = _highlighted(cell.source) if options(notebook).get("show_code") else ""
            cells.append(Cell(shown, tags(cell), 1 + sum(bool(each.number) for each in cells)))
        elif cell.cell_type == "markdown":
            html, unlinked = prose(cell, folder, notebooks)
            lacking |= unlinked
            if html:
                cells.append(Cell(html, tags(cell)))
            elif unlinked and cells and _ONLY_A_HEADING.fullmatch(cells[-1].html):
                cells.pop()  # it headed a menu that is now empty
    return cells, lacking


def _highlighted(source: str) -> str:
    html = Highlight2HTML(pygments_lexer="python")(source, language="python")
    return str(html).replace("<pre>", '<pre tabindex="0">')
