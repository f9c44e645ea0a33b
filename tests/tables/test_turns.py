"""Who may change a stored game, and what happens when two try at once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from threading import Barrier

import pytest

from tests.tables.examples import SECRETS, advance, private, reopened, shared
from tycoonkit import castles, letters
from tycoonkit.tables import seats, turns
from tycoonkit.tables.places import store_at
from tycoonkit.tables.table import TableError
from tycoonkit.words import Lexicon


def answer(sync, agreed):
    sync.catch_up()
    number = sync.table.request.number
    sync.change(lambda table: turns.answer(table, sync.device, number, agreed))


def undo(sync):
    sync.catch_up()
    sync.game.undo()
    sync.record()


@pytest.mark.parametrize(
    "make", [partial(letters.Game, 3, seed=2), partial(castles.Game, 3, seed=2, rules=SECRETS)]
)
def test_a_game_comes_back_as_it_was_left(make, connect):
    sync = private(connect(), make())
    for count in (0, 7, 10_000):
        advance(sync, count)
        again = reopened(connect(), sync.table.code).game
        assert (again.state, again.log) == (sync.game.state, sync.game.log)
    assert again.over
    assert sync.table.standing.scores == again.scores


def test_a_stored_game_outlives_its_words(store, monkeypatch):
    sync = private(store, letters.Game(2, seed=2))
    advance(sync, 6)
    assert any(isinstance(move, letters.Spell) for move in sync.game.moves)
    monkeypatch.setattr(Lexicon, "__contains__", lambda *_: False)
    assert reopened(store, sync.table.code).game.state == sync.game.state


@pytest.mark.parametrize("device", ["bo", "stranger", ""])
def test_only_the_seats_own_device_moves_for_it(store, device):
    mover, other = shared(store, "Bo")
    intruder = reopened(store, mover.table.code, other.device if device == "bo" else device)
    with pytest.raises(TableError, match="not your turn"):
        advance(intruder)
    assert intruder.game.moves == store.table(mover.table.code).steps == ()


def test_a_stale_tab_plays_nothing(store):
    mover, _ = shared(store, "Bo")
    stale = reopened(store, mover.table.code, mover.device)
    advance(mover)
    with pytest.raises(turns.Overtaken):
        advance(stale)
    assert stale.game.moves == ()
    stale.catch_up()
    assert stale.game.moves == mover.game.moves
    assert len(stale.table.steps) == 1


def test_of_eight_moves_at_once_one_is_stored(store, place):
    mover, _ = shared(store, "Bo")
    ready = Barrier(8)

    def race(_):
        with closing(store_at(place)) as own:
            tab = reopened(own, mover.table.code, mover.device)
            ready.wait()
            try:
                advance(tab)
            except turns.Overtaken:
                return False
            return True

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(race, range(8))) == 1
    assert len(store.table(mover.table.code).steps) == 1


def test_one_page_thinks_for_a_bot_until_it_is_taken_for_dead(connect, monkeypatch):
    first, second = connect(), connect()
    table = shared(first, "Bo")[0].table
    assert (first.claim(table), second.claim(table)) == (True, False)
    monkeypatch.setattr("tycoonkit.tables.sql.CLAIM_SECONDS", -1)
    assert second.claim(table)


def test_alone_with_bots_an_undo_needs_nobody(store):
    sync = private(store, letters.Game(2, seed=1))
    advance(sync, 3)
    undo(sync)
    assert len(store.table(sync.table.code).steps) == 2


def test_an_undo_waits_for_every_other_person(store):
    asker, second, third = shared(store, "Bo", "Cy")
    advance(asker)
    undo(asker)
    assert len(asker.game.moves) == 1
    answer(asker, True)  # one's own yes counts for nothing
    answer(second, True)
    answer(reopened(store, asker.table.code, "stranger"), True)
    assert len(store.table(asker.table.code).steps) == 1
    answer(third, True)
    asker.catch_up()
    assert (asker.game.moves, asker.table.request) == ((), None)


def test_one_no_ends_a_request(store):
    asker, second, third = shared(store, "Bo", "Cy")
    advance(asker)
    undo(asker)
    answer(second, False)
    answer(third, True)
    assert len(third.game.moves) == 1
    assert third.table.request.refused_by == second.table.name_at(second.device)


def test_a_yes_to_one_request_is_not_a_yes_to_the_next(store):
    asker, other = shared(store, "Bo")
    advance(asker)
    undo(asker)
    earlier = asker.table.request.number
    answer(asker, False)
    asker.game.play(letters.Overrule("XYZZY", True))
    asker.record()
    other.change(lambda table: turns.answer(table, other.device, earlier, True))
    assert other.table.pending
    assert len(other.game.moves) == 1


def test_overruling_the_dictionary_needs_consent_even_on_ones_turn(store):
    mover, other = shared(store, "Bo")
    mover.game.play(letters.Overrule("XYZZY", True))
    mover.record()
    assert not mover.game.state.overruled
    answer(other, True)
    assert dict(other.game.state.overruled) == {"XYZZY": True}


def test_a_move_ends_a_request(store):
    asker, _ = shared(store, "Bo")
    asker.game.play(letters.Overrule("XYZZY", True))
    asker.record()
    advance(asker)
    assert (asker.table.request, len(asker.table.steps)) == (None, 1)


def test_a_spectator_asks_for_nothing(store):
    mover, _ = shared(store, "Bo")
    advance(mover)
    with pytest.raises(TableError, match="Only a player"):
        undo(reopened(store, mover.table.code, "stranger"))


def test_an_absent_player_does_not_hold_up_a_request_once_a_bot_has_their_seat(store):
    ada = next(it for it in shared(store, "Bo") if it.device == "ada")
    ada.game.play(letters.Overrule("XYZZY", True))
    ada.record()
    ada.change(lambda table: seats.give_to_bot(table, "ada", 1, []))
    assert dict(ada.game.state.overruled) == {"XYZZY": True}
