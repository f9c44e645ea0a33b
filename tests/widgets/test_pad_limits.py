"""The score pad refuses a table that cannot exist, and never one that can."""

import json
from random import Random

import pytest

from tests.widgets.pages import press, send
from tests.widgets.shelves import browse
from tests.widgets.test_castles_tools import PAD, totals, write
from tycoonkit import castles
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.options import BASE, SECRETS
from tycoonkit.castles.tools.score_pad import Pad, fact_of
from tycoonkit.castles.tools.score_pad_limits import count_faults
from tycoonkit.widgets import ScorePad


def stored(seats=2, secrets=False, favors=(), cards=(), **facts):
    """A pad as the release kept it, with no check. Each fact has a value for each seat."""
    pad = Pad(seats, secrets, list(favors))
    pad.cards[: len(cards)] = map(list, cards)
    for fact, values in ({"track": [50, 40, 30, 20]} | facts).items():
        for typed, value in zip(pad.typed, values, strict=False):
            typed[fact.replace("_", "-")] = str(value)
    return {"kept": pad.encode().decode()}


def faults(pad):
    places = [it for section in pad._scene["sections"] for it in (section, *section["rows"])]
    found = [fault for place in places for fault in place.get("faults", ())]
    assert [fault["text"] for fault in found] == pad._scene["faults"]
    assert any(player["won"] for player in pad._scene["players"]) != bool(found)
    return [(fault["text"], fault["rule"]["id"]) for fault in found]


def test_swans_are_counted_across_the_table():
    pad = browse(ScorePad, stored(3, True, white=[8, 8, 8]))
    said = (
        "Player 1, Player 2 and Player 3: white swan. That makes 24, but there are only 8 swans "
        "of each colour."
    )
    assert (faults(pad), totals(pad)) == ([(said, "swan.draw")], [50, 40, 30])
    write(pad, "white", 4, 3, 1)
    assert (faults(pad), totals(pad)) == ([], [54, 43, 31])


@pytest.mark.parametrize(
    ("fact", "secrets", "most"),
    [  # for two players: five tiles in a small stack, and four in a large one
        ("small", False, 25),
        ("large", False, 20),
        ("round", False, 5 + 4),
        ("square", False, 5 + 4),
        ("food-tiles", False, 3 + 3 + 3),
        ("sleeping-tiles", False, 3 + 3 + 2),
        ("corridor-tiles", False, 2 + 2 + 5 + 4),
        ("completed", False, 45 + 2 + 5 + 4),
        ("uncompleted", False, 45 + 2 + 5 + 4),
        ("no-swans", True, 45 + 2 + 5 + 4 + 5),
        ("moats", True, 2 + 5),
        ("empty", False, 45 + 5 + 4),
        ("empty", True, 45 + 5 + 4 + 5),
    ],
)
def test_the_castles_together_have_no_more_than_the_supply(fact, secrets, most):
    pad = browse(ScorePad, stored(2, secrets, [fact] * (fact in FAVORS)))
    write(pad, fact, most - 4, 4)
    assert faults(pad) == []
    write(pad, fact, most - 3, 4)
    [(said, _)] = faults(pad)
    assert said.endswith(f"That makes {most + 1}, but this game’s tiles allow at most {most}.")


@pytest.mark.parametrize(
    ("table", "cause", "rule"),
    [
        ({"cards": [["size-100"]], "size_100": [6]}, "at most 5.", "setup.players"),
        ({"seats": 4, "cards": [["stairs"]], "stairs": [7]}, "at most 6.", "setup.players"),
        ({"seats": 1, "cards": [["hallways"]], "hallways": [8]}, "at most 7.", "setup.players"),
        ({"favors": ["food-area"], "food_area": [1000, 850]}, "at most 1,800.", "setup.players"),
        ({"favors": ["entrances"], "entrances": [900]}, "allow at most", "setup.players"),
        ({"track": [9, 9], "area": [90_000, 900]}, "allow at most", "setup.players"),
        ({"secrets": True, "favors": ["moats"], "moats": [5]}, "1 to 4", "favor.moats"),
        ({"secrets": True, "favors": ["moats"], "moats": [0]}, "1 to 4", "favor.moats"),
        ({"money": ["27,500"]}, "whole thousands", "end.money"),
        ({"favors": ["food-area"], "food_area": [125]}, "multiple of 50", "end.favors"),
        ({"track": [9, 9], "area": [910, 900]}, "multiple of 25", "end.tie"),
        ({"favors": ["corridor-tiles"], "corridor_tiles": [0]}, "the foyer", "setup.players"),
        (
            {"favors": ["small"], "cards": [["size-100"]], "small": [2], "size_100": [3]},
            "at least 3, to agree with “2 for each room of 100 sq ft”.",
            "end.favors",
        ),
        (
            {"favors": ["large"], "cards": [["all-sizes"]], "large": [4], "all_sizes": [1]},
            "at least 5",
            "end.favors",
        ),
        (
            {"favors": ["food-area", "food-tiles"], "food_area": [700], "food_tiles": [1]},
            "at least 2",
            "end.favors",
        ),
        ({"favors": ["money", "small", "large"]}, "only 2 favors", "end.favors"),
        ({"seats": 4, "favors": list(FAVORS)[:5]}, "only 4 favors", "end.favors"),
        ({"favors": ["completed", "uncompleted"]}, "never in one game", "end.favors"),
        ({"cards": [["food"], ["food"]]}, "Player 1 and Player 2 cannot each", "end.bonus"),
        ({"cards": [list(BONUS_CARDS)]}, "only 14 more", "end.bonus"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_stored_table_that_cannot_exist_opens_whole_with_its_fault(table, cause, rule):
    shelf = stored(**table)
    kept, pad = json.loads(shelf["kept"]), browse(ScorePad, shelf)
    [(said, cited)] = faults(pad)
    assert (cause in said, cited, pad._scene["trouble"]) == (True, rule, None), said
    send(pad, "seat", seats=kept["seats"])  # which stores it again
    assert json.loads(shelf["kept"]) == kept


@pytest.mark.parametrize(
    ("table", "command", "rule"),
    [
        ({"favors": ["small", "large"]}, {"do": "favor", "name": "money"}, "end.favors"),
        ({"favors": ["completed"]}, {"do": "favor", "name": "uncompleted"}, "end.favors"),
        ({"cards": [["food"]]}, {"do": "card", "seat": 1, "name": "food"}, "end.bonus"),
    ],
)
def test_a_choice_that_cannot_be_is_refused(table, command, rule):
    shelf = stored(**table)
    pad = browse(ScorePad, shelf)
    assert send(pad, **command)["notice"]["rule"] == rule
    assert (shelf, faults(pad)) == (stored(**table), [])


def test_fewer_players_make_a_favor_too_many_until_one_is_taken_off():
    pad = browse(ScorePad, stored(3, favors=["small", "large", "round"], small=[2, 1]))
    press(pad, "2 players")
    assert (len(faults(pad)), totals(pad)) == (1, [50, 40])
    send(pad, "favor", name="round")
    assert (faults(pad), totals(pad)) == ([], [58, 44])


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("rules", [BASE, SECRETS], ids=["base", "secrets"])
def test_no_count_from_a_real_game_is_refused(seats, rules):
    game, chance = castles.Game(seats, seats, rules=rules), Random(0)
    while not game.over:
        game.play(castles.BOTS["greedy"](game.view(game.to_move), chance))
    measures = FAVORS | {fact_of(name): card for name, card in BONUS_CARDS.items()}
    counts = {}
    for seat, player in enumerate(game.state.players):
        counts |= {(seat, fact): int(it.measure(player, rules)) for fact, it in measures.items()}
        counts[seat, "area"] = player.castle.area
        if not rules.moats:
            del counts[seat, "moats"]
    assert count_faults(counts, seats, rules.moats) == []


def test_a_cleared_score_outlasts_a_reload_and_so_does_the_one_that_it_replaces():
    shelf = {"kept": PAD}
    press(browse(ScorePad, shelf), "New game")
    pad = browse(ScorePad, shelf)
    write(pad, "track", 7)
    press(pad, "Bring back")
    assert json.loads(shelf["kept"]) == json.loads(PAD)
    pad = browse(ScorePad, shelf)
    assert totals(pad) == [124, 110, 86]
    press(pad, "Bring back")
    assert totals(pad) == [7, 0, 0]
