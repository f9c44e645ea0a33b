"""Sentences for users, translated when they are shown rather than when they are made."""

from __future__ import annotations

import gettext
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from pathlib import Path

CATALOGUES = Path(__file__).parent.parent / "locale"

LANGUAGES = {"en": "English", "zh-TW": "繁體中文"}

# Chinese sets Latin words off with spaces, but a blank may hold either script. So a template's own
# spaces are marked, and those that end up between two Chinese characters are dropped.
_SPACE = "\ufdd0"  # a noncharacter
_CHINESE = "[\u3000-\u9fff\uff00-\uffef]"
_NEEDLESS_SPACE = re.compile(f"(?<={_CHINESE}){_SPACE}(?={_CHINESE})")


@cache
def starting_language() -> str:
    """The working folder's name, so that a twin needs no code of its own, or TYCOONKIT_LANGUAGE."""
    try:
        folder = Path.cwd().name
    except OSError:
        folder = ""
    wishes = (folder, os.environ.get("TYCOONKIT_LANGUAGE", "").replace("_", "-"))
    return next((wish for wish in wishes if wish in LANGUAGES), "en")


starting_language()  # a later change of folder must not change it
_language: ContextVar[str] = ContextVar("language", default="")


@dataclass(frozen=True, slots=True)
class Text:
    """A sentence with named blanks. `str()` gives it in the current language."""

    template: str
    values: tuple[tuple[str, object], ...] = ()
    plural: str | None = None

    def __str__(self) -> str:
        catalogue, values = _catalogue(current_language()), dict(self.values)
        if self.plural is None:
            template = catalogue.gettext(self.template)
        else:
            template = catalogue.ngettext(self.template, self.plural, int(str(values["n"])))
        if template in (self.template, self.plural):
            return template.format_map(values)
        filled = template.replace(" ", _SPACE).format_map(values)
        return _NEEDLESS_SPACE.sub("", filled).replace(_SPACE, " ")

    def __repr__(self) -> str:
        try:
            return repr(str(self))
        except KeyError:  # a blank is still to be filled, as in the lines that a state holds
            return f"Text({self.template!r}, {dict(self.values)!r})"

    def fill(self, **values: object) -> Text:
        """The same sentence with more of its blanks filled."""
        return Text(self.template, self.values + tuple(values.items()), self.plural)


def text(template: str, /, **values: object) -> Text:
    """Mark a sentence for translation. The template must be a literal, so it can be extracted."""
    return Text(template, tuple(values.items()))


def counted(singular: str, plural: str, n: int, /, **values: object) -> Text:
    """Like `text`, for a sentence that changes with the number `{n}`."""
    return Text(singular, (("n", n), *values.items()), plural)


def translate(sentence: str | Mapping[str, str], /, **values: object) -> str:
    """A sentence in the notebook's language, with its `{blanks}` filled.

    The kit has translations of the sentences in its own notebooks. For one of yours, give each
    language's wording: `translate({"en": "Hello", "zh-TW": "你好"})`. The first is the fallback.
    """
    if isinstance(sentence, Mapping) and sentence:
        for language in sentence.keys() - LANGUAGES.keys():
            cause = text("There is no language “{given}”. Choose from {choices}.")
            raise ValueError(cause.fill(given=excerpt(language), choices=", ".join(LANGUAGES)))
        sentence = sentence.get(current_language(), next(iter(sentence.values())))
    if not isinstance(sentence, str):
        cause = text("Give a sentence to translate, not {given}.")
        raise TypeError(cause.fill(given=excerpt(repr(sentence))))
    try:
        return str(Text(sentence, tuple(values.items()))) if sentence else ""
    except KeyError as blank:
        cause = text("The sentence needs a value for {blank}.")
        raise TypeError(cause.fill(blank=excerpt(blank))) from None


def listed(items: Iterable[object]) -> Text:
    """Join items as prose does: "A, B and C"."""
    *others, last = items
    if not others:
        return Text("{item}", (("item", last),))
    head = others[0]
    for item in others[1:]:
        head = text("{first}, {second}", first=head, second=item)
    return text("{first} and {second}", first=head, second=last)


def joined(first: Text | str, *others: Text) -> Text:
    """One sentence after another, with a space between only in languages that want one."""
    whole = Text("{item}", (("item", first),))
    for sentence in others:
        whole = text("{first} {second}", first=whole, second=sentence)
    return whole


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"


def excerpt(quoted: object, limit: int = 40) -> str:
    """Enough of a user's input to recognise it in an error message."""
    shown = "".join(char if char.isprintable() else "?" for char in str(quoted)[: limit + 1])
    return shown if len(shown) <= limit else shown[:limit] + "…"


def current_language() -> str:
    return _language.get() or starting_language()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Show sentences in `language` inside the block. One without a translation stays English."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation("tycoonkit", CATALOGUES, [language.replace("-", "_")], fallback=True)
