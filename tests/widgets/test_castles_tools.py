"""Castles' score pad, set-up guide and sandbox, driven by messages."""

import base64
import json
import zlib
from pathlib import Path
from random import Random

import pytest

from tests.widgets.pages import press, send
from tests.widgets.shelves import hello
from tycoonkit import castles
from tycoonkit.castles.measures import BONUS_CARDS, FAVORS
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.supply import deal
from tycoonkit.castles.tools import free_castle
from tycoonkit.castles.tools.free_castle import FreeCastle
from tycoonkit.castles.tools.score_pad import fact_of, whole_number
from tycoonkit.widgets import Sandbox, ScorePad, SetUpGuide

FIXTURES = Path(__file__).parent.parent / "fixtures"
PAD, CASTLE, LINK, GUIDE = (
    (FIXTURES / f"castles-{name}").read_text(encoding="utf-8").strip()
    for name in ("pad-v1.json", "castle-v1.json", "castle-v1.link.txt", "guide-v1.json")
)


def opened(kind, stored=None):
    widget = kind()
    widget.sent = []
    keeper = getattr(widget, "controls", widget)  # of a sandbox
    keeper.send = lambda message, buffers=(): widget.sent.append(message.get("value") or buffers[0])
    hello(keeper, {"kept": stored} if stored else {})
    return widget


def write(pad, fact, *values):
    for seat, value in enumerate(values):
        send(pad, "write", seat=seat, fact=fact, value=str(value))
    return pad._scene


def totals(pad):
    return [player["total"] for player in pad._scene["players"]]


def asked(pad):
    rows = [row for section in pad._scene["sections"] for row in section["rows"]]
    return [(it["seat"], row["fact"]) for row in rows for it in row["cells"] if it["asked"]]


@pytest.fixture(scope="module", params=[(1, 1), (3, 2), (4, 5)])
def finished(request):
    game, chance = castles.Game(*request.param, rules=SECRETS), Random(0)
    while not game.over:
        game.play(castles.BOTS["greedy"](game.view(game.to_move), chance))
    return game


def test_a_kept_pad_is_scored_as_on_paper_and_asks_each_fact_once():
    pad = opened(ScorePad, PAD)
    # track + stacks + food, money and swan favors + cards + money + sets
    assert totals(pad) == [
        80 + 6 + (6 + 4 + 8) + (6 + 5) + 2 + (6 + 1),
        90 + 0 + (6 + 2 + 4) + 7 + 0 + 1,
        70 + 2 + (0 + 8 + 0) + 3 + 3 + 0,
    ]
    assert pad._scene["verdict"] == "Ada wins, with 124."
    sets = [row["text"] for row in pad._scene["players"][0]["receipt"]["rows"][-2:]]
    assert sets == ["A set of 3 swans: red, blue and green", "1 swan by itself: red"]
    assert len(asked(pad)) == len(set(asked(pad))) == 3 * (3 + 5 + 1) + 2


def test_the_pad_agrees_with_a_real_game(finished):
    state, pad = finished.state, opened(ScorePad)
    send(pad, "seat", seats=len(state.players))
    send(pad, "secrets")
    for favor in state.favors:
        send(pad, "favor", name=favor)
    for seat, player in enumerate(state.players):
        stacks = [line for line in castles.ending.final_lines(state, SECRETS) if line.seat == seat]
        facts = {"track": player.points, "money": player.money}
        facts["empty"] = sum(len(line.tiles) for line in stacks if line.rule == "end.stacks")
        facts |= {colour: player.swans.count(colour) for colour in player.swans}
        facts |= {favor: FAVORS[favor].measure(player, SECRETS) for favor in state.favors}
        for card in state.bonus[seat]:
            send(pad, "card", seat=seat, name=card)
            facts[fact_of(card)] = int(BONUS_CARDS[card].measure(player, SECRETS))
        for fact, value in facts.items():
            send(pad, "write", seat=seat, fact=fact, value=str(value))
    assert totals(pad) == list(finished.scores)


def test_a_card_shares_a_fact_only_with_a_favor_that_counts_the_same(finished):
    for card in (card for card in BONUS_CARDS if fact_of(card) in FAVORS):
        for player in finished.state.players:
            counts = (BONUS_CARDS[card], FAVORS[fact_of(card)])
            assert len({each.measure(player, SECRETS) for each in counts}) == 1


def test_area_and_then_money_break_a_tie():
    pad = opened(ScorePad)
    assert (0, "area") not in asked(pad)
    assert write(pad, "track", 50, 50)["verdict"].startswith("It is a tie")
    assert write(pad, "area", 900)["verdict"].startswith("It is a tie")
    assert write(pad, "area", 900, 900)["verdict"].startswith("Player 1 and Player 2 share")
    assert write(pad, "money", 3, 4)["verdict"] == "Player 2 wins the tie at 50, with more money."
    assert write(pad, "area", 925)["verdict"].startswith("Player 1 wins the tie at 50, with the")
    write(pad, "track", 51)
    assert (0, "area") not in asked(pad)


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        (" １２ ", 12),
        ("15,000", 15000),
        ("15.000", 15000),
        ("−3", -3),
        ("1.5", None),
        ("1e3", None),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, number):
    assert whole_number(typed) == number


@pytest.mark.parametrize(
    ("fact", "value", "cause"),
    [
        ("track", "8o", "“8o” is not a whole"),
        ("money", "-1", "less than 0"),
        ("red", "9", "only 8"),
    ],
)
def test_a_bad_entry_is_named_and_kept_and_nobody_wins(fact, value, cause):
    pad = opened(ScorePad, PAD)
    write(pad, fact, value)
    scene = opened(ScorePad, pad.sent[-1])._scene
    [fault] = scene["faults"]
    assert fault.startswith("Ada: ")
    assert cause in fault
    assert not any(player["won"] for player in scene["players"])


def test_nothing_is_lost_by_a_stray_tap():
    pad = opened(ScorePad, PAD)
    for label in ("1 player", "3 players", "The Secrets", "The Secrets", "New game", "New game"):
        press(pad, label)
    assert totals(pad) == [0, 0, 0]
    press(pad, "Bring back")
    assert json.loads(pad.sent[-1]) == json.loads(PAD)


@pytest.mark.parametrize(
    ("kind", "stored", "cause"),
    [
        (ScorePad, PAD[:90], "cut short"),
        (SetUpGuide, GUIDE.replace('"seats": 3', '"seats": 5'), "“seats”"),
        (SetUpGuide, GUIDE.replace("moats", "swans"), "“modules”"),
        (ScorePad, PAD.replace('"version": 1', '"version": 2'), "newer"),
        (ScorePad, PAD.replace('"seats": 3', '"seats": 5'), "“seats”"),
        (ScorePad, PAD.replace('["all-kinds"]', "[[]]"), "“cards”"),
        (ScorePad, PAD.replace('"80"', "80"), "“typed”"),
        (Sandbox, CASTLE.replace('"version": 1', '"version": 2'), "newer"),
    ],
)
def test_what_cannot_be_read_is_left_until_the_user_starts_anew(kind, stored, cause):
    widget = opened(kind, stored)
    keeper = getattr(widget, "controls", widget)
    press(keeper, "Clear, and start from a barbican" if kind is Sandbox else "3 players")
    assert cause in keeper._scene["trouble"]["text"]
    assert widget.sent == []
    assert not press(keeper, "Start anew")["trouble"]
    assert len(widget.sent) == 1


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
@pytest.mark.parametrize("secrets", [False, True])
def test_the_guide_lays_out_what_the_engine_deals(seats, secrets):
    guide = SetUpGuide()
    for label in [f"{seats} player", *["Moats", "Secret passages", "Swans"] * secrets]:
        press(guide, label)
    state = deal(seats, 0, SECRETS if secrets else castles.Rules())
    supply = state.supply
    small, large = supply.stacks[0], supply.stacks[-1]
    dealt = [len(supply.deck), len(small), len(large), supply.hallways, supply.stairs]
    dealt += [supply.moats, len(state.favors), len(state.market)]
    assert [count for _, count in guide._scene["figures"]] == list(filter(None, dealt))
    steps = [step["text"] for step in guide._scene["steps"]]
    for step, stack in zip(steps[2:4], (small, large), strict=True):
        new = sum(bool(room.swans) for room in stack)
        assert (f"{len(stack) - new} base and {new} new" if new else f"{len(stack)} rooms") in step
    player = state.players[0]
    assert f"a {player.castle.tiles[0].name.lower()} and {player.money:,} marks" in "".join(steps)
    assert (f"Mix the {len(supply.swans)} swans face down." in steps) == secrets


def test_the_swans_go_with_the_new_rooms():
    guide = SetUpGuide()
    press(guide, "Swans")
    assert not any(module["style"] for module in press(guide, "New rooms")["table"]["modules"])


def ticks(guide):
    return [step["text"] for step in guide._scene["steps"] if step["done"]]


def test_the_guides_ticks_are_kept_and_go_with_the_steps_that_change():
    guide = opened(SetUpGuide, GUIDE)
    barbican = "Give each player a barbican and 15,000 marks."
    deck = "Shuffle the 50 room cards, and deal 33 face down as the deck."
    assert ticks(guide) == [deck, barbican]
    send(guide, "tick", at=5, done=True)
    assert ticks(opened(SetUpGuide, guide.sent[-1])) == [deck, "Stack 7 moats.", barbican]
    press(guide, "4 players")
    assert ticks(opened(SetUpGuide, guide.sent[-1])) == [barbican]
    press(guide, "Clear the ticks")
    assert ticks(opened(SetUpGuide, guide.sent[-1])) == []


def score(sandbox):
    return int(sandbox.controls._scene["figures"]["rows"][0]["amounts"][0])


def build(sandbox, card="Hallway"):
    send(sandbox.picker, "tap", card=card)
    spots = sandbox.placer._scene["held"]["spots"]
    return send(sandbox.placer, "confirm", spot=[spot["legal"] for spot in spots].index(True))


def test_a_first_version_file_and_link_open_and_undo():
    box = opened(Sandbox, CASTLE)
    assert score(box) == 7 + 7 + 0 + 5 + (3 + 2)  # the den twice, hallway, snug, moat
    assert FreeCastle.from_link(LINK).castle == box.castle
    press(box.controls, "Save as a file")
    assert json.loads(box.sent[-1]) == json.loads(CASTLE)
    press(box.controls, "Download a picture")
    assert "書房".encode() in box.sent[-1]
    press(box.placer, "Undo")
    assert score(box) == 19


def test_a_played_castle_survives_a_link(finished):
    for player in finished.state.players:
        link = press(Sandbox(player.castle).controls, "Share")["shared"]
        assert FreeCastle.from_link(link).castle == player.castle


def test_a_link_replaces_the_kept_castle_only_once_it_is_built_on():
    box = opened(Sandbox)
    assert not send(box.controls, "visit", link=LINK)["spentLink"]
    assert (score(box), box.sent) == (24, [])
    press(box.picker, "Hallway")
    spots, stamp = box.placer._scene["held"]["spots"], box.placer._scene["stamp"]
    spot = next(at for at, it in enumerate(spots) if it["legal"])
    send(box.placer, "confirm", spot=spot, stamp=stamp - 1)
    assert box.sent == []
    send(box.placer, "confirm", spot=spot, stamp=stamp)
    assert box.controls._scene["spentLink"] == LINK
    assert opened(Sandbox, box.sent[-1]).castle == box.castle


def packed(data):
    return base64.urlsafe_b64encode(zlib.compress(data)).decode()


@pytest.mark.parametrize(
    "link",
    ["", "城堡", LINK[:-3], LINK[:50] + LINK[54:], packed(b"[]")],
    ids=range(5),
)
def test_a_damaged_link_changes_nothing(link):
    box = opened(Sandbox, CASTLE)
    notice = send(box.controls, "visit", link=link)["notice"]
    assert ("link" in notice["text"], "cause" in notice, score(box)) == (True, False, 24)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[0, 11, 16, 0]", "[0, 40, 16, 0]", "tile 1 cannot be built. One of"),
        ("[0, 11, 16, 0]", "[-1, 11, 16, 0]", "no tile called “-1”"),
        ("[0, 11, 16, 0]", "[0, 11]", "[room, x, y, turns]"),
        ('"points": 7', '"points": "7"', "field “points”"),
        ('"barbican"', '"tent"', "“start”"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(old, new, cause):
    box, data = opened(Sandbox), CASTLE.replace(old, new).encode()
    assert cause in send(box.controls, "upload", [data], size=len(data))["notice"]["text"]
    assert box.sent == []


def test_the_limits_are_named(monkeypatch):
    box = opened(Sandbox, CASTLE)
    monkeypatch.setattr(free_castle, "LONGEST_LINK", 100)
    assert "Save a file" in send(box.controls, "share")["notice"]["text"]
    monkeypatch.setattr(free_castle, "MOST_TILES", 3)
    assert "at most 3 tiles" in opened(Sandbox, CASTLE).controls._scene["trouble"]["text"]


def test_a_design_is_checked_and_kept():
    box = opened(Sandbox)
    send(box.controls, "describe", name="kind", value="outdoor")
    assert (
        "on the fence" in press(box.controls, "Door in the top wall, column 1")["designer"]["said"]
    )
    assert "on the fence" in send(box.controls, "adopt")["notice"]["text"]
    for label in ("Door in the top wall, column 1", "Door in the left wall, column 1, row 2"):
        press(box.controls, label)
    press(box.controls, "food")
    press(box.controls, "Build with it")
    assert box.placer._scene["held"]["name"] == "My room"
    [room] = FreeCastle.decode(box.sent[-1].encode()).designs
    assert (room.kind, room.icons, room.doors) == ("outdoor", ("food",), ((0, 1, "W"),))
    press(box.placer, "Delete this design")
    assert (room in box.picker.rooms, FreeCastle.decode(box.sent[-1].encode()).designs) == (
        False,
        (),
    )
