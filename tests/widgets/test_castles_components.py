"""Plan, RoomPicker and Placer, alone and linked."""

from dataclasses import replace

import pytest
from ipywidgets import dlink, interactive

from tests.widgets.pages import press, send
from tycoonkit import castles
from tycoonkit.widgets import Placer, Plan, RoomPicker

FOYER = castles.Castle.with_foyer()
NOOK = castles.Room(name="Nook", kind="living", size=100, points=3, doors=[(0, 0, "W")])
DEN = replace(NOOK, name="Den", points=5, doors=[(0, 0, "W"), (1, 0, "E")])


def place(placer, legal=True):
    spots = placer._scene["held"]["spots"]
    spot = next(at for at, each in enumerate(spots) if each["legal"] == legal)
    return send(placer, "confirm", spot=spot)


def test_linked_they_grow_a_castle():
    picker, placer, plan = RoomPicker([DEN, NOOK]), Placer(FOYER), Plan()
    dlink((picker, "value"), (placer, "room"))
    dlink((placer, "castle"), (plan, "castle"))
    send(picker, "tap", card="Nook")
    place(placer)
    # Its only door is joined, and a complete living room scores again.
    assert placer.value.points == 3 + 3
    assert (placer.room, plan.castle) == (None, placer.value.castle)
    send(picker, "tap", card="Nook")  # the same room once more
    assert placer.room == NOOK
    place(placer)
    assert len(plan._scene["plan"]["tiles"]) == 3
    placer.castle = FOYER
    assert placer.value is None


def test_a_place_chosen_for_another_room_builds_nothing():
    placer = Placer(FOYER, NOOK)
    stamp = placer._scene["stamp"]
    placer.room = DEN
    send(placer, "confirm", spot=0, stamp=stamp)
    send(placer, "confirm", spot=999)
    assert (placer.castle, placer.value) == (FOYER, None)
    assert press(placer, "Cancel")["held"] is None


def test_a_refused_place_cites_its_rule():
    placer = Placer(FOYER, castles.STAIRS)
    placer.castle = placer.castle.options(castles.HALLWAY)[0].castle
    assert place(placer, legal=False)["notice"]["rule"].startswith("place.")
    assert placer.value is None


def test_places_are_compared_on_a_castle_that_does_not_grow():
    placer = Placer(FOYER, DEN, grows=False)
    place(placer)
    assert (placer.castle, placer.room, placer.value.points) == (FOYER, DEN, 5)
    placer.value = last = FOYER.options(DEN)[-1]
    held = placer._scene["held"]
    assert held["spots"][held["chosen"]]["box"][:2] == [last.tile.x, last.tile.y]


def test_a_placer_shows_a_teachers_hint_and_buttons():
    placer = Placer(FOYER, hint="Try the Den.")
    placer.actions = {"Off": None, "Take the Den": lambda: setattr(placer, "room", DEN)}
    assert [button["on"] for button in placer._scene["actions"]] == [False, True]
    for at in (0, -1, 2):
        assert send(placer, "act", at=at)["held"] is None
    scene = press(placer, "Take the Den")
    assert (scene["held"]["name"], scene["hint"]) == ("Den", "Try the Den.")


def test_a_place_that_completes_a_room_names_its_reward():
    held = Placer(FOYER, replace(NOOK, kind="food"))._scene["held"]
    [receipt] = [verdict["receipt"] for verdict in held["verdicts"] if "receipt" in verdict]
    assert receipt["totals"][0]["amounts"] == ["+3"]
    assert [note["text"] for note in receipt["notes"]] == ["Completes Nook: another turn"]


@pytest.mark.parametrize(
    ("make", "shown"),
    [
        (lambda: Plan(FOYER, title="Mine <3"), "Mine &lt;3"),
        (lambda: Placer(FOYER.options(DEN)[0].castle), "Den"),
        (lambda: RoomPicker([NOOK, DEN], value=DEN), "Den"),
        (lambda: RoomPicker([NOOK, DEN], value=None), "Nook and Den"),
        (lambda: RoomPicker([]), "0 rooms"),
    ],
)
def test_a_saved_notebook_has_a_picture(make, shown):
    assert shown in make()._repr_svg_()


def test_a_picker_keeps_its_choice_among_its_rooms():
    picker = RoomPicker([NOOK, DEN], value=DEN)
    picker.rooms = [DEN, replace(DEN, points=1)]
    assert send(picker, "tap", card="Den@")["chosen"] == "Den@"
    assert picker.value.points == 1
    picker.rooms = [NOOK]
    assert picker.value == NOOK


def test_a_second_tap_puts_a_room_back_if_the_picker_began_with_none():
    picker = RoomPicker([NOOK, DEN], value=None)
    assert [send(picker, "tap", card="Den")["chosen"] for _ in range(2)] == ["Den", None]


def test_a_picker_works_in_interact():
    picker = RoomPicker([NOOK, DEN])
    shown = interactive(lambda room: room.points, room=picker)
    send(picker, "tap", card="Den")
    assert shown.result == 5


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Plan("foyer"), "Give a Castle, not 'foyer'"),
        (lambda: Plan(FOYER, preview=NOOK), "A preview is a tile"),
        (lambda: Placer(None), "Give a Castle"),
        (lambda: Placer(FOYER, "Nook"), "Give a Room"),
        (lambda: RoomPicker(["Nook"]), "'Nook' is not a Room"),
        (lambda: RoomPicker([NOOK], value=DEN), "Den is not one of these"),
    ],
)
def test_a_wrong_argument_is_named(make, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        make()
