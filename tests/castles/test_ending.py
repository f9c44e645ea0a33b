"""The final scoring, with every favor and bonus card."""

import pytest

from tests.castles.tables import GATE, KINDS, SIZES, SWANS, castle, plain, play, room, table
from tycoonkit.castles import HALLWAY, PASSAGES, STAIRS, Game, Rules
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.state import Player

MOATS = {"moats": True}
# A spine of two hallways, from 3,1 to 14,1, with a room of each kind hanging from it.
ESTATE = castle(
    (HALLWAY, 3, 1),
    (HALLWAY, 9, 1),
    (room("food", "N"), 3, 2),  # complete
    (room("food", "NS", size=200), 5, 2),  # its second door opens at 5,3
    (room("living", [(1, 0, "N")], size=150, swans=1), 9, 2),  # complete
    (room("sleeping", [(0, 0, "N"), (3, 3, "S")], size=400), 12, 2),
    (room("activity", [(2, 4, "S")], size=500), 3, -4),  # complete
    (room("outdoor", [(0, 2, "S"), (0, 0, "W")], size=450), 9, -2),
    (room("utility", "E"), -2, 1),  # complete
    (STAIRS, 15, 1),  # complete
    (room("downstairs", "WE", size=100), 18, 1),
)
OWNER = Player(ESTATE, 24_000, 0, ("red", "red", "blue"))
TILE_COUNTS = dict.fromkeys(KINDS, 1) | {"food": 2, "corridor": 4}
AREAS = dict(zip(KINDS, [500, 125 + 300 + 75, 100, 300, 150, 450, 400, 100], strict=True))
AMOUNTS = {
    **{f"{kind}-tiles": count for kind, count in TILE_COUNTS.items()},
    **{f"{kind}-area": area for kind, area in AREAS.items()},
    **{"money": 24_000, "completed": 5, "uncompleted": 7, "small": 5, "large": 3},
    **{"round": 2, "square": 4, "swans": 3, "no-swans": 11, "courtyards": 0, "moats": 0},
    "entrances": 4,  # the foyer's, and one each of food, sleeping and outdoor
}
WORTH = {
    **{f"size-{size}": 0 for size in SIZES},
    **{"size-100": 6, "size-150": 2, "size-200": 2, "size-400": 3, "size-450": 3, "size-500": 3},
    **dict.fromkeys(KINDS, 2),
    **{"food": 6, "sleeping": 3, "corridor": 4, "stairs": 2, "hallways": 2, "round": 2},
    **{"square": 4, "completed": 2, "entrances": 2, "money": 4, "all-kinds": 7, "all-sizes": 0},
}


def finished(*args, players=2, **position):
    """Everyone takes 5,000 in the last round."""
    game = table(*args, players=players, deck_size=0, **position)
    while not game.over:
        game.play("pass" if game.view().turn.acted else "take")
    return game


def scored(game, rule):
    return [
        sum(line.points for line in game.log if (line.rule, line.seat) == (rule, seat))
        for seat in range(len(game.players))
    ]


def test_what_each_favor_counts():
    assert {name: it.measure(OWNER, Rules()) for name, it in FAVORS.items()} == AMOUNTS
    assert len(AMOUNTS) == 24 + 4


def test_what_each_bonus_card_pays():
    assert {name: it.worth(OWNER, Rules()) for name, it in BONUS_CARDS.items()} == WORTH
    assert len(WORTH) == 27


def test_the_cards_for_sizes():
    every = castle(*((HALLWAY, 3, y, 1) for y in range(1, 67, 6)))
    for at, size in enumerate(SIZES):
        every = every.build(plain(size), 4, 3 + 6 * at).castle
    worth = {name: it.worth(Player(every, 0, 0), Rules()) for name, it in BONUS_CARDS.items()}
    assert [worth[f"size-{size}"] for size in SIZES] == [2] * 5 + [3] * 5
    assert (worth["all-sizes"], worth["all-kinds"]) == (8, 0)


def test_the_option_that_hallway_doors_are_entrances():
    hall, measure = Player(castle((HALLWAY, 3, 1)), 0, 0), FAVORS["entrances"].measure
    assert (measure(hall, Rules()), measure(hall, Rules(hallway_entrances=True))) == (2, 2 + 13)


@pytest.mark.parametrize(
    ("options", "new"),
    [
        ({}, set()),
        ({"courtyards": True}, {"courtyards"}),
        (MOATS, {"moats", "courtyards"}),
        ({"new_rooms": True, "courtyards": False}, {"no-swans"}),
        (SWANS, {"swans", "no-swans", "courtyards"}),
    ],
)
def test_each_new_favor_comes_with_its_module(options, new):
    draws = [set(Game(4, seed, rules=Rules(**options)).view().favors) for seed in range(60)]
    assert (
        set().union(*draws) == AMOUNTS.keys() - {"swans", "no-swans", "courtyards", "moats"} | new
    )
    assert not any({"completed", "uncompleted"} <= draw for draw in draws)


@pytest.mark.rule("end.favors")
@pytest.mark.parametrize(
    ("counts", "points"),
    [
        ([1, 4, 2, 3], [1, 8, 2, 4]),
        ([2, 2, 1, 0], [6, 6, 2, 0]),
        ([1, 1, 1, 0], [4, 4, 4, 0]),
        ([1, 1, 1, 1], [3, 3, 3, 3]),
        ([2, 1, 1, 1], [8, 2, 2, 2]),
        ([0, 0, 0, 0], [0, 0, 0, 0]),
    ],
)
def test_favors_pay_by_rank(counts, points):
    castles = [[f"build food way @{3 + 2 * at},1" for at in range(count)] for count in counts]
    game = finished(players=4, castles=castles, favors=["food-tiles"])
    assert scored(game, "end.favors") == points


@pytest.mark.rule("end.stacks")
def test_tiles_of_empty_stacks_score_2():
    assert scored(finished(["food way @3,1", "Hallway @5,1"], empty=[100, 150]), "end.stacks") == [
        2,
        0,
    ]
    halls = [f"Hallway @{3 + 6 * at},1" for at in range(5)]
    assert scored(finished(halls), "end.stacks") == [10, 0]
    moats = [["moat east", "moat west"], ["moat east", "moat west", "moat north"]]
    assert scored(finished(castles=moats, rules=MOATS), "end.stacks") == [4, 6]


@pytest.mark.rule("end.bonus")
@pytest.mark.rule("end.money")
def test_bonus_cards_and_money_are_added_at_the_end():
    game = finished(["food way @3,1"], bonus=[["food", "money"]], money=[14_000, 15_000])
    assert (scored(game, "end.bonus"), scored(game, "end.money")) == ([3 + 3, 0], [1, 2])
    assert (game.scores, game.winners) == ((7, 2), (0,))


@pytest.mark.rule("end.tie")
def test_area_then_money_breaks_a_tie():
    assert finished(["Stairs @3,1"], money=[15_000, 16_000]).winners == (0,)
    assert finished(money=[15_000, 16_000]).winners == (1,)
    assert finished().winners == (0, 1)
    assert finished(castles=[["build Hallway @11,16"], ["moat east"]], rules=MOATS).winners == (1,)


@pytest.mark.rule("swan.sets")
def test_swans_form_the_best_sets():
    mine = ["white", "black", "red", "blue", "green", "red", "blue", "red"]
    game = finished(rules=SWANS, swans=[mine, mine[:4] + mine[:3]])
    assert scored(game, "swan.sets") == [15 + 3 + 1, 10 + 6]


@pytest.mark.rule("favor.swans")
def test_sold_swans_do_not_count_for_the_favor():
    game = table(rules=SWANS, swans=[["red"] * 3, ["blue"] * 2], favors=["swans"], deck_size=0)
    play(game, "sell red red", "take", "pass", "take", "pass")
    assert scored(game, "favor.swans") == [4, 8]


@pytest.mark.rule("favor.no-swans")
def test_hallways_and_moats_are_rooms_without_swans():
    mine = ["build one swan @11,16", "build two swans @13,16", "build food way @15,16"]
    castles = [mine, ["build Hallway @11,16", "moat west"]]
    game = finished(castles=castles, rules=SWANS | MOATS, favors=["no-swans"])
    assert scored(game, "favor.no-swans") == [4, 8]


@pytest.mark.rule("favor.moats")
def test_the_barbican_is_a_moat_section():
    game = finished(["moat east"], rules=MOATS, favors=["moats"])
    assert scored(game, "favor.moats") == [8, 4]


@pytest.mark.rule("favor.courtyards")
def test_a_courtyard_is_enclosed_and_has_a_door():
    sides = castle((HALLWAY, 3, 1), (room(doors="NS"), 4, 2), (room(doors="NS"), 7, 2))
    closed = sides.build(HALLWAY, 3, 4).castle
    assert (sides.courtyards, closed.courtyards) == ((), (((6, 2), (6, 3)),))
    assert (6, 1, "S") not in [door for _, door in closed.entrances]
    ell = room(doors=[(0, 3, "W"), (3, 3, "E"), (1, 0, "N")], size=300)
    blind = castle((ell, 3, -2), (room(doors=[(0, 3, "W")], size=400), 7, -2))
    assert blind.build(room(doors="S", size=200), 4, -4).castle.courtyards == ()
    game = finished(["moat east", "moat west", "moat north"], rules=MOATS, favors=["courtyards"])
    assert scored(game, "favor.courtyards") == [8, 0]


def test_a_passage_encloses_no_courtyard():
    doors = [(0, 0, "N"), (1, 1, "E")], [(0, 0, "N"), (0, 1, "W")]
    sides = castle((HALLWAY, 3, 1), (room(doors=doors[0]), 4, 2), (room(doors=doors[1]), 7, 2))
    assert sides.build(PASSAGES[0], 6, 3).castle.courtyards == ()


def test_the_water_side_is_no_courtyards_edge():
    down = room("outdoor", [(0, 1, "W"), (5, 2, "S")], size=450)  # x 8 to 10, y 20 to 25
    along = room("outdoor", [(0, 0, "W"), (3, 0, "E")], size=200)  # x 4 to 7, y 24 and 25
    back = room("outdoor", [(1, 1, "S"), (3, 1, "S")], size=350)  # x 2 and 3, y 20 to 26
    garden = castle((down, 8, 20, 1), (along, 4, 24, 2), (back, 2, 20, 3), start=GATE)
    assert (3, 23, "E") in garden.tiles[-1].doors
    assert (3, 23, "E") not in [door for _, door in garden.entrances]
    assert garden.courtyards == ()
