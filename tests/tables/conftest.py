from contextlib import ExitStack, closing

import pytest

from tycoonkit.tables.places import store_at


def pytest_generate_tests(metafunc):
    """A test of a store runs on both databases, unless it is marked as being about one."""
    if "place" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("database")
        metafunc.parametrize("place", only.args if only else ["sqlite", "postgres"], indirect=True)


@pytest.fixture
def place(request, tmp_path):
    """What TYCOONKIT_DATA would hold, for an empty store."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").empty_database()
    return str(tmp_path / "data")


@pytest.fixture
def connect(place):
    """A function that opens one more connection to the same store, as another kernel would."""
    with ExitStack() as opened:

        def connected():
            store = opened.enter_context(closing(store_at(place)))
            store.open()
            return store

        yield connected


@pytest.fixture
def store(connect):
    return connect()
