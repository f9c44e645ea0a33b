"""One record for each game, whose parts are imported only when they are wanted."""

import subprocess
import sys

import pytest

import tycoonkit
from tycoonkit import letters, widgets
from tycoonkit.core.records import find_record, packaged_games


def loaded_by(script):
    command = [sys.executable, "-c", f"import sys\n{script}\nprint(*sys.modules)"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()


@pytest.mark.parametrize(("game", "other"), [("letters", "castles"), ("castles", "letters")])
def test_one_game_s_board_does_not_load_the_other_game(game, other):
    script = f"from tycoonkit import {game}\nfrom tycoonkit.widgets import Board\nBoard({game})"
    modules = loaded_by(script)
    assert f"tycoonkit.widgets.{game}" in modules
    assert not [name for name in modules if name.startswith("tycoonkit") and other in name]


def test_a_save_opens_before_its_game_is_imported(tmp_path):
    letters.Game(2, seed=7).save(path := tmp_path / "game.json")
    script = f"import tycoonkit\nassert tycoonkit.load({str(path)!r}).seed == 7"
    assert "tycoonkit.castles" not in loaded_by(script)


@pytest.mark.parametrize("folder", ["letters", "castles"])
def test_a_record_s_parts_are_of_one_game(folder):
    record = packaged_games()[folder]
    assert record.module is record.controller.module is getattr(tycoonkit, folder)
    assert record.game is record.module.Game
    assert record.game.kind == record.kind
    assert record.coach().first_game()[0].kind == record.kind
    assert find_record(record.module) is find_record(record.game(2)) is record


@pytest.mark.parametrize("package", [tycoonkit, widgets])
def test_names_that_load_late_behave_as_ordinary_ones(package):
    assert set(package.__all__) <= set(dir(package))
    assert all(getattr(package, name) for name in package.__all__)
    with pytest.raises(AttributeError, match="has no attribute 'Bord'"):
        package.Bord  # noqa: B018
