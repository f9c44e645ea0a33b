"""Castles outside a game: the score pad, and a castle built freely."""
