"""The calls that a student might make, right and wrong."""

import pytest

import tycoonkit
from tests.castles.tables import FOYER, GATE, SWANS, TILES, play, room, table
from tycoonkit import IllegalMove, castles, letters
from tycoonkit.castles import Build, Claim, Game, Keep, Position, Price, Room, Rules, Sell, TileSet


def test_a_bot_of_one_line_plays():
    def my_bot(view, rng):
        return rng.choice(list(view.legal_moves()))

    rates = tycoonkit.simulate(
        castles, ["greedy", my_bot], games=2, seed=0, executor=None
    ).win_rates
    assert list(rates) == [1, 0]


def test_a_build_may_be_given_in_any_form():
    way = TILES["food way"]
    built = FOYER.build(way, 3, 1)
    offer = table(market=["food way"]).view().market[-1]
    forms = [built, built.tile, Build(way, 3, 1, 4), Build(offer, 3, 1), Build(" Food  WAY", 3, 1)]
    for move in (*forms, "BUILD food way @ 3, 1"):
        game = table(market=["food way"])
        game.play(move)
        assert game.moves == (Build("food way", 3, 1, 0),)


def test_case_and_containers_do_not_matter():
    assert (Sell("Red"), Keep({"Money", "food"})) == (Sell(["red"]), Keep(("food", "money")))
    assert (Claim("Food"), GATE.build_moat("East").points) == (Claim("food"), 3)
    assert room(doors=[[0, 0, "W"]]) == room(doors=((0, 0, "W"),))
    assert ("Food Way" in TILES, TILES["food way"] in TILES, 3 in TILES) == (True, True, False)
    game = table(market=["food way", "living way"], pricing=True)
    game.play(Price(game.view().market[-1]))
    assert game.moves == (Price("food way"),)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (FOYER.build(room(name="Salon"), 3, 1), "no tile called “Salon”"),
        (FOYER.build(room(name="food way", points=50), 3, 1), "not this game’s food way"),
        (Build("Foyer", 3, 0), "not for sale"),
        (Build("Hallway", 10**30, 0), "must meet a door"),
        (Claim("gold"), "cannot be claimed"),
        (Sell([]), "only swans that you have"),
        (castles.Take, "not a move"),
        (castles.HALLWAY, "not a move"),
        (("Hallway", 3, 1), "not a move"),
        ("build Hallway", "not a move"),
        (None, "not a move"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_odd_move_is_refused_in_words(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        table(market=["food way"], rules=SWANS).play(move)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: FOYER.build("Hallway", 3, 1), "Give a Room"),
        (lambda: FOYER.placements("Hallway"), "Give a Room"),
        (lambda: table().view(0).options(table().view(0).wares()[0]), "Give a Room"),
        (lambda: FOYER.build(room(), 3.0, "1"), "whole numbers"),
        (lambda: GATE.build_moat(["east"]), "east, west or north"),
        (lambda: table().play(Build("Hallway", "3", 1)), "whole numbers"),
        (lambda: Build(None, 3, 1), "Give a name"),
        (lambda: Price(4_000), "Give a name"),
        (lambda: Sell(2), "Give a name"),
        (lambda: Claim("sleeping", 100.0), "whole number"),
        (lambda: Claim(["food"]), "Give a name"),
        (lambda: Room(name="A", kind="food", size=100, doors=(0, 0, "W")), "“doors”"),
        (lambda: room(doors=[(0, 0, "w")]), "“doors”"),
        (lambda: room("Living"), "“kind”"),
        (lambda: room("activity", bonus=1), "-99 to 0"),
        (lambda: room("outdoor", "N"), "on the fence"),
        (lambda: Game(5), "1 to 4 players"),
        (lambda: Game(rules=letters.Rules()), "castles.Rules"),
        (lambda: Game(position={}), "castles.Position"),
        (lambda: Rules(swans=True), "need the new rooms"),
        (lambda: Rules(moats="yes"), "True or False"),
        (lambda: Rules(tiles=[room()]), "TileSet"),
        (lambda: TileSet("tiles.json"), "TileSet.load"),
        (lambda: TileSet([room()]), "size 150"),
        (lambda: Position(money=5), "money"),
        (lambda: Position(empty=[125]), "no stack of size 125"),
        (lambda: table(market=["Moat"]), "cannot be in that slot"),
        (lambda: table(market=["food way"] * 2), "cannot be in that slot"),
        (lambda: play(table(), "take").view().me, "spectator"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistaken_call_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


@pytest.mark.parametrize("name", ["Salon", 0])
def test_looking_up_an_unknown_tile_says_so(name):
    with pytest.raises(LookupError, match="no tile called"):
        TILES[name]
