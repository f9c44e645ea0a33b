"""Where the web app keeps its games."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

from tycoonkit.core import environment
from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe
from tycoonkit.tables.database import UnusableFile
from tycoonkit.tables.sqlite import SqliteStore
from tycoonkit.tables.store import StoreError


def locate(chosen: Path | None) -> Path:
    """`chosen`, or else the environment's folder or the user's, as an absolute path."""
    named = chosen or environment.data_folder()
    return Path(os.path.realpath(os.path.expanduser(named)))  # noqa: PTH111 (it never raises)


def data_folder(chosen: Path | None) -> Path:
    """What `locate` gives, once it is there and writable."""
    folder = locate(chosen)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        cause = text("it is not a folder") if isinstance(error, FileExistsError) else error.strerror
        raise CannotServe(
            text(
                "Cannot keep games in {folder}: {cause}. Choose another folder with --data.",
                folder=folder,
                cause=cause,
            )
        ) from error
    return folder


def open_store(folder: Path) -> SqliteStore:
    """The games in `folder`. Better to hear of a bad file now than in front of a class."""
    store = SqliteStore(folder, lazy=True)
    try:
        store.open()
        store.database.check_whole()
    except StoreError as error:
        store.close()
        sentence = (
            text(
                "Cannot open {file}. {cause} The file is unchanged: "
                "move it away to start afresh, or choose another folder with --data."
            )
            if isinstance(error, UnusableFile)
            else text("Cannot open {file}. {cause} Then try again: no game has been lost.")
        )
        raise CannotServe(sentence.fill(file=store.path, cause=error)) from error
    return store
