"""The bots of a tournament, as data that can be sent to a process. No code of theirs runs here."""

from __future__ import annotations

import hashlib
import io
import pickle
import re
import sys
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from tycoonkit.core.bots import distinct_name, find_bot
from tycoonkit.core.environment import in_browser
from tycoonkit.core.files import MEGABYTE, StrPath, read_at_most
from tycoonkit.core.game import Bot
from tycoonkit.core.players import checked_name
from tycoonkit.core.text import excerpt, text

BOT_MODULE = "tournament_bot"  # a bot's `__name__`, and not its file's, which may be "random"
_LARGEST_FILE = 16 * MEGABYTE
_LONGEST_NAME = 60
_ENCODINGS = ("utf-16", "cp950", "gb18030", "cp1252")  # what Notepad saves, besides UTF-8
_MISSAVED = (".py.txt", ".ipynb", ".pyw", ".zip")


class Source(NamedTuple):
    """A Python file's text, or if it has none, the `problem`."""

    path: str
    code: str = ""
    problem: str = ""


@dataclass(frozen=True)
class Entry:
    """A bot: a file with the `helpers` that it may import, or else a pickled function.

    digest: changes when the bot does.
    module: the user's module that the function is imported from, if any.
    problem: why the bot cannot be loaded, if that is known already.
    """

    name: str
    digest: str
    source: Source | None = None
    helpers: Mapping[str, Source] = field(default_factory=dict)
    pickled: bytes = b""
    module: str = ""
    problem: str = ""

    @property
    def folder(self) -> Path | None:
        return Path(self.source.path).parent if self.source else None


def require_processes() -> None:
    if in_browser():
        cause = text(
            "Each bot needs a process of its own, and Python in a browser cannot start one. "
            "Install the kit on a computer, or use simulate."
        )
        raise RuntimeError(cause)


def digest_of(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def code_digest(thing: object) -> str:
    """Of a function or a class. A pickle only names what is in a module, so its file counts too."""
    import cloudpickle

    path = getattr(sys.modules.get(getattr(thing, "__module__", "")), "__file__", None)
    return digest_of(cloudpickle.dumps(thing), _read(Path(path)).code if path else "")


def entry_of(name: str, bot: str | Bot, known: Mapping[str, Bot]) -> Entry:
    """From a function, which may be a notebook's, or from the name of one of `known`."""
    from tycoonkit.core.tournament import functions  # a browser's Python lacks its cloudpickle

    name, function = checked_name(name), find_bot(bot, known)
    try:
        pickled = functions.pickled(function)
    except (pickle.PicklingError, TypeError, ValueError) as error:
        problem = text("It cannot be sent to a process of its own: {cause}", cause=error)
        return Entry(name, "", problem=str(problem))
    module = getattr(function, "__module__", None) or ""
    package = module.partition(".")[0]
    is_users = package not in {"tycoonkit", "__main__", *sys.stdlib_module_names}
    return Entry(name, code_digest(function), pickled=pickled, module=module if is_users else "")


def read_folder(folder: StrPath) -> list[Entry]:
    """A bot for each NAME.py. Files whose names begin with "_" are modules for them to import."""
    if not Path(folder).is_dir():
        raise ValueError(text("There is no folder {path}.", path=folder))
    if BOT_MODULE in sys.modules:  # a script that reads its own folder would go on loading itself
        cause = text(
            "A bot’s file cannot run the tournament, or check itself, as it is loaded. "
            'Put that under if __name__ == "__main__":'
        )
        raise RuntimeError(cause)
    paths = [path for path in _files(folder) if path.suffix.lower() == ".py"]
    helpers = {path.stem: _read(path) for path in paths if path.name.startswith("_")}
    entries: dict[str, Entry] = {}
    for path in paths:
        if path.stem not in helpers:
            name, source = distinct_name(_name_of(path), entries), _read(path)
            digest = digest_of(source.code, _mentioned(source, helpers))
            entries[name] = Entry(name, digest, source, helpers, problem=source.problem)
    return list(entries.values())


def missaved(folder: StrPath) -> list[str]:
    """The names of files that are left out, though a pupil may have meant them as a bot."""
    return [path.name for path in _files(folder) if path.name.lower().endswith(_MISSAVED)]


def _files(folder: StrPath) -> Iterator[Path]:
    """Without hidden files, such as the "._ada.py" that macOS leaves on a memory stick."""
    for path in sorted(Path(folder).resolve().iterdir(), key=lambda path: path.name):
        if path.is_file() and not path.name.startswith((".", "~$")):
            yield path


def _name_of(path: Path) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", path.stem).split())
    return excerpt(spaced, _LONGEST_NAME) or "?"


def _read(path: Path) -> Source:
    try:
        data = read_at_most(path, _LARGEST_FILE)
    except OSError as error:
        return Source(str(path), problem=str(text("It cannot be read: {cause}", cause=error)))
    if len(data) > _LARGEST_FILE:
        problem = text("It is larger than {limit} MB.", limit=_LARGEST_FILE // MEGABYTE)
        return Source(str(path), problem=str(problem))
    with suppress(SyntaxError, UnicodeError, LookupError):
        return Source(str(path), decode_source(data))
    import chardet

    found = chardet.detect(data, include_encodings=_ENCODINGS, compat_names=False)
    if found["encoding"] is None:
        return Source(str(path), problem=str(text("It is not text. Save it as plain text.")))
    code = io.TextIOWrapper(io.BytesIO(data), found["encoding"], errors="replace").read()
    return Source(str(path), code)


def _mentioned(source: Source, helpers: Mapping[str, Source]) -> list[tuple[str, str]]:
    """The name and text of each helper that a file names, itself or through another helper."""
    found: dict[str, str] = {}
    waiting = [source]
    while waiting:
        for name in set(re.findall(r"\b_\w+", waiting.pop().code)) & helpers.keys() - found.keys():
            found[name] = helpers[name].code
            waiting.append(helpers[name])
    return sorted(found.items())
