"""`tycoonkit serve` and `tycoonkit lab`. The servers are slow to import, so that is done late."""

import argparse
import re
from pathlib import Path

from tycoonkit.cli.arguments import add, between
from tycoonkit.core.text import counted, listed, text
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving import limits
from tycoonkit.serving.copying import copy_notebooks
from tycoonkit.serving.stopping import exit_on_ctrl_c


def add_serve_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_serve)
    add_server_options(parser)
    pages = text("a folder of your own notebooks, in place of the kit's")
    add(parser, "folder", pages, metavar="DIR", nargs="?", type=Path)
    place = text("keep the games in this folder, or in PostgreSQL at this URL")
    add(parser, "--data", place, metavar="DIR|URL")
    add(parser, "--share", text("let other devices on the network join"), action="store_true")
    address = text("share, and give out this name or IP address")
    add(parser, "--address", address, metavar="HOST", type=_host)
    ready = text("have a page ready for this many pupils, who may then all come at once")
    add(parser, "--pupils", ready, metavar="N", type=between(0, 500), default=0)
    most = text("how many pages may be open at once (default: 50, or 20 more than --pupils)")
    add(parser, "--max-visitors", most, metavar="N", type=between(1, 1000))


def add_lab_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_lab)
    kept = text("files already there are kept (default: %(default)s)")
    add(parser, "folder", kept, metavar="DIR", nargs="?", type=Path, default="tycoonkit-notebooks")
    add_server_options(parser)


def add_server_options(parser: argparse.ArgumentParser) -> None:
    add(parser, "--port", text("use this port and no other"), metavar="N", type=between(1, 65535))
    closed = text("print the address without opening it")
    add(parser, "--no-browser", closed, dest="browser", action="store_false")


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
        max_visitors=args.max_visitors or max(limits.VISITORS, args.pupils + limits.BESIDE_PUPILS),
        pupils=args.pupils,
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


def _host(value: str) -> str:
    if re.fullmatch(r"[a-z0-9]([a-z0-9.-]{0,251}[a-z0-9])?", value.lower()):
        return value.lower()
    raise argparse.ArgumentTypeError(
        text(
            "give a name or an IPv4 address alone, such as 192.168.1.7, not {value}",
            value=repr(value),
        )
    )
