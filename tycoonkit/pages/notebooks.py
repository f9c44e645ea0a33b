"""Where the kit's notebooks are, and their translations."""

from __future__ import annotations

from pathlib import Path

from tycoonkit.core.text import LANGUAGES

_PACKAGE = Path(__file__).resolve().parent.parent
_IN_WHEEL, _IN_CHECKOUT = _PACKAGE / "notebooks", _PACKAGE.parent / "notebooks"

NOTEBOOKS = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
HOME_PAGE = "index.ipynb"


def twin(page: str, language: str, folder: Path) -> str | None:
    """The name of an English page's translation, if `folder` has one."""
    return f"{language}/{page}" if (folder / language / page).is_file() else None


def language_of(path: str) -> str | None:
    """The language whose folder a page or an address is in."""
    return next((part for part in path.split("/") if part in LANGUAGES), None)
