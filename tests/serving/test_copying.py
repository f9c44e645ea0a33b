import pytest

from tycoonkit.serving import CannotServe
from tycoonkit.serving.copying import copy_notebooks


@pytest.fixture
def source(tmp_path):
    for name in ("index.ipynb", "zh-TW/index.ipynb", ".ipynb_checkpoints/index.ipynb"):
        path = tmp_path / "kit" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("the kit's")
    return tmp_path / "kit"


def test_a_new_folder_gets_every_notebook_but_no_checkpoint(source, tmp_path):
    folder = tmp_path / "my" / "lessons"
    assert copy_notebooks(folder, source) == (["index.ipynb", "zh-TW/index.ipynb"], [])
    assert (folder / "zh-TW/index.ipynb").read_text() == "the kit's"


def test_an_edited_notebook_is_kept(source, tmp_path):
    (tmp_path / "index.ipynb").write_text("mine")
    assert copy_notebooks(tmp_path, source) == (["zh-TW/index.ipynb"], ["index.ipynb"])
    assert (tmp_path / "index.ipynb").read_text() == "mine"


def test_the_kits_own_folder_needs_no_copying(source):
    assert copy_notebooks(source, source) == ([], [])


def test_a_file_in_place_of_the_folder_is_refused(source, tmp_path):
    (tmp_path / "taken").write_text("mine")
    with pytest.raises(CannotServe, match=r"Cannot copy the notebooks to .*taken"):
        copy_notebooks(tmp_path / "taken", source)
