"""Which language a visitor gets."""

from __future__ import annotations

import os
import re

from tycoonkit.core.text import LANGUAGES, current_language

COOKIE = "tycoonkit-language"  # the language of the last page that this browser opened

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


def preferred(remembered: str | None, accept_language: str) -> str:
    """The language last read, or else the one that the server was given, or the browser's best."""
    if remembered in LANGUAGES:
        return remembered
    if current_language() != "en":
        return current_language()
    return _wished(accept_language) or "en"


def visitors_own(remembered: str | None, accept_language: str) -> str | None:
    """The language last read, or else the browser's best. The server's own does not count."""
    return remembered if remembered in LANGUAGES else _wished(accept_language)


def _wished(accept_language: str) -> str | None:
    spoken = {language.partition("-")[0]: language for language in LANGUAGES}
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    weighed = [(float(wish[2] or 1), spoken[wish[1]]) for wish in wishes if wish[1] in spoken]
    weight, best = max(weighed, key=lambda each: each[0], default=(0, "en"))
    return best if weight else None


def leave_language_to_pages() -> None:
    """A kernel that inherited the server's language would speak it on the English pages too."""
    os.environ.pop("TYCOONKIT_LANGUAGE", None)
