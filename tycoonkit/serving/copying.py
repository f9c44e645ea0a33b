"""Copies the kit's notebooks for a user to edit."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from tycoonkit.core.text import text
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving import CannotServe


class Copies(NamedTuple):
    """File names, relative to the folder."""

    copied: list[str]
    kept: list[str]


def copy_notebooks(folder: Path, source: Path = NOTEBOOKS) -> Copies:
    """Give `folder` each notebook that it lacks. Nothing already there is touched."""
    copies = Copies([], [])
    if folder.resolve() == source.resolve():
        return copies
    try:
        for name in _files(source):
            is_new = _create(folder / name, (source / name).read_bytes())
            (copies.copied if is_new else copies.kept).append(name.as_posix())
    except OSError as error:
        raise CannotServe(
            text(
                "Cannot copy the notebooks to {folder}: {cause}.",
                folder=folder,
                cause=error.strerror,
            )
        ) from error
    return copies


def _files(source: Path) -> list[Path]:
    names = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(n for n in names if not any(part.startswith((".", "__")) for part in n.parts))


def _create(path: Path, content: bytes) -> bool:
    """Write a new file. False if the name is taken."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()  # or half a notebook would be kept for ever as the user's own
        raise
    return True
