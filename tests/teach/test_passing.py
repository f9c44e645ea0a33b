"""A turn that is let go by earns no star, unless that is the task."""

from random import Random

import pytest

from tests.letters.positions import position
from tests.teach.courses import COURSES
from tycoonkit import IllegalMove, castles, letters, teach


def passing_tries(lesson, made=()):
    """Every complete try that neither spells nor builds, with its stars."""
    attempt = teach.Attempt(lesson)
    try:
        for move in made:
            attempt.play(move)
    except IllegalMove:
        return
    if attempt.verdict:
        yield made, attempt.verdict.stars
        return
    assert len(made) < 3, "the try runs on into later turns"
    hand = getattr(attempt.game.view(attempt.seat), "hand", None)
    for move in ("pass", f"discard {hand}" if hand else "take"):
        yield from passing_tries(lesson, (*made, move))


def stars_for_passing(lesson):
    return {stars for _, stars in passing_tries(lesson)}


def test_only_the_lessons_that_teach_passing_reward_it():
    lessons = [each for course in COURSES for each in course.lessons if not each.prediction]
    rewarded = [each.id for each in lessons if stars_for_passing(each) - {0}]
    assert rewarded == ["discard", "take", "rest", "swan-keep"]


@pytest.mark.parametrize("module", [letters, castles])
def test_a_puzzle(module):
    assert stars_for_passing(next(teach.puzzles(module, seed=1))) == {0}


@pytest.mark.parametrize(("module", "seats"), [(letters, 2), (castles, 1), (castles, 2)])
def test_a_turn_tried_again(module, seats):
    rules = module.Rules(round_limit=3)
    game = module.Game(seats, seed=5, rules=rules)
    while not game.over:
        game.play(module.BOTS["greedy"](game.view(game.to_move), Random(0)))
    turns = teach.review(game, 0).turns
    assert len(turns) >= 3
    for turn in turns:
        assert stars_for_passing(turn.again()) == {0}
        assert teach.Attempt(turn.again()).play(turn.best.move).stars == 3


@pytest.mark.parametrize("worth", [None, lambda attempt: attempt.gain])
def test_a_teachers_own_lesson_with_no_needs(worth):
    def lesson(solution):
        game = position("CAT")
        return teach.Lesson(
            id="a", title="A", task="Go", game=game, solution=[solution], worth=worth
        )

    assert stars_for_passing(lesson("CAT")) == {0}
    assert stars_for_passing(lesson("discard C")) == {3}
