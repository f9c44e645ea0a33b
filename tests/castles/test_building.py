"""Placing and scoring tiles, with the mistakes that other editions made."""

import pytest

from tests.castles.tables import FOYER, castle, lines, refused, room
from tycoonkit.castles import HALLWAY, STAIRS, Room

WAY, CELLAR = room(), room("downstairs")


@pytest.mark.rule("place.door")
def test_a_wall_against_a_door_is_no_join():
    with refused("place.door", [(3, 0), (4, 0)]):
        FOYER.build(WAY, 3, 0)


@pytest.mark.rule("place.overlap")
def test_an_overlap_names_the_shared_cells():
    with refused("place.overlap", [(2, 1), (2, 2)]):
        FOYER.build(WAY, 2, 1)


def test_the_notch_of_an_l_is_empty_and_its_walls_touch():
    ell = room("activity", [(0, 3, "W"), (1, 0, "E")], 0, -1, "food", size=300)
    built = castle((ell, 3, -2)).build(WAY, 5, -2)
    assert [line for line in lines(built) if line[1] < 0] == [
        ("score.noise", -1, "activity", "food")
    ]


@pytest.mark.parametrize(
    ("turns", "door", "notch"),
    [(0, (0, 3, "W"), (3, 0)), (1, (0, 0, "N"), (3, 3)), (2, (3, 0, "E"), (0, 3))],
)
def test_tiles_turn_clockwise_and_are_never_mirrored(turns, door, notch):
    ell = room("food", [(0, 3, "W")], size=300)
    tile = next(it for it in castle((HALLWAY, 3, 1)).placements(ell) if it.turns == turns)
    at_origin = tile._replace(x=0, y=0)
    assert (at_origin.doors, notch in at_origin.cells, len(tile.cells)) == ([door], False, 12)


@pytest.mark.parametrize(
    ("size", "door"),
    [(100, (2, 0, "E")), (100, (0, 0, "E")), (150, (0, 0, "W")), (300, (3, 0, "N")),
     (500, (0, 1, "W")), (600, (0, 0, "N")), (600, (6, 3, "E"))],
)  # fmt: skip
def test_a_door_must_be_on_a_straight_wall_of_its_tile(size, door):
    with pytest.raises(ValueError, match="straight wall"):
        room(doors=[door], size=size)


@pytest.mark.rule("place.entrance")
def test_the_last_entrance_cannot_be_closed():
    two_shut = castle((room(doors="W"), 3, 1), (room(doors="E"), -2, 1))
    with refused("place.entrance", [(1, 0)]):
        two_shut.build(room(doors="S"), 1, -2)
    assert len(two_shut.build(room(doors="SN"), 1, -2).castle.entrances) == 1


def test_a_downstairs_door_is_no_entrance():
    with refused("place.entrance"):
        castle((room(doors="W"), 3, 1), (room(doors="E"), -2, 1), (STAIRS, 1, -3, 3))


@pytest.mark.rule("place.fence")
def test_a_fence_may_touch_nothing():
    garden, hall = room("outdoor", "S"), (HALLWAY, 3, 1)
    with refused("place.fence", [(4, 2), (5, 2)]):
        castle(hall, (room(doors="NW"), 6, 2), (room("outdoor", "E"), 4, 2, 0))
    assert castle(hall, (garden, 5, -1)).tiles[-1].fence == [(5, -1, "N"), (6, -1, "N")]


def test_a_fence_turns_with_its_tile():
    turned = castle((HALLWAY, 3, 1), (room("outdoor", "W"), 4, 2, 1))  # the fence faces east
    with refused("place.fence", [(6, 2), (6, 3)]):
        turned.build(room(doors="N"), 6, 2)
    assert turned.build(room(doors="N"), 7, 2).completed


@pytest.mark.rule("place.floors")
def test_floors_meet_only_through_stairs():
    stairs = castle((STAIRS, 3, 1))
    for start, tile, x, turns in [
        (FOYER, CELLAR, 3, 0),
        (FOYER, STAIRS, 3, 2),
        (stairs, WAY, 6, 0),
        (stairs, STAIRS, 6, 0),
        (stairs, STAIRS, 6, 2),
    ]:
        with refused("place.floors", [(x - 1, 1), (x, 1)]):
            start.build(tile, x, 1, turns)
    assert len(castle((CELLAR, 6, 1), (CELLAR, 8, 1), start=stairs).completed) == 2


def test_a_hallway_is_on_the_floor_that_it_joins():
    below = castle((STAIRS, 3, 1), (HALLWAY, 6, 1))
    assert below.build(CELLAR, 12, 1).tile.kind == "downstairs"
    with refused("place.floors"):
        below.build(WAY, 12, 1)
    with refused("place.floors"):  # it would join the dark end, and the upstairs hallway
        castle((STAIRS, 3, 1), (room(doors="SE"), 1, -2), (HALLWAY, 3, -2), (HALLWAY, 6, -1, 1))


@pytest.mark.rule("score.room")
def test_the_example_in_the_design():
    doors = [(0, 1, "W"), (3, 1, "E")]
    salon = Room(
        name="Salon", kind="living", size=400, points=3, bonus=2, icons=["corridor"], doors=doors
    )
    built = FOYER.build(salon, x=3, y=0, turns=0)
    assert (built.points, built.completed, len(FOYER.tiles)) == (5, (), 1)
    assert lines(built) == [("score.door", 2, "Salon", "Foyer"), ("score.room", 3, "Salon")]
    assert built.castle.build(HALLWAY, 7, 1).points == 2 + (3 + 2 + 2)


@pytest.mark.rule("score.door")
def test_door_bonuses_go_both_ways_once_for_each_neighbour():
    bed = room("sleeping", [(0, 0, "W"), (1, 0, "E"), (1, 1, "E")], 0, 2, "food")
    larder = room("food", [(0, 0, "W"), (0, 1, "W")], 0, 3, "sleeping")
    built = castle((bed, 3, 1)).build(larder, 5, 1)
    assert lines(built) == [
        ("score.door", 2, "sleeping", "food"),
        ("score.door", 3, "food", "sleeping"),
    ]


def test_a_door_bonus_needs_a_door_and_not_a_wall():
    beside = castle((HALLWAY, 3, 1), (room("sleeping", "N", 0, 2, "food"), 4, 2))
    assert beside.build(room("food", "N", 0, 3, "sleeping"), 6, 2).points == 0


@pytest.mark.rule("score.noise")
@pytest.mark.parametrize("order", [1, -1])
def test_noise_needs_only_a_wall_and_counts_once_for_a_pair(order):
    first, second = [
        (room("activity", "NS", 0, -2, "sleeping"), 4, 2),
        (room("sleeping", "N"), 6, 2),
    ][::order]
    built = castle((HALLWAY, 3, 1), first).build(*second)
    assert lines(built) == [("score.noise", -2, "activity", "sleeping")]


@pytest.mark.parametrize(("depth", "points"), [(1, 0), (2, -1)])
def test_a_round_room_touches_only_at_the_middle_of_a_side(depth, points):
    drum = room("activity", [(1, 0, "N"), (1, 2, "S")], 0, -1, "corridor food", size=150)
    beside = castle((HALLWAY, 3, 1), (drum, 3, 2))
    built = beside.build(HALLWAY, 6, 2) if depth == 1 else beside.build(room(doors="N"), 6, 2)
    assert built.points == points


def test_a_corner_is_no_touch():
    loud = castle((HALLWAY, 3, 1), (room("activity", "NS", 0, -1, "food"), 7, 2))
    assert loud.build(room(doors=[(0, 1, "W")]), 9, 0).points == 0


@pytest.mark.rule("score.downstairs")
def test_a_downstairs_room_counts_the_whole_castle_and_itself():
    vault = room("downstairs", "WE", 1, 2, "food downstairs", name="Vault")
    built = castle((WAY, -2, 1), (STAIRS, 3, 1)).build(vault, 6, 1)
    assert built.points == 1 + 2 + 2
    assert lines(built.castle.build(WAY, -4, 1)) == [("score.downstairs", 2, "Vault", "food")]
    assert built.castle.build(CELLAR, 8, 1).points == 2  # the door adds nothing


@pytest.mark.rule("complete.when")
def test_completion_counts_doors_and_not_neighbours():
    twin = room("food", [(0, 0, "W"), (1, 0, "E"), (1, 1, "E")])
    start = castle((twin, 3, 1))
    both, one = room("utility", [(0, 0, "W"), (0, 1, "W")]), room("utility", "W")
    assert [tile.name for tile in start.build(both, 5, 1).completed] == ["food", "utility"]
    assert [tile.name for tile in start.build(one, 5, 1).completed] == ["utility"]


@pytest.mark.rule("reward.activity")
@pytest.mark.rule("reward.living")
def test_one_tile_completes_two_rooms_and_both_pay():
    lounge = room("living", "WE", 3, 2, "corridor activity")
    built = castle((lounge, 3, 1)).build(room("activity", "W", 4, -1, "living"), 5, 1)
    assert lines(built) == [
        ("reward.activity", 5, "activity"),
        ("reward.living", 3 + 2 + 2, "living", "Foyer", "activity"),
        ("score.door", 2, "living", "activity"),
        ("score.noise", -1, "activity", "living"),
        ("score.room", 4, "activity"),
    ]
    assert built.points == 17
