import pytest

from tycoonkit.core.environment import serves_a_page

MARKS = ("TYCOONKIT_SERVED", "VOILA_PREHEAT")


@pytest.mark.parametrize("mark", MARKS)
def test_either_server_marks_its_kernels(monkeypatch, mark):
    for each in MARKS:
        monkeypatch.delenv(each, raising=False)
    assert not serves_a_page()
    monkeypatch.setenv(mark, "False")
    assert serves_a_page()
