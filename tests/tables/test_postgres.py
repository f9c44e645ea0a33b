"""What only a database server brings: notifications, locks, restarts, clocks and passwords."""

import logging
import socket
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import cache
from unittest.mock import patch

import psycopg
import pytest

from tests.tables.examples import PAGE, advance, limit_size, lobby, reopened, seat, shared
from tests.tables.history import add_past
from tests.widgets import assignments
from tests.widgets.pages import send
from tests.widgets.visitors import arrive, look, move, mover_first, notice, opens, pair, start
from tycoonkit import BadFile, letters
from tycoonkit.cli import main
from tycoonkit.core.environment import is_url
from tycoonkit.tables import creating, postgres_schema, turns
from tycoonkit.tables.database import StoreError, polling
from tycoonkit.tables.places import store_at
from tycoonkit.tables.postgres_connection import Connection
from tycoonkit.widgets import MyGames
from tycoonkit.widgets.framework import address as addresses

pytestmark = pytest.mark.database("postgres")


@pytest.fixture
def queries(monkeypatch):
    """A list that gains every query that this process sends."""
    sent, execute = [], psycopg.Connection.execute

    def noted(connection, query, values=None):
        sent.append(query)
        return execute(connection, query, values)

    monkeypatch.setattr(psycopg.Connection, "execute", noted)
    return sent


@pytest.fixture
def pages(place, monkeypatch):
    """Each page has a connection of its own, as if it had a kernel of its own."""
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    monkeypatch.setenv("TYCOONKIT_DATA", place)
    monkeypatch.setattr("tycoonkit.tables.places._shared_store", store_at)
    addresses._claimed.clear()


@pytest.fixture
def hasty(monkeypatch):
    monkeypatch.setattr("tycoonkit.tables.postgres.PATIENCE_SECONDS", 1.5)


def soon(is_so):
    """A notification takes a moment to arrive."""
    deadline = time.monotonic() + 30
    while not (answer := is_so()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return answer


def polled(read, *arguments):
    with polling():
        return read(*arguments)


def class_of(store):
    return creating.create_class(store, letters.Game(2), 2, "teacher", PAGE, "greedy")


def test_an_idle_page_makes_no_query_and_hears_of_a_move(pages, queries):
    mover, other = mover_first(*pair(letters))
    host = opens(letters, "cy")
    start(host, "", "*")
    assert soon(lambda: (queries.clear(), look(mover, other, host), not queries)[-1])
    for _ in range(50):
        look(mover, other, host)
    assert queries == []
    move(mover)
    assert soon(lambda: look(other) or len(other.game.moves) == 1)


def test_a_quiz_is_idle_between_answers(pages, queries, monkeypatch):
    monkeypatch.setattr("tycoonkit.tables.places._shared_store", cache(store_at))
    teacher, ada, bo = assignments.quiz("Ada", "Bo")
    assignments.spell(ada, assignments.asked(teacher))
    assignments.look(teacher, ada, bo)
    assert teacher._scene["question"]["answered"] == "1 of 2 have answered"
    queries.clear()
    assignments.look(teacher, ada, bo)
    assert queries == []


def test_a_poll_hears_of_every_kind_of_change_in_its_own_class_only(store, connect, queries):
    code, other_code, listener = class_of(store), class_of(store), connect()
    table = store.current(code)[0].code

    def read():
        classes, journals = listener.classes, listener.journals
        reads = listener.revisions, classes.waiting, classes.edition, journals.find, journals.last
        return [polled(each, code) for each in reads]

    for change in (
        lambda: seat(store, table, "Bo"),
        lambda: store.classes.wait(code, "cy", "Cy"),
        lambda: store.classes.stop_waiting(code, "cy"),
        lambda: store.classes.revise(code, store.opening(table)),
        lambda: store.journals.open(code, "teacher", "class", "", b""),
        lambda: store.journals.append(code, "bo", "hint", {}),
        lambda: creating.add_table(store, code, "teacher"),
        lambda: store.remove(code, "teacher"),
    ):
        before = read()
        change()
        assert soon(lambda before=before: read() != before)
    seat(store, store.current(other_code)[0].code, "Bo")
    listener.table(store.current(other_code)[0].code)  # any notification has come by its answer
    read()
    queries.clear()
    assert (read(), queries) == ([(), {}, 0, None, 0], [])


def test_a_poll_of_one_table_hears_that_its_class_has_gone(store, connect):
    table, listener = store.current(class_of(store))[0], connect()
    assert polled(listener.revisions, table.code)
    store.remove(table.class_code, "teacher")
    assert soon(lambda: not polled(listener.revisions, table.code))


def test_a_change_that_was_missed_in_a_restart_is_read_after_it(postgres, store, connect):
    code, listener = lobby(store), connect()
    before = polled(listener.revisions, code)
    with postgres.stopped():
        pass
    seat(store, code, "Bo")
    assert polled(listener.revisions, code) != before


def test_a_writer_keeps_out_its_own_class_and_no_other(hasty, connect):
    first, second = connect(), connect()
    code, other_code = class_of(first), class_of(first)
    one, another = first.current(code)
    with first.writing(one.code):
        seat(second, second.current(other_code)[0].code, "Bo")
        assert second.current(code) == [one, another]
        with pytest.raises(StoreError, match="busy"):
            seat(second, another.code, "Bo")
    assert seat(second, another.code, "Bo").devices == {"bo"}


def test_a_crash_loses_no_move_and_the_pages_carry_on(postgres, pages):
    boards = mover_first(*pair(letters))
    move(boards[0])
    assert soon(lambda: look(*boards) or len(boards[1].game.moves) == 1)
    mover = mover_first(*boards)[0]
    with postgres.stopped("immediate"):
        scene = send(mover, "play", move=str(next(iter(mover.game.legal_moves()))))
        assert ("cannot be reached" in notice(scene), len(mover.game.moves)) == (True, 1)
    move(mover)
    assert soon(lambda: look(*boards) or [len(it.game.moves) for it in boards] == [2, 2])


@pytest.mark.parametrize("arrived", [True, False])
def test_a_move_whose_commit_gets_no_answer_is_stored_once(store, arrived):
    mover, _ = shared(store, "Bo")
    commit = Connection.commit

    def cut_at_commit(connection, codes):
        if arrived and codes:
            commit(connection, codes)
        if codes:
            connection.close()
        commit(connection, codes)

    with patch.object(Connection, "commit", cut_at_commit), pytest.raises(StoreError):
        advance(mover)
    assert mover.game.moves == ()
    if arrived:
        with pytest.raises(turns.Overtaken):
            advance(mover)
    else:
        advance(mover)
    mover.catch_up()
    assert len(mover.game.moves) == len(reopened(store, mover.table.code).game.moves) == 1


def test_a_crash_among_many_writers_loses_and_doubles_nothing(postgres, store, place):
    store.journals.open("QZWRDS", "teacher", "assignment", "", b"")

    def answer(pupil):
        with closing(store_at(place)) as own:

            def is_stored(key):
                try:
                    return own.journals.append("QZWRDS", pupil, key, {"key": key})
                except StoreError:
                    return None

            return [soon(lambda key=key: is_stored(key)) for key in map(str, range(20))]

    with ThreadPoolExecutor(4) as pool:
        answering = pool.map(answer, "ABCD")
        assert soon(lambda: store.journals.last("QZWRDS") > 8)
        with postgres.stopped("immediate"):
            pass
        acknowledged = [entry for entries in answering for entry in entries]
    assert sorted(acknowledged, key=lambda it: it.number) == store.journals.entries("QZWRDS")


def test_a_server_that_hangs_is_given_up_and_then_left_alone(postgres, hasty, connect, monkeypatch):
    code = lobby(store := connect())
    with postgres.hung():
        with pytest.raises(StoreError, match="stopped answering"):
            seat(store, code, "Bo")
        with patch.object(psycopg.Connection, "connect") as connecting, pytest.raises(StoreError):
            store.table(code)
        assert not connecting.called
    monkeypatch.setattr(store.database, "_rests_until", 0)
    assert seat(store, code, "Bo").started


def test_a_machine_with_a_wrong_clock_keeps_the_servers_time(store, connect):
    table = shared(store, "Bo")[0].table
    store.classes.wait(code := class_of(store), "cy", "Cy")
    assert store.claim(table)
    with patch("time.time", return_value=time.time() + 3600):
        fast = connect()
        assert (fast.claim(table), fast.classes.waiting(code)) == (False, {"cy": "Cy"})
        assert fast.table(lobby(fast)).changed_at == pytest.approx(table.changed_at, abs=600)


def test_clearing_a_full_database_makes_room(store, place, monkeypatch):
    add_past(store, store.table(lobby(store)), 100)
    limit_size(monkeypatch, store.database.size() - 1)
    with pytest.raises(StoreError, match="no room"):
        lobby(store)
    assert main(["clear", "--days", "0", "--finished", "--yes", "--data", place]) == 0
    assert lobby(store)


def test_a_migration_runs_once_or_not_at_all(store, connect, monkeypatch):
    code, known = lobby(store), postgres_schema.MIGRATIONS
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*known, "DELETE FROM tables; NONSENSE"))
    with pytest.raises(StoreError):
        connect()
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", (*known, "ALTER TABLE tables ADD note text"))
    assert connect().table(code) == connect().table(code)
    monkeypatch.setattr(postgres_schema, "MIGRATIONS", known)
    with pytest.raises(BadFile, match="newer tycoonkit"):
        connect()


def test_it_needs_only_a_schema_of_its_own(postgres):
    url = postgres.new_database("")
    with closing(store_at(url)) as store:
        with pytest.raises(StoreError, match="needs the right"):
            store.open()
        postgres.sql("CREATE SCHEMA tycoonkit AUTHORIZATION school; CREATE TABLE classes ()", url)
        assert store.current(class_of(store))


@pytest.mark.parametrize(
    ("options", "script", "cause"),
    [
        ("", "CREATE SCHEMA tycoonkit CREATE TABLE marks ()", "another program’s"),
        ("ENCODING LATIN1 TEMPLATE template0", "SELECT 1", "UTF8"),
        ("CONNECTION LIMIT 0", "SELECT 1", "max_connections"),
    ],
)
def test_an_unfit_database_is_refused_for_its_cause(postgres, options, script, cause):
    postgres.sql(script, url := postgres.new_database(f"OWNER school {options}"))
    with pytest.raises(StoreError, match=cause):
        store_at(url).open()


def test_without_psycopg_a_page_and_the_command_name_it(pages, monkeypatch, capsys):
    monkeypatch.delitem(sys.modules, "tycoonkit.tables.postgres_connection")
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert "tycoonkit[postgres]" in notice(arrive(MyGames(), "ada")._scene)
    assert main(["clear"]) == 1
    assert "tycoonkit[postgres]" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("postgresql://school:swordfish@{at}/postgres", "refused the user"),
        ("postgres://school:%73wordfish@{at}/postgres", "refused the user"),
        ("postgresql://{at}/postgres?user=school&password=swordfish", "refused the user"),
        ("postgresql://school:hunter%402%2Fswordfish@{at}/none", "does not exist"),
        ("postgresql://school:swordfish@127.0.0.1:{shut}/games", "cannot be reached"),
        ("postgresql://school:a@swordfish@{at}/games", "cannot be read"),
        ("postgresql://127.0.0.1:{shut}/swordfish@{at}/games", "cannot be read"),
        ("postgresql://127.0.0.1:swordfish/games", "cannot be read"),
        ("postgresql://school:swordfish%zz@{at}/games", "cannot be read"),
        ("postgresql://school:swordfish%ff@{at}/games", "cannot be read"),
        ("postgresql://school:swordfish\udcff@{at}/games", "cannot be read"),
        ("postgresql://school:swordfish@[{at}/games", "cannot be read"),
        ("postgresql://{at}/games?password=a&swordfish", "cannot be read"),
        ("postgresql://{at}/games?sslmode=swordfish", "cannot be read"),
        ("postgresql://{at}/games?connect_timeout=swordfish", "cannot be read"),
        ("postgress://school:swordfish@{at}/games", "cannot be read"),
        ("postgresql:/school:swordfish@{at}/games", "cannot be read"),
        ("postgresql//school:swordfish@{at}/games", "cannot be read"),
        ("postgresql+psycopg://school:swordfish@{at}/games", "cannot be read"),
        ("'postgresql://school:swordfish@{at}/games'", "cannot be read"),
        ("host=127.0.0.1 password=swordfish", "cannot be read"),
        ("host=127.0.0.1 dbname=swordfish", "cannot be read"),
        ("service=swordfish", "cannot be read"),
        ("postgres:/{at}/swordfish", "cannot be read"),
        (
            "postgresql://school:hunter%402%2Fswordfish@{at}/games?options=--swordfish%3D1",
            "Its log",
        ),
    ],
)
def test_the_password_is_never_shown(postgres, url, cause, tmp_path, monkeypatch, capsys, caplog):
    with socket.socket() as shut:  # its port is ours, and it does not listen
        shut.bind(("127.0.0.1", 0))
        url = url.format(at=f"127.0.0.1:{postgres.port}", shut=shut.getsockname()[1])
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("VOILA_PREHEAT", "False")
        monkeypatch.setenv("TYCOONKIT_DATA", url)
        caplog.set_level(logging.INFO)
        addresses._claimed.clear()
        scene = arrive(MyGames(), "ada")._scene
        assert main(["clear", "--data", url]) == 1
        with pytest.raises(StoreError, match=cause) as failure:
            store_at(url).open()
    shown = [scene, capsys.readouterr(), caplog.text, traceback.format_exception(failure.value)]
    assert cause in notice(scene)
    assert "wordfish" not in str(shown)
    assert (failure.value.__context__, list(tmp_path.iterdir())) == (None, [])


@pytest.mark.parametrize(
    "command", ["serve", "serve --dta", "lab", "lab --data", "clear --days", ""]
)
@pytest.mark.parametrize("url", ["postgresql://school:swordfish@/games", "postgres:///swordfish"])
def test_a_url_in_the_wrong_place_is_not_quoted(command, url, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), url])
    said = capsys.readouterr().err
    assert ("only after --data" in said, "swordfish" in said) == (True, False)


@pytest.mark.parametrize(
    "folder", ["games", "postgres", "postgres/a", r"C:\Users\a@b", "/mnt/smb:user=a@b", "a@b"]
)
def test_a_folder_is_not_taken_for_a_url(folder, capsys):
    assert not is_url(folder)
    with pytest.raises(SystemExit, match="0"):
        main(["export", f"--notebooks={folder}", "--help"])


def test_a_url_read_from_a_file_may_keep_its_line_end(place):
    with closing(store_at(f" {place}\r\n")) as store:
        assert lobby(store)
