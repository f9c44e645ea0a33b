"""Widgets for a real table and for a class: the companion, the word list and worksheets."""
