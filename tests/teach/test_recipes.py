"""A recipe makes the same lessons anywhere."""

import json
from itertools import islice

import pytest

from tycoonkit import castles, letters, teach
from tycoonkit.core.files import BadFile
from tycoonkit.teach import recipes


def stored(recipe):
    return json.loads(json.dumps(recipe))


def test_the_word_list_is_offered_first_and_then_the_chapters():
    titles = [str(offer.title) for offer in recipes.offers(letters, {}, ["cat", "dog"])]
    assert titles[:2] == ["The list’s 2 words", "The basics"]
    assert titles[-2:] == ["5 puzzles: Easy", "5 puzzles: Medium"]


@pytest.mark.parametrize("game", [letters, castles])
def test_a_chapter_comes_back_as_the_same_lessons(game):
    recipe = stored(recipes.offers(game, {})[0].recipe)
    assert recipes.lessons_of(game, recipe) == list(teach.chapters(game)[0].lessons)


@pytest.mark.parametrize("game", [letters, castles])
def test_a_puzzle_comes_back_with_its_position_task_and_answer(game):
    [mined] = islice(teach.puzzles(game, "easy", seed=1), 1)
    [puzzle] = recipes.lessons_of(game, stored(recipes.recipe_of_puzzles([mined])))
    assert puzzle.game.state == mined.game.state
    assert (puzzle.task, puzzle.solution, puzzle.hints) == (mined.task, mined.solution, mined.hints)
    assert teach.Attempt(puzzle).play(puzzle.solution[0]).stars == 3
    assert recipes.item_names([puzzle, puzzle]) == ("Puzzle 1", "Puzzle 1 (2)")


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        ({}, "“version” field"),
        ({"version": 2, "lessons": ["spell"]}, "newer tycoonkit"),
        ({"version": 1, "lessons": []}, "“lessons” field"),
        ({"version": 1, "lessons": ["spell"] * 101}, "“lessons” field"),
        ({"version": 1, "words": [{"word": "", "hand": "CAT"}]}, "“word” field"),
        ({"version": 1, "lessons": ["nope"]}, "no lesson “nope”"),
        ({"version": 1, "words": [{"word": 3}]}, "“word” field"),
        ({"version": 1, "words": [{"word": "cat"}]}, "“spellings” field"),
        ({"version": 1, "words": [{"word": "cat", "hand": "ZZZ"}]}, "too few cards for Z"),
        ({"version": 1, "puzzles": [{"game": {}}]}, "not a saved game"),
    ],
)
def test_a_damaged_recipe_names_the_cause(recipe, cause):
    with pytest.raises(BadFile, match=cause):
        recipes.lessons_of(letters, recipe)
