"""Real definitions for any test: `from tests.definitions import definitions  # noqa: F401`.

For a page or a child process, set TYCOONKIT_CACHE to the fixture `definitions_cache`.
"""

import os
import time
from functools import cache

import pytest

from tycoonkit.words import Definitions

FILE = "definitions.sqlite3"


def finish(build):
    """Wait for a build, and give the fractions that it showed."""
    fractions = []
    while build.running:
        fractions.append(build.fraction)
        time.sleep(0.02)
    return [*fractions, build.fraction]


@cache  # pytest makes a fixture anew for each module that imports it
def _compiled(scratch):
    in_parallel = "PYTEST_XDIST_WORKER" in os.environ  # a worker's folder is inside the run's
    folder = (scratch.parent if in_parallel else scratch) / "compiled-definitions"
    definitions = Definitions(folder / FILE)
    if not definitions.has_corpora:
        if os.environ.get("CI") == "true" and os.environ.get("NLTK_DATA"):
            pytest.fail("NLTK_DATA is set, but does not hold wordnet and omw-1.4")
        pytest.skip("needs NLTK data: python -m nltk.downloader wordnet omw-1.4")
    build = definitions.start_build()
    finish(build)
    assert build.failure is None
    return folder


@pytest.fixture(scope="session")
def definitions_cache(tmp_path_factory):
    return _compiled(tmp_path_factory.getbasetemp())


@pytest.fixture(scope="session")
def definitions(tmp_path_factory):
    return Definitions(_compiled(tmp_path_factory.getbasetemp()) / FILE)


@pytest.fixture
def no_corpora(tmp_path, monkeypatch):
    """An empty folder that is all the NLTK data there is, an empty cache, and no network.

    It holds for this process only: a child that is told to download would really do so.
    """
    folder = tmp_path / "nltk_data"
    monkeypatch.setattr("tycoonkit.words.nltk_data.folders", lambda: [folder])
    monkeypatch.setattr("nltk.download", lambda *args, **options: False)
    monkeypatch.setenv("TYCOONKIT_CACHE", str(tmp_path / "cache"))
    return folder
