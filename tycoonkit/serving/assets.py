"""Voila's scripts and styles, and the widgets', made quick to fetch."""

from __future__ import annotations

import asyncio
import gzip
import re
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from mimetypes import guess_type
from pathlib import Path

from tornado.web import HTTPError, RequestHandler

# With versions here, and hashes in the extensions' names, a browser can keep each file for good.
BUNDLE = f"/voila/static-{version('voila')}-{version('nbconvert')}"
EXTENSIONS = "/voila/labextensions"

_TEXT = {".css": "text/css", ".js": "text/javascript"}  # Windows' registry may say otherwise
# With more threads, pupils who came together would each compress a file before it was cached.
_ZIPPING = ThreadPoolExecutor(1)


def by_address(
    bundle: Iterable[str], extension_paths: Iterable[str], names: list[str]
) -> dict[str, Path]:
    """Every file that may be served, by its address. An earlier folder wins."""
    folders = [(BUNDLE, Path(folder)) for folder in bundle] + [
        (f"{EXTENSIONS}/{name}/static", Path(folder, name, "static"))
        for folder in extension_paths
        for name in names
    ]
    return {
        f"{address}/{path.name}": path
        for address, folder in reversed(folders)
        for path in folder.glob("*.*")
        if path.is_file()
    }


def _content(path: Path) -> bytes:
    """Voila's script comes with the fifty-odd chunks that it would go on to ask for."""
    content = path.read_bytes()
    if path.name != "voila.js":
        return content
    numbers = sorted(set(re.findall(r"\.e\((\d+)\)", content.decode())))
    chunks = (path.with_name(f"{number}.voila.js") for number in numbers)
    # A function around each keeps its "use strict" to itself.
    wrapped = [b"(()=>{%b\n})();" % chunk.read_bytes() for chunk in chunks if chunk.is_file()]
    return b"".join([*wrapped, content])


@cache
def _zipped(path: Path) -> bytes:
    return gzip.compress(_content(path), compresslevel=6)


class Asset(RequestHandler):
    """Compressed once, since a whole class asks for the same files over one Wi-Fi."""

    async def get(self) -> None:
        path = self.settings["assets"].get(self.request.path)
        if not path:
            raise HTTPError(404)
        kind = _TEXT.get(path.suffix) or guess_type(path)[0] or "application/octet-stream"
        self.set_header("Content-Type", kind)
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(await asyncio.wrap_future(_ZIPPING.submit(_zipped, path)))
        else:
            self.write(_content(path))

    def compute_etag(self) -> None:
        return None
