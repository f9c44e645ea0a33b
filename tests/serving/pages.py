"""Small notebooks for testing the servers."""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell as code
from nbformat.v4 import new_markdown_cell as markdown
from nbformat.v4 import new_notebook

__all__ = ["code", "markdown", "write_notebook"]

KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}


def write_notebook(path: Path, *cells, **metadata) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    notebook = new_notebook(cells=list(cells), metadata={"kernelspec": KERNELSPEC, **metadata})
    nbformat.write(notebook, path)
