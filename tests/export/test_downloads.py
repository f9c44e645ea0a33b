"""Downloads, from registries that the tests lay out on this computer."""

import hashlib
import io
import os
import shutil
import tarfile
import zipfile

import pytest

from tycoonkit.export import CannotExport
from tycoonkit.export.downloads import PINS, Pin, packages


@pytest.fixture(autouse=True)
def registry(tmp_path, monkeypatch):
    """An empty folder, which the user's settings name as both registries."""
    for name in list(os.environ):
        if name.lower().startswith(("pip_", "npm_config_")):
            monkeypatch.delenv(name)
    folder = tmp_path / "registry"
    (folder / "toy/-").mkdir(parents=True)
    (tmp_path / "npmrc").write_text(f"; ours\nregistry = {folder.as_uri()}/\n")
    monkeypatch.setenv("NPM_CONFIG_USERCONFIG", str(tmp_path / "npmrc"))
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(folder))
    monkeypatch.setenv("TYCOONKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(shutil, "which", lambda name: None)  # a teacher has no npm
    return folder


def pinned(path):
    return Pin(hashlib.sha256(path.read_bytes()).hexdigest(), path.name)


def tarball(registry, script=b"1"):
    path, entry = registry / "toy/-/toy-1.0.tgz", tarfile.TarInfo("package/toy.js")
    entry.size = len(script)
    with tarfile.open(path, "w:gz") as tar:
        tar.addfile(entry, io.BytesIO(script))
    return pinned(path)


def test_a_wheel_comes_by_the_users_pip_settings(registry):
    path = registry / "toy-1.0-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        wheel.writestr("toy.py", "1")
        wheel.writestr(
            "toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0"
        )
        wheel.writestr("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    assert packages([pinned(path)])["toy"]["toy.py"] == b"1"


def test_a_tarball_comes_by_the_users_npm_settings_and_only_once(registry):
    pin = tarball(registry)
    assert packages([pin]) == {"toy": {"package/toy.js": b"1"}}
    shutil.rmtree(registry)
    assert packages([pin]) == {"toy": {"package/toy.js": b"1"}}


def test_npms_variable_outranks_its_file(registry, tmp_path, monkeypatch):
    pin = tarball(registry)
    monkeypatch.setenv("npm_config_registry", registry.rename(tmp_path / "moved").as_uri())
    assert packages([pin]) == {"toy": {"package/toy.js": b"1"}}


def test_a_download_that_differs_is_neither_used_nor_kept(registry, tmp_path):
    pin = tarball(registry)
    tarball(registry, b"2")
    with pytest.raises(CannotExport, match=r"toy-1\.0\.tgz has the wrong checksum"):
        packages([pin])
    assert list((tmp_path / "cache/export").iterdir()) == []


def test_a_damaged_copy_is_fetched_again(registry, tmp_path):
    pin = tarball(registry)
    packages([pin])
    (tmp_path / "cache/export" / pin.file).write_bytes(b"half")
    assert packages([pin]) == {"toy": {"package/toy.js": b"1"}}


@pytest.mark.parametrize(("file", "tool"), [("toy-1.0.tgz", "npm"), ("toy-1.0-x.whl", "pip")])
def test_a_failed_download_says_which_and_why(file, tool):
    with pytest.raises(CannotExport, match=f"(?s){tool} cannot download.*toy"):
        packages([Pin("0" * 64, file)])


def test_every_wheel_is_pure_python():
    assert [pin.file for pin in PINS if not pin.file.endswith("-none-any.whl")] == [
        "pyodide-0.29.3.tgz",
        "fflate-0.8.2.tgz",
    ]
