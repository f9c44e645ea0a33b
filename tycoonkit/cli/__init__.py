"""The `tycoonkit` command."""

from __future__ import annotations

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from itertools import pairwise

from tycoonkit.cli import clear, export, new, servers, shortcut, simulate, tournament, words
from tycoonkit.cli.arguments import BadInput
from tycoonkit.core.environment import names_a_database
from tycoonkit.core.simulation.failure import BotFailed
from tycoonkit.core.text import text
from tycoonkit.core.tournament.faults import CannotStart
from tycoonkit.export import CannotExport
from tycoonkit.serving import CannotServe
from tycoonkit.tables.store import StoreError
from tycoonkit.words import Definitions
from tycoonkit.words.building import CannotBuild

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. The exit code is 1 if the work cannot be done, and 2 for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a Windows code page may lack a character
    parser = _parser()
    if _has_stray_url(sys.argv[1:] if argv is None else argv):
        parser.error(str(text("a database’s URL goes only after --data, for serve or clear")))
    args = parser.parse_args(argv)
    if "run" not in args:
        parser.print_help()
        return 0
    try:
        args.run(args)
    except (CannotServe, CannotBuild, CannotExport, CannotStart, StoreError) as error:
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


def _has_stray_url(argv: Sequence[str]) -> bool:
    """Anywhere but after --data, it would be quoted in an error or become a folder's name."""
    takes_data = list(argv[:1]) in (["serve"], ["clear"])
    for before, argument in pairwise(["", *argv]):
        is_data = takes_data and (before == "--data" or argument.startswith("--data="))
        value = re.sub(r"^--[a-z-]+=", "", argument)
        if names_a_database(value) and not is_data:
            return True
    return False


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

    servers.add_serve_options(command("serve", text("Play in the browser.")))
    shortcut.add_shortcut_options(command("shortcut", text("Make a shortcut on the desktop.")))
    start = command("start", text("What the shortcut runs: serve, or open the running server."))
    shortcut.add_start_options(start)
    lab = command("lab", text("Copy the notebooks to a folder and open them in JupyterLab."))
    servers.add_lab_options(lab)
    clear.add_options(command("clear", text("Delete old games and assignments.")))
    new.add_options(command("new", text("Start a page of your own, from a template.")))
    export.add_options(command("export", text("Write a static site, which needs no server.")))
    words.add_options(command("words", text("Print the best plays for a hand, with their pay.")))
    simulate.add_options(command("simulate", text("Play many games between bots.")))
    summary = text("Play every pair of a folder’s bots, and rank them.")
    tournament.add_options(command("tournament", summary))

    summary = text("Prepare the meanings of words, downloading WordNet if it is missing.")
    command("definitions", summary).set_defaults(run=_definitions)
    return parser
