"""Scores of any game, line by line."""
