"""Letter Tycoon's lessons, hints, puzzles and worked examples."""
