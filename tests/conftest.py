import pytest


@pytest.fixture(scope="session", autouse=True)
def apart_from_the_users_settings(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TYCOONKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def no_background_builds(monkeypatch):
    """A board would otherwise start to compile the definitions in any test with an event loop."""
    monkeypatch.setattr("tycoonkit.widgets.letters.glossary.later", lambda seconds, act: False)
