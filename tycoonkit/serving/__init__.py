"""Puts the notebooks in a browser: as a web app through Voila, or in JupyterLab."""

__all__: list[str] = []


class CannotServe(Exception):
    """A server cannot start. The message says why, in words for the user."""
