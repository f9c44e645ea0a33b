"""Which of a folder's files a visitor may have. `serve` and `export` both ask here.

A file must be in the folder and not hidden. Then it is public if it is a notebook, or if a page
shows it or links to it.
"""

from __future__ import annotations

import os
import posixpath
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

from jupyter_core.paths import is_file_hidden

_PICTURE = re.compile(r"\.(a?png|avif|bmp|gif|heic|ico|jfif|jpe?g|svg|tiff?|webp)$", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|[a-z][a-z0-9+.-]*:", re.IGNORECASE)
# On Windows, a colon names a drive or a file's stream.
_NOT_IN_A_NAME = re.compile(r"[\\:\x00]" if sys.platform == "win32" else r"[\\\x00]")


class PublicFolder:
    """Names are relative to `path`, with forward slashes. `without` counts as hidden."""

    def __init__(self, path: Path, without: Path | None = None) -> None:
        self.path = Path(os.path.realpath(path))
        self._without = without and without.resolve()

    def file(self, name: str) -> Path | None:
        """Where the file really is, if it may be public."""
        path = self._resolve(name)
        return path if path and path.is_file() else None

    def names(self) -> list[str]:
        """Every name that `file` accepts, but for those that go round a loop of links."""
        return sorted(name for name in self._entries() if self.file(name))

    def links_out(self) -> list[str]:
        """The symbolic links that are refused because they lead out of the folder."""
        targets = {name: Path(os.path.realpath(self.path / name)) for name in self._entries()}
        return sorted(name for name, to in targets.items() if not to.is_relative_to(self.path))

    def named_by(self, page: str, html: str) -> set[str]:
        """The files, other than notebooks, that a page's HTML shows or links to."""
        parser = _LinkParser()
        with suppress(AssertionError):  # how it refuses a stray "<!["
            parser.feed(html)
        folder = posixpath.dirname(page)
        names = (posixpath.normpath(posixpath.join(folder, path)) for path in parser.paths)
        return {name for name in names if not name.endswith(".ipynb") and self.file(name)}

    def _entries(self) -> Iterator[str]:
        for parent, folders, files in os.walk(self.path, followlinks=True):
            here = Path(parent).relative_to(self.path)
            names = {each: (here / each).as_posix() for each in (*folders, *files)}
            yield from (name for each, name in names.items() if not each.startswith("."))
            above = {(self.path / each).resolve() for each in (here, *here.parents)}
            folders[:] = [f for f in folders if self._resolve(names[f]) not in {None, *above}]

    def _resolve(self, name: str) -> Path | None:
        if _NOT_IN_A_NAME.search(name) or any(part[:1] in ("", ".") for part in name.split("/")):
            return None
        try:
            path = (self.path / name).resolve(strict=True)
            is_hidden = self._is_hidden(Path(name)) or self._is_hidden(path.relative_to(self.path))
        except (OSError, RuntimeError, ValueError):  # missing, a loop of links, or outside
            return None
        return None if is_hidden else path

    def _is_hidden(self, name: Path) -> bool:
        """By its name or the system's flag, or in a folder of Python's own."""
        return any(
            is_file_hidden(path)
            or path == self._without
            or (path.name.startswith("__") and path.is_dir())
            or (path / "pyvenv.cfg").exists()
            for path in (self.path / each for each in (name, *name.parents) if each.name)
        )


class _LinkParser(HTMLParser):
    """Finds the relative paths in tags. A comment or a sample of code has none."""

    def __init__(self) -> None:
        super().__init__()
        self.paths: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for attribute, address in attrs:
            if attribute in ("href", "src") and address and not _ABSOLUTE.match(address):
                path = unquote(re.split("[?#]", address)[0])
                if tag != "img" or _PICTURE.search(path):
                    self.paths.append(path)
