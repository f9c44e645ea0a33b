"""Where the web app keeps its games."""

from __future__ import annotations

import os
import tempfile
from pathlib import Path

from tycoonkit.core import environment
from tycoonkit.core.files import StrPath
from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe
from tycoonkit.tables.database import StoreError, UnusableDatabase
from tycoonkit.tables.places import store_at
from tycoonkit.tables.sql import SqlStore
from tycoonkit.tables.sqlite import FILE_NAME


def locate(chosen: StrPath | None) -> str:
    """`chosen`, or else the environment's place or the user's: a URL, or an absolute path."""
    place = os.fspath(chosen or environment.data_place())
    if environment.is_url(place):
        return place
    return os.path.realpath(os.path.expanduser(place))  # noqa: PTH111 (it never raises)


def writable_place(chosen: StrPath | None) -> str:
    """What `locate` gives. If that is a folder, it is made and tried."""
    if environment.is_url(place := locate(chosen)):
        return place
    folder = Path(place)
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
    return place


def open_store(place: StrPath) -> SqlStore:
    """Better to hear of a bad file or a wrong password now than in front of a class."""
    store = store_at(place := os.fspath(place))
    try:
        store.open()
        store.database.check_whole()
    except StoreError as error:
        store.close()
        if environment.is_url(place):
            raise CannotServe(*error.args) from error
        sentence = (
            text(
                "Cannot open {file}. {cause} The file is unchanged: "
                "move it away to start afresh, or choose another folder with --data."
            )
            if isinstance(error, UnusableDatabase)
            else text("Cannot open {file}. {cause} Then try again: no game has been lost.")
        )
        raise CannotServe(sentence.fill(file=Path(place, FILE_NAME), cause=error)) from error
    return store
