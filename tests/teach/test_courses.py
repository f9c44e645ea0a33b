"""What every game's lessons must do."""

from copy import copy

import pytest

from tests.teach.courses import COURSES
from tycoonkit import IllegalMove
from tycoonkit.teach import Attempt

LESSONS = [
    pytest.param(course, lesson, id=f"{course.module.Game.kind}/{lesson.id}")
    for course in COURSES
    for lesson in course.lessons
]


def those(wanted):
    return pytest.mark.parametrize(
        ("course", "lesson"), [each for each in LESSONS if wanted(each.values[1])]
    )


def tried(lesson, moves):
    attempt = Attempt(lesson)
    for move in moves:
        assert attempt.verdict is None
        attempt.play(move)
    return attempt


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.module.Game.kind)
def test_every_rule_is_taught_or_reachable_from_a_lesson(course):
    assert {rule for lesson in course.lessons for rule in lesson.rules} == course.rule_ids
    assert {need.rule for lesson in course.lessons for need in lesson.needs} <= course.rule_ids
    assert sorted(lesson.id for lesson in course.lessons) == sorted(course.slips)


@those(lambda lesson: not lesson.prediction)
def test_the_solution_earns_three_stars_and_leaves_the_lesson_as_it_was(course, lesson):
    before = lesson.game.state
    assert tried(lesson, lesson.solution).verdict.stars == 3
    assert lesson.game.state == before
    assert lesson.hints


@those(lambda lesson: not lesson.prediction)
def test_a_plausible_wrong_try_is_explained_by_its_rule(course, lesson):
    moves, rule, words = course.slips[lesson.id]
    try:
        stars, sentence, cited = tried(lesson, moves).verdict
    except IllegalMove as refusal:
        stars, sentence, cited = 0, refusal.sentence, refusal.rule
    assert (stars, cited) == (0, rule)
    assert words in str(sentence)


@those(lambda lesson: lesson.prediction)
def test_only_the_true_prediction_passes(course, lesson):
    verdicts = {str(choice): Attempt(lesson).guess(choice) for choice in lesson.prediction.choices}
    assert verdicts.pop(course.slips[lesson.id]).stars == 3
    assert {(each.stars, each.rule) for each in verdicts.values()} == {(0, lesson.rules[0])}


@those(lambda lesson: lesson.worth)
def test_no_move_that_the_solver_knows_beats_the_three_star_answer(course, lesson):
    *opening, _ = lesson.solution
    best, start = lesson.worth(tried(lesson, lesson.solution)), tried(lesson, opening).game
    view = copy(start).view(start.to_move)
    moves = view.best_plays(60) if hasattr(view, "best_plays") else view.legal_moves()
    attempts = [tried(lesson, [*opening, move]) for move in moves]
    passed = [each for each in attempts if each.verdict and each.verdict.stars]
    assert max(map(lesson.worth, passed)) == best
    assert all((each.verdict.stars == 3) == (lesson.worth(each) == best) for each in passed)
