"""A tournament’s results, to project."""
