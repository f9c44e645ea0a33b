"""`tycoonkit tournament --show`: the page to project."""

import argparse
import json
import tempfile
from pathlib import Path

from tycoonkit.cli.arguments import add
from tycoonkit.cli.servers import add_server_options
from tycoonkit.core.text import text
from tycoonkit.pages.notebooks import HOME_PAGE, NOTEBOOKS
from tycoonkit.serving.stopping import exit_on_ctrl_c

PAGE = "lab-tournament.ipynb"


def add_page_options(parser: argparse.ArgumentParser) -> None:
    shown = text("then open the leaderboard in a browser, and serve it until Ctrl-C")
    add(parser, "--show", shown, action="store_true")
    add_server_options(parser)


def show_page(results: Path, args: argparse.Namespace) -> None:
    """The folder that is served holds only the page, so no pupil's file can be fetched or run."""
    with exit_on_ctrl_c():
        from tycoonkit.serving.webapp import serve

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        pages = Path(scratch, "pages")
        write_pages(pages, results)
        serve(pages, port=args.port, open_browser=args.browser, data=Path(scratch, "data"))


def write_pages(folder: Path, results: Path) -> None:
    """The notebook and its twins as the home page, on these results and without the example."""
    for source in (NOTEBOOKS / PAGE, *NOTEBOOKS.glob(f"*/{PAGE}")):
        notebook = json.loads(source.read_text("utf-8").replace(PAGE, HOME_PAGE))
        notebook["cells"] = [cell for cell in notebook["cells"] if cell["id"] != "about"]
        [example] = [cell for cell in notebook["cells"] if cell["id"] == "results"]
        example["source"] = f"results = {str(results.resolve())!a}"
        path = folder / source.relative_to(NOTEBOOKS).with_name(HOME_PAGE)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(notebook), "utf-8")
