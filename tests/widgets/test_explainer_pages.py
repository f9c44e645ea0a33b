"""The notebooks that are put together from components. The figures are worked on paper."""

import ast
from importlib import import_module
from itertools import product

import ipywidgets
import pytest

from tests.widgets.notebooks import code_cells, inside, run, toggle
from tests.widgets.pages import receipt, send
from tycoonkit import castles
from tycoonkit.widgets import (
    BarChart,
    Chart,
    Flock,
    LetterCounter,
    PatentOwners,
    Plan,
    Predict,
    RoomPicker,
    ScoreLines,
    WordInput,
)

ANSWERS = {
    "castles-courtyards": [0, 0, 1],
    "castles-moats": [6, 0],
    "castles-passages": [5, 1],
    "castles-swans": [8, 10],
    "letters-patents": ["C", 4],
    "letters-pay": [6, 16, "K"],
    "letters-royalties": [3, 3, 1, 1],
}
SHORT_PAGES = ["castles-best-place", "lab-live-chart"]
ROOMS = castles.TileSet.default()


def shown(lines):
    return receipt({"receipt": lines._scene})


@pytest.mark.parametrize("name", [*ANSWERS, *SHORT_PAGES, "letters-analysis", "castles-analysis"])
def test_a_page_uses_public_names_only(name):
    for node in ast.walk(ast.parse("\n".join(code_cells(name)))):
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tycoonkit"):
            assert {it.name for it in node.names} <= set(import_module(node.module).__all__)
        elif isinstance(node, ast.Attribute):
            assert not node.attr.startswith("_")
            if getattr(node.value, "id", "") in ("castles", "letters"):
                assert node.attr in import_module(f"tycoonkit.{node.value.id}").__all__


@pytest.mark.parametrize("name", SHORT_PAGES)
def test_a_short_page_has_under_forty_lines(name):
    assert len("\n".join(code_cells(name)).splitlines()) < 40


@pytest.mark.parametrize(("name", "answers"), ANSWERS.items())
def test_each_question_has_the_right_answer(name, answers):
    guesses = inside(ipywidgets.VBox(run(name)[1]), Predict)
    for guess, answer in zip(guesses, answers, strict=True):
        guess.value = answer
        assert guess._scene["verdict"].startswith("Yes")


def test_the_moat_follows_the_slider():
    sandbox = run("castles-moats")[1][-1]
    [slider], [lines] = inside(sandbox, ipywidgets.IntSlider), inside(sandbox, ScoreLines)
    [chart], [plan] = inside(sandbox, BarChart), inside(sandbox, Plan)
    assert list(chart.values.values()) == [3, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 0]
    slider.value = 10
    assert shown(lines)[1:] == ["Total +11", "The Moat would overlap the Page’s Bunk."]
    assert (chart.marked, len(plan.castle.tiles)) == ((10,), 11)


def test_both_ways_follow_either_room():
    first = run("castles-passages")[1][0]
    left, right = inside(first, RoomPicker)
    for pair in product(left.rooms, right.rooms):
        left.value, right.value = pair
        for plan in inside(first, Plan):
            assert set(pair) < {tile.room for tile in plan.castle.tiles}
    left.value, right.value = ROOMS["Poet’s Corner"], ROOMS["Lily Salon"]
    assert [lines.total for lines in inside(first, ScoreLines)] == [10, 13]


def test_a_guess_shows_both_ways_until_it_is_taken_back():
    question = run("castles-passages")[1][1]
    [guess] = inside(question, Predict)
    guess.value = 1
    assert [lines.total for lines in inside(question, ScoreLines)] == [10, 15]
    guess.value = None
    assert inside(question, ScoreLines) == []


def test_a_sale_of_swans_is_compared_with_the_cheapest():
    first = run("castles-swans")[1][0]
    [flock], (kept, sold) = inside(first, Flock), inside(first, ScoreLines)
    flock.value = ["red", "red", "red", "blue"], ["white", "black"]
    assert (kept.total, sold.title, sold.total) == (5, "The sale: 3,000 marks", -7)
    assert shown(sold)[-1].endswith("gives up: 2")
    flock.value = [], ["red"] * 5
    assert [line.points for line in sold.lines] == [-5, 1]
    assert all(row["rule"] for row in sold._scene["rows"] + sold._scene["notes"])


def test_a_courtyard_closes_and_a_tile_needs_its_neighbour():
    yard, gap, *_ = run("castles-courtyards")[1]
    [lines], [plan] = inside(yard, ScoreLines), inside(yard, Plan)
    toggle(yard, "Bottom hallway")
    assert (plan.title, bool(plan.shaded)) == ("Courtyards: 1", True)
    toggle(yard, "Hallway")
    toggle(yard, "Top hallway")
    assert [line.rule for line in lines.lines] == ["place.door"]
    assert not any(button.value for button in inside(yard, ipywidgets.ToggleButton))
    inside(gap, Predict)[0].value = 1
    toggle(gap, "Hallway")
    assert [it.value for it in inside(gap, ipywidgets.ToggleButton)] == [True, True, False, True]
    assert shown(*inside(gap, ScoreLines))[-1] == "A courtyard of 2 cells"


def test_royalties_follow_the_word_and_the_owners():
    first = run("letters-royalties")[1][0]
    [word], [owners], [paid] = (inside(first, it) for it in (WordInput, PatentOwners, ScoreLines))
    word.value = "TEETH"
    send(owners, "drop", card="nobody E", zone="2")
    assert shown(paid)[-4:-1] == ["You $3", "Bo $2", "Cy $2"]
    word.value = "AT"
    assert "too short" in paid._scene["notes"][0]["text"]


def test_the_charts_follow_the_text_and_the_table():
    names, (first, *_) = run("letters-patents")
    [counter], [prices] = inside(first, LetterCounter), inside(first, Chart)
    counter.source = names["words"].source = "text"
    assert prices.notes == names["payback"].notes == ("There are no letters to count yet.",)
    counter.passage = names["words"].passage = "tree"
    names["players"].value = 2
    assert prices.points["E"] == (50, 10)
    assert names["payback"]._scene["rows"][0] == ["E", "$10", "$3.00", "3.3"]


def test_the_live_chart_follows_play_and_undo():
    names, _ = run("lab-live-chart")
    game, chart = names["board"].game, names["chart"]
    before = len(game.moves)
    game.play(next(iter(game.legal_moves())))
    assert [line[-1] for line in chart.lines.values()] == list(game.scores)
    assert len(chart.lines["Ada"]) == len(game.moves) + 1 > before + 1
    game.undo()
    assert len(chart.lines["Ada"]) == len(game.moves) + 1


def test_the_live_chart_needs_only_the_other_games_name():
    names = {}
    exec("".join(code_cells("lab-live-chart")).replace("letters", "castles"), names)
    game = names["board"].game
    game.play(next(iter(game.legal_moves())))
    assert len(names["chart"].lines["Bo"]) == len(game.moves) + 1 > 1


def test_a_room_goes_to_its_best_place():
    names, _ = run("castles-best-place")
    picker, lines, chart = names["picker"], names["lines"], names["chart"]
    picker.value = ROOMS["Lily Salon"]  # 3, with 2 for a living room's door, and that room's 1
    assert (lines.total, chart.marked, list(chart.values)) == (6, ("+6",), ["+6", "+5", "+3"])
    picker.value = ROOMS["Ice Pit"]  # there are no stairs
    assert (lines.lines, chart.values) == ((), {})
