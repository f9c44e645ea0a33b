"""What a user gets from `pip install`: the wheel, built from the sdist as pip would."""

import ast
import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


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
    script = "from tycoonkit.pages.notebooks import NOTEBOOKS; print(NOTEBOOKS)"
    found = subprocess.check_output([sys.executable, "-c", script], cwd=installed, text=True)
    assert Path(found.strip()).samefile(installed / "tycoonkit/notebooks")


def test_the_lock_file_satisfies_pyproject_and_names_no_host():
    lock = (ROOT / "requirements.lock").read_text(encoding="utf-8")
    pins = dict(line.split()[0].split("==") for line in lock.splitlines() if line[0].isalnum())
    for group in (PROJECT["dependencies"], *PROJECT["optional-dependencies"].values()):
        for wanted in map(Requirement, group):
            pin = pins.get(canonicalize_name(wanted.name))
            assert pin, f"{wanted} is not locked: run make lock"
            assert pin in wanted.specifier, f"{wanted} is locked at {pin}: run make lock"
    assert "://" not in lock


def imported(path):
    """The top-level packages that a module imports, inside its functions too."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def test_every_library_that_the_package_imports_is_declared():
    extras = PROJECT["optional-dependencies"]
    extra_of_folder = {"envs": extras["pettingzoo"], "export": extras["export"]}
    extra_of_file = {"postgres_connection.py": extras["postgres"]}
    providers = packages_distributions()
    undeclared = set()
    for path in (ROOT / "tycoonkit").rglob("*.py"):
        wanted = PROJECT["dependencies"] + extra_of_folder.get(path.parent.name, [])
        wanted += extra_of_file.get(path.name, [])
        declared = {canonicalize_name(Requirement(each).name) for each in wanted}
        for name in set(imported(path)) - sys.stdlib_module_names - {"tycoonkit"}:
            if declared.isdisjoint(map(canonicalize_name, providers.get(name, [name]))):
                undeclared.add(f"{name} in {path.relative_to(ROOT)}")
    assert undeclared == set()


def test_binder_pins_a_python_that_the_kit_runs_on():
    """repo2docker reads only `python=X.Y`. For a range, it takes 3.10."""
    environment = (ROOT / "binder/environment.yml").read_text(encoding="utf-8")
    [pinned] = re.findall(r"- python=(\d+\.\d+)", environment)
    assert pinned in Requirement("python" + PROJECT["requires-python"]).specifier
