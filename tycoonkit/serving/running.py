"""A note of where each folder is being served, so that a second start can open that server."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tycoonkit.core.files import cache_folder, write_atomically


@contextmanager
def noted_as_running(folder: Path, port: int) -> Iterator[None]:
    note, process = _note(folder), psutil.Process()
    written = json.dumps([process.pid, process.create_time(), port]).encode()
    with suppress(OSError):  # the server can do without
        note.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(note, written)
    try:
        yield
    finally:
        with suppress(OSError):
            if note.read_bytes() == written:  # a later server may have replaced it
                note.unlink()


def running_port(folder: Path) -> int | None:
    """The port on which this user is serving `folder`, if they are."""
    with suppress(OSError, ValueError, TypeError, psutil.Error):
        pid, started, port = json.loads(_note(folder).read_bytes())
        # A server that was killed leaves its note, and another program may now have its id.
        if abs(psutil.Process(pid).create_time() - started) < 2:
            return int(port)
    return None


def _note(folder: Path) -> Path:
    name = hashlib.sha256(os.fsencode(os.path.realpath(folder))).hexdigest()[:16]
    return cache_folder() / "running" / name
