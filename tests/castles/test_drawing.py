import re
from dataclasses import replace
from random import Random
from xml.etree.ElementTree import fromstring

import pytest

from tycoonkit import castles
from tycoonkit.castles import Castle, Room
from tycoonkit.castles.art import pictures as drawing
from tycoonkit.castles.art import tiles, walls
from tycoonkit.castles.art.palette import GOLD, RED
from tycoonkit.castles.components import SWAN_COLOURS
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.rooms import KINDS, PIECES, Tile
from tycoonkit.castles.shapes import BY_SIZE
from tycoonkit.core.text import speaking

ROOMS = list(castles.TileSet.default())
NOOK = Room(name="Nook", kind="living", size=100, points=7, doors=[(0, 0, "W"), (1, 1, "S")])
MARKUP = "<b>&\"'</b>"


def parsed(fragment):
    return fromstring(f"<g>{fragment}</g>")


def written(markup):
    return [each.text for each in parsed(markup).iter() if each.tag.endswith("text")]


def sills(fragment):
    """The cell edges that have an opening drawn in them, read back from the drawing."""
    paths = [it.get("d") for it in parsed(fragment) if it.get("stroke-width") == "4.6"]
    found = set()
    for x, y, way in re.findall(r"M([\d.]+) ([\d.]+)([hv])", "".join(paths)):
        (column, across), (row, down) = divmod(float(x), tiles.CELL), divmod(float(y), tiles.CELL)
        assert (down if way == "v" else across) + walls.DOORWAY / 2 == tiles.CELL / 2
        side = "WE"[across > 10] if way == "v" else "NS"[down > 10]
        found.add((column, row, side))
    return found


@pytest.mark.parametrize("turns", range(4))
def test_doors_are_drawn_where_the_engine_has_them(turns):
    for room in ROOMS + [piece for piece in PIECES.values() if piece.kind != "passage"]:
        assert sills(tiles.tile(room, turns)) == set(Tile(room, 0, 0, turns).doors), room.name


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_tile_is_a_self_contained_fragment_with_its_name_upright(language):
    with speaking(language):
        for room in [*ROOMS, *PIECES.values()]:
            assert fromstring(tiles.card(room)).get("viewBox")
            for turns in range(4):
                fragment = tiles.tile(room, turns)
                assert not re.search(r" id=| class=|<defs|<style", fragment)
                turned = [it for it in parsed(fragment) if "rotate" in it.get("transform", "")]
                assert not any(list(group.iter("text")) for group in turned)
                if not room.piece:
                    letters = "".join(written(fragment)).replace(" ", "")
                    assert str(room.title).replace(" ", "") in letters


def test_tiles_are_compact():
    assert sum(len(tiles.tile(room)) for room in ROOMS) / len(ROOMS) < 1600


@pytest.mark.parametrize("size", BY_SIZE)
def test_the_most_crowded_room_that_a_user_can_define_is_drawn(size):
    for kind in KINDS:
        bonus = -99 if kind == "activity" else 99
        crowded = {"points": -99, "bonus": bonus, "icons": [*KINDS, "food"], "swans": 2}
        room = Room(name="W" * 40, kind=kind, size=size, doors=BY_SIZE[size].walls[-1:], **crowded)
        amount = {"activity": "−99", "downstairs": "99×"}.get(kind, "+99")
        assert written(tiles.card(room)) == ["−99", amount]
        assert "".join(written(tiles.tile(room, 1))) == f"−99{amount}{room.name}"


def test_only_a_hallway_is_dimmed_by_going_downstairs():
    assert tiles.tile(castles.HALLWAY, down=True) != tiles.tile(castles.HALLWAY)
    assert tiles.tile(NOOK, down=True) == tiles.tile(NOOK)


def test_each_icon_and_swan_differs_by_more_than_colour():
    pictures = [*map(tiles.icon, tiles.COLOURS), *map(tiles.swan, SWAN_COLOURS)]
    pictures += [tiles.coin(), tiles.crown(), tiles.compasses(), tiles.title(), tiles.emblem()]
    outlines = {tuple(it.get("d") for it in fromstring(each).iter()) for each in pictures}
    assert len(outlines) == 20


@pytest.mark.parametrize(
    ("kind", "bonus", "icons", "sentence"),
    [
        ("living", 2, ["living", "food"], "+2 for each living or food room joined by a door."),
        ("downstairs", 2, ["food", "food"], "+2 for each food room in the castle."),
        (
            "activity",
            -1,
            ["living", "sleeping", "food"],
            "−1 for each living, sleeping or food room that it touches.",
        ),
        ("living", 0, ["food"], "It has no effect on other rooms."),
        ("living", 3, [], "It has no effect on other rooms."),
    ],
)
def test_an_effect_is_one_sentence(kind, bonus, icons, sentence):
    assert str(drawing.effect(replace(NOOK, kind=kind, bonus=bonus, icons=icons))) == sentence


def test_a_plan_is_fitted_and_puts_a_step_at_each_unjoined_door():
    built = Castle.with_foyer().build(NOOK, 3, 1)
    picture = fromstring(built._repr_svg_())
    assert picture.get("viewBox") == "0 0 140 100"  # 5 by 3 cells, and one all round
    (steps,) = (it.get("d") for it in picture.iter() if it.get("fill") == GOLD)
    assert steps.count("M") == 3  # the foyer's west and north doors, and the nook's south
    assert built._repr_svg_() == built.castle._repr_svg_()


def test_a_plan_takes_in_its_ghost_and_its_marked_and_shaded_cells():
    castle = Castle.with_foyer()
    picture = drawing.plan(castle, marked=[(-1, 0)], ghost=Tile(NOOK, 3, 1), shaded=[(0, 4)])
    assert fromstring(picture).get("viewBox") == "0 0 160 140"
    for mark in (RED, tiles.COLOURS["outdoor"], "Nook"):
        assert mark in picture
        assert mark not in drawing.plan(castle)


def test_names_stay_text():
    room = replace(NOOK, name=MARKUP)
    assert MARKUP in written(room._repr_svg_())
    captioned = written(drawing.plan(Castle.with_foyer().build(room, 3, 1).castle, title=MARKUP))
    assert captioned.count(MARKUP) == 2
    assert set(KINDS) < set(captioned)
    assert {MARKUP, "小明"} < set(written(castles.Game([MARKUP, "小明"], seed=1)._repr_svg_()))


@pytest.mark.parametrize("players", [1, 4])
def test_a_game_shows_the_market_and_scores_and_no_secret(players):
    game, rng = castles.Game(players, seed=2, rules=SECRETS), Random(2)
    for _ in range(12):
        game.play(castles.BOTS["random"](game.view(game.to_move), rng))
    state, picture = game.state, game._repr_svg_()
    shown = written(picture)
    assert all(offer.room.name in shown for offer in state.market if offer)
    assert [it for it in shown if it.startswith("Score")] == [f"Score {it}" for it in game.scores]

    supply = state.supply._replace(deck=state.supply.deck[::-1], bonus=(), swans=())
    game.timeline.states[-1] = state._replace(supply=supply, bonus=((),) * players, drawn=())
    assert game._repr_svg_() == picture


def test_a_view_draws_its_own_bonus_cards_and_no_others():
    start = castles.Position(bonus=[["stairs"], ["hallways"]], favors=["money"])
    game = castles.Game(2, seed=1, position=start)
    favors = "The King’s favors: “Most money”."
    assert written(game.view(0)._repr_svg_())[-2:] == [
        favors,
        "Your bonus card: 2 for each flight of stairs",
    ]
    assert written(game.view(1)._repr_svg_())[-2:] == [
        favors,
        "Your bonus card: 1 for each hallway",
    ]
    assert written(game.view()._repr_svg_())[-1] == favors


def test_a_view_is_one_short_line():
    game = castles.Game(2, seed=1)
    assert repr(game.view(1)) == "<View of seat 1, round 0, keep: points 1, money 15000>"
    assert repr(game.view()) == "<View of a spectator, round 0, keep>"
