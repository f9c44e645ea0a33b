"""An export replaces its own files, and nobody else's."""

import json

import pytest

from tycoonkit.core.files import write_atomically
from tycoonkit.export import CannotExport
from tycoonkit.export.folder import write_site

RECORD = "tycoonkit-site.json"


def held(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_second_export_drops_old_pages_and_keeps_what_the_user_added(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old/deep/page.html": b"1"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert held(tmp_path) == {"index.html": b"2", "CNAME": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_new_clone_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / ".nojekyll").touch()
    write_site(tmp_path, {"index.html": b"1", ".nojekyll": b""})
    assert held(tmp_path) == {"index.html": b"1", ".nojekyll": b""}
    assert (tmp_path / ".git").is_dir()


@pytest.mark.parametrize(
    "record",
    [None, "", "[]", '{"format": 2, "files": []}', '{"format": 1, "files": [7]}'],
)
def test_a_folder_that_no_export_wrote_is_refused(tmp_path, record):
    (tmp_path / "marks.csv").write_bytes(b"mine")
    if record is not None:
        (tmp_path / RECORD).write_text(record)
    with pytest.raises(CannotExport, match="no export wrote"):
        write_site(tmp_path, {"index.html": b"1"})
    assert held(tmp_path) == {"marks.csv": b"mine"}


def test_a_record_cannot_name_a_file_outside_the_site(tmp_path):
    write_site(tmp_path / "site", {"index.html": b"1"})
    (tmp_path / "marks.csv").write_bytes(b"mine")
    (tmp_path / "site" / RECORD).write_text(json.dumps({"format": 1, "files": ["../marks.csv"]}))
    with pytest.raises(CannotExport):
        write_site(tmp_path / "site", {"index.html": b"2"})
    assert held(tmp_path) == {"marks.csv": b"mine", "site/index.html": b"1"}


def test_a_users_file_in_the_way_stops_it_before_any_change(tmp_path):
    write_site(tmp_path, {"index.html": b"1"})
    (tmp_path / "about.html").write_bytes(b"mine")
    with pytest.raises(CannotExport, match=r"about\.html is in the way"):
        write_site(tmp_path, {"index.html": b"2", "about.html": b"2"})
    assert held(tmp_path) == {"index.html": b"1", "about.html": b"mine"}


def test_a_file_is_no_place_for_a_site(tmp_path):
    (tmp_path / "site").write_bytes(b"mine")
    with pytest.raises(CannotExport, match="is a file"):
        write_site(tmp_path / "site", {"index.html": b"1"})


def test_an_export_that_was_cut_short_can_be_run_again(tmp_path, monkeypatch):
    def interrupted(path, data):
        write_atomically(path, data)
        if path.name == "a.html":
            raise KeyboardInterrupt

    with monkeypatch.context() as patched, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patched.setattr("tycoonkit.export.folder.write_atomically", interrupted)
        write_site(tmp_path, {"a.html": b"1", "c.html": b"3"})
    write_site(tmp_path, {"b.html": b"2"})
    assert held(tmp_path) == {"b.html": b"2"}
