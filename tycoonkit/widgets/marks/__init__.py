"""The mark book, for any game."""
