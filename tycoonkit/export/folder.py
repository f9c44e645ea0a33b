"""Writes a site into a folder, and replaces only what an earlier export wrote there."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tycoonkit.core.files import write_atomically
from tycoonkit.core.text import text
from tycoonkit.export import CannotExport, Files

_RECORD = "tycoonkit-site.json"
_FORMAT = 1


def written_before(folder: Path) -> set[str]:
    """The files of the site in `folder`. Any other folder that has something in it is refused."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise CannotExport(text("{folder} is a file. Choose a new or empty folder.", folder=folder))
    if all(path.name.startswith(".") for path in folder.iterdir()):  # such as a new clone's .git
        return set()
    with suppress(FileNotFoundError, LookupError, TypeError, ValueError):
        record = json.loads((folder / _RECORD).read_bytes())
        if record["format"] == _FORMAT and all(_is_inside(folder, n) for n in record["files"]):
            return set(record["files"])
    raise CannotExport(
        text(
            "{folder} has files that no export wrote. Choose a new or empty folder.", folder=folder
        )
    )


def write_site(folder: Path, files: Files) -> None:
    """Files that the user added, such as a CNAME, stay. One that is in the way stops the export."""
    old = written_before(folder)
    for name in files.keys() - old:
        path = folder / name
        is_same = path.is_file() and path.read_bytes() == files[name]
        if not _is_inside(folder, name) or (path.exists() and not is_same):
            raise CannotExport(
                text("{file} is in the way, and no export wrote it. Move it first.", file=path)
            )
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | files.keys())  # so that an export that is cut short can be run again
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, data)
    for name in old - files.keys():
        (folder / name).unlink(missing_ok=True)
        for parent in Path(name).parents[:-1]:
            with suppress(OSError):  # it is not empty
                (folder / parent).rmdir()
    _record(folder, files)


def _is_inside(folder: Path, name: str) -> bool:
    return folder.resolve() in (folder / name).resolve().parents


def _record(folder: Path, names: Iterable[str]) -> None:
    record = {"format": _FORMAT, "files": sorted(names)}
    write_atomically(folder / _RECORD, json.dumps(record, indent=1).encode())
