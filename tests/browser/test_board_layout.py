"""A board that a teacher has rearranged, with widgets of their own in it."""

import pytest
from playwright.sync_api import expect

from tests.browser.boards import button
from tests.serving.pages import code, write_notebook

REARRANGED = """
import ipywidgets as ipy
from tycoonkit import letters
from tycoonkit.widgets import Board, Cards

position = letters.Position(hands=["CATBDFG"], pool="HJK")
board = Board(letters.Game(["Ada", "Bo"], seed=1, position=position), {1: "greedy"}, pace=600)
part = board.part
count, notes, swap = ipy.Label(), ipy.Output(), ipy.Button(description="Swap sides")
ipy.dlink((board, "moves"), (count, "value"), lambda moves: f"{len(moves)} moves")
notes.append_stdout("Printed")
pace = ipy.FloatSlider(description="Pace", max=600)
ipy.link((board, "pace"), (pace, "value"))
table = ipy.VBox([part("pool"), part("tray"), part("hand"), part("actions")])
row = ipy.HBox([ipy.VBox([part("market"), ipy.VBox([count, notes, swap, pace])]), table])
swap.on_click(lambda _: setattr(row, "children", row.children[::-1]))
board.children = [row, Cards("HELLO"), part("players")]
board
"""


@pytest.fixture(scope="module")
def server(serve_folder, tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    write_notebook(folder / "own.ipynb", code(REARRANGED))
    return serve_folder(folder)


def left(page, selector):
    return page.locator(selector).bounding_box()["x"]


def test_cards_are_dragged_and_typed_across_parts_and_a_widget_follows(page, server):
    page.goto(server.page("own.ipynb"))
    others = page.locator(".tk-other-widget")
    expect(others.first).to_contain_text("0 moves")
    expect(others.first).to_contain_text("Printed")
    expect(others.last.locator(".tk-card")).to_have_count(5)
    page.get_by_label("C from the hand").drag_to(page.locator(".tk-tray .tk-word"))
    expect(page.locator(".tk-tray .tk-card")).to_have_count(1)
    page.keyboard.type("at")
    expect(button(page, "Play CAT")).to_be_enabled()
    button(page, "Play CAT").click()
    expect(others.first).to_contain_text("1 moves")


def test_its_widgets_come_back_after_a_rearrangement_and_another_screen(page, server):
    page.goto(server.page("own.ipynb"))
    expect(button(page, "Swap sides")).to_be_visible()
    assert left(page, ".tk-market") < left(page, ".tk-hand")
    button(page, "Swap sides").click()
    expect(page.locator(".tk-layout-row > :first-child .tk-hand")).to_be_visible()
    assert left(page, ".tk-market") > left(page, ".tk-hand")
    button(page, "Menu").click()
    button(page, "New game").click()
    expect(page.locator(".tk-other-widget")).to_have_count(0)
    button(page, "Back to the game").click()
    expect(page.locator(".tk-other-widget .noUi-handle")).to_have_count(1)
    expect(page.locator(".tk-other-widget").first).to_contain_text("0 moves")
