"""`tycoonkit new`."""

from __future__ import annotations

import argparse
from pathlib import Path

from tycoonkit.cli.arguments import BadInput
from tycoonkit.core.files import write_atomically
from tycoonkit.core.text import listed, text
from tycoonkit.pages.notebooks import HOME_PAGE, NOTEBOOKS

TEMPLATE = "template.ipynb"


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_new)
    parser.add_argument("folder", metavar="DIR", type=Path)


def _new(args: argparse.Namespace) -> None:
    """The template and its twins become the folder's home page."""
    pages = {
        args.folder / source.relative_to(NOTEBOOKS).with_name(HOME_PAGE): source.read_bytes()
        for source in (NOTEBOOKS / TEMPLATE, *NOTEBOOKS.glob(f"*/{TEMPLATE}"))
    }
    written = []
    try:
        if taken := next(filter(Path.exists, pages), None):
            raise BadInput(text("{file} is already there. Choose another folder.", file=taken))
        for path, template in pages.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, template.replace(TEMPLATE.encode(), HOME_PAGE.encode()))
            written.append(path)
    except OSError as error:
        for path in written:  # or it would be in the way of the next try
            path.unlink()
        raise BadInput(
            text(
                "Cannot copy the notebooks to {folder}: {cause}.",
                folder=args.folder,
                cause=error.strerror,
            )
        ) from error
    print(text("Wrote {names}.", names=listed([str(path) for path in pages])))
    print(text("To see it, run: {command}", command=f'tycoonkit serve "{args.folder}"'))
