"""`tycoonkit export`."""

from __future__ import annotations

import argparse
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec
from pathlib import Path

from tycoonkit.cli.arguments import BadInput, add
from tycoonkit.core.text import counted, listed, text
from tycoonkit.export import VOICI_VERSION, CannotExport
from tycoonkit.pages.notebooks import NOTEBOOKS


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_export)
    folder = text("a new or empty folder, or one that an export wrote")
    add(parser, "folder", folder, metavar="DIR", type=Path)
    own = text("export your own notebooks in place of the kit’s")
    add(parser, "--notebooks", own, metavar="FOLDER", type=Path)


def _export(args: argparse.Namespace) -> None:
    if args.notebooks and not args.notebooks.is_dir():
        raise BadInput(text("{folder} is not a folder.", folder=args.notebooks))
    _require_extra()
    from tycoonkit.export.site import export
    from tycoonkit.pages.public import PublicFolder

    site = export(args.folder, args.notebooks or NOTEBOOKS)
    if args.notebooks and site.published:
        print(
            text(
                "Your pages use these, so they are public too: {names}.",
                names=listed(site.published),
            )
        )
    if args.notebooks and site.left_out:
        print(text("Left out, as they need a server: {names}.", names=listed(site.left_out)))
    if args.notebooks and (links := PublicFolder(args.notebooks, args.folder).links_out()):
        print(text("Left out, as they lead out of the folder: {names}.", names=listed(links)))
    if site.missing:
        print(
            text("Not in the folder, so their links are gone: {names}.", names=listed(site.missing))
        )
    print(
        counted(
            "Wrote {n} page to {folder} ({size} MB). Upload the folder to any static host.",
            "Wrote {n} pages to {folder} ({size} MB). Upload the folder to any static host.",
            site.pages,
            folder=args.folder,
            size=round(site.size / 1e6),
        )
    )
    preview = f'python -m http.server --bind 127.0.0.1 --directory "{args.folder}"'
    print(text("To see it, run: {command}", command=preview))


def _require_extra() -> None:
    try:
        is_there = version("voici-core") == VOICI_VERSION and find_spec("pip")
    except PackageNotFoundError:
        is_there = False
    if not is_there:
        raise CannotExport(
            text(
                "Exporting needs the kit’s “export” extra. Add it with: {command}",
                command=f"pip install voici-core=={VOICI_VERSION} pip",
            )
        )
