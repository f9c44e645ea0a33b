"""Castles' tiles, pictures and printed pages."""
