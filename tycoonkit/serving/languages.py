"""Which language a visitor gets, and the words of the page around the widgets."""

from __future__ import annotations

import os
import re

from tycoonkit.core.text import LANGUAGES, current_language, speaking, text

COOKIE = "tycoonkit-language"  # the language of the last page that this browser opened

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")

_PHRASES = {
    "cannotShow": text("This page cannot be shown"),
    "goHome": text("Go to the home page"),
    "languages": text("Language"),
    "loading": text("Setting the table…"),
    "needsScript": text("This page needs JavaScript."),
    "noSuchPage": text("No such page"),
    "stopped": text("This page stopped with an error."),
    "unpatented": text("Nobody has patented this address yet."),
}


def phrases(language: str) -> dict[str, str]:
    with speaking(language):
        return {name: str(phrase) for name, phrase in _PHRASES.items()} | {"language": language}


def language_of(path: str) -> str | None:
    """The language whose folder an address is in."""
    return next((part for part in path.split("/") if part in LANGUAGES), None)


def preferred(remembered: str | None, accept_language: str) -> str:
    """The language last read, or else the one that the server was given, or the browser's best."""
    if remembered in LANGUAGES:
        return remembered
    if current_language() != "en":
        return current_language()
    spoken = {language.partition("-")[0]: language for language in LANGUAGES}
    wishes = filter(None, map(_WISH.fullmatch, accept_language.lower().split(",")))
    weighed = [(float(wish[2] or 1), spoken[wish[1]]) for wish in wishes if wish[1] in spoken]
    weight, best = max(weighed, key=lambda each: each[0], default=(0, "en"))
    return best if weight else "en"


def leave_language_to_pages() -> None:
    """A kernel that inherited the server's language would speak it on the English pages too."""
    os.environ.pop("TYCOONKIT_LANGUAGE", None)
