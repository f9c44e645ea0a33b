"""What a served folder shows: its notebooks as pages, and the files that they name."""

from __future__ import annotations

import json
import os
from contextlib import suppress
from pathlib import Path

from tycoonkit.core.text import text
from tycoonkit.pages.notebooks import HOME_PAGE, twin
from tycoonkit.pages.public import PublicFolder
from tycoonkit.serving import CannotServe


class ServedFolder:
    """Names are relative to `path`, with forward slashes."""

    def __init__(self, folder: Path) -> None:
        self._public = PublicFolder(folder)
        self.path = self._public.path
        self._named: set[str] = set()
        if not os.path.isdir(self.path):  # noqa: PTH112 (it never raises)
            raise CannotServe(text("Cannot serve {folder}: it is not a folder.", folder=folder))
        if not self.contents():
            raise CannotServe(text("Cannot serve {folder}: it has no notebook.", folder=folder))

    def contents(self) -> list[str]:
        """The notebooks at the top."""
        return sorted(path.name for path in self.path.glob("*.ipynb") if self.page(path.name))

    def home(self, language: str) -> str | None:
        """The index, or else the only notebook."""
        pages = [HOME_PAGE] if self.page(HOME_PAGE) else self.contents()
        return self.in_language(pages[0], language) if len(pages) == 1 else None

    def in_language(self, page: str, language: str) -> str:
        translated = twin(page, language, self.path)
        return translated if translated and self.page(translated) else page

    def page(self, name: str) -> Path | None:
        return self._public.file(name) if name.endswith(".ipynb") else None

    def file(self, name: str) -> Path | None:
        return self._public.file(name) if name in self._named else None

    def note_files(self, page: str, piece: str) -> None:
        """Publish the files that a piece of a page names. A cell's output comes as JSON."""
        with suppress(LookupError, TypeError, ValueError):
            shown = json.loads(piece)["data"]
            piece = shown.get("text/html") or shown["text/markdown"]
        self._named |= self._public.named_by(page, piece)
