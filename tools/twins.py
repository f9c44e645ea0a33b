"""Bring each notebook's translated twins in step with it: python -m tools.twins

A twin takes its cells, code and metadata from the English notebook, and keeps its own title and
Markdown, matched by cell id. Both get a language switch as their first cell.
"""

import re
import sys
from copy import deepcopy
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from tools.catalogues import TRANSLATED
from tycoonkit.core.text import LANGUAGES
from tycoonkit.pages.notebooks import NOTEBOOKS

SWITCH = "languages"  # the id and the tag of the cell


def in_step(path: Path) -> dict[Path, NotebookNode]:
    """An English notebook and its twins, as they should be stored."""
    english = nbformat.read(path, as_version=4)
    english.cells = [cell for cell in english.cells if cell.id != SWITCH]
    notebooks = {"en": english} | {each: _twin(english, _place(path, each)) for each in TRANSLATED}
    for language, notebook in notebooks.items():
        notebook.cells.insert(0, _switch(path.name, language))
    return {_place(path, language): notebook for language, notebook in notebooks.items()}


def untranslated(path: Path) -> list[str]:
    """The titles and Markdown cells of a notebook's twins that are still the English ones."""
    english, *twins = in_step(path).items()
    originals = _prose(english[1])
    return [
        f"{place.parent.name}/{place.name}: {name}"
        for place, twin in twins
        for name, words in _prose(twin).items()
        if words == originals[name] and re.search("[a-z]", words)
    ]


def _twin(english: NotebookNode, path: Path) -> NotebookNode:
    twin = deepcopy(english)
    kept = _prose(nbformat.read(path, as_version=4)) if path.exists() else {}
    twin.metadata.title = kept.get("title", english.metadata.title)
    twin.metadata.tycoonkit = {**english.metadata.get("tycoonkit", {}), "lang": path.parent.name}
    for cell in twin.cells:
        if cell.cell_type == "markdown":
            cell.source = kept.get(cell.id, cell.source)
    return twin


def _prose(notebook: NotebookNode) -> dict[str, str]:
    cells = {cell.id: cell.source for cell in notebook.cells if cell.cell_type == "markdown"}
    return {"title": notebook.metadata.title} | cells


def _place(path: Path, language: str) -> Path:
    return path if language == "en" else path.parent / language / path.name


def _switch(name: str, language: str) -> NotebookNode:
    up = "" if language == "en" else "../"
    links = [
        f'<a href="{up}{_place(Path(name), other).as_posix()}" lang="{other}">{label}</a>'
        for other, label in LANGUAGES.items()
        if other != language
    ]
    return nbformat.v4.new_markdown_cell(" ".join(links), id=SWITCH, metadata={"tags": [SWITCH]})


if __name__ == "__main__":
    originals = sorted(NOTEBOOKS.glob("*.ipynb"))
    for original in originals:
        for place, notebook in in_step(original).items():
            place.parent.mkdir(exist_ok=True)
            nbformat.write(notebook, place)
    left = [f"untranslated: {name}" for original in originals for name in untranslated(original)]
    sys.exit("\n".join(left) or 0)
