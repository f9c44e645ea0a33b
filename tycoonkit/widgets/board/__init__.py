"""The board that any game is played on, and its screens."""
