"""The tile set that ships, users' sets, and the files that hold them."""

import json
from collections import Counter
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

import tycoonkit
from tests.castles.obvious import ACROSS
from tests.castles.tables import KINDS, SIZES, TILES
from tests.core.test_saves import paths
from tycoonkit import BadFile
from tycoonkit.castles import Game, Room, Rules, TileSet

FIXTURES = Path(__file__).parent.parent / "fixtures"
SHIPPED = TileSet.default()
# Kind, points, the bonuses allowed, how many kinds it names, and the door counts allowed.
BALANCE = {
    100: [("living", 5, [0], 0, [4]), ("food", 2, [0], 0, [2]), ("utility", 1, [0], 0, [1])],
    150: [
        ("living", 4, [1], 1, [4]),
        ("activity", 3, [-1], 2, [3]),
        ("downstairs", 3, [1], 1, [1, 2]),
    ],
    200: [("sleeping", 2, [2], 1, [2]), ("food", 1, [3], 1, [2]), ("utility", 2, [0], 0, [1])],
    250: [
        ("activity", 4, [-1], 3, [3]),
        ("outdoor", 1, [1], 1, [2]),
        ("downstairs", 2, [1, 2], 1, [2]),
    ],
    300: [("sleeping", 3, [2], 1, [2]), ("food", 1, [3], 1, [2]), ("utility", 3, [0], 0, [1])],
    350: [("living", 3, [2], 1, [4]), ("activity", 5, [-1], 4, [3]), ("corridor", 1, [1], 1, [11])],
    400: [("living", 3, [2], 2, [4]), ("sleeping", 4, [2], 1, [2]), ("outdoor", 2, [1], 1, [3])],
    450: [
        ("living", 2, [3], 2, [4]),
        ("outdoor", 3, [1], 1, [2, 3]),
        ("downstairs", 1, [2], 1, [2]),
    ],
    500: [
        ("activity", 6, [-2], 4, [3]),
        ("outdoor", 4, [1], 1, [2, 3]),
        ("downstairs", 1, [1, 2], 1, [2]),
    ],
    600: [("living", 1, [4], 1, [4]), ("activity", 7, [-2], 6, [3]), ("outdoor", 5, [1], 1, [4])],
}


@pytest.mark.parametrize("size", SIZES)
def test_the_base_rooms_have_the_published_balance(size):
    base = [room for room in SHIPPED if room.size == size and not room.swans]
    each = 3 if size <= 300 else 2
    assert Counter(room.kind for room in base) == {row[0]: each for row in BALANCE[size]}
    for kind, points, bonuses, named, doors in BALANCE[size]:
        for room in (room for room in base if room.kind == kind):
            assert (room.points, len(set(room.icons))) == (points, named), room.name
            assert (room.bonus in bonuses, len(room.doors) in doors) == (True, True), room.name


def test_every_room_keeps_the_conventions():
    for room in SHIPPED:
        icons, sides = set(room.icons), [side for _, _, side in room.doors]
        if room.kind == "activity":
            assert icons & {"living", "sleeping", "outdoor", "activity"} == {"living", "sleeping"}
        elif room.kind != "downstairs":
            assert "downstairs" not in icons
        if room.kind == "food":
            assert sides == [sides[0], ACROSS[sides[0]][2]]
    assert len({room.names["zh-TW"] for room in SHIPPED}) == len(SHIPPED) == 105


def test_the_30_new_rooms_cover_every_size_and_kind_and_the_swans_suffice():
    new = [room for room in SHIPPED if room.swans]
    assert Counter(room.size for room in new) == dict.fromkeys(SIZES, 3)
    assert ({room.kind for room in new}, {room.swans for room in new}) == (set(KINDS), {1, 2})
    assert sum(room.swans for room in new) <= 40


@pytest.fixture
def path(tmp_path):
    TILES.save(tmp_path / "tiles.json")
    return tmp_path / "tiles.json"


def test_a_save_outlives_its_tile_file(path, tmp_path):
    game = Game(2, seed=1, rules=Rules(tiles=path))
    for _ in range(12):
        game.play(next(game.legal_moves()))
    game.save(tmp_path / "game.json")
    for spoil in (SHIPPED.save, Path.unlink):
        spoil(path)
        again = tycoonkit.load(tmp_path / "game.json")
        assert (again.state, again.rules.tiles) == (game.state, TILES)


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[
            (name, wrong)
            for name in ("kind", "size", "points", "bonus", "swans")
            for wrong in (None, "1", 1.5, [[]])
        ],
        *[
            (name, wrong)
            for name in ("icons", "doors", "names")
            for wrong in (None, "food", [[]], {"x": []})
        ],
        *[("doors", doors) for doors in ([], [[0, 0]], [[0.0, 0, "W"]], [[0, 0, "W"]] * 2)],
        ("colour", "red"),
    ],
    ids=str,
)
def test_a_bad_room_is_named_with_its_field(path, field, value):
    document = json.loads(path.read_bytes())
    document["rooms"][3][field] = value
    path.write_text(json.dumps(document))
    with pytest.raises(BadFile, match=f"Room “food end”, field “{field}”"):
        Rules(tiles=path)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"food end",', b'"food end"', "not valid JSON at line 8, column 23"),
        (b'"food end"', b'"FOOD WAY"', "“food way”, field “name”: another tile"),
        (b'"food end"', b'"Hallway"', "“Hallway”, field “name”: another tile"),
        (b'"name": "food end", ', b"", "“#4”, field “name”: it is missing"),
        (b'"food end"', b'""', "“#4”, field “name”: it is missing"),
        (b'{"name": "food end"', b'7, {"name": "food end"', "Room 4 must be"),
        (b"food end", "廚房".encode("big5"), "not in UTF-8"),
        (b'"version": 1', b'"version": 2', "newer tycoonkit"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_names_the_cause(path, old, new, cause):
    path.write_bytes(path.read_bytes().replace(old, new))
    with pytest.raises(BadFile, match=cause):
        Rules(tiles=path)


def test_tile_format_1_opens_whole():
    tiles = TileSet.load(FIXTURES / "tiles-v1.json")
    assert (len(tiles), tiles["Salon"]) == (
        11,
        Room(
            name="Salon", kind="living", size=400, points=3, bonus=2, icons=["corridor"],
            doors=[(0, 1, "W"), (3, 1, "E")], swans=1, names={"zh-TW": "沙龍"},
        ),
    )  # fmt: skip


def test_save_format_1_opens_whole():
    game = tycoonkit.load(FIXTURES / "castles-game-v1.json")
    tiles = TileSet.load(FIXTURES / "tiles-v1.json")
    rules = Rules(moats=True, new_rooms=True, swans=True, round_limit=12, tiles=tiles)
    assert (game.players, game.rules) == (("Ada", "小明"), rules)
    assert [str(move) for move in game.moves] == ["build Salon @8,11 r3", "sell red", "moat west"]
    assert game.scores == (3 + 2, 3)
    assert [player.money for player in game.state.players] == [12_000, 14_000]


def test_a_value_of_the_wrong_type_anywhere_in_a_save_is_a_bad_file(tmp_path):
    original = (FIXTURES / "castles-game-v1.json").read_bytes()
    for *parents, key in paths(json.loads(original)["setup"]):
        for wrong in (1.5, [[1.5]], {"x": []}):
            document = json.loads(original)
            reduce(getitem, parents, document["setup"])[key] = wrong
            (tmp_path / "game.json").write_text(json.dumps(document))
            with pytest.raises(BadFile):
                tycoonkit.load(tmp_path / "game.json")
