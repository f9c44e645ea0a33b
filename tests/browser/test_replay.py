"""A replay, by mouse and keyboard."""

import pytest
from nbformat.v4 import new_code_cell
from playwright.sync_api import expect

from tests.browser.axe import expect_accessible
from tests.browser.boards import button, overflow
from tests.browser.launch import PHONE
from tests.serving.pages import write_notebook
from tests.widgets.test_replay import finished
from tycoonkit import castles, letters


@pytest.fixture(scope="module")
def server(serve_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("replay")
    for name in ("letters", "castles"):
        source = f"from tycoonkit import {name}, widgets\nwidgets.Replay({name}, pace=0.02)"
        write_notebook(folder / f"{name}.ipynb", new_code_cell(source))
    return serve_folder(folder)


@pytest.mark.parametrize(("name", "module"), [("letters", letters), ("castles", castles)])
def test_an_uploaded_game_is_watched_to_its_end(page, server, tmp_path, name, module):
    game = finished(module)
    game.save(tmp_path / "game.json")

    def expect_move(at):
        expect(page.locator(".tk-move-count")).to_have_text(f"Move {at} of {len(game.moves)}")
        expect(page.get_by_role("slider")).to_have_value(str(at))

    page.goto(server.page(f"{name}.ipynb"))
    page.get_by_label("Open a saved game").set_input_files(tmp_path / "game.json")
    button(page, "Next move").click()
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"):
        page.keyboard.press(key)
    expect_move(3)
    page.get_by_role("slider").fill("6")
    expect_move(6)
    notation = page.locator(".tk-last-move code")
    expect(notation).to_have_text(str(game.moves[5]))
    page.get_by_label("Seen by").select_option(label="A spectator")
    expect_accessible(page)
    page.set_viewport_size(PHONE["viewport"])
    assert overflow(page)[0] == 0
    button(page, "Autoplay").click()
    expect_move(len(game.moves))
    expect(page.locator(".tk-sheet h2")).to_contain_text(game.players[game.winners[0]])
