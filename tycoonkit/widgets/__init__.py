"""Boards and smaller widgets, for JupyterLab and Voila."""

from tycoonkit.widgets.board import Board
from tycoonkit.widgets.course import Course
from tycoonkit.widgets.letters import desk as _letters_desk  # noqa: F401 (Board looks it up)
from tycoonkit.widgets.letters.pieces import Cards, PatentPicker, Receipt, WordInput
from tycoonkit.widgets.puzzles import Puzzles

__all__ = ["Board", "Cards", "Course", "PatentPicker", "Puzzles", "Receipt", "WordInput"]
