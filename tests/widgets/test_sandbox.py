"""The sandbox loses nothing of its builder's, and its designer says what to do."""

import json
import re
from dataclasses import replace

import pytest

from tests.widgets.pages import press, send
from tests.widgets.shelves import browse
from tests.widgets.test_castles_tools import CASTLE, FIXTURES, LINK, packed, score
from tycoonkit.castles import Room
from tycoonkit.castles.tools.free_castle import MOST_DESIGNS, Sketch
from tycoonkit.widgets import Sandbox

DRAFT = (FIXTURES / "castles-draft-v1.json").read_text(encoding="utf-8")
NOOK = Room(name="Nook", kind="food", size=100, points=3, doors=[(0, 0, "W"), (1, 0, "E")])
DEN = replace(NOOK, name="書房 Den")  # the linked castle has another design of this name


def build(box, card="Hallway"):
    spots = send(box, "tap", card=card)["position"]["held"]["spots"]
    send(box, "confirm", spot=next(at for at, spot in enumerate(spots) if spot["legal"]))


def designs(box):
    return [design["name"] for design in box._scene["designs"]]


def earlier(box):
    return [row["about"] for row in box._scene["earlier"]]


def upload(box):
    send(box, "upload", [CASTLE.encode()], size=len(CASTLE.encode()))


@pytest.fixture
def shelf():
    """A browser with two designs, and a castle of one tile that scores 3."""
    shelf = {"kept": Sketch(designs=(NOOK, DEN)).encode().decode()}
    build(browse(Sandbox, shelf), "@0")
    return shelf


@pytest.mark.parametrize(
    "act",
    [
        lambda box: (send(box, "visit", link=LINK), build(box)),
        lambda box: (send(box, "visit", link=LINK), press(box, "Clear, and start from a foyer")),
        lambda box: (send(box, "visit", link=LINK), send(box, "visit", link=LINK), build(box)),
        upload,
    ],
    ids=["build", "clear", "twice", "file"],
)
def test_another_castle_takes_neither_ones_designs_nor_ones_castle(shelf, act):
    own = browse(Sandbox, shelf).castle
    act(browse(Sandbox, shelf))
    box = browse(Sandbox, shelf)
    assert designs(box) == ["Nook", "書房 Den", "書房 Den (2)"]
    assert Sketch.decode(shelf["kept"].encode()).designs[:2] == (NOOK, DEN)
    assert earlier(box) == ["1 tile built, score 3"]
    press(box, "Bring it back")
    assert browse(Sandbox, shelf).castle == own


def test_castles_change_places_and_none_is_lost_but_by_deleting_it(shelf):
    box = browse(Sandbox, shelf)
    send(box, "visit", link=LINK)
    build(box)
    assert "Earlier castles" in box._scene["position"]["hint"]
    press(box, "Bring it back")
    assert earlier(box) == ["5 tiles built, score 24"]
    press(box, "Undo")
    assert (score(box), earlier(browse(Sandbox, shelf))) == (24, ["1 tile built, score 3"])
    upload(box)
    assert designs(box) == ["Nook", "書房 Den", "書房 Den (2)"]
    assert earlier(box) == ["5 tiles built, score 24", "1 tile built, score 3"]
    send(box, **box._scene["earlier"][0]["actions"][1]["command"])
    assert earlier(browse(Sandbox, shelf)) == ["1 tile built, score 3"]


def test_looking_at_links_stores_nothing(shelf):
    before, box = dict(shelf), browse(Sandbox, shelf)
    for link in (LINK, Sketch("barbican").link()):
        send(box, "visit", link=link)
    press(box, "Undo")
    assert (score(box), designs(box), shelf) == (3, ["Nook", "書房 Den"], before)


def test_a_link_that_opens_before_the_browser_has_spoken_keeps_ones_designs(shelf):
    box = Sandbox()
    send(box, "visit", link=LINK)
    send(box, "hello", stored=shelf, today="2026-01-01")
    assert (score(box), designs(box)[:2]) == (24, ["Nook", "書房 Den"])


def test_a_full_shelf_keeps_ones_own_designs_and_says_how_to_make_space():
    own = tuple(replace(NOOK, name=f"Room {n}") for n in range(MOST_DESIGNS))
    shelf = {"kept": Sketch(designs=own).encode().decode(), "draft": DRAFT}
    box = browse(Sandbox, shelf)
    upload(box)
    assert (score(box), Sketch.decode(shelf["kept"].encode()).designs) == (24, own)
    assert "Delete this design" in box._scene["designer"]["said"]


@pytest.mark.parametrize(
    ("link", "limit"),
    [("A" * 8_001, "8,000 characters"), (packed(b" " * 2_000_000), "1 MB")],
    ids=["long", "unpacked"],
)
def test_an_oversized_link_is_called_too_large(link, limit):
    said = send(Sandbox(), "visit", link=link)["notice"]["text"]
    assert re.search(f"too large.*at most {limit}", said)


def test_a_half_designed_tile_outlasts_a_reload():
    shelf = {}
    box = browse(Sandbox, shelf)
    send(box, "door", x=3, y=1, side="E")
    for name, value in json.loads(DRAFT)["typed"].items():
        send(box, "describe", name=name, value=value)
    send(box, "icon", name="sleeping")
    send(box, "door", x=0, y=0, side="W")
    assert shelf == {"draft": DRAFT}
    assert browse(Sandbox, shelf)._scene["designer"] == box._scene["designer"]
    assert browse(Sandbox, {"draft": DRAFT[:70]})._scene["designer"] == Sandbox()._scene["designer"]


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
        designer = send(box, "describe", name=name, value=value)["designer"]
    assert (advice in designer["said"]) == (language == "en")
    assert not re.search(r"field|欄位|\(x, y|'", designer["said"])
    assert [it["name"] for it in designer["fields"] if it["bad"]] == [name] * (name != "size")
    assert send(box, "adopt")["notice"] == {"text": designer["said"]}


def test_a_design_is_never_replaced_without_a_word():
    box = browse(Sandbox, {"draft": DRAFT})
    press(box, "Build with it")
    assert "replace your other" in press(box, "food")["designer"]["warning"]
    send(box, "describe", name="name", value="")
    for _ in range(2):
        press(box, "Build with it")
    assert designs(box) == ["My room (2)", "My room", "書房"]
