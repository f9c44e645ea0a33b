"""Castles' explainers and rule reference, used as a reader would use them, and both aids."""

import re

import pytest

from tycoonkit.castles import aid as castles_aid
from tycoonkit.core.text import LANGUAGES, speaking
from tycoonkit.letters import aid as letters_aid


@pytest.mark.parametrize("game", [castles_aid, letters_aid])
def test_an_aid_is_one_page_on_either_paper_in_each_language(page, game):
    for language in LANGUAGES:
        with speaking(language):
            page.set_content(game.player_aid().page())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
