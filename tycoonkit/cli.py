"""The `tycoonkit` command. The servers are slow to import, so their subcommands do that."""

from __future__ import annotations

import argparse
import io
import os
import sys
from collections.abc import Iterator, Sequence
from importlib.metadata import version
from pathlib import Path
from unicodedata import east_asian_width

from tycoonkit.core.files import BadFile
from tycoonkit.core.text import counted, listed, text
from tycoonkit.letters import best_plays
from tycoonkit.letters.options import STANDARD
from tycoonkit.letters.rulebook import PAY_LENGTH
from tycoonkit.letters.scoring import pay_for
from tycoonkit.letters.solver import Play
from tycoonkit.letters.word import ADDED, COPY, POOL
from tycoonkit.serving import CannotServe
from tycoonkit.words import Definitions, Lexicon
from tycoonkit.words.building import CannotBuild
from tycoonkit.words.lexicon import LEVELS
from tycoonkit.words.wordlist import playable_words

__all__ = ["main"]


class _BadInput(Exception):
    """Arguments that parse, but make no sense."""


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
    except (CannotServe, CannotBuild) as error:
        print(f"tycoonkit: {error}", file=sys.stderr)
        return 1
    except _BadInput as error:
        print(f"tycoonkit: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # `| head` has seen enough; keep Python's last flush from failing too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0


def _serve(args: argparse.Namespace) -> None:
    from tycoonkit.serving.webapp import serve

    serve(port=args.port, open_browser=args.browser)


def _lab(args: argparse.Namespace) -> None:
    from tycoonkit.serving.lab import open_lab
    from tycoonkit.serving.notebooks import copy_notebooks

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


def _own_list(path: Path) -> Lexicon:
    try:
        words, warning = playable_words(path)
    except (BadFile, OSError) as error:
        raise _BadInput(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    if warning:
        print(f"tycoonkit: {warning}", file=sys.stderr)
    return Lexicon(words)


def _words(args: argparse.Namespace) -> None:
    lexicon = Lexicon.default() if args.list is None else _own_list(args.list)
    vocabulary = lexicon.vocabulary(args.vocabulary)
    try:
        plays = best_plays(args.hand, args.pool, args.patents, vocabulary, args.limit)
    except ValueError as error:
        raise _BadInput(error) from error
    if not plays:
        print(text("No word can be spelled with these cards. A word needs a card from the hand."))
        return
    rare = {word for play in plays for word in play.words if lexicon.tier(word) == "rare"}
    rows: list[Sequence[object]] = [(text("Words"), text("Money"), text("Stock"), text("How"))]
    for play in plays:
        words = " + ".join(word + "*" * (word in rare) for word in play.words)
        rows.append((words, f"${play.money}", play.stock, " + ".join(_how(play, args.patents))))
    _print_table(rows, alignments="<>><")
    if rare:
        print(f"\n* {text('a rare word')}")


def _how(play: Play, patents: str) -> Iterator[str]:
    """For each word, what it takes beyond the hand, and what doubles it."""
    doublers: list[list[object]] = []
    for line in pay_for(play.move.laid, patents.upper(), STANDARD.doubling).lines:
        if line.rule == PAY_LENGTH.id:  # the first line of each word's receipt
            doublers.append([])
        elif line.points:
            doublers[-1].append(line)
    for word, doubled_by in zip(play.move.laid, doublers, strict=True):
        notes = []
        if pool := word.taken_from(POOL):
            notes.append(text("{cards} from the pool", cards=" ".join(pool)))
        if copy := word.taken_from(COPY):
            notes.append(text("X reuses {card}", card=copy))
        if word.taken_from(ADDED):
            notes.append(text("Z adds S"))
        yield "; ".join(map(str, [*(notes or [text("all from the hand")]), *doubled_by]))


def _print_table(rows: Sequence[Sequence[object]], alignments: str) -> None:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, alignments, widths, strict=True)
        padded = (f"{c!s:{align}{width - _width(c) + len(str(c))}}" for c, align, width in cells)
        print("  ".join(padded).rstrip())


def _width(cell: object) -> int:
    """A Chinese character takes two of a terminal's columns."""
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in str(cell))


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

    words = command("words", text("Print the best plays for a hand, with their pay."))
    words.set_defaults(run=_words)
    _add_words_options(words)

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


def _add_words_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("hand", metavar="HAND", help=str(text("the cards in your hand, such as TYCOONS")))
    add("--pool", metavar="CARDS", default="", help=str(text("the shared cards, such as ERA")))
    add("--patents", metavar="LETTERS", default="", help=str(text("your patents, such as VZ")))
    add("--list", metavar="FILE", type=Path, help=str(text("use only the words in this file")))
    add(
        "--limit",
        metavar="N",
        type=_limit,
        default=10,
        help=str(text("how many plays to print (default: %(default)s)")),
    )
    add(
        "--vocabulary",
        choices=LEVELS,
        default="all",
        help=str(text("how unusual a word may be (default: %(default)s)")),
    )


def _limit(value: str) -> int:
    if value.isdecimal() and int(value) >= 1:
        return min(int(value), sys.maxsize)
    raise argparse.ArgumentTypeError(
        text("a limit is a number from 1 up, not {value}", value=repr(value))
    )


def _port(value: str) -> int:
    if value.isdecimal() and 1 <= int(value) <= 65535:
        return int(value)
    raise argparse.ArgumentTypeError(
        text("a port is a number from 1 to 65535, not {value}", value=repr(value))
    )
