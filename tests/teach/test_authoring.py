"""A teacher writes lessons, and picks from the kit's."""

import pytest

from tycoonkit import castles, letters, teach


def lesson(**fields):
    table = letters.Position(hands=["CATSVVW"], pool="FFW")
    usual = {"id": "mine", "title": "Mine", "task": "Spell.", "solution": ["CATS"]}
    return teach.Lesson(game=letters.Game(2, seed=0, position=table), **usual | fields)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"solution": ["DOGS"]}, "In the lesson “mine”, “DOGS” cannot be played"),
        ({"solution": ["discard V", "CAT"]}, "“CAT” cannot be played. The learner’s turn is over"),
        ({"solution": ["discard V"], "replies": ["buy Z"]}, "“buy Z” cannot be played"),
        ({"rules": ["power.w"]}, "unknown rule, “power.w”. Choose from: .*power.k"),
        ({"needs": [teach.Need(bool, "pay.lenght", "No.")]}, "unknown rule, “pay.lenght”"),
        ({"seat": 2}, "There is no seat 2"),
    ],
)
def test_a_lesson_that_cannot_be_taught_is_refused_when_it_is_made(fields, cause):
    with pytest.raises(ValueError, match=cause):
        lesson(**fields)


def test_checking_a_lesson_leaves_its_game_unplayed():
    assert lesson(rules=["pay.length"]).game.moves == ()


def test_chapters_and_lessons_come_in_the_order_asked_for():
    assert [it.id for it in teach.lessons(letters, "pay", "spell")] == ["pay", "spell"]
    assert [it.id for it in teach.chapters(castles, "swans", "basics")] == ["swans", "basics"]
    assert len(teach.chapters(letters)) == 6


@pytest.mark.parametrize(
    ("pick", "error", "cause"),
    [
        (lambda: teach.lessons(letters, "spel"), ValueError, "no lesson “spel”.* spell, pool"),
        (lambda: teach.chapters(letters, "moats"), ValueError, "no chapter “moats”.* basics"),
        (lambda: teach.lessons(letters, ["pay"]), TypeError, "not in a list"),
        (lambda: teach.lessons("pay"), TypeError, "module first"),
    ],
)
def test_a_wrong_id_names_the_right_ones(pick, error, cause):
    with pytest.raises(error, match=cause):
        pick()
