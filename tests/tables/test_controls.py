"""A teacher's controls, as another kernel finds them in the store."""

import pytest

from tests.tables.examples import PAGE, advance, seat
from tycoonkit import letters
from tycoonkit.tables import creating, turns
from tycoonkit.tables.controls import Controls
from tycoonkit.tables.notes import add_note
from tycoonkit.tables.sync import TableSync


@pytest.fixture
def table(store):
    controls = Controls(turn_seconds=60)
    code = creating.create_class(store, letters.Game(2), 1, "teacher", PAGE, "greedy", controls)
    [empty] = store.current(code)
    seat(store, empty.code, "Ada")
    return seat(store, empty.code, "Bo")


def at_the_move(store, table):
    return TableSync(store, table, table.seats[table.standing.to_move].device)


def test_a_turn_cannot_be_ended_before_its_deadline(table, connect):
    assert connect().table(table.code).deadline == table.changed_at + 60
    with pytest.raises(turns.Overtaken):
        at_the_move(connect(), table).time_out(lambda view: "pass")


@pytest.mark.parametrize(
    ("change", "refusal"),
    [({"paused_at": 1.0}, turns.Paused), ({"last_round": True}, turns.Overtaken)],
)
def test_a_move_made_before_the_page_heard_is_taken_back(store, table, connect, change, refusal):
    sync = at_the_move(connect(), table)
    creating.control_class(store, table.class_code, "teacher", **change)
    with pytest.raises(refusal):
        advance(sync)
    assert not sync.game.moves


def test_a_new_table_has_the_controls_of_the_class(store, table):
    creating.control_class(store, table.class_code, "teacher", hints=False, last_round=True)
    creating.add_table(store, table.class_code, "teacher")
    _, added = store.current(table.class_code)
    assert added.controls == Controls(hints=False, turn_seconds=60, last_round=True)
    assert (added.interventions.last_round_at, added.deadline) == (0, 0)


def test_a_note_is_kept_once_and_goes_with_its_class(store, table):
    for _ in range(2):
        add_note(store, table, "ada", {"event": "hint"})
    [entry] = store.journals.entries(table.class_code)
    assert entry.record == {"table": table.code, "event": "hint"}
    store.remove(table.class_code, "teacher")
    assert not store.journals.find(table.class_code)
