import pytest

from tycoonkit.widgets.framework import address as addresses


@pytest.fixture
def web_app(monkeypatch, tmp_path):
    """Widgets behave as under Voila, with a store of their own."""
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    monkeypatch.setenv("TYCOONKIT_DATA", str(tmp_path / "data"))
    addresses._claimed.clear()
