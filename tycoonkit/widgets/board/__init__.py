"""The screens of a board, for any game: set-up, play and replay."""
