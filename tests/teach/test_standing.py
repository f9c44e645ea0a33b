"""What marks add up to: results, the words to teach again, and who is stuck."""

import pytest

from tycoonkit.teach import Mark
from tycoonkit.teach.standing import Standing

WORDS = ["apple", "bread", "cake", "dish", "egg", "fork", "grape", "ham", "ice", "jam"]
EVENTS = {"r": ["right"], "w": ["wrong"], "h": ["hint", "right"], "-": []}


def quiz(source="Quiz", **answers):
    """A letter for each word in turn: right, wrong, right after a hint, or - for no answer."""
    return [
        Mark(pupil, word, event, source=source)
        for pupil, letters in answers.items()
        for word, letter in zip(WORDS, letters, strict=False)
        for event in ["chance", *EVENTS[letter]]
    ]


def names(totals):
    return [each.name for each in totals]


@pytest.mark.parametrize(
    ("events", "result"),
    [
        ("chance right", "right"),
        ("chance right chance right", "right"),
        ("chance wrong chance right", "helped"),
        ("chance chance right", "helped"),
        ("chance hint right", "helped"),
        ("chance wrong chance wrong", "wrong"),
        ("chance hint", "hinted"),
    ],
)
def test_a_result_tells_right_first_time_from_right_in_the_end(events, result):
    [pupil] = Standing(Mark("Ada", "egg", event) for event in events.split()).pupils
    assert pupil.tallies["egg"].result == result


def test_the_five_most_missed_are_taught_again():
    # In the order of the list, missed by 0 1 2 3 3 1 2 1, and not yet right for 0 1 0 1 3 0 2 1.
    marks = quiz(Ada="rwhhwhww", Bo="rrhhwrwr", Cy="rrrw-rrr")
    assert names(Standing(marks).to_teach_again()) == ["egg", "dish", "grape", "cake", "bread"]


def test_a_word_that_everyone_got_is_never_taught_again():
    assert names(Standing(quiz(Ada="rrwr", Bo="rrrr")).to_teach_again()) == ["cake"]


def test_a_chance_not_taken_in_a_game_is_no_miss():
    standing = Standing(Mark("Ada", word, "chance", in_game=True) for word in WORDS)
    assert (standing.to_teach_again(), standing.stuck(), standing.absent) == ([], [], [])
    assert standing.pupils[0].counts == (10, 0, 0, 0)


def test_hints_in_a_game_point_to_a_word_but_make_nobody_stuck():
    seated = [Mark(name, "", "joined", in_game=True) for name in ("Ada", "Bo")]
    standing = Standing(seated + [Mark("Ada", word, "hint", in_game=True) for word in WORDS[:3]])
    assert names(standing.to_teach_again()) == WORDS[:3]
    assert (standing.stuck(), standing.unsure(), standing.absent) == ([], [], [])


def test_a_third_not_yet_right_is_stuck():
    marks = quiz(Third="wrrwrr", Less="wrrwrrr", Once="wr", Worst="w-ww", Hinted="hhhr")
    standing = Standing(marks)
    assert (names(standing.stuck()), names(standing.unsure())) == (["Worst", "Third"], ["Hinted"])


def test_three_wrong_tries_are_stuck_until_one_is_right():
    marks = quiz(Ada="wrrrrr") + quiz(Ada="w") * 2
    assert names(Standing(marks).stuck()) == ["Ada"]
    assert Standing(marks + quiz(Ada="r")).stuck() == []


def test_an_absent_pupil_is_not_stuck_and_makes_no_word_look_hard():
    marks = quiz(Ada="rrrrrrrrrr", Away="--", Left="rrr-------", Back="r----rrrrr")
    standing = Standing([Mark("Joined", "", "joined"), *marks])
    assert standing.absent == ["Away", "Back", "Joined", "Left"]
    assert (standing.stuck(), standing.to_teach_again()) == ([], [])


def test_names_are_joined_across_activities_and_go_by_seat_number():
    marks = quiz(**{"10 Amy": "w", "9 Bo": "r"}) + quiz("Homework", **{"１０amy ": "r"})
    standing = Standing(marks)
    assert names(standing.pupils) == ["9 Bo", "10 Amy"]
    assert standing.pupils[1].tallies["apple"].result == "helped"


def test_words_are_sorted_and_unmet_ones_are_apart():
    listed = [Mark("", word, "listed") for word in ("bread", "soup", "apple")]
    standing = Standing(listed + quiz(Ada="rr"))
    assert (names(standing.items), standing.unmet) == (["apple", "bread"], ["soup"])


def test_lessons_keep_their_order():
    standing = Standing(Mark("Ada", title, "right") for title in ("Rooms", "Money"))
    assert names(standing.items) == ["Rooms", "Money"]
