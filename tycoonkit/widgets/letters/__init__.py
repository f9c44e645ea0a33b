"""The Letter Tycoon board, and its pieces."""
