"""`tycoonkit tournament`: every pair of a folder's bots plays."""

import argparse
import shutil
import sys
from pathlib import Path

from tycoonkit.cli.arguments import BadInput, add, count
from tycoonkit.cli.simulate import add_rule_option, check_writable, rules_of
from tycoonkit.cli.tournament_page import add_page_options, show_page
from tycoonkit.core.records import packaged_games
from tycoonkit.core.text import excerpt, listed, text
from tycoonkit.core.tournament.entries import missaved
from tycoonkit.core.tournament.faults import Limits
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.core.tournament.run import tournament

RESULTS = "tournament-results"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_tournament)
    parser.epilog = str(
        text(
            "Each bot runs in a process of its own, and a hang, a crash or an illegal move "
            "forfeits that game. This guards against accidents and peeking. It is no sandbox for "
            "hostile code: a bot can do whatever you can. To resume, give the same command again."
        )
    )
    parser.add_argument("game", choices=packaged_games())
    folder = text("each NAME.py in it defines bot; files that begin with _ are modules to import")
    add(parser, "folder", folder, metavar="FOLDER", type=Path)
    games = text("for each pair, half from each seat (default: %(default)s)")
    add(parser, "--games", games, metavar="N", type=count, default=20)
    seconds = text("a bot’s time for each move (default: %(default)s)")
    add(parser, "--seconds", seconds, metavar="S", type=float, default=Limits.seconds)
    memory = text("a bot’s memory (default: %(default)s)")
    add(parser, "--memory", memory, metavar="MB", type=count, default=Limits.memory)
    seed = text("of the deals (default: the last run’s, or else a hash of all the bots)")
    add(parser, "--seed", seed, metavar="N", type=int)
    workers = text("how many games to play at once (default: one for each core)")
    add(parser, "--workers", workers, metavar="N", type=count)
    add_rule_option(parser)
    add(parser, "--csv", text("write the standings, best first"), metavar="FILE", type=Path)
    out = text("where the results are kept (default: FOLDER/{name})", name=RESULTS)
    add(parser, "--out", out, metavar="DIR", type=Path)
    add_page_options(parser)


def _tournament(args: argparse.Namespace) -> None:
    game, out = packaged_games()[args.game].module, args.out or args.folder / RESULTS
    check_writable(args.csv)
    try:
        result = tournament(
            game,
            args.folder,
            args.games,
            args.seconds,
            seed=args.seed,
            memory=args.memory,
            workers=args.workers,
            out=out,
            rules=rules_of(game, args.rule),
        )
        _show(result, args.folder)
        _write(result, out, args.csv)
    except BrokenPipeError:
        raise
    except (OSError, TypeError, ValueError) as error:
        raise BadInput(error) from error
    if result.interrupted:
        print(text("To play the rest, give the same command again."))
        raise KeyboardInterrupt
    if args.show:
        show_page(out, args)
    else:
        print(text("To project the leaderboard, give the same command with --show."))


def _show(result: Tournament, folder: Path) -> None:
    print(result, end="\n\n")
    cross = repr(result.cross_table)
    fits = max(map(len, cross.splitlines())) <= shutil.get_terminal_size().columns
    if fits or not sys.stdout.isatty():  # the results' folder has it in any case
        print(cross, end="\n\n")
    if strays := missaved(folder):
        names = listed(map(excerpt, strays))
        print(text("Only files named NAME.py play, so not {names}.", names=names))


def _write(result: Tournament, out: Path, csv: Path | None) -> None:
    if csv:
        result.save_csv(csv)
    print(text("The results are in {path}", path=out))
    if result.forfeits:
        print(text("Each pupil’s forfeits are in {path}", path=out / "forfeits"))
