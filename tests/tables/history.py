"""A store with a long past, and the work that SQLite does in it."""

import sqlite3
from contextlib import contextmanager
from dataclasses import replace


def add_past(store, like, count, **changes):
    """So many more games like this table's, finished unless `changes` gives a standing."""
    opening = store.opening(like.code)
    past = replace(like, started=True, standing=replace(like.standing, to_move=None))
    with store.writing():
        for _ in range(count):
            own = {name: each() if callable(each) else each for name, each in changes.items()}
            store.add(replace(past, code=store.unused_code(), **own), opening)


@contextmanager
def counting_steps(monkeypatch):
    """Gives a list that gains an item for each step of any connection made in the block."""
    steps, connect = [], sqlite3.connect

    def counted(*arguments, **keywords):
        connection = connect(*arguments, **keywords)
        connection.set_progress_handler(lambda: steps.append(None), 1)
        return connection

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", counted)
        yield steps
