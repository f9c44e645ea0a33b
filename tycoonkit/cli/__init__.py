"""The `tycoonkit` command. The servers are slow to import, so their subcommands do that."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from tycoonkit.cli import clear, export, new, simulate, words
from tycoonkit.cli.arguments import BadInput
from tycoonkit.core.simulation.failure import BotFailed
from tycoonkit.core.text import counted, listed, text
from tycoonkit.export import CannotExport
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving import CannotServe, limits
from tycoonkit.serving.notebooks import copy_notebooks
from tycoonkit.serving.stopping import exit_on_ctrl_c
from tycoonkit.tables.store import StoreError
from tycoonkit.words import Definitions
from tycoonkit.words.building import CannotBuild

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The exit code is 1 if the work cannot be done, and 2 for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows code page may lack a character
    parser = _parser()
    args = parser.parse_args(argv)
    if "run" not in args:
        parser.print_help()
        return 0
    try:
        args.run(args)
    except (CannotServe, CannotBuild, CannotExport, StoreError) as error:
        print(f"tycoonkit: {error}", file=sys.stderr)
        return 1
    except BotFailed as error:
        print(f"tycoonkit: {error}", *error.__notes__, sep="\n", file=sys.stderr)
        return 1
    except BadInput as error:
        print(f"tycoonkit: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # `| head` has seen enough; keep Python's last flush from failing too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _serve(args: argparse.Namespace) -> None:
    with exit_on_ctrl_c():
        from tycoonkit.serving.webapp import serve

    serve(
        args.folder or NOTEBOOKS,
        port=args.port,
        open_browser=args.browser,
        data=args.data,
        share=args.share,
        address=args.address,
        max_visitors=args.max_visitors,
    )


def _lab(args: argparse.Namespace) -> None:
    with exit_on_ctrl_c():
        from tycoonkit.serving.lab import open_lab

    copied, kept = copy_notebooks(args.folder)
    if copied:
        print(
            counted(
                "Copied {n} file to {folder}: {names}.",
                "Copied {n} files to {folder}: {names}.",
                len(copied),
                folder=args.folder,
                names=listed(copied),
            )
        )
    if kept:
        print(text("Kept your {names}.", names=listed(kept)))
    open_lab(args.folder, port=args.port, open_browser=args.browser)


def _definitions(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    definitions = Definitions()
    if not definitions.ready:
        task = text("Compiling") if definitions.has_corpora else text("Downloading and compiling")
        layout = "{desc} {percentage:3.0f}% |{bar}|"
        # disable=None draws the bar only on a terminal.
        with tqdm(total=1, desc=str(task), bar_format=layout, leave=False, disable=None) as bar:
            definitions.build(lambda fraction: bar.update(fraction - bar.n), download=True)
    print(text("The definitions are ready."))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tycoonkit", description=str(text("Learn, play and teach Letter Tycoon and Castles."))
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('tycoonkit')}")
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(name: str, summary: object) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=str(summary), description=str(summary))

    serve = command("serve", text("Play in the browser."))
    serve.set_defaults(run=_serve)
    _add_server_options(serve)
    _add_web_app_options(serve)

    lab = command("lab", text("Copy the notebooks to a folder and open them in JupyterLab."))
    lab.set_defaults(run=_lab)
    lab.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default="tycoonkit-notebooks",
        help=str(text("files already there are kept (default: %(default)s)")),
    )
    _add_server_options(lab)

    clear.add_options(command("clear", text("Delete old games from this computer.")))
    new.add_options(command("new", text("Start a page of your own, from a template.")))
    export.add_options(command("export", text("Write a static site, which needs no server.")))
    words.add_options(command("words", text("Print the best plays for a hand, with their pay.")))
    simulate.add_options(command("simulate", text("Play many games between bots.")))

    summary = text("Prepare the meanings of words, downloading WordNet if it is missing.")
    command("definitions", summary).set_defaults(run=_definitions)
    return parser


def _add_server_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", metavar="N", type=_port, help=str(text("use this port and no other"))
    )
    parser.add_argument(
        "--no-browser",
        dest="browser",
        action="store_false",
        help=str(text("print the address without opening it")),
    )


def _add_web_app_options(parser: argparse.ArgumentParser) -> None:
    def option(name: str, summary: object, **details: Any) -> None:
        parser.add_argument(name, help=str(summary), **details)

    pages = text("a folder of your own notebooks, in place of the kit's")
    option("folder", pages, metavar="DIR", nargs="?", type=Path)
    option("--data", text("keep the games in this folder"), metavar="DIR", type=Path)
    option("--share", text("let other devices on the network join"), action="store_true")
    option(
        "--address", text("share, and give out this name or IP address"), metavar="HOST", type=_host
    )
    most = text("how many pages may be open at once (default: %(default)s)")
    option("--max-visitors", most, metavar="N", type=_visitors, default=limits.VISITORS)


def _visitors(value: str) -> int:
    if value.isdecimal() and 1 <= int(value) <= 1000:
        return int(value)
    raise argparse.ArgumentTypeError(
        text("give a number from 1 to 1000, not {value}", value=repr(value))
    )


def _host(value: str) -> str:
    if re.fullmatch(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?", value.lower()):
        return value.lower()
    raise argparse.ArgumentTypeError(
        text(
            "give a name or an IPv4 address alone, such as 192.168.1.7, not {value}",
            value=repr(value),
        )
    )


def _port(value: str) -> int:
    if value.isdecimal() and 1 <= int(value) <= 65535:
        return int(value)
    raise argparse.ArgumentTypeError(
        text("a port is a number from 1 to 65535, not {value}", value=repr(value))
    )
