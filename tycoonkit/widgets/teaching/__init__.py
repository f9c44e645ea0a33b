"""Lessons, puzzles, reviews and the rule reference, for any game."""
