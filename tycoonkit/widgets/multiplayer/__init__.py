"""Stored and shared games, as a page shows them."""
