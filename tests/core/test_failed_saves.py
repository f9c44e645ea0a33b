"""A save that fails leaves nothing behind."""

import os
import subprocess
import sys

import pytest

from tests.tables.outages import full
from tycoonkit import BotFailed, letters, simulate
from tycoonkit.cli import main
from tycoonkit.core.files import write_atomically
from tycoonkit.export.folder import write_site
from tycoonkit.words import building

DIES_IN_MID_SAVE = """import os, sys
from tycoonkit.core.files import write_atomically
os.fsync = lambda _: os._exit(9)
write_atomically(sys.argv[1], b"half")"""


def files(folder):
    return sorted(path.name for path in folder.rglob("*") if path.is_file())


@pytest.mark.skipif(os.name != "posix", reason="elsewhere a draft goes only once it is old")
def test_the_next_save_removes_a_killed_ones_draft(tmp_path):
    subprocess.run([sys.executable, "-c", DIES_IN_MID_SAVE, tmp_path / "a.json"], check=False)
    assert len(files(tmp_path)) == 1
    write_atomically(tmp_path / "b.json", b"whole")
    assert files(tmp_path) == ["b.json"]


def test_a_save_removes_old_drafts_but_none_under_way_and_no_other_file(tmp_path):
    old, own = ".tycoonkit-0123456789abcdef.tmp", ".tycoonkit-notes.tmp"
    under_way = f".tycoonkit-{os.getpid()}-0123456789abcdef.tmp"
    for name in (old, own, under_way):
        (tmp_path / name).touch()
    for name in (old, own):
        os.utime(tmp_path / name, (0, 0))
    write_atomically(tmp_path / "a.json", b"whole")
    assert files(tmp_path) == [under_way, own, "a.json"]


def test_a_full_disk_keeps_no_part_of_a_failed_bots_game(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with full(tmp_path), pytest.raises(BotFailed) as failure:
        simulate(letters, [lambda view, rng: 1 / 0] * 2, 1)
    assert (failure.value.path, files(tmp_path)) == (None, [])


def test_a_new_page_can_be_tried_again_after_a_full_disk(tmp_path, capsys):
    with full(tmp_path):
        assert main(["new", str(tmp_path)]) == 2
    assert (files(tmp_path), main(["new", str(tmp_path)])) == ([], 0)


def test_a_failed_export_cuts_no_page_short(tmp_path):
    write_site(tmp_path, {"index.html": b"old"})
    with full(tmp_path, 1000), pytest.raises(OSError, match="too large"):
        write_site(tmp_path, {"index.html": bytes(2000)})
    assert (len(files(tmp_path)), (tmp_path / "index.html").read_bytes()) == (2, b"old")


def test_a_failed_build_of_the_definitions_leaves_no_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(building.nltk_data, "find", lambda corpus: None)
    with pytest.raises(building.CannotBuild):
        building.build(tmp_path / "definitions.sqlite3", lambda _: None, download=False)
    assert files(tmp_path) == []
