"""What a served folder shows: its notebooks as pages, and the pictures that they name."""

from __future__ import annotations

import html
import os
import posixpath
import re
from pathlib import Path
from urllib.parse import unquote

from tycoonkit.core.text import text
from tycoonkit.serving import CannotServe
from tycoonkit.serving.notebooks import HOME_PAGE, twin

# The second quote is escaped when the picture is in a cell's output.
_PICTURE = re.compile(r"""\bsrc=\\?["']([^"'\\:]+\.(?:gif|jpe?g|png|svg|webp))\\?["']""", re.I)


class Site:
    """Names are relative to `folder`, with forward slashes."""

    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))
        self._pictures: set[str] = set()
        if not os.path.isdir(self.folder):  # noqa: PTH112 (it never raises)
            raise CannotServe(text("Cannot serve {folder}: it is not a folder.", folder=folder))
        if not self.contents():
            raise CannotServe(text("Cannot serve {folder}: it has no notebook.", folder=folder))

    def contents(self) -> list[str]:
        """The notebooks at the top."""
        return sorted(path.name for path in self.folder.glob("*.ipynb") if self.page(path.name))

    def home(self, language: str) -> str | None:
        """The index, or else the only notebook."""
        pages = [HOME_PAGE] if self.page(HOME_PAGE) else self.contents()
        return self.in_language(pages[0], language) if len(pages) == 1 else None

    def in_language(self, page: str, language: str) -> str:
        return twin(page, language, self.folder) or page

    def page(self, name: str) -> Path | None:
        return self._file(name) if name.endswith(".ipynb") else None

    def picture(self, name: str) -> Path | None:
        return self._file(name) if name in self._pictures else None

    def note_pictures(self, page: str, markup: str) -> None:
        """Publish the pictures that a piece of a page shows."""
        for source in _PICTURE.findall(markup):
            name = posixpath.join(posixpath.dirname(page), unquote(html.unescape(source)))
            self._pictures.add(posixpath.normpath(name))

    def _file(self, name: str) -> Path | None:
        """Only a plain file that is really in the folder, and not hidden there."""
        if re.search(r"[\\:\x00]", name) or any(part[:1] in ("", ".") for part in name.split("/")):
            return None
        try:
            path = (self.folder / name).resolve(strict=True)
            hidden = any(part.startswith(".") for part in path.relative_to(self.folder).parts)
        except (OSError, RuntimeError, ValueError):  # missing, a loop of links, or outside
            return None
        return path if path.is_file() and not hidden else None
