"""What Castles' strategy lessons say of their positions, and which answers they accept."""

from itertools import permutations

import pytest

from benchmarks.strategy import HABITS, TEMPTING
from tycoonkit import castles, teach
from tycoonkit.castles.moves import Price

[CHAPTER] = teach.chapters(castles, "strategy")
LESSONS = {lesson.id: lesson for lesson in CHAPTER.lessons}


def tries(name):
    """Each legal move of the lesson, played."""
    for move in LESSONS[name].game.legal_moves():
        attempt = teach.Attempt(LESSONS[name])
        attempt.play(move)
        yield attempt


def test_the_benchmark_measures_every_lesson():
    assert list(LESSONS) == list(HABITS) == list(TEMPTING)
    for name, move in TEMPTING.items():
        assert teach.Attempt(LESSONS[name]).play(move).stars == 0


@pytest.mark.parametrize(
    ("name", "seat", "room", "points"),
    [
        ("their-castle", 1, "Dumpling Kitchen", 1 + 3 + 4),
        ("their-castle", 1, "Fencing Lane", 4),
        ("no-bargain", 0, "Hall of Flatterers", 1 + 4 + 2),
        ("no-bargain", 1, "Hall of Flatterers", 1 + 4 + 1),
        ("mind-the-price", 0, "Dumpling Kitchen", 1 + 3 + 4),
        ("mind-the-price", 0, "Mustard Cupboard", 2 + 4),
        ("rest", 0, "Sundial Lawn", 1),
        ("chase", 0, "Starry Bedchamber", 4 + 2 + 3),
        ("chase", 0, "Strudel Bakery", 1),
        ("open-door", 0, "Dumpling Kitchen", 1 + 3),
    ],
)
def test_a_room_scores_what_the_lesson_says(name, seat, room, points):
    view = LESSONS[name].game.view(seat)
    assert max(built.points for built in view.options(view.rules.tile_set[room])) == points


@pytest.mark.parametrize(("name", "passing"), [("their-castle", 12), ("no-bargain", 12)])
def test_the_other_rooms_may_be_priced_in_any_order(name, passing):
    rooms = [offer.room for offer in LESSONS[name].game.view(0).market if offer]
    stars = [teach.Attempt(LESSONS[name]).play(Price(it)).stars for it in permutations(rooms)]
    assert (stars.count(3), stars.count(0)) == (passing, 24 - passing)


@pytest.mark.parametrize("name", ["close-race", "missing-kind"])
def test_on_a_last_turn_every_move_that_passes_beats_every_move_that_fails(name):
    leads = {True: [], False: []}
    for attempt in tries(name):
        assert attempt.game.over
        ada, bo = attempt.game.scores
        leads[bool(attempt.verdict.stars)].append(ada - bo)
    assert min(leads[True]) > max(leads[False])
