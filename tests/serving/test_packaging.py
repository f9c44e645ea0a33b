"""What a user gets from `pip install`: the wheel, built from the sdist as pip would."""

import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]


def build(project, target, into):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", into]
    subprocess.run(command, cwd=project, check=True)
    [built] = into.iterdir()
    return built


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    scratch = tmp_path_factory.mktemp("packaging")
    with tarfile.open(build(ROOT, "sdist", scratch / "sdist")) as sdist:
        sdist.extractall(scratch / "source", filter="data")
    [source] = (scratch / "source").iterdir()
    with zipfile.ZipFile(build(source, "wheel", scratch / "wheel")) as wheel:
        wheel.extractall(scratch / "site")
    return scratch / "site"


def files(folder):
    names = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {n.as_posix() for n in names if not any(p.startswith((".", "__py")) for p in n.parts)}


def test_the_wheel_has_every_file_of_the_package_and_every_notebook(installed):
    notebooks = {f"notebooks/{name}" for name in files(ROOT / "notebooks")}
    shipped = files(installed / "tycoonkit")
    assert shipped == files(ROOT / "tycoonkit") | notebooks
    assert {"notebooks/index.ipynb", "words/data/NOTICE.txt"} <= shipped
    assert list(installed.glob("*.dist-info/licenses/LICENSE"))


def test_an_installed_kit_uses_the_notebooks_inside_it(installed):
    script = "from tycoonkit.serving.notebooks import NOTEBOOKS; print(NOTEBOOKS)"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=installed, text=True)
    assert Path(found.strip()).samefile(installed / "tycoonkit/notebooks")


def test_the_lock_file_satisfies_pyproject_and_names_no_host():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    pins = dict(line.split()[0].split("==") for line in lock.splitlines() if line[0].isalnum())
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            pin = pins.get(canonicalize_name(wanted.name))
            assert pin, f"{wanted} is not locked: run make lock"
            assert pin in wanted.specifier, f"{wanted} is locked at {pin}: run make lock"
    assert "://" not in lock
