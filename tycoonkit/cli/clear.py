"""`tycoonkit clear`."""

from __future__ import annotations

import argparse
from contextlib import closing
from pathlib import Path

from tycoonkit.cli.arguments import add, between
from tycoonkit.core.environment import is_url
from tycoonkit.core.text import Text, counted, text
from tycoonkit.serving.data import locate, open_store
from tycoonkit.tables.clearing import Clearing, Old, size_text
from tycoonkit.tables.database import Database, StoreError
from tycoonkit.tables.postgres import PostgresDatabase
from tycoonkit.tables.sqlite import FILE_NAME

USUAL_DAYS, MOST_DAYS = 30, 36500
PATIENCE_SECONDS = 3600  # no page is waiting, and a school's database is large


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_clear)
    days = text("delete games that nobody has played for N days (default: %(default)s)")
    add(parser, "--days", days, metavar="N", type=between(0, MOST_DAYS), default=USUAL_DAYS)
    add(parser, "--finished", text("keep every unfinished game"), action="store_true")
    place = text("the folder or the PostgreSQL URL where the games are kept")
    add(parser, "--data", place, metavar="DIR|URL")
    add(parser, "--yes", text("do not ask first"), action="store_true")


def _clear(args: argparse.Namespace) -> None:
    place = locate(args.data)
    if not is_url(place) and _is_missing(Path(place, FILE_NAME)):
        print(text("No games are stored in {folder}.", folder=place))
        return
    with closing(open_store(place)) as store:
        if isinstance(store.database, PostgresDatabase):
            store.database.set_patience(PATIENCE_SECONDS)
        clearing = Clearing(store, Old(args.days, args.finished))
        heading = counted(
            "Looking in {file} for games that nobody has played for {n} day.",
            "Looking in {file} for games that nobody has played for {n} days.",
            args.days,
            file="PostgreSQL" if is_url(place) else Path(place, FILE_NAME),
        )
        print(heading, *clearing.warnings(), sep="\n")
        if not clearing.is_empty and (args.yes or _agrees()):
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
    if isinstance(database, PostgresDatabase):
        return text("New games will use the room.")
    sentence = text("The file took {before}, and now takes {after}.")
    return sentence.fill(before=size_text(before), after=size_text(database.size()))


def _agrees() -> bool:
    try:
        return input(f"{text('Type y to delete:')} ").strip().lower() in ("y", "yes")
    except EOFError:
        print()
        return False
