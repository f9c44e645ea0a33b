from tycoonkit.widgets.scores.podium import podium


def steps(**scores: int) -> list[tuple[int, list[str], bool]]:
    scene = podium("", list(scores.items()))
    return [(step["place"], step["names"], bool(step["tied"])) for step in scene["steps"]]


def test_the_three_best_stand_on_it():
    expected = [(1, ["Bo"], False), (2, ["Di"], False), (3, ["Al"], False)]
    assert steps(Al=5, Bo=9, Cy=1, Di=7) == expected


def test_after_two_firsts_comes_a_third():
    assert steps(Al=9, Bo=9, Cy=4, Di=4, Ed=3) == [(1, ["Al", "Bo"], True), (3, ["Cy", "Di"], True)]


def test_a_lost_tie_break_is_a_step_down():
    scene = podium("", [("Al", 9), ("Bo", 9), ("Cy", 9)], ties_lost={"Bo": 1})
    assert [(it["place"], it["names"]) for it in scene["steps"]] == [(1, ["Al", "Cy"]), (3, ["Bo"])]


def test_nobody_makes_an_empty_podium():
    assert steps() == []
