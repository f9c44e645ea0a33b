"""A store that fails: the page gives the true cause, loses nothing, and recovers."""

import shutil
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from tests.tables.outages import full, locked, locked_even_for_reading, overwritten, read_only
from tests.widgets.pages import send
from tests.widgets.test_shared import open_class
from tests.widgets.test_stored import played
from tests.widgets.visitors import arrive, look, move, mover_first, notice, opens, pair, start
from tycoonkit import castles, letters
from tycoonkit.serving import CannotServe
from tycoonkit.serving.data import open_store
from tycoonkit.tables.sqlite import FILE_NAME, SqliteStore
from tycoonkit.widgets import MyGames

CAUSES = {
    locked: "has locked",
    locked_even_for_reading: "has locked",
    full: "disk is full",
    read_only: "read-only",
    overwritten: "not a database",
}
UNOPENABLE = [outage for outage in CAUSES if outage is not locked]
movable = pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps an open file in place")


@pytest.fixture(autouse=True)
def folder(web_app, monkeypatch):
    """Unlike `tmp_path`, another user can reach it."""
    monkeypatch.setattr("tycoonkit.tables.sqlite.PATIENCE_SECONDS", 0.01)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as parent:
        Path(parent).chmod(0o755)
        monkeypatch.setenv("TYCOONKIT_DATA", str(data := Path(parent, "data")))
        yield data


@pytest.fixture
def wait(monkeypatch):
    """A function that lets each page's next retry come."""
    due = []
    monkeypatch.setattr(
        "tycoonkit.widgets.multiplayer.outage.later", lambda _, act: due.append(act) or True
    )

    def run():
        for _ in range(len(due)):
            due.pop(0)()

    return run


@pytest.fixture
def code():
    """A stored game of one move, which no page has open."""
    board, code = played(letters)
    arrive(MyGames(), "ada")._visit.store.close()
    board._visit.store.close()
    return code


def try_a_move(board):
    return send(board, "play", move=str(next(iter(board.game.legal_moves()))))


@pytest.mark.parametrize("outage", CAUSES)
def test_a_game_begun_in_an_outage_warns_until_it_is_stored(folder, code, wait, outage):
    with outage(folder):
        board = opens(letters, "bo")
        start(board, "", "")
        send(board, "reveal")
        wait()
        warning = notice(try_a_move(board))
    assert ("not being stored" in warning, CAUSES[outage] in warning) == (True, True)
    wait()
    assert board._scene["notice"] is None
    assert len(opens(letters, "bo", board._scene["code"]).game.moves) == 1


@pytest.mark.parametrize("outage", CAUSES)
def test_guests_and_a_class_are_refused_for_the_true_cause(folder, code, outage):
    with outage(folder):
        board, teacher = opens(letters, "ada"), open_class()
        assert CAUSES[outage] in notice(start(board, "", "*"))
        assert CAUSES[outage] in notice(teacher._scene)
        assert teacher._scene["planning"]["unavailable"] is None
    scene = start(board, "", "*")
    assert (scene["screen"], scene["notice"]) == ("lobby", None)


@pytest.mark.parametrize("outage", UNOPENABLE)
def test_pages_that_arrive_in_an_outage_open_once_it_ends(folder, code, wait, outage):
    with outage(folder):
        board, home = opens(letters, "ada", code), arrive(MyGames(), "ada")
        wait()
        assert [CAUSES[outage] in notice(it._scene) for it in (board, home)] == [True, True]
    wait()
    assert (board._scene["notice"], home._scene["notice"]) == (None, None)
    assert (len(board.game.moves), home._scene["games"][0]["code"]) == (1, code)


@pytest.mark.parametrize("outage", [locked, full])
@pytest.mark.parametrize("module", [letters, castles])
def test_a_refused_moves_notice_lasts_as_long_as_its_cause(folder, wait, module, outage):
    board, _ = played(module)
    send(board, "reveal")
    with outage(folder):
        try_a_move(board)
        wait()
        assert (CAUSES[outage] in notice(board._scene), len(board.game.moves)) == (True, 1)
    wait()
    assert board._scene["notice"] is None
    move(board)


def test_a_limit_on_a_files_size_counts_as_a_full_disk(folder, wait):
    board, _ = played(letters)
    with full(folder, (folder / f"{FILE_NAME}-wal").stat().st_size):
        try_a_move(board)
        wait()
        assert "disk is full" in notice(board._scene)


def test_a_closed_notice_stays_closed_until_something_is_refused(folder, wait):
    board, _ = played(letters)
    with locked(folder):
        try_a_move(board)
        send(board, "dismiss")
        wait()
        assert board._scene["notice"] is None
        assert "locked" in notice(try_a_move(board))


def test_a_game_under_the_set_up_screen_is_stored_on_going_back(folder, wait):
    board = opens(letters, "ada")
    with locked(folder):
        start(board, "", "")
    send(board, "set_up")
    wait()
    assert send(board, "back")["code"]


def delete_the_folder(folder):
    shutil.rmtree(folder)


def delete_the_file(folder):
    (folder / FILE_NAME).unlink()


def replace_the_file(folder):
    SqliteStore(folder / "other").close()
    (folder / "other" / FILE_NAME).replace(folder / FILE_NAME)


@movable
@pytest.mark.parametrize("lose", [delete_the_folder, delete_the_file, replace_the_file])
def test_no_move_is_accepted_once_the_file_has_gone(folder, wait, lose):
    teacher = open_class()
    mover, other = mover_first(*pair(letters))
    lose(folder)
    try_a_move(mover)
    look(other, teacher)
    wait()
    assert (mover._scene["screen"], mover.game.moves) == ("board", ())
    for page in (mover, other, teacher):
        assert "deleted, moved or replaced" in notice(page._scene)
    assert folder.exists() is (lose is not delete_the_folder)
    send(mover, "set_up")
    assert start(mover, "", "")["notice"] is None
    with closing(open_store(folder)) as store:
        assert store.revisions(mover._scene["code"])
        assert not store.revisions(teacher._scene["code"])


@movable
@pytest.mark.parametrize("name", ["", FILE_NAME])
def test_a_game_goes_on_when_its_file_is_put_back(folder, wait, name):
    board, code = played(letters)
    moved = (folder / name).rename(folder.parent / "elsewhere")
    look(board)
    assert "moved" in notice(board._scene)
    moved.rename(folder / name)
    wait()
    assert board._scene["notice"] is None
    move(board)
    assert len(opens(letters, "ada", code).game.moves) == 2


@pytest.mark.parametrize("outage", UNOPENABLE)
def test_the_start_advises_moving_only_a_bad_file_away(folder, code, outage):
    with outage(folder), pytest.raises(CannotServe, match=CAUSES[outage]) as refusal:
        open_store(folder)
    assert ("move it away" in str(refusal.value)) is (outage is overwritten)
    with closing(open_store(folder)) as store:
        assert store.revisions(code)
