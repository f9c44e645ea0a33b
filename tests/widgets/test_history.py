"""What a page costs does not depend on how many games have been stored."""

import pytest

from tests.tables.history import add_past, counting_steps
from tests.widgets.pages import send
from tests.widgets.test_shared import joins, open_class
from tests.widgets.visitors import arrive, finish, look, move, mover_first, opens, start
from tycoonkit import letters
from tycoonkit.widgets import Classroom, MyGames

pytestmark = pytest.mark.usefixtures("web_app")


def grow(teacher, pupil, count):
    """Add so many games of each sort that a query might have to wade through."""
    store, own = teacher._visit.store, pupil._stack.top._table
    unfinished = {"standing": teacher._stack.top._tables[-1].standing}
    for state in ({}, unfinished):
        add_past(store, own, count, class_code=store.unused_code, **state)
        add_past(store, own, count, class_code="", number=0, **state)
        add_past(store, own, count, class_code="", number=0, kind="castles", **state)
    add_past(store, own, count, class_code="", number=0, host="stranger", seats=own.seats[::-1])
    add_past(store, own, count)


def work_of_a_lesson(monkeypatch, folder, past):
    """The steps that SQLite takes for each thing that happens in a class."""
    monkeypatch.setenv("TYCOONKIT_DATA", str(folder))
    # A lobby also reads its tables when the clock ticks, which must not fall in a count.
    monkeypatch.setattr("tycoonkit.widgets.multiplayer.lobby._tick", lambda: 1)
    work = {}
    with counting_steps(monkeypatch) as steps:

        def count(name, act):
            steps.clear()
            result = act()
            work[name] = len(steps)
            return result

        teacher = open_class(6, rules=letters.Rules(round_limit=1))
        code, store = teacher._scene["code"], teacher._visit.store
        first = [joins(teacher, name) for name in ("Ada", "Bo")]
        look(*first)
        finish(*first)
        grow(teacher, first[0], past)
        look(teacher)
        count("an idle look", lambda: look(teacher))
        count("the link", lambda: store.link(code))
        count("joining", lambda: joins(teacher, "Cy"))
        count("the teacher's page following", lambda: look(teacher))
        count("the teacher's page opening", lambda: arrive(Classroom(letters), "teacher", code))
        count("adding a table", lambda: send(teacher, "add_table"))
        count("playing again", lambda: send(first[0], "again"))
        send(first[1], "again")
        count("a move", lambda: move(mover_first(*first)[0]))
        for person in ("teacher", "Ada"):
            count(f"{person}'s home page", lambda it=person: arrive(MyGames(), it))
            count(f"{person}'s set-up screen", lambda it=person: opens(letters, it))
            count(f"{person}'s class form", lambda it=person: arrive(Classroom(letters), it))
        board = opens(letters, "Ada")
        count("a new game", lambda: start(board, "", "greedy"))
    return work


def test_no_page_works_harder_for_a_long_history(monkeypatch, tmp_path):
    short, long = (work_of_a_lesson(monkeypatch, tmp_path / str(n), n) for n in (6, 206))
    assert min(short.values()) > 0
    # Visiting each of 200 more games would take at least 400 steps.
    assert {name: (short[name], long[name]) for name in long if long[name] > short[name] + 99} == {}


def test_the_home_page_lists_a_class_once_and_offers_earlier_games():
    teacher = open_class()
    store, like = teacher._visit.store, teacher._stack.top._tables[0]
    add_past(store, like, 5, class_code="", number=0)
    add_past(store, like, 30)
    home = arrive(MyGames(), "teacher")
    assert [it["who"][:5] for it in home._scene["games"]] == ["Class", "Table", "Table", "Table"]
    scene = send(home, **home._scene["more"]["command"])
    assert (len(scene["games"]), scene["more"]) == (6, None)
