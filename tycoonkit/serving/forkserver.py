"""The process from which kernels are forked, so that they share its imports and its memory.

It never starts a thread or opens a kernel's sockets, which makes a fork safe. `forking.py` runs
it, with two descriptors: a socket for requests, and a pipe that closes when the server ends.
"""

from __future__ import annotations

import gc
import json
import os
import pkgutil
import signal
import socket
import sys
import threading
import tokenize
from contextlib import suppress
from importlib import import_module
from io import StringIO
from string import ascii_lowercase
from typing import TypedDict

from tycoonkit.core.text import starting_language
from tycoonkit.serving import launcher
from tycoonkit.words import Lexicon

_PACKAGES = ("tycoonkit.widgets", "tycoonkit.letters", "tycoonkit.castles", "tycoonkit.teach")
# What ipykernel and a stored game would otherwise import later, in every kernel.
_MODULES = (
    "ipykernel.kernelapp",
    "ipykernel.debugger",
    "IPython.core.completerlib",
    "IPython.core.debugger",
    "IPython.core.logger",
    "IPython.core.oinspect",
    "IPython.extensions.storemagic",
    "segno",
    "tornado.platform.asyncio",
    "tycoonkit.tables.places",
)


class Request(TypedDict):
    arguments: list[str]
    folder: str
    environment: dict[str, str]


def prepare() -> None:
    """Do the work that is the same for every kernel."""
    modules = list(_MODULES)
    for package in map(import_module, _PACKAGES):
        found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
        modules += [module.name for module in found]
    for module in modules:
        with suppress(ImportError):  # a kernel that needs it will say so
            import_module(module)
    list(tokenize.generate_tokens(StringIO("a").readline))  # compiles its patterns, for any cell
    for lexicon in (Lexicon.default(), Lexicon.default().vocabulary("common")):
        for letter in ascii_lowercase:  # each indexes its own group of words
            lexicon.formable(letter)


def fork_on_request(requests: socket.socket) -> Request:
    """Answer each request with a new process's id. Only those processes return."""
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that none is left as a zombie
    with requests, requests.makefile() as lines, suppress(ConnectionError):
        for line in lines:
            if (child := os.fork()) == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                request: Request = json.loads(line)
                return request
            requests.sendall(b"%d\n" % child)
    sys.exit()


def become_kernel(request: Request, lifeline: int) -> None:
    """Take on all that a new process would have been given. Python reseeds `random` itself."""
    os.setsid()
    threading.Thread(target=_end_when_closed, args=[lifeline], daemon=True).start()
    os.chdir(request["folder"])
    os.environ.clear()
    os.environ.update(request["environment"])
    starting_language.cache_clear()
    # Imported before there was a kernel, ipywidgets could not make itself known to it.
    sys.argv[1:] = [*request["arguments"], "--ext=ipywidgets"]
    launcher.run_kernel()


def _end_when_closed(lifeline: int) -> None:
    os.read(lifeline, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    requests, lifeline = map(int, sys.argv[1:])
    launcher.trim_ipykernel()
    gc.disable()
    prepare()
    gc.freeze()  # a collection writes to every object that it visits, which would unshare them
    gc.enable()
    become_kernel(fork_on_request(socket.socket(fileno=requests)), lifeline)
