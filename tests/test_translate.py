"""A notebook's own sentences."""

import pytest

from tycoonkit import translate
from tycoonkit.core.text import speaking

HELLO = {"en": "Hello, {name}", "zh-TW": "{name}你好"}


def test_a_sentence_of_a_shipped_notebook_or_of_your_own():
    assert [translate("Moves"), translate(HELLO, name="Bo")] == ["Moves", "Hello, Bo"]
    with speaking("zh-TW"):
        assert [translate("Moves"), translate(HELLO, name="Bo")] == ["步數", "Bo你好"]
        assert [translate("Unknown {n}", n=1), translate({"en": "Mine"})] == ["Unknown 1", "Mine"]
        assert translate("") == ""


@pytest.mark.parametrize(
    ("sentence", "error", "cause"),
    [
        (HELLO, TypeError, "a value for 'name'"),
        ({"fr": "Salut"}, ValueError, "no language “fr”"),
        (3, TypeError, "not 3"),
    ],
)
def test_a_bad_sentence_names_its_cause(sentence, error, cause):
    with pytest.raises(error, match=cause):
        translate(sentence)
