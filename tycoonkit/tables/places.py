"""Which store `--data` or TYCOONKIT_DATA names: a folder's SQLite file, or a PostgreSQL URL."""

import os
from functools import cache

from tycoonkit.core import environment
from tycoonkit.tables.postgres import PostgresDatabase
from tycoonkit.tables.sql import SqlStore
from tycoonkit.tables.sqlite import SqliteStore


def store_at(place: str) -> SqlStore:
    """It connects when first used."""
    if environment.is_url(place):
        return SqlStore(PostgresDatabase(place))
    return SqliteStore(os.path.expanduser(place), lazy=True)  # noqa: PTH111 (it never raises)


def kernel_store() -> SqlStore:
    """A page's widgets share one connection to PostgreSQL, which allows only so many."""
    place = environment.data_place()
    return _shared_store(place) if environment.is_url(place) else store_at(place)


_shared_store = cache(store_at)
