"""`tycoonkit shortcut`, which puts a file on the desktop, and `tycoonkit start`, which it runs."""

from __future__ import annotations

import argparse
import re
import shlex
import sys
import webbrowser
from contextlib import suppress
from pathlib import Path

from tycoonkit.cli.arguments import BadInput, add, between
from tycoonkit.core.files import write_atomically
from tycoonkit.core.text import LANGUAGES, speaking, text
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving import CannotServe
from tycoonkit.serving.stopping import exit_on_ctrl_c

_ICON = Path(__file__).parent.parent / "pages" / "template" / "icon.svg"


def add_shortcut_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_shortcut)
    _add_options(parser)


def add_start_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_start)
    _add_options(parser)


def _add_options(parser: argparse.ArgumentParser) -> None:
    pages = text("a folder of your own notebooks, in place of the kit's")
    add(parser, "folder", pages, metavar="DIR", nargs="?", type=Path)
    add(parser, "--port", text("use this port and no other"), metavar="N", type=between(1, 65535))


def _shortcut(args: argparse.Namespace) -> None:
    from platformdirs import user_desktop_path

    from tycoonkit.serving.folder import ServedFolder

    # -P, or a folder called tycoonkit on the desktop would be imported.
    name, command = "tycoonkit", [sys.executable, "-P", "-m", "tycoonkit", "start"]
    if args.folder:
        folder = ServedFolder(args.folder).path
        name, command = f"tycoonkit {folder.name}", [*command, str(folder)]
    if args.port:
        command += ["--port", str(args.port)]
    suffix, contents = shortcut_file(sys.platform, name, command)
    path = user_desktop_path() / (name + suffix)
    try:
        write_atomically(path, contents.encode(errors="surrogateescape"))
        path.chmod(0o755)
    except OSError as error:
        sentence = text("Cannot make the shortcut {file}: {cause}.")
        raise BadInput(sentence.fill(file=path, cause=error.strerror)) from error
    print(text("To start the kit, double-click {file}", file=path))


def shortcut_file(platform: str, name: str, command: list[str]) -> tuple[str, str]:
    """The suffix and text of a file that runs `command` in a window of its own."""
    if platform == "win32":
        line = " ".join('"' + word.replace("%", "%%") + '"' for word in command)
        # The code page is set to UTF-8, since a user's name may be in any script.
        return ".cmd", f"@echo off\r\nchcp 65001 >nul\r\ntitle tycoonkit\r\n{line}\r\n"
    if platform == "darwin":
        return ".command", f"#!/bin/sh\nexec {shlex.join(command)}\n"
    entry = {
        "Type": "Application",
        "Name": name,
        "Exec": " ".join(map(_desktop_word, command)),
        "Icon": str(_ICON),
        "Terminal": "true",
    }
    lines = [f"{key}={value}".replace("\\", "\\\\") for key, value in entry.items()]
    return ".desktop", "\n".join(["[Desktop Entry]", *lines, ""])


def _desktop_word(word: str) -> str:
    """Quoted as the Desktop Entry Specification asks, which is not as a shell does."""
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _start(args: argparse.Namespace) -> None:
    for language in LANGUAGES:  # no page has been opened yet to tell which the teacher reads
        with speaking(language):
            print(text("Your browser will open. To stop tycoonkit, close this window."), flush=True)
    with exit_on_ctrl_c():
        from tycoonkit.serving.network import HOST
        from tycoonkit.serving.running import running_port
        from tycoonkit.serving.webapp import serve

    folder = args.folder or NOTEBOOKS
    if (port := running_port(folder)) and args.port in (None, port):
        url = f"http://{HOST}:{port}/"
        print(text("tycoonkit is already running at {url}, in another window.", url=url))
        webbrowser.open(url)
        return
    try:
        serve(folder, port=args.port)
    except CannotServe as error:
        print(f"tycoonkit: {error}", file=sys.stderr)
        with suppress(EOFError):  # or the window would close before it could be read
            input(text("Press Enter to close this window."))
        raise SystemExit(1) from error
