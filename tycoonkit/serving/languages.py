"""Which language a visitor gets."""

from __future__ import annotations

import os
import re

from tycoonkit.core.text import LANGUAGES, current_language

COOKIE = "tycoonkit-language"  # the language of the last page that this browser opened

_ACCEPTED = re.compile(r"\s*(?P<language>[a-z]+)[\w-]*\s*(?:;\s*q=(?P<weight>[01](?:\.\d*)?))?\s*")


def preferred(remembered: str | None, accept_language: str) -> str:
    """The language last read, or else the one that the server was given, or the browser's best."""
    if remembered in LANGUAGES:
        return remembered
    if current_language() != "en":
        return current_language()
    return _browsers_choice(accept_language) or "en"


def visitors_own(remembered: str | None, accept_language: str) -> str | None:
    """The language last read, or else the browser's best. The server's own does not count."""
    return remembered if remembered in LANGUAGES else _browsers_choice(accept_language)


def _browsers_choice(accept_language: str) -> str | None:
    spoken = {language.partition("-")[0]: language for language in LANGUAGES}
    accepted = filter(None, map(_ACCEPTED.fullmatch, accept_language.lower().split(",")))
    weighted = [
        (float(each["weight"] or 1), spoken[each["language"]])
        for each in accepted
        if each["language"] in spoken
    ]
    weight, best = max(weighted, key=lambda pair: pair[0], default=(0, "en"))
    return best if weight else None


def leave_language_to_pages() -> None:
    """A kernel that inherited the server's language would speak it on the English pages too."""
    os.environ.pop("TYCOONKIT_LANGUAGE", None)
