"""Marks work that a process does once, so that a tournament does not charge it to a bot's move."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

listeners: list[Callable[[bool], None]] = []  # told True as such work begins, and False as it ends


@contextmanager
def loading() -> Iterator[None]:
    """For a block, or as a decorator."""
    for listener in listeners:
        listener(True)
    try:
        yield
    finally:
        for listener in listeners:
            listener(False)
