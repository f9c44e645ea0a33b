"""Reading and writing the kit's versioned JSON files."""

from __future__ import annotations

import json
import os
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from inspect import signature
from pathlib import Path
from typing import Any, TypeVar

from tycoonkit.core.text import Text, excerpt, text

T = TypeVar("T")
StrPath = str | os.PathLike[str]
MEGABYTE = 1_000_000
_DRAFT = re.compile(r"\.tycoonkit-(?:([0-9]{1,9})-)?[0-9a-f]{16}\.tmp")  # with its process's id
_LONGEST_SAVE_SECONDS = 600
_SURROGATE = re.compile("[\ud800-\udfff]")


class BadFile(ValueError):
    """A file that cannot be used. The message names the cause."""


class NewerFile(BadFile):
    """A file that is not damaged, but needs a later version of the kit."""


@dataclass(frozen=True)
class Format:
    """One kind of file: its marker, the version written today, and its size limit."""

    marker: str
    version: int
    noun: Text
    most_bytes: int

    def encode(self, body: Mapping[str, Any]) -> bytes:
        document = {"format": self.marker, "version": self.version, **body}
        data = (_laid_out(document) + "\n").encode()
        self.check_size(len(data))
        return data

    def decode(self, data: bytes) -> dict[str, Any]:
        self.check_size(len(data))
        foreign = BadFile(text("This file is not {noun} from tycoonkit.", noun=self.noun))
        if not data.strip():
            raise BadFile(text("This file is empty."))
        try:
            document = json.loads(data)
        except (ValueError, RecursionError) as error:
            if self.marker.encode() not in data:
                raise foreign from error
            if isinstance(error, UnicodeDecodeError):
                raise damaged(text("it is not in UTF-8. Save it again as UTF-8.")) from error
            if isinstance(error, json.JSONDecodeError):
                cause = text("it is cut short, or is not valid JSON at line {line}, column {at}.")
                raise damaged(cause.fill(line=error.lineno, at=error.colno)) from error
            raise damaged(text("it is cut short, or is not valid JSON.")) from error
        if not isinstance(document, dict) or document.get("format") != self.marker:
            raise foreign
        version = field(document, "version", int)
        if version < 1:
            raise bad_field("version")
        if version > self.version:
            raise NewerFile(
                text(
                    "This file is from a newer tycoonkit (format version {version}; this one "
                    "reads up to {known}). Upgrade tycoonkit to open it.",
                    version=version,
                    known=self.version,
                )
            )
        for name, value in document.items():
            if not _holds_only_unicode([name, value]):
                cause = text("its “{name}” field holds a broken character (a lone surrogate).")
                raise damaged(cause.fill(name=excerpt(name)))
        return document

    def check_size(self, size: int) -> None:
        if size > self.most_bytes:
            raise BadFile(
                text(
                    "This file is too large: {noun} can be at most {limit} MB.",
                    noun=self.noun,
                    limit=self.most_bytes // MEGABYTE,
                )
            )


def is_unicode(string: str) -> bool:
    """False if it has a lone surrogate, which JSON can spell and no file or page can carry."""
    return not _SURROGATE.search(string)


def _holds_only_unicode(waiting: list[Any]) -> bool:
    """A loop, since a file may nest more deeply than a function can call itself."""
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            waiting += [*value, *value.values()]
        elif isinstance(value, list):
            waiting += value
        elif isinstance(value, str) and not is_unicode(value):
            return False
    return True


def field(document: Mapping[str, Any], name: str, kind: type[T], of: type | None = None) -> T:
    """A field that must be there with exactly this type, and hold only items of type `of`."""
    value: Any = document.get(name)
    if type(value) is not kind:
        raise bad_field(name)
    items: Any = value.values() if isinstance(value, dict) else value
    if of and any(type(item) is not of for item in items):
        raise bad_field(name)
    return value


def record(document: Mapping[str, Any], name: str, kind: type[T]) -> T:
    """A field that holds a dataclass, as `asdict` wrote it. The class checks its own values."""
    values = field(document, name, dict)
    for unknown in values.keys() - signature(kind).parameters.keys():
        raise damaged(text("There is no option called “{name}”.", name=excerpt(unknown)))
    try:
        return kind(**values)
    except TypeError as error:
        raise bad_field(name) from error


def damaged(cause: object) -> BadFile:
    return BadFile(text("This file is damaged: {cause}", cause=cause))


@contextmanager
def as_damage() -> Iterator[None]:
    """Blame the file for a `ValueError` in the block, which makes something of its fields."""
    try:
        yield
    except BadFile:
        raise
    except ValueError as error:
        raise damaged(error) from error


def read_at_most(path: StrPath, most_bytes: int) -> bytes:
    """The file's bytes, stopping one past the limit so that a huge file costs nothing."""
    with Path(path).open("rb") as file:
        return file.read(most_bytes + 1)


def write_atomically(path: StrPath, data: bytes) -> None:
    """Replace the file whole or not at all."""
    target = Path(path).resolve()
    _remove_abandoned_drafts(target.parent)
    draft = target.with_name(f".tycoonkit-{os.getpid()}-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        # Name the file that the user asked for, not the draft.
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from error
    finally:
        with suppress(OSError):  # it is gone, or could never be made
            draft.unlink()


def _remove_abandoned_drafts(folder: Path) -> None:
    """A process that is killed in mid-save cannot remove its own."""
    with suppress(OSError):
        for named in filter(None, map(_DRAFT.fullmatch, os.listdir(folder))):  # noqa: PTH208 (speed)
            with suppress(OSError):
                draft = folder / named[0]
                is_old = time.time() - draft.stat().st_mtime > _LONGEST_SAVE_SECONDS
                if is_old or (named[1] and _has_ended(int(named[1]))):
                    draft.unlink()


def _has_ended(process: int) -> bool:
    try:
        if os.name == "posix":  # on Windows this would interrupt it
            os.kill(process, 0)
    except ProcessLookupError:
        return True
    return False


def _laid_out(value: object, indent: str = "") -> str:
    """JSON with each item of a list on a line of its own, so that a person can edit it."""
    inner = indent + " "
    if isinstance(value, dict) and value:
        items = [f"{_compact(key)}: {_laid_out(each, inner)}" for key, each in value.items()]
    elif isinstance(value, list | tuple) and value:
        items = list(map(_compact, value))
    else:
        return _compact(value)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return f"{opening}\n{inner}" + f",\n{inner}".join(items) + f"\n{indent}{closing}"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def bad_field(name: str) -> BadFile:
    return damaged(text("its “{name}” field is missing or wrong.", name=name))


def cache_folder() -> Path:
    """For what can be made or fetched again: TYCOONKIT_CACHE, or else the user's."""
    if chosen := os.environ.get("TYCOONKIT_CACHE"):
        return Path(chosen)
    try:
        from platformdirs import user_cache_path
    except ImportError:  # on a bare Python there is nothing to find, but asking must work
        return Path(".cache")
    return user_cache_path("tycoonkit", appauthor=False)
