"""Lessons, hints, reviews and puzzles, for any game."""

from tycoonkit.teach.attempt import Attempt
from tycoonkit.teach.coach import Choice, Coach, Hint
from tycoonkit.teach.lesson import Chapter, Lesson, Need, Prediction
from tycoonkit.teach.marks import Mark
from tycoonkit.teach.mining import LEVELS, daily_puzzle, puzzles
from tycoonkit.teach.picking import chapters, lessons
from tycoonkit.teach.reviewing import review

__all__ = [
    "LEVELS",
    "Attempt",
    "Chapter",
    "Choice",
    "Coach",
    "Hint",
    "Lesson",
    "Mark",
    "Need",
    "Prediction",
    "chapters",
    "daily_puzzle",
    "lessons",
    "puzzles",
    "review",
]
