"""How a page tells `tycoonkit serve` that pupils are coming: by a file in a private folder."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote, urlsplit
from uuid import uuid4

from tycoonkit.core import environment
from tycoonkit.core.files import write_atomically


def expect_pupils(address: str, pupils: int = 30) -> None:
    """Ask the server to have the page at `address` ready for this many. Any query is ignored.

    It never waits or fails, and does nothing outside `tycoonkit serve`. Asking twice is harmless.
    """
    if folder := os.environ.get(environment.EXPECTED):
        with suppress(OSError, ValueError):
            request = json.dumps([unquote(urlsplit(address).path), pupils])
            write_atomically(Path(folder, f"{uuid4()}.json"), request.encode())


def take_requests(folder: Path) -> Iterator[tuple[str, int]]:
    """The server's side: each page's path and its number of pupils, once."""
    for file in folder.glob("*.json"):
        with suppress(OSError, TypeError, ValueError):
            request = file.read_bytes()
            file.unlink()
            path, pupils = json.loads(request)
            yield str(path), int(pupils)
