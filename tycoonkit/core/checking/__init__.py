"""Trying a pupil’s bot, and saying what is wrong with it."""
