"""Assignments: lessons that a class does under their names."""
