"""`tycoonkit export`: a folder of notebooks in, a folder of static files out."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from jupyter_core.paths import jupyter_path

from tycoonkit.core.text import text
from tycoonkit.export import CannotExport, Files
from tycoonkit.export.downloads import packages
from tycoonkit.export.folder import write_site, written_before
from tycoonkit.export.licences import licences
from tycoonkit.export.links import page_name
from tycoonkit.export.notebooks import Source, read_source
from tycoonkit.export.pages import page_html
from tycoonkit.export.runtime import FOLDER, runtime
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.pages.public import PublicFolder

__all__ = ["Site", "export"]


class Site(NamedTuple):
    """What was written. Names are paths in the folder of notebooks."""

    pages: int
    size: int  # in bytes
    published: list[str]  # the files, besides notebooks, that visitors can now read
    left_out: list[str]  # notebooks that need a server
    missing: list[str]  # notebooks that are linked to, but are not in the folder


def export(folder: Path, notebooks: Path = NOTEBOOKS) -> Site:
    """Write the site. Nothing in `folder` changes until all of it has been made."""
    try:
        written_before(folder)  # refuse before the download
        public = PublicFolder(notebooks, without=folder)
        source = read_source(public)
        files, unlinked = _files(source)
        linked = _linked(public, source, files)
        files |= linked
        write_site(folder, files)
    except OSError as error:
        where, cause = error.filename or folder, error.strerror or str(error)
        raise CannotExport(
            text("Cannot export: {file}: {cause}.", file=where, cause=cause)
        ) from error
    return Site(
        pages=len(source.notebooks),
        size=sum(map(len, files.values())),
        published=sorted(linked | source.read),
        left_out=source.left_out,
        missing=sorted(unlinked.difference(source.left_out)),
    )


def _files(source: Source) -> tuple[Files, set[str]]:
    downloaded = packages()
    shared = runtime(downloaded, source.read)
    files = dict(shared.files)
    files[f"{FOLDER}/licences.txt"] = licences(downloaded)
    files[f"{FOLDER}/theme.css"] = _theme()
    files[".nojekyll"] = b""  # or GitHub Pages would skip a name that starts with "_"
    unlinked: set[str] = set()
    for name, notebook in source.notebooks.items():
        html, lacking = page_html(name, notebook, source.notebooks, shared)
        files[page_name(name)] = html.encode()
        unlinked |= lacking
    return files, unlinked


def _linked(public: PublicFolder, source: Source, files: Files) -> Files:
    """What the pages show or link to. Outputs do not exist yet, so the code is read instead."""
    names: set[str] = set()
    for name, notebook in source.notebooks.items():
        code = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
        for html in (files[page_name(name)].decode(), *code):
            names |= public.named_by(name, html)
    return {name: (public.path / name).read_bytes() for name in names - files.keys()}


def _theme() -> bytes:
    """JupyterLab's colours and sizes, which stock widgets expect."""
    places = [
        Path(each, "theme-light.css") for each in jupyter_path("nbconvert/templates/lab/static")
    ]
    return next(filter(Path.is_file, places), places[0]).read_bytes()
