"""The game of lab-new-game.ipynb, from the notebook's own cells: those tagged "defines"."""

import nbformat

from tycoonkit.pages.notebooks import NOTEBOOKS

NAMES = globals()  # here, so that pickle can find the classes
for cell in nbformat.read(NOTEBOOKS / "lab-new-game.ipynb", as_version=4).cells:
    if "defines" in cell.metadata.get("tags", []):
        exec(cell.source, NAMES)

Pig = NAMES["Pig"]
