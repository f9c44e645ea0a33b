from contextlib import ExitStack, closing

import pytest

from tycoonkit.tables.sqlite import SqliteStore


@pytest.fixture
def connect(tmp_path):
    """A function that opens one more connection to the same store, as another kernel would."""
    with ExitStack() as opened:
        yield lambda: opened.enter_context(closing(SqliteStore(tmp_path / "data")))


@pytest.fixture
def store(connect):
    return connect()
