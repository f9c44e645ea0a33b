"""The widgets of Castles' explainers, and the printed aids. The figures are worked on paper."""

from itertools import combinations
from xml.etree import ElementTree

import ipywidgets
import pytest

from tests.widgets.notebooks import inside, toggle
from tests.widgets.pages import press, send
from tycoonkit import IllegalMove, castles, letters
from tycoonkit.castles.castle import floor_plan
from tycoonkit.widgets import (
    Courtyards,
    DoorOrPassage,
    Flock,
    GrowingCastle,
    MoatChart,
    RoomPair,
    RoomPicker,
    RuleReference,
    ScoreLines,
    SwanWorth,
)
from tycoonkit.widgets.castles.passages import LEFT_ROOMS, RIGHT_ROOMS, both_ways

COLOURS = ["white", "black", "red", "blue", "green"]


def said(widget, column=0):
    scene = inside(widget, ScoreLines)[column]._scene
    return [row["amounts"][0] for row in scene["rows"]] + [it["text"] for it in scene["notes"]]


def test_swans_move_across_and_a_sixth_is_not_sold():
    flock = Flock(["blue", "red"], ["red"] * 4)
    send(flock, "drop", card="keep blue", zone="", at=0)
    send(flock, "drop", card="keep green", zone="sell")
    assert flock.value == (("red", "blue"), ("red",) * 4)
    send(flock, "drop", card="keep blue", zone="sell", at=1)
    assert "five swans" in send(flock, "drop", card="keep red", zone="sell")["notice"]["text"]
    press(flock, "One fewer blue")
    press(flock, "One more green")
    assert flock.value == (("red", "green"), ("red",) * 4)


def test_a_saved_flock_has_a_picture_of_each_swan():
    picture = ElementTree.fromstring(Flock(["red"] * 8 + ["blue"] * 5, ["white"])._picture())
    assert len(picture.findall("{*}g/{*}svg")) == 14


def test_a_sale_is_compared_with_the_cheapest_of_its_size():
    worth = SwanWorth(["red", "red", "red", "blue"], ["white", "black"])
    assert (worth.money, worth.points, said(worth)) == (3_000, 5, ["+3", "+1", "+1"])
    assert said(worth, 1) == ["−7", "0", "The least that a sale of this size gives up: 2"]
    assert (SwanWorth().points, SwanWorth(COLOURS * 8).points) == (0, 120)


def test_the_cheapest_sale_is_the_best_of_all_sales():
    flock = ["white", "white", "black", "red", "red", "red", "blue"]
    for count in range(1, 6):
        rests = combinations(flock, len(flock) - count)
        least = 14 - max(sum(it.points for it in castles.score_swans(rest)) for rest in rests)
        assert said(SwanWorth(flock[count:], flock[:count]), 1)[-1].endswith(f": {least}")


def test_a_composition_changes_language_with_all_its_parts():
    castle = GrowingCastle(3, layout={"width": "50%"})
    castle.language = "zh-TW"
    assert inside(castle, ScoreLines)[0]._scene["title"] == "5,000 馬克的護城河"
    assert not inside(castle, ipywidgets.IntSlider)[0].description.isascii()
    assert (castle.value, castle.layout.width) == (3, "50%")


def test_a_moat_gains_with_indoor_rooms_until_none_fits():
    points = [GrowingCastle(tiles).points for tiles in range(12)]
    assert points == [3, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 0]
    castle = GrowingCastle(9)
    inside(castle, ipywidgets.IntSlider)[0].value += 1
    assert (castle.value, said(castle)) == (10, ["+11", "The Moat would overlap the Page’s Bunk."])
    assert MoatChart()._scene["rows"][9::2] == [["9", "10 · 500"], ["11", "No space"]]


@pytest.mark.parametrize(
    ("left", "right", "points"),
    [
        ("Poet’s Corner", "Hall of Flatterers", (10, 15)),
        ("Poet’s Corner", "Lily Salon", (10, 13)),
        ("Porcelain Rotunda", "Zither Room", (6, 7)),
        ("Bell Loft", "Page’s Bunk", (4, 5)),
        ("Bell Loft", "Zither Room", (6, 6)),
    ],
)
def test_a_passage_doubles_and_silences(left, right, points):
    assert DoorOrPassage(left, right).points == points


def test_every_pair_on_offer_is_joined_both_ways():
    for left in LEFT_ROOMS:
        for right in RIGHT_ROOMS:
            for way in both_ways(left, right):
                castle = way[-1].castle
                assert right in [
                    join.tile.name for join in floor_plan(castle).joins_of(castle.tiles[2])
                ]
    rooms = RoomPair()
    send(inside(rooms, RoomPicker)[1], "tap", card="Zither Room")
    assert rooms.value == ("Poet’s Corner", "Zither Room")


@pytest.mark.parametrize(
    ("site", "tiles", "count", "reason"),
    [
        ("yard", [0, 1, 2, 4], 0, "No ground"),
        ("yard", [0, 1, 2, 3, 4], 1, "A courtyard"),
        ("yard", range(8), 2, "of 3 cells"),
        ("doorless", [0, 1, 2], 0, "no door"),
        ("doorless", [0, 1, 3], 1, "of 2 cells"),
        ("water", [0, 1, 2], 0, "water side"),
        ("water", [3, 4], 1, "of 6 cells"),
        ("ring", [0, 2], 0, "No ground"),
        ("ring", [0, 1, 2], 1, "of 315 cells"),
    ],
)
def test_what_is_a_courtyard(site, tiles, count, reason):
    yards = Courtyards(site, tiles)
    assert yards.count == count
    assert reason in said(yards)[0]


def test_a_tile_replaces_another_and_takes_those_that_hang_on_it():
    yards = Courtyards("doorless", [0, 1, 2])
    toggle(yards, "Hallway")
    assert yards.value == (0, 1, 3)
    yards = Courtyards("yard", [0, 1, 3])
    toggle(yards, "Poet’s Corner")
    toggle(yards, "Bottom hallway")
    assert inside(yards, ScoreLines)[0]._scene["notes"][0]["rule"] == "place.door"
    assert yards.value == (0,)


@pytest.mark.parametrize(
    ("make", "error", "cause"),
    [
        (lambda: Flock(["pink"]), ValueError, "no “pink” swan"),
        (lambda: Flock("red"), TypeError, "two lists"),
        (lambda: SwanWorth(["red"] * 8, ["red"]), ValueError, "only eight"),
        (lambda: castles.score_swans("red"), TypeError, "as a list"),
        (lambda: castles.sale_price(6), ValueError, "five swans"),
        (lambda: GrowingCastle(12), ValueError, "0 to 11"),
        (lambda: RoomPair("Boot Room"), ValueError, "one of Poet’s Corner"),
        (lambda: Courtyards("lawn"), ValueError, "no site “lawn”"),
        (lambda: Courtyards("ring", [3]), ValueError, "0 to 2"),
        (lambda: Courtyards("ring", [2]), IllegalMove, "next to the barbican"),
    ],
)
def test_bad_input_names_its_cause(make, error, cause):
    with pytest.raises(error, match=cause):
        make()


@pytest.mark.parametrize(("game", "figure"), [(letters, "<td>$45"), (castles, "<td>15,000")])
def test_an_aid_prints_and_downloads_in_the_widgets_language(game, figure):
    reference, sent = RuleReference(game, language="zh-TW"), []
    reference.send = lambda message, buffers=(): sent.append((message, buffers))
    send(reference, "print_aid")
    send(reference, "download_aid")
    page = sent[0][0]["print"]
    assert figure in page
    assert "玩家速查表" in page
    assert sent[1] == ({"download": f"{game.Game.kind}-aid.html"}, [page.encode()])


@pytest.mark.parametrize("make", [Courtyards, Flock, GrowingCastle, RoomPair])
def test_an_input_works_in_interact(make):
    widget = make()
    page = ipywidgets.interactive(lambda choice: choice, choice=widget)
    page.update()
    assert page.result == widget.value
