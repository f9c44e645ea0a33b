"""The sandbox loses nothing of its builder's, and its designer says what to do."""

import json
import re
from dataclasses import replace

import pytest

from tests.widgets.pages import press, send
from tests.widgets.shelves import browse, hello
from tests.widgets.test_castles_tools import CASTLE, FIXTURES, LINK, build, packed, score
from tycoonkit.castles import HALLWAY, Castle, Room, TileSet
from tycoonkit.castles.tools import free_castle
from tycoonkit.castles.tools.free_castle import MOST_DESIGNS, FreeCastle
from tycoonkit.widgets import Placer, RoomPicker, Sandbox, SandboxControls

DRAFT = (FIXTURES / "castles-draft-v1.json").read_text(encoding="utf-8")
NOOK = Room(name="Nook", kind="food", size=100, points=3, doors=[(0, 0, "W"), (1, 0, "E")])
DEN = replace(NOOK, name="書房 Den")  # the linked castle has another design of this name


def designs(box):
    offered = [entry["name"] for entry in box.picker._scene["rooms"]]
    return offered[: -len(TileSet.default())]


def earlier(box):
    return [row["about"] for row in box.controls._scene["earlier"]]


def upload(box):
    send(box.controls, "upload", [CASTLE.encode()], size=len(CASTLE.encode()))


@pytest.fixture
def shelf():
    """A browser with two designs, and a castle of one tile that scores 3."""
    shelf = {"kept": FreeCastle(designs=(NOOK, DEN)).encode().decode()}
    build(browse(Sandbox, shelf), "Nook")
    return shelf


@pytest.mark.parametrize(
    "act",
    [
        lambda box: (send(box.controls, "visit", link=LINK), build(box)),
        lambda box: (
            send(box.controls, "visit", link=LINK),
            press(box.controls, "Clear, and start from a foyer"),
        ),
        lambda box: (
            send(box.controls, "visit", link=LINK),
            send(box.controls, "visit", link=LINK),
            build(box),
        ),
        upload,
    ],
    ids=["build", "clear", "twice", "file"],
)
def test_another_castle_takes_neither_ones_designs_nor_ones_castle(shelf, act):
    own = browse(Sandbox, shelf).castle
    act(browse(Sandbox, shelf))
    box = browse(Sandbox, shelf)
    assert designs(box) == ["Nook", "書房 Den", "書房 Den (2)"]
    assert FreeCastle.decode(shelf["kept"].encode()).designs[:2] == (NOOK, DEN)
    assert earlier(box) == ["1 tile built, score 3"]
    press(box.controls, "Bring it back")
    assert browse(Sandbox, shelf).castle == own


def test_castles_change_places_and_none_is_lost_but_by_deleting_it(shelf):
    box = browse(Sandbox, shelf)
    send(box.controls, "visit", link=LINK)
    build(box)
    assert "Earlier castles" in box.placer._scene["hint"]
    press(box.controls, "Bring it back")
    assert earlier(box) == ["5 tiles built, score 24"]
    press(box.placer, "Undo")
    assert (score(box), earlier(browse(Sandbox, shelf))) == (24, ["1 tile built, score 3"])
    upload(box)
    assert designs(box) == ["Nook", "書房 Den", "書房 Den (2)"]
    assert earlier(box) == ["5 tiles built, score 24", "1 tile built, score 3"]
    send(box.controls, **box.controls._scene["earlier"][0]["forget"]["command"])
    assert earlier(browse(Sandbox, shelf)) == ["1 tile built, score 3"]


def test_looking_at_links_stores_nothing(shelf):
    before, box = dict(shelf), browse(Sandbox, shelf)
    for link in (LINK, FreeCastle("barbican").link()):
        send(box.controls, "visit", link=link)
    press(box.placer, "Undo")
    assert (score(box), designs(box), shelf) == (3, ["Nook", "書房 Den"], before)


def test_a_link_that_opens_before_the_browser_has_spoken_keeps_ones_designs(shelf):
    box = Sandbox()
    send(box.controls, "visit", link=LINK)
    hello(box.controls, shelf)
    assert (score(box), designs(box)[:2]) == (24, ["Nook", "書房 Den"])


def test_a_full_shelf_keeps_ones_own_designs_and_says_how_to_make_space():
    own = tuple(replace(NOOK, name=f"Room {n}") for n in range(MOST_DESIGNS))
    shelf = {"kept": FreeCastle(designs=own).encode().decode(), "draft": DRAFT}
    box = browse(Sandbox, shelf)
    upload(box)
    assert (score(box), FreeCastle.decode(shelf["kept"].encode()).designs) == (24, own)
    assert "Delete this design" in box.controls._scene["designer"]["said"]


@pytest.mark.parametrize(
    ("link", "limit"),
    [("A" * 8_001, "8,000 characters"), (packed(b" " * 2_000_000), "1 MB")],
    ids=["long", "unpacked"],
)
def test_an_oversized_link_is_called_too_large(link, limit):
    said = send(Sandbox().controls, "visit", link=link)["notice"]["text"]
    assert re.search(f"too large.*at most {limit}", said)


def test_a_half_designed_tile_outlasts_a_reload():
    shelf = {}
    box = browse(Sandbox, shelf)
    send(box.controls, "door", x=3, y=1, side="E")
    for name, value in json.loads(DRAFT)["typed"].items():
        send(box.controls, "describe", name=name, value=value)
    send(box.controls, "icon", name="sleeping")
    send(box.controls, "door", x=0, y=0, side="W")
    assert shelf == {"draft": DRAFT}
    assert browse(Sandbox, shelf).controls._scene["designer"] == box.controls._scene["designer"]
    assert (
        browse(Sandbox, {"draft": DRAFT[:70]}).controls._scene["designer"]
        == Sandbox().controls._scene["designer"]
    )


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"name": "a@b"}, "cannot have @ or ;"),
        ({"name": "a" * 41}, "40 letters or fewer"),
        ({"name": "a\0"}, "hidden character"),
        ({"points": "100"}, "In Points, type a whole number from −99 to 99."),
        ({"points": "1.5"}, "In Points, type a whole number from −99 to 99."),
        ({"bonus": "2"}, "from −99 to 0, such as −1."),
        ({"kind": "food", "bonus": "-1"}, "In Bonus, type a whole number from 0 to 99."),
        ({"size": "400"}, "needs a door. Tap"),
    ],
)
@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_the_designer_says_what_to_do_in_its_own_terms(changes, advice, language):
    box = browse(Sandbox, {"draft": DRAFT}, language=language)
    for name, value in changes.items():
        designer = send(box.controls, "describe", name=name, value=value)["designer"]
    assert (advice in designer["said"]) == (language == "en")
    assert not re.search(r"field|欄位|\(x, y|'", designer["said"])
    assert [it["name"] for it in designer["fields"] if it["bad"]] == [name] * (name != "size")
    assert send(box.controls, "adopt")["notice"] == {"text": designer["said"]}


def test_a_design_is_never_replaced_without_a_word():
    box = browse(Sandbox, {"draft": DRAFT})
    press(box.controls, "Build with it")
    assert "replace your other" in press(box.controls, "food")["designer"]["warning"]
    send(box.controls, "describe", name="name", value="")
    for _ in range(2):
        press(box.controls, "Build with it")
    assert designs(box) == ["My room (2)", "My room", "書房"]


def test_the_castle_is_a_trait_and_one_that_is_set_does_not_lose_ones_own(shelf):
    box, seen = browse(Sandbox, shelf), []
    box.observe(lambda change: seen.append(len(change.new.tiles)), "castle")
    build(box)
    box.castle = Castle.with_barbican()
    assert (box.placer.castle, earlier(box)) == (box.castle, ["2 tiles built, score 3"])
    press(box.placer, "Undo")
    assert (seen, box.lines.title) == ([3, 1, 3], HALLWAY.title)
    with pytest.raises(TypeError, match="Give a Castle"):
        box.castle = "foyer"


def test_a_full_sandbox_refuses_a_tile_and_stays_as_it_was(shelf, monkeypatch):
    box = browse(Sandbox, shelf)
    before = box.castle
    monkeypatch.setattr(free_castle, "MOST_TILES", 1)
    assert build(box)["notice"] == {"text": "The sandbox holds at most 1 tiles."}
    with pytest.raises(ValueError, match="at most 1 tiles"):
        box.castle = before.options(HALLWAY)[0].castle
    assert box.castle == box.placer.castle == before


def test_controls_add_to_a_teachers_own_rooms():
    picker, placer = RoomPicker([NOOK]), Placer(Castle.with_barbican())
    controls = SandboxControls(picker, placer, keep=False)
    assert [room.name for room in picker.rooms][:4] == ["Nook", "Hallway", "Stairs", "Moat"]
    press(controls, "Clear, and start from a foyer")
    assert (picker.rooms[0], "Moat" in [room.name for room in picker.rooms]) == (NOOK, False)
    with pytest.raises(TypeError, match="Give a RoomPicker and a Placer, not Placer"):
        SandboxControls(placer, picker)


def test_a_sandbox_changes_language_as_a_whole():
    box = Sandbox()
    box.language = "zh-TW"
    assert box.placer._scene["actions"][0]["label"] != "Undo"
    assert {each.language for each in (box.picker, box.lines, box.controls)} == {"zh-TW"}


def test_a_new_sandbox_sends_its_rooms_once(monkeypatch):
    sent = []
    monkeypatch.setattr(RoomPicker, "_send", lambda _, message, buffers=None: sent.append(message))
    box = Sandbox(Castle.with_foyer().options(NOOK)[0].castle)
    assert sum("Lily Salon" in str(message) for message in sent) == 1
    offered = box.picker.rooms
    box.controls._show()
    assert box.picker.rooms == offered
