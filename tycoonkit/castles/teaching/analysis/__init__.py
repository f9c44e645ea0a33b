"""Castles' side of `teach.analyse`: what each move is worth, and why."""
