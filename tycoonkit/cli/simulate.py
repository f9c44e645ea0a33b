"""`tycoonkit simulate`: many games between bots, from a shell."""

import argparse
import json
import runpy
import signal
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import fields
from pathlib import Path
from types import ModuleType

from tycoonkit.cli.arguments import BadInput, add, count
from tycoonkit.core.files import write_atomically
from tycoonkit.core.game import Bot
from tycoonkit.core.output.spreadsheet import csv_bytes
from tycoonkit.core.records import packaged_games
from tycoonkit.core.simulation.simulate import simulate
from tycoonkit.core.text import excerpt, text


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_simulate)
    parser.add_argument("game", choices=packaged_games())
    add(
        parser,
        "bots",
        text("one for each seat: a name, or FILE.py:FUNCTION"),
        metavar="BOT",
        nargs="+",
    )
    add(
        parser,
        "--games",
        text("how many (default: %(default)s)"),
        metavar="N",
        type=count,
        default=200,
    )
    add(
        parser,
        "--seed",
        text("the same seed gives the same games"),
        metavar="N",
        type=int,
        default=0,
    )
    add(parser, "--workers", text("how many processes to use"), metavar="N", type=count, default=1)
    add_rule_option(parser)
    add(parser, "--csv", text("write a row for each bot in each game"), metavar="FILE", type=Path)
    add(parser, "--chart", text("write the results as an SVG picture"), metavar="FILE", type=Path)


def add_rule_option(parser: argparse.ArgumentParser) -> None:
    rule = text("a house rule, such as doubling=add or moats=true")
    add(parser, "--rule", rule, metavar="NAME=VALUE", action="append", default=[])


def check_writable(*paths: Path | None) -> None:
    """Now, and not after an hour of games."""
    for path in filter(None, paths):
        if not path.parent.is_dir() or path.is_dir():
            raise BadInput(text("{path} cannot be written.", path=path))


def _simulate(args: argparse.Namespace) -> None:
    game = packaged_games()[args.game].module
    check_writable(args.csv, args.chart)
    pool = ProcessPoolExecutor(args.workers, initializer=_ignore_interrupts)
    try:
        with pool:  # it starts no process until it is given work
            executor = pool if args.workers > 1 else None
            found = {name: _bot(name) for name in dict.fromkeys(args.bots)}
            bots, rules = [found[name] for name in args.bots], rules_of(game, args.rule)
            results = simulate(game, bots, args.games, args.seed, executor, rules=rules)
            print(results, flush=True)
        if args.csv:
            rows = results.rows()
            write_atomically(args.csv, csv_bytes([rows[0], *(row.values() for row in rows)]))
        if args.chart:
            write_atomically(args.chart, results._repr_svg_().encode())
    except (OSError, TypeError, ValueError) as error:
        raise BadInput(error) from error


def _ignore_interrupts() -> None:
    """Ctrl-C reaches every process. Only the first should act on it, to keep the games so far."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _bot(name: str) -> str | Bot:
    path, _, function = name.rpartition(":")
    if not path.endswith(".py"):
        return name
    sys.path.append(str(Path(path).resolve().parent))  # so that it can import its neighbours
    try:
        bot: Bot | None = runpy.run_path(path).get(function)
    except SystemExit:
        raise BadInput(text("{path} called exit() as it was loaded.", path=path)) from None
    if not callable(bot):
        raise BadInput(text("{path} has no function “{name}”.", path=path, name=excerpt(function)))
    return bot


def rules_of(game: ModuleType, settings: list[str]) -> object:
    known, options = [option.name for option in fields(game.Rules)], {}
    for name, _, written in (setting.partition("=") for setting in settings):
        if name not in known:
            cause = text("There is no option called “{name}”. Choose from: {names}.")
            raise BadInput(cause.fill(name=excerpt(name), names=", ".join(known)))
        options[name] = written
        with suppress(ValueError):
            options[name] = json.loads(written.lower())
    return game.Rules(**options)
