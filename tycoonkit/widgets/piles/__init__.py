"""Pieces to sort into piles, for any game."""
