"""With a language that hides every translated sentence, no English may be left on the page."""

import gettext
import json
import re
from random import Random

import pytest

import tycoonkit
from tycoonkit import letters
from tycoonkit.core import text
from tycoonkit.widgets import Board
from tycoonkit.words import Definitions

# Fields that hold names for the code, not words for people.
CODES = {"command", "id", "rule", "style", "tone", "value", "bot", "usualBot", "language"}
CODES |= {"screen", "enter", "parts", "game", "layout"}


class Hidden(gettext.NullTranslations):
    def gettext(self, message):
        return " ".join(["§", *re.findall(r"\{\w+\}", message)])

    def ngettext(self, singular, plural, n):
        return self.gettext(singular)


@pytest.fixture(autouse=True)
def hidden_language(monkeypatch):
    english = gettext.NullTranslations()
    monkeypatch.setattr(text, "_catalogue", lambda code: Hidden() if code == "xx" else english)
    monkeypatch.setattr(Definitions, "lookup", lambda self, word: None)  # English in any language


def english_in(scene):
    if isinstance(scene, dict):
        scene = [value for key, value in scene.items() if key not in CODES]
    if isinstance(scene, list):
        return [word for item in scene for word in english_in(item)]
    return re.findall("[a-z]{2,}", scene) if isinstance(scene, str) else []


def test_every_sentence_on_a_board_goes_through_translation():
    blank = Board(letters, language="xx")
    assert english_in([blank._scene, *map(json.loads, blank._phrases.texts)]) == []
    game, rng = letters.Game(["A", "B"], seed=1, rules=letters.Rules(judge="challenge")), Random(0)
    board = Board(game, {1: "expert"}, language="xx")
    while not game.over:
        for _ in range(3):
            board._receive(board, {"do": "hint"}, [])
            assert english_in(board._scene) == []
        game.play(letters.BOTS[rng.choice(["expert", "random"])](game.view(game.to_move), rng))
    assert english_in(board._scene) == []


def test_a_refusal_is_translated_when_it_is_shown():
    with pytest.raises(tycoonkit.IllegalMove) as refused:
        letters.score("AT")
    with text.speaking("xx"):
        assert str(refused.value) == "§ AT"
    assert str(refused.value).startswith("AT is too short")
