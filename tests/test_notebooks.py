"""Every notebook runs, is stored clean, and links to things that exist."""

import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

from tools import twins
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.serving.kernels import ThisPython
from tycoonkit.serving.webapp import WARM_PAGES

PATHS = sorted(p for p in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in p.parts)
ORIGINALS = [path for path in PATHS if path.parent == NOTEBOOKS]
LINK = re.compile(r"""(?:\]\(|\b(?:href|src)=["'])([^\s)"']+)""")


@pytest.fixture(params=PATHS, ids=lambda path: path.relative_to(NOTEBOOKS).as_posix())
def path(request):
    return request.param


@pytest.fixture
def notebook(path):
    return nbformat.read(path, as_version=4)


@pytest.mark.parametrize("name", WARM_PAGES)
def test_the_pages_that_the_server_keeps_warm_exist(name):
    assert NOTEBOOKS / name in PATHS


@pytest.mark.slow
def test_it_runs(notebook, path):
    kernel = AsyncKernelManager(kernel_spec_manager=ThisPython())
    client = NotebookClient(notebook, km=kernel, timeout=300)
    client.execute(cwd=str(path.parent), cleanup_kc=True)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output.text for output in outputs if output.get("name") == "stderr"]


@pytest.mark.slow
def test_a_slow_simulation_has_a_bar_except_under_voila():
    run = "simulate(letters, [slow, 'greedy'], 2, rules=letters.Rules(round_limit=1));"
    sources = [
        "import os, time; from tycoonkit import letters, simulate\n"
        "slow = lambda view, rng: time.sleep(0.6) or 'pass'",
        run,
        f"os.environ['VOILA_PREHEAT'] = 'False'; {run}",
    ]
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(it) for it in sources])
    kernel = AsyncKernelManager(kernel_spec_manager=ThisPython())
    NotebookClient(notebook, km=kernel, timeout=60).execute(cleanup_kc=True)
    _, [bar], under_voila = (cell.outputs for cell in notebook.cells)
    assert "application/vnd.jupyter.widget-view+json" in bar.data
    assert under_voila == []


def test_it_is_valid_and_has_a_title_and_a_kernel(notebook):
    nbformat.validate(notebook)
    assert notebook.metadata.get("title")
    assert notebook.metadata.kernelspec.name == "python3"  # or JupyterLab stops to ask


def test_it_is_stored_without_outputs(notebook):
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert not cell.get("outputs")
        assert cell.get("execution_count") is None


def test_its_relative_links_stay_among_the_notebooks(notebook, path):
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for link in map(urlsplit, LINK.findall(prose)):
        if link.path and not link.scheme:
            target = (path.parent / unquote(link.path)).resolve()
            assert target.is_file(), link.path
            assert target.is_relative_to(NOTEBOOKS), f"{link.path} is not in the wheel"


def test_every_twin_has_an_original():
    assert {path.name for path in PATHS} == {path.name for path in ORIGINALS}


@pytest.mark.parametrize("original", ORIGINALS, ids=lambda path: path.name)
def test_its_twins_have_its_code_and_translate_its_prose(original):
    wanted = twins.in_step(original)
    for place, notebook in wanted.items():
        assert place.exists(), "run python -m tools.twins"
        assert nbformat.read(place, as_version=4) == notebook, "run python -m tools.twins"
        assert outline(notebook) == outline(wanted[original])
    assert twins.untranslated(original) == []


def outline(notebook):
    """What a translation keeps: each cell's code, or else its links and levels of heading."""
    return [
        (LINK.findall(cell.source.replace("../", "")), re.findall("(?m)^#+", cell.source))
        if cell.cell_type == "markdown"
        else cell.source
        for cell in notebook.cells
        if cell.id != twins.SWITCH
    ]
