"""Castles' lessons, hints, puzzles and worked examples."""
