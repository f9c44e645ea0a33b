"""What a folder gives to a site: its notebooks, and the files that their code reads."""

from __future__ import annotations

import html
import re
import warnings
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.parse import quote

import nbformat

from tycoonkit.core.text import text
from tycoonkit.export import CannotExport, Files
from tycoonkit.pages.layout import Notebook, options, tags, title
from tycoonkit.pages.notebooks import HOME_PAGE
from tycoonkit.pages.public import PublicFolder

SERVER_ONLY = "server"  # a cell's tag, an HTML class, or a key in the "tycoonkit" metadata


class Source(NamedTuple):
    """All are by their paths in the folder."""

    notebooks: dict[str, Notebook]
    left_out: list[str]  # notebooks that need a server
    read: Files  # word lists and modules that the code names


def read_source(public: PublicFolder) -> Source:
    folder, names = public.path, public.names()
    found = {name: _notebook(folder / name) for name in names if name.endswith(".ipynb")}
    notebooks = {name: each for name, each in found.items() if not options(each).get(SERVER_ONLY)}
    if not notebooks:
        raise CannotExport(text("{folder} has no notebook to export.", folder=folder))
    for each in notebooks.values():
        each.cells = [cell for cell in each.cells if SERVER_ONLY not in tags(cell)]
    cells = [cell for each in notebooks.values() for cell in each.cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    others = [name for name in names if name not in found]
    left_out = [name for name in found if name not in notebooks]
    if HOME_PAGE not in notebooks:
        notebooks[HOME_PAGE] = _contents(folder.name, notebooks)
    return Source(notebooks, left_out, _read_by(code, folder, others))


def _notebook(path: Path) -> Notebook:
    try:
        with warnings.catch_warnings(action="ignore"):  # about cells with no id, which do no harm
            notebook = nbformat.reader.reads(path.read_text(encoding="utf-8-sig"))
            notebook = nbformat.convert(notebook, 4)
            nbformat.validate(notebook, relax_add_props=True)
    except (AttributeError, LookupError, TypeError, ValueError, nbformat.ValidationError) as error:
        cause = str(error).partition("\n")[0]
        raise CannotExport(
            text("{file} is not a notebook: {cause}", file=path, cause=cause)
        ) from error
    return notebook


def _read_by(code: str, folder: Path, names: list[str]) -> Files:
    """The files whose names end a string in `code`, the modules that it imports, and theirs."""
    files: Files = {}
    while more := [name for name in names if name not in files and _is_read(name, code)]:
        files |= {name: (folder / name).read_bytes() for name in more}
        code = "\n".join(files[n].decode(errors="replace") for n in more if n.endswith(".py"))
    return files


def _is_read(name: str, code: str) -> bool:
    path = PurePosixPath(name)
    if re.search(rf"""["'/]{re.escape(path.name)}["']""", code):
        return True
    module = path.parent.name if path.stem == "__init__" else path.stem
    imported = rf"(?m)^\s*(from|import) [\w., ]*\b{re.escape(module)}\b"
    return path.suffix == ".py" and bool(module and re.search(imported, code))


def _contents(heading: str, notebooks: dict[str, Notebook]) -> Notebook:
    """A home page for a folder that has none."""
    items = "".join(
        f'<li><a href="{quote(name)}">{html.escape(title(each, name))}</a></li>'
        for name, each in notebooks.items()
    )
    source = f"<h1>{html.escape(heading)}</h1><ul>{items}</ul>"
    cell = nbformat.v4.new_markdown_cell(source, metadata={"tags": ["menu"]})
    return nbformat.v4.new_notebook(cells=[cell], metadata={"title": heading})
