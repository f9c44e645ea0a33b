"""A notebook lays a board out with its `children`."""

import nbformat
import pytest
from ipywidgets import HBox, IntSlider, Tab, VBox
from traitlets import TraitError

from tycoonkit import castles, letters
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.widgets import Board, Cards


def outline(board):
    def shorten(item):
        if item["kind"] == "part":
            return item["name"]
        return {item["kind"]: [shorten(each) for each in item["items"]] or item["name"]}

    return [shorten(item) for item in board._scene["layout"]]


@pytest.mark.parametrize(("name", "module"), [("letters", letters), ("castles", castles)])
def test_a_play_notebook_spells_out_the_usual_layout(name, module):
    names = {}
    exec(nbformat.read(NOTEBOOKS / f"{name}-play.ipynb", 4).cells[-1].source, names)
    assert names["board"].children
    assert outline(names["board"]) == outline(Board(module))


def test_the_board_draws_its_own_parts_and_other_widgets_draw_themselves():
    board, cards = Board(letters), Cards("CAT")
    sliders, tabs = HBox([IntSlider(), IntSlider()]), Tab([board.part("log")])
    rivals = Board(letters).part("table")
    board.children = [HBox([board.part("market"), VBox([board.part("hand"), cards])])]
    board.children += (sliders, tabs, rivals)
    assert outline(board) == [
        {"row": ["market", {"column": ["hand", {"widget": cards.model_id}]}]},
        {"panel": sliders.model_id},
        {"panel": tabs.model_id},
        {"widget": rivals.model_id},
    ]


def test_it_follows_a_box_that_is_rearranged_and_a_layout_that_changes():
    board, row = Board(letters), HBox()
    board.children = [row]
    log = board.part("log", layout={"min_width": "20em"})
    row.children = [log, board.part("table")]
    assert outline(board) == [{"row": ["log", "table"]}]
    log.layout.flex = "2"
    style = board._scene["layout"][0]["items"][0]["style"]
    assert sorted(style.split(";")) == ["", "flex:2", "min-width:20em"]


def test_with_no_children_it_goes_back_to_the_usual_layout():
    board = Board(castles)
    board.children = [board.part("plan")]
    board.children = []
    assert outline(board) == [
        "players",
        {"row": ["table", {"column": ["receipt", "goals", "log"]}]},
    ]


def test_children_must_be_other_widgets():
    board = Board(letters)
    with pytest.raises(TraitError, match="DOMWidget"):
        board.children = ["table"]
    with pytest.raises(ValueError, match="one of its own children"):
        board.children = [VBox([board])]
