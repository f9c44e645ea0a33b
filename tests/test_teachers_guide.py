"""The teacher's guide calls each button and heading what the page calls it, in each language."""

import re
from pathlib import Path

import pytest

from tools import catalogues

ROOT = Path(__file__).parent.parent


def names_on_pages(folder):
    """The notebooks' headings and the words of their links."""
    notebooks = (ROOT / "notebooks" / folder).glob("*.ipynb")
    source = "".join(path.read_text(encoding="utf-8") for path in notebooks)
    return {*re.findall(r'"#+ (.+?)(?:\\n)?"', source), *re.findall(r"\[([^][]+)\]\(", source)}


@pytest.mark.parametrize("folder", ["", "zh-TW"])
def test_every_name_in_bold_is_on_a_page(folder):
    messages = [it for catalogue in catalogues.catalogues("zh-TW").values() for it in catalogue]
    sentences = {message.string if folder else message.id for message in messages}
    guide = (ROOT / "docs" / folder / "teachers-guide.md").read_text(encoding="utf-8")
    assert set(re.findall(r"\*\*(.+?)\*\*", guide)) - sentences - names_on_pages(folder) == set()
