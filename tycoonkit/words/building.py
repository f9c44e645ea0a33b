"""Fetch and compile the definitions, in this process or in a child."""

from __future__ import annotations

import io
import os
import sys
import weakref
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING

from tycoonkit.core.text import Text, text
from tycoonkit.words import nltk_data, store

if TYPE_CHECKING:
    from subprocess import Popen

CORPORA = ("wordnet", "omw-1.4")
_STEPS = 100  # the child writes a byte for each, so its output's size is its progress
_TURN_SECONDS = 900
_PROXY_PERMISSION = "NLTK_ALLOW_PROXIED_URLOPEN"  # which NLTK names when it refuses a proxy
_CHILD = "from tycoonkit.words.building import run_as_child; run_as_child()"


class Trouble(IntEnum):
    """Why a build failed, as the child's exit code."""

    STOPPED = 1
    NO_DATA = 10
    NO_DOWNLOAD = 11
    DAMAGED_DATA = 12
    NO_ROOM = 13
    NO_SUPPORT = 14
    PROXY = 15

    def explain(self, path: Path) -> Text:
        return {
            Trouble.STOPPED: text("Preparing the definitions stopped early. Run: {command}"),
            Trouble.NO_DATA: text("Definitions need NLTK's WordNet. To get it, run: {command}"),
            Trouble.NO_DOWNLOAD: text(
                "WordNet could not be downloaded. Connect to the internet and run “{command}”, "
                "or copy NLTK's wordnet.zip and omw-1.4.zip into {corpora}."
            ),
            Trouble.PROXY: text(
                "This computer reaches the internet through a proxy, and NLTK refuses to download "
                "through one. If you trust yours, set {permission}=1 and run “{command}”. Or copy "
                "NLTK's wordnet.zip and omw-1.4.zip into {corpora}."
            ),
            Trouble.DAMAGED_DATA: text(
                "NLTK's WordNet is damaged or incomplete. To get it again, run: {download}"
            ),
            Trouble.NO_ROOM: text(
                "The definitions cannot be saved as {path}. "
                "Set TYCOONKIT_CACHE to a folder that can be written to."
            ),
            Trouble.NO_SUPPORT: text(
                "This Python cannot prepare definitions. Install tycoonkit on a computer, "
                "and run: {command}"
            ),
        }[self].fill(
            command="tycoonkit definitions",
            download=f"python -m nltk.downloader -f {' '.join(CORPORA)}",
            corpora=nltk_data.folders()[0] / "corpora",
            path=path,
            permission=_PROXY_PERMISSION,
        )


class CannotBuild(LookupError):
    """The definitions cannot be compiled. The message says what to do."""

    def __init__(self, trouble: Trouble, path: Path) -> None:
        super().__init__(trouble.explain(path))
        self.trouble = trouble


def has_corpora() -> bool:
    return all(map(nltk_data.find, CORPORA))


def build(path: Path, progress: Callable[[float], object], download: bool) -> None:
    if not store.is_usable(path):
        try:
            with _in_turn(path):
                if not store.is_usable(path):
                    _build(path, progress, download)
        except ImportError as error:
            raise CannotBuild(Trouble.NO_SUPPORT, path) from error
    progress(1.0)


@contextmanager
def _in_turn(path: Path) -> Iterator[None]:
    """Thirty pupils' pages ask at once. SQLite's lock is portable, and ends with its process.

    It only saves work: without it, each build replaces the file whole, with the same content.
    """
    import sqlite3

    lock = path.with_name(f"{path.name}.lock")
    with ExitStack() as held:
        held.callback(_remove, lock)  # last, once it is closed
        with suppress(OSError, sqlite3.Error):
            path.parent.mkdir(parents=True, exist_ok=True)
            waiting = held.enter_context(closing(sqlite3.connect(lock, timeout=_TURN_SECONDS)))
            waiting.execute("PRAGMA journal_mode = OFF")
            waiting.execute("BEGIN EXCLUSIVE")
        yield


def _remove(lock: Path) -> None:
    with suppress(OSError):
        lock.unlink()


def _build(path: Path, progress: Callable[[float], object], download: bool) -> None:
    from zipfile import BadZipFile

    from tycoonkit.words.senses import meanings

    progress(0.0)
    if download and _PROXY_PERMISSION in _download():
        raise CannotBuild(Trouble.PROXY, path)
    english, chinese = map(nltk_data.find, CORPORA)
    if english is None or chinese is None:
        raise CannotBuild(Trouble.NO_DOWNLOAD if download else Trouble.NO_DATA, path)
    try:
        compiled = meanings(english, chinese, progress)
    except (BadZipFile, EOFError, LookupError, OSError, ValueError, zlib.error) as error:
        raise CannotBuild(Trouble.DAMAGED_DATA, path) from error
    progress(0.9)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        store.write(path, compiled)
    except OSError as error:
        raise CannotBuild(Trouble.NO_ROOM, path) from error


def _download() -> str:
    """Gives NLTK's complaints, most of which it prints. What is on disk shows if it worked."""
    complaints = io.StringIO()
    for corpus in CORPORA:
        if nltk_data.find(corpus) is None:
            import nltk

            folder = str(nltk_data.folders()[0])
            try:
                nltk.download(corpus, folder, quiet=True, print_error_to=complaints)
            except (OSError, SyntaxError, ValueError) as error:  # a login page is not XML
                print(error, file=complaints)
    return complaints.getvalue()


class Build:
    """A build in a child process. No member waits for it."""

    def __init__(self, path: Path, download: bool) -> None:
        self._path = path
        self._child: Popen[bytes] | None = None
        self._trouble: Trouble | None = None
        if store.is_usable(path):
            return
        if not download and not has_corpora():
            self._trouble = Trouble.NO_DATA
            return
        try:
            import subprocess
            import tempfile

            self._output = tempfile.TemporaryFile()  # noqa: SIM115
            weakref.finalize(self, self._output.close)
            self._child = subprocess.Popen(
                [sys.executable, "-P", "-c", _CHILD, path, *(["download"] if download else [])],
                stdin=subprocess.DEVNULL,
                stdout=self._output,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            )
        except (ImportError, OSError):
            self._trouble = Trouble.NO_SUPPORT

    @property
    def running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    @property
    def fraction(self) -> float:
        """How much is done, from 0 to 1."""
        if self._child is None:
            return 0.0 if self._trouble else 1.0
        return min(os.fstat(self._output.fileno()).st_size / _STEPS, 1.0)

    @property
    def failure(self) -> Text | None:
        """One line on what to do, once the build has failed."""
        trouble = self._trouble
        if self._child is not None and (code := self._child.poll()):
            trouble = Trouble(code) if code in list(Trouble) else Trouble.STOPPED
        return trouble.explain(self._path) if trouble else None


def run_as_child() -> None:
    shown = 0

    def progress(fraction: float) -> None:
        nonlocal shown
        shown += os.write(sys.stdout.fileno(), b"." * (int(fraction * _STEPS) - shown))

    try:
        build(Path(sys.argv[1]), progress, download="download" in sys.argv[2:])
    except CannotBuild as error:
        sys.exit(error.trouble.value)
