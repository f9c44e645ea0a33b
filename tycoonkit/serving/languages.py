"""Which language a visitor gets, and the words of the page around the widgets."""

from __future__ import annotations

import os
import re

from tycoonkit.core.start import START_PHRASES
from tycoonkit.core.text import LANGUAGES, current_language, speaking, text

COOKIE = "tycoonkit-language"  # the language of the last page that this browser opened

_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")

_PHRASES = START_PHRASES | {
    "cannotShow": text("This page cannot be shown"),
    "code": text("Code"),
    "full": text("Every seat is taken"),
    "fullDetail": text(
        "Too many pages are open just now. This one keeps trying, and opens when there is room."
    ),
    "goHome": text("Go to the home page"),
    "join": text("Join"),
    "joinDetail": text("Type the six letters that your host or teacher gave you."),
    "languages": text("Language"),
    "loading": text("Setting the table…"),
    "lost": text("The connection is lost. Reconnecting…"),
    "lostAgain": text("This page keeps losing its connection."),
    "lostTyping": text("This page must reload. Copy what you typed first, if you want to keep it."),
    "needsScript": text("This page needs JavaScript."),
    "noSuchCode": text("No game has this code"),
    "noSuchPage": text("No such page"),
    "pages": text("Pages"),
    "reload": text("Reload"),
    "stopped": text("This page stopped with an error."),
    "tooManyCodes": text("Too many wrong codes"),
    "tooManyCodesDetail": text("Wait a moment, then try again."),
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
