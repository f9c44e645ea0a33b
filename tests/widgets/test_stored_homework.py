"""Links, results and journals that an earlier release wrote."""

import json
from pathlib import Path

import pytest

from tycoonkit import castles, letters
from tycoonkit.tables.browser import BrowserStore
from tycoonkit.teach import Attempt, Chapter, Lesson, recipes
from tycoonkit.teach.assignment import Try
from tycoonkit.teach.handing_in import HandIn, find_hand_ins
from tycoonkit.teach.own_recipes import own_lessons
from tycoonkit.widgets.assignments.site_links import heading_in

FIXTURES = Path(__file__).parents[1] / "fixtures"
STORED = json.loads((FIXTURES / "homework-v1.json").read_bytes())


def test_a_link_of_version_1_has_its_own_cards_and_clues():
    kitchen, colour, ice_cream = recipes.lessons_of(
        letters, heading_in(STORED["links"]["words"]).recipe
    )
    assert (kitchen.game.state.hands[0], kitchen.game.state.pool) == ("CEINTUW", "EHK")
    assert str(kitchen.intro) == "廚房\nDad is cooking in the ____."
    assert Attempt(colour).play("COLOR").stars == 3
    assert Attempt(ice_cream).guess("ICE CREAM").stars == 3


@pytest.mark.parametrize(
    ("game", "task"),
    [(letters, "Find the word that pays $8."), (castles, "Score 6 with the Gilder’s Shop.")],
)
def test_a_link_of_version_1_has_its_own_puzzle(game, task):
    [puzzle] = recipes.lessons_of(game, heading_in(STORED["links"][game.Game.kind]).recipe)
    assert str(puzzle.task) == task


def test_a_result_and_a_browsers_journal_of_version_1_are_read():
    result = HandIn("BCDFGH", "0a1b2c3d4e", "小美", [(0, Try(0, "kitchne")), (1, Try(3))], [1])
    assert list(find_hand_ins(STORED["result"])) == [result]
    store = BrowserStore(print)
    store.load(STORED["browser"])
    steps = [entry.record["do"] for entry in store.journals.entries("BCDFGH")]
    assert steps == ["join", "try", "try", "hint"]


@pytest.mark.parametrize("game", [letters, castles])
def test_an_own_chapter_of_version_1_is_still_known_by_its_digest(game):
    """A new default in a game's set-up, or a renamed tile, would change the digest."""
    stored = json.loads((FIXTURES / "own-chapter-v1.json").read_bytes())[game.Game.kind]
    lesson = Lesson(id="a", title="A", task="Go", game=game.Game(2, seed=1), solution=[])
    assert own_lessons(stored, [Chapter("Mine", [lesson])]) == [lesson]
