import compileall
import os
from dataclasses import replace

import pytest

import tycoonkit
from tycoonkit.core.simulation.search import Search


def pytest_configure(config):
    if hasattr(config, "workerinput"):
        return
    # Under PYTHONDONTWRITEBYTECODE, each of the many kernels would compile the package again.
    compileall.compile_dir(tycoonkit.__path__[0], quiet=2)


@pytest.fixture(scope="session", autouse=True)
def apart_from_the_users_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TYCOONKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("TYCOONKIT_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def postgres():
    """A real server. Without one a test skips, unless TYCOONKIT_REQUIRE_POSTGRES is set."""
    from tests.postgres import NoPostgres, Postgres

    try:
        server = Postgres()
    except NoPostgres as error:
        if os.environ.get("TYCOONKIT_REQUIRE_POSTGRES"):
            raise
        pytest.skip(str(error))
    with server:
        yield server


@pytest.fixture(autouse=True)
def no_background_builds(monkeypatch):
    """A board would otherwise start to compile the definitions in any test with an event loop."""
    monkeypatch.setattr("tycoonkit.widgets.letters.glossary.later", lambda seconds, act: False)


@pytest.fixture(autouse=True)
def hasty_search(request, monkeypatch):
    """A searching bot plays its two best moves out once, unless a test asks for `full_search`."""
    if "full_search" in request.fixturenames:
        return
    think = Search.__call__

    def hastily(search, view, rng):
        hasty = replace(search, budget=1, shortlist=lambda view: search.shortlist(view)[:2])
        return think(hasty, view, rng)

    monkeypatch.setattr(Search, "__call__", hastily)


@pytest.fixture
def full_search():
    """Lets searching bots spend their whole budget."""
