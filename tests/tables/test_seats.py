"""Taking seats, handing them over, and laying tables for a class."""

from functools import partial

import pytest

from tests.tables.examples import PAGE, advance, lobby, private, reopened, seat, shared
from tycoonkit import letters
from tycoonkit.tables import creating, seats, turns
from tycoonkit.tables.codes import device_of, new_code, read_code
from tycoonkit.tables.table import Seat, TableError
from tycoonkit.words import Lexicon


@pytest.mark.parametrize("typed", ["BCDFGH", " bcd fgh\n", "bcd-fgh", "ＢＣＤＦＧＨ"])
def test_a_code_is_read_however_it_is_typed(typed):
    assert read_code(typed) == "BCDFGH"


@pytest.mark.parametrize("typed", ["", "BCDFG", "BCDFGHJ", "ABCDFG", "BCDFG%", "' OR 1=1"])
def test_anything_else_is_no_code(typed):
    assert read_code(typed) is None


def test_new_codes_can_be_read_and_a_key_must_have_128_bits():
    assert read_code(code := new_code()) == code
    assert device_of("0" * 32) == "84e0c0eafaa95a34c293f278ac52e45ce537bab5e752a00e6959a13ae103b65a"
    assert [device_of(key) for key in ("", "0" * 31, "g" * 32)] == [None] * 3


def test_a_table_begins_when_it_is_full_and_not_before(store):
    code = lobby(store, 3)
    assert not seat(store, code, "Bo").started
    with pytest.raises(turns.Overtaken):
        advance(reopened(store, code))
    assert seat(store, code, "Cy").started
    assert reopened(store, code).game.players == ("Ada", "Bo", "Cy")
    with pytest.raises(seats.Full):
        seat(store, code, "Di")


def test_a_device_gets_one_seat_however_often_it_asks(store):
    code = lobby(store, 3)
    assert seat(store, code, "Bo") == seat(store, code, "Bo")


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("  ", "Type your name"),
        ("aDA", "called aDA already"),
        ("x" * 21, "at most 20"),
        ("a\x00", "control"),
    ],
)
def test_a_bad_name_is_refused(store, name, cause):
    code = lobby(store)
    with pytest.raises(TableError, match=cause):
        store.change(code, lambda table: seats.sit(table, "bo", name))
    assert store.table(code).seats[1].free


def test_a_name_is_only_text_to_the_store(store):
    name = "'); DROP TABLE moves"
    assert seat(store, code := lobby(store), name) == store.table(code)
    assert reopened(store, code).game.players[1] == name


def test_the_host_fills_free_seats_with_bots_of_other_names(store):
    table = store.change(lobby(store, 3), lambda it: seats.start(it, "ada", ["ADA", "Cog"]))
    assert table.started
    assert table.seats[1:] == (Seat("Cog", bot="greedy"), Seat("Player 1", bot="greedy"))


@pytest.mark.parametrize(
    "act",
    [
        partial(seats.start, names=[]),
        partial(seats.vacate, seat=0),
        partial(seats.give_to_bot, seat=0, names=[]),
    ],
)
def test_only_the_host_manages_seats(store, act):
    seat(store, code := lobby(store, 3), "Bo")
    with pytest.raises(TableError, match="Only the host"):
        store.change(code, partial(act, device="bo"))


def test_a_seat_passes_to_a_new_device_and_the_old_one_loses_it(store):
    old, _ = shared(store, "Bo")
    code, at = old.table.code, old.game.to_move
    store.change(code, lambda table: seats.vacate(table, "ada", at))
    table = store.change(code, lambda table: seats.sit(table, "new", "", at))
    assert table.seats[at] == Seat(old.game.players[at], device="new")
    old.catch_up()
    with pytest.raises(TableError, match="not your turn"):
        advance(old)
    advance(reopened(store, code, "new"))
    assert len(store.table(code).steps) == 1


def test_a_seat_can_be_left_only_before_the_game(store):
    seat(store, code := lobby(store, 3), "Bo")
    assert store.change(code, lambda table: seats.leave(table, "bo")).seats[1] == Seat()
    assert not store.of_device("bo")
    with pytest.raises(TableError, match="has begun"):
        store.change(shared(store, "Bo")[0].table.code, lambda table: seats.leave(table, "bo"))


def test_every_table_of_a_class_has_its_rules_and_words_and_a_deal_of_its_own(store):
    rules, targets = letters.Rules(round_limit=3), Lexicon(["goose"])
    model = letters.Game(4, rules=rules, targets=targets, glosses={"goose": "鵝"})
    code = creating.create_class(store, model, 2, "teacher", PAGE, "gentle")
    creating.add_table(store, code, "teacher")
    assert [table.number for table in store.find(code)] == [1, 2, 3]
    games = [reopened(store, table.code).game for table in store.find(code)]
    assert len({game.seed for game in [model, *games]}) == 4
    for game in games:
        assert (game.rules, list(game.targets), game.glosses) == (rules, ["goose"], {"goose": "鵝"})
    with pytest.raises(TableError, match="Only the host"):
        creating.add_table(store, code, "pupil")
    with pytest.raises(TableError, match="1 to 24 tables"):
        creating.create_class(store, model, 25, "teacher", PAGE, "gentle")


def test_everyone_who_asks_for_the_next_game_gets_the_same_one(store):
    sync = private(store, letters.Game(2, seed=1, rules=letters.Rules(round_limit=1)))
    code = sync.table.code
    with pytest.raises(TableError):
        creating.next_game(store, code, "ada")
    advance(sync, 50)
    following = creating.next_game(store, code, "ada")
    assert creating.next_game(store, code, "ada") == following
    assert (following.seats, following.steps, following.over) == (sync.table.seats, (), False)
    advance(reopened(store, following.code), 50)
    assert not creating.next_game(store, code, "ada").over
