"""The barbican, moats, passages and swans."""

import pytest

from tests.castles.tables import (
    FOYER,
    GATE,
    SWANS,
    castle,
    lines,
    money,
    offered,
    play,
    refused,
    room,
    table,
)
from tycoonkit.castles import HALLWAY, PASSAGES, STAIRS, Rules

SMALL, STRAIGHT, CORNER = PASSAGES
MOATS, SECRET = {"moats": True}, {"passages": True}
RING = castle("east", "north", "west", start=GATE)
HALL = (HALLWAY, 3, 1)


@pytest.mark.rule("moat.barbican")
def test_the_barbican_is_complete_only_with_its_drawbridge():
    assert table(rules=MOATS).view(1).castle == GATE
    three = castle((room(), 11, 16), (room(), 6, 16), (room(doors="S"), 9, 13), start=GATE)
    assert [tile.name for tile in three.completed] == ["food"]
    built = three.build(room("outdoor", "WE"), 8, 20, 1)
    assert [tile.name for tile in built.completed] == ["Barbican"]


def test_noise_reaches_the_gatehouse_but_not_the_water():
    loud = room("activity", "WE", 0, -1, "corridor")
    assert GATE.build(loud, 11, 16).points == -1
    assert castle((room(), 11, 16), start=GATE).build(loud, 13, 16).points == 0


@pytest.mark.rule("moat.buy")
def test_a_moat_costs_5_000_and_lies_next_to_water():
    game = table(rules=MOATS)
    assert offered(game, "moat") == {"moat east", "moat west"}
    with refused("moat.buy"):
        game.play("moat north")
    assert (money(play(game, "moat east")), game.view().stacks["moat"]) == ([10_000, 20_000], 4)
    with refused("moat.buy"):
        table().play("moat east")
    with refused("moat.buy"):
        RING.build_moat("east")


def test_the_moats_run_out():
    castles = [["moat east", "moat west"], ["moat east", "moat west", "moat north"]]
    with refused("moat.buy"):
        table(castles=castles, rules=MOATS).play("moat north")


def test_the_ring_encloses_18_by_18():
    band = {(x, y) for x in range(-2, 20) for y in range(-2, 20) if not (0 <= x < 18 > y >= 0)}
    gatehouse = {(x, y) for x in (8, 9, 10) for y in (15, 16, 17)}
    assert {cell for tile in RING.tiles for cell in tile.cells} == band | gatehouse


@pytest.mark.rule("moat.discard")
def test_a_moat_burns_the_last_card_and_ends_the_game():
    assert play(table(rules=MOATS, deck_size=1), "moat east", "take").over
    assert not play(table(rules=MOATS, deck_size=2), "moat east").view().last_round


def test_a_moat_burns_a_tile_on_the_deck_and_no_card():
    game = table(rules=MOATS, market=["sleeping end"])
    play(game, "sleeping end @11,16", "claim sleeping 600")
    top, under = game.view(0).looking_at[:2]
    view = play(game, f"stack {top.name}; {under.name}", "moat east").view()
    assert (top in [it.room for it in view.market], view.market[0].room) == (False, under)
    assert view.deck_size == 22 - 4


@pytest.mark.rule("moat.score")
def test_a_moat_scores_3_and_the_indoor_rooms():
    rooms = [(room(), 11, 16), (room("outdoor"), 6, 16), (STAIRS, 9, 12, 3)]
    built = castle(*rooms, (room("downstairs", "S"), 9, 10), start=GATE).build_moat("east")
    assert lines(built) == [("moat.score", 3 + 2, "Moat", "food", "downstairs")]
    later = Rules(moats_score_later_rooms=True)
    assert RING.build(room(), 11, 16).points == 0
    assert RING.build(room(), 11, 16, rules=later).points == 3
    assert RING.build(room("outdoor"), 11, 16, rules=later).points == 0


@pytest.mark.rule("moat.inside")
def test_only_outdoor_rooms_lie_beyond_the_water():
    with refused("moat.inside", [(9, 20), (10, 20), (9, 21), (10, 21)]):
        GATE.build(room(doors="N"), 9, 20)
    to_the_edge = castle((HALLWAY, 11, 16), start=GATE)
    with refused("moat.inside", [(18, 16), (18, 17)]):
        castle("east", (room(), 17, 16), start=to_the_edge)
    with refused("moat.inside", [(18, 16), (18, 17)]):
        castle((room(), 17, 16), "east", start=to_the_edge)
    with refused("moat.inside"):  # its fence would lie along the moat
        castle((room("outdoor", [(1, 1, "E")]), 16, 14, 1), "east", start=to_the_edge)


def test_a_moat_cannot_strand_an_indoor_room_or_shut_the_last_entrance():
    north = [(HALLWAY, 9, y, 1) for y in (9, 3, -3)]
    round_the_end = castle(*north, (HALLWAY, 10, -3), (HALLWAY, 16, -3), start=GATE)
    with refused("moat.inside", [(20, -3), (21, -3)]):
        round_the_end.build_moat("east")
    with refused("moat.inside"):
        castle((room("outdoor", "W"), 8, 20, 1), "east", "west", "north", start=GATE)


@pytest.mark.rule("moat.drawbridge")
def test_the_drawbridge_is_a_corridor_and_the_only_way_across():
    built = GATE.build(room("outdoor", "WE", 0, 1, "corridor"), 8, 20, 1)
    assert lines(built) == [("score.door", 1, "outdoor", "Barbican")]
    round_the_end = castle((HALLWAY, 2, 16), (HALLWAY, -4, 16), (HALLWAY, -5, 14, 1), start=GATE)
    with refused("moat.drawbridge", [(-5, 19), (-5, 20)]):
        round_the_end.build(room("outdoor", "W"), -6, 20, 1)


@pytest.mark.rule("moat.reward")
def test_closing_the_ring_builds_any_tile_of_a_stack_for_free():
    game = table(["moat east", "moat west"], rules=MOATS)
    play(game, "moat north", "claim ring 400")
    with refused("moat.reward"):
        play(game, "food way @11,16")
    play(game, f"{game.view(0).looking_at[0].name} @8,11 r3")
    assert (money(game)[0], game.view().stacks[400], len(game.view(0).drawn)) == (10_000, 3, 2)
    game.undo()
    assert (play(game, "pass").to_move, game.view().stacks[400]) == (1, 4)


@pytest.mark.rule("moat.counts")
def test_a_moat_has_area_and_is_never_complete():
    assert (RING.area - GATE.area, RING.completed) == (3_000, ())


def across(left, right):
    """Two rooms under a hallway, with the cell 6,2 between their free doors."""
    return castle(HALL, (left, 4, 2), (right, 7, 2))


@pytest.mark.rule("passage.double")
def test_a_passage_doubles_door_bonuses_and_again_for_a_living_room():
    start = across(room("living", "NE", 1, 2, "food"), room("food", "NW", 0, 3, "living"))
    built = start.build(SMALL, 6, 2)
    assert lines(built) == [
        ("passage.double", 4, "living", "food"),
        ("passage.double", 6, "food", "living"),
        ("reward.living", 1 + 4, "living", "food"),
    ]
    assert [tile.name for tile in built.completed] == ["living", "food"]


def test_a_living_room_completed_later_still_doubles_its_passage():
    start = across(room("living", "NES", 1, 2, "food"), room("food", "NW"))
    assert castle((SMALL, 6, 2), start=start).build(room(doors="N"), 4, 4).points == 2 + (1 + 4 + 2)


@pytest.mark.rule("passage.quiet")
def test_a_passage_carries_no_noise_and_refunds_none():
    loud = room("activity", "NES", 0, -2, "sleeping")
    assert across(loud, room("sleeping", "NW")).build(SMALL, 6, 2).points == 0
    long = room("sleeping", [(1, 0, "N"), (0, 3, "W")], size=400)
    loud = room("activity", "NSW", 0, -2, "sleeping")
    touching = castle(HALL, (loud, 4, 2)).build(long, 6, 2)
    assert (touching.points, touching.castle.build(CORNER, 4, 4).points) == (-2, 0)


@pytest.mark.rule("passage.supply")
def test_each_passage_has_its_shape_and_is_used_once():
    wide = castle(HALL, (room(doors="NE"), 3, 2), (room(doors="NW"), 8, 2))
    assert wide.build(STRAIGHT, 5, 2).tile.cells == [(5, 2), (6, 2), (7, 2)]
    bend = castle(
        HALL, (room(doors="NS"), 4, 2), (room(doors=[(0, 0, "N"), (0, 3, "W")], size=400), 6, 2)
    )
    assert bend.build(CORNER, 4, 4).tile.cells == [(4, 4), (4, 5), (5, 5)]
    used = castle((SMALL, 6, 2), start=across(room(doors="NE"), room(doors="NW")))
    with refused("passage.supply"):
        used.build(SMALL, 6, 3)
    with refused("passage.supply"):
        play(table(), "Small passage @6,2")


@pytest.mark.rule("passage.ends")
def test_where_a_passage_cannot_go():
    with refused("passage.ends", [(3, 1)]):
        FOYER.build(SMALL, 3, 1)
    with refused("passage.ends", [(2, 1)]):
        FOYER.build(SMALL, 2, 1)
    joined = castle(HALL, (room(doors=[(0, 0, "N"), (0, 1, "W")]), 6, 2))
    with refused("passage.ends", [(4, 1), (6, 3)]):
        joined.build(CORNER, 4, 2)
    floors = castle(
        HALL, (STAIRS, 4, 2, 1), (room(doors=[(0, 1, "W"), (4, 1, "S")], size=250), 6, 2, 1)
    )
    with refused("passage.ends", [(4, 4), (6, 6)]):
        floors.build(CORNER, 4, 5)


BEND = ["Hallway @3,1", "activity way @3,2 r1", "Hallway @6,2 r1"]  # a corner fits at 4,4


@pytest.mark.rule("passage.when")
@pytest.mark.parametrize("order", [1, -1])
def test_a_passage_is_free_before_or_after_taking_money(order):
    game = play(table(BEND, rules=SECRET), *["take", "Corner passage @4,4"][::order])
    assert (money(game), game.scores[0]) == ([20_000, 15_000], 5)


def test_an_extra_turn_waits_while_a_passage_could_be_laid():
    game = play(table(BEND, rules=SECRET, market=["food end"]), "food end @9,1")
    assert {"claim food", "build Corner passage @4,4 r0"} <= offered(game, "")


@pytest.mark.rule("passage.counts")
def test_a_passage_is_no_tile_and_has_no_area():
    start = across(room(doors="NE"), room(doors="NW"))
    linked = start.build(SMALL, 6, 2).castle
    assert (linked.tiles, linked.area, len(linked.completed)) == (start.tiles, 475, 2)


@pytest.mark.rule("swan.draw")
def test_a_buyer_takes_the_swans_on_a_room():
    game = table(rules=SWANS, market=["two swans", "one swan"], next_swans=["red", "blue", "red"])
    assert play(game, "two swans @3,1").view(1).players[0].swans == ("blue", "red")
    bag = table(rules=SWANS).state.supply.swans
    assert sorted(map(bag.count, set(bag))) == [8] * 5
    assert table(rules={"new_rooms": True}, market=["one swan"]).view().market[-1].swans == ()


@pytest.mark.rule("swan.trade")
@pytest.mark.parametrize(
    ("count", "price"), list(enumerate([1_000, 3_000, 6_000, 10_000, 15_000], 1))
)
def test_up_to_five_swans_sell_in_a_turn(count, price):
    game = play(table(rules=SWANS, swans=[["red"] * 7]), "sell" + " red" * count)
    assert (money(game), len(game.view(0).me.swans)) == ([15_000 + price, 15_000], 7 - count)
    for sale in ("sell" + " red" * (6 - count), "sell blue"):
        with refused("swan.trade"):
            game.play(sale)


def test_the_option_that_traded_swans_differ():
    game = table(rules=SWANS | {"traded_swans_differ": True}, swans=[["red", "red", "blue"]])
    assert offered(game, "sell") == {"sell red", "sell blue", "sell blue red"}
    with refused("swan.trade"):
        game.play("sell red red")
