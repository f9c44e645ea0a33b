"""`tycoonkit clear`."""

from __future__ import annotations

import argparse
from contextlib import closing
from pathlib import Path

from tycoonkit.cli.arguments import add, between
from tycoonkit.core.text import Text, counted, text
from tycoonkit.serving.data import locate, open_store
from tycoonkit.tables.clearing import Clearing, Old, size_text
from tycoonkit.tables.database import Database
from tycoonkit.tables.sqlite import FILE_NAME
from tycoonkit.tables.store import StoreError

USUAL_DAYS, MOST_DAYS = 30, 36500


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_clear)
    days = text("delete games that nobody has played for N days (default: %(default)s)")
    add(parser, "--days", days, metavar="N", type=between(0, MOST_DAYS), default=USUAL_DAYS)
    add(parser, "--finished", text("keep every unfinished game"), action="store_true")
    add(parser, "--data", text("the folder that the games are kept in"), metavar="DIR", type=Path)
    add(parser, "--yes", text("do not ask first"), action="store_true")


def _clear(args: argparse.Namespace) -> None:
    folder = locate(args.data)
    if _is_missing(folder / FILE_NAME):
        print(text("No games are stored in {folder}.", folder=folder))
        return
    with closing(open_store(folder)) as store:
        clearing = Clearing(store, Old(args.days, args.finished))
        heading = counted(
            "Looking in {file} for games that nobody has played for {n} day.",
            "Looking in {file} for games that nobody has played for {n} days.",
            args.days,
            file=store.path,
        )
        print(heading, *clearing.warnings(), sep="\n")
        if clearing.games and (args.yes or _agrees()):
            before = store.database.size()
            print(clearing.carry_out())
            print(_shrink(store.database, before))
        else:
            print(text("Nothing was deleted."))


def _is_missing(path: Path) -> bool:
    try:
        return not path.exists()
    except OSError:  # it may not be looked at, which opening it explains
        return False


def _shrink(database: Database, before: int) -> Text:
    try:
        database.shrink()
    except StoreError as error:
        return text(
            "The file could not be made smaller, but new games will use the room. {cause}",
            cause=error,
        )
    sentence = text("The file took {before}, and now takes {after}.")
    return sentence.fill(before=size_text(before), after=size_text(database.size()))


def _agrees() -> bool:
    try:
        return input(f"{text('Type y to delete:')} ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
