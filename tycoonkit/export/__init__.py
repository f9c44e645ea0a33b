"""Writes notebooks out as a static site, on which Voici runs Python in the visitor's browser."""

__all__: list[str] = []

VOICI_VERSION = "0.10.0"  # as in pyproject.toml

Files = dict[str, bytes]  # by path, with forward slashes


class CannotExport(Exception):
    """The site cannot be written. The message says why, in words for the user."""
