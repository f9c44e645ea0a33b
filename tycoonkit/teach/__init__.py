"""Lessons, hints, reviews, analyses and puzzles, for any game."""

from tycoonkit.teach.analysis import Analysis, analyse
from tycoonkit.teach.attempt import Attempt
from tycoonkit.teach.coach import Choice, Coach, Hint
from tycoonkit.teach.costing import Candidate, candidates
from tycoonkit.teach.decision import Decision
from tycoonkit.teach.judge import Judge
from tycoonkit.teach.lesson import Chapter, Lesson, Need, Prediction
from tycoonkit.teach.marks import Mark
from tycoonkit.teach.mining import LEVELS, daily_puzzle, puzzles
from tycoonkit.teach.picking import chapters, lessons
from tycoonkit.teach.reviewing import review

__all__ = [
    "LEVELS",
    "Analysis",
    "Attempt",
    "Candidate",
    "Chapter",
    "Choice",
    "Coach",
    "Decision",
    "Hint",
    "Judge",
    "Lesson",
    "Mark",
    "Need",
    "Prediction",
    "analyse",
    "candidates",
    "chapters",
    "daily_puzzle",
    "lessons",
    "puzzles",
    "review",
]
