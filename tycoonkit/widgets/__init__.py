"""Boards and smaller widgets, for JupyterLab and Voila."""

from tycoonkit.widgets.board import Board
from tycoonkit.widgets.letters import desk as _letters_desk  # noqa: F401 (Board looks it up)
from tycoonkit.widgets.letters.pieces import Cards, PatentPicker, Receipt, WordInput

__all__ = ["Board", "Cards", "PatentPicker", "Receipt", "WordInput"]
