"""A saved notebook has a picture for each widget."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import ipywidgets
import pytest

from tycoonkit import letters
from tycoonkit.core import environment
from tycoonkit.widgets import Board, ScoreLines
from tycoonkit.widgets.framework.pictures import box_picture, label

VIEW = "application/vnd.jupyter.widget-view+json"


class Square(ipywidgets.DOMWidget):
    def __init__(self, side):
        super().__init__()
        self.side = side

    def _repr_svg_(self):
        return f'<svg viewBox="0 0 1 1" width="{self.side}"><title>{self.side}</title></svg>'


def places(picture):
    images = ElementTree.fromstring(picture).findall("{*}image")
    return [(float(image.get("x")), float(image.get("y"))) for image in images]


def title(picture):
    return ElementTree.fromstring(picture).findtext("{*}title")


def test_a_widgets_output_has_its_picture_as_svg_and_as_html():
    outputs, _ = ScoreLines(letters.score("QUIZ").lines, title="<b>QUIZ")._repr_mimebundle_()
    assert outputs[VIEW]
    assert title(outputs["image/svg+xml"]) == "<b>QUIZ"
    pattern = r'<img src="data:image/svg\+xml;base64,(.*)" alt="&lt;b&gt;QUIZ">'
    assert (
        b64decode(re.fullmatch(pattern, outputs["text/html"])[1]).decode()
        == outputs["image/svg+xml"]
    )


def test_a_web_page_is_sent_no_picture(monkeypatch):
    monkeypatch.setenv(environment.SERVED, "1")
    outputs, _ = ScoreLines()._repr_mimebundle_()
    assert set(outputs) == {VIEW, "text/plain"}


@pytest.mark.parametrize(
    ("box", "wanted"),
    [
        (ipywidgets.HBox, [(0, 0), (406, 0), (0, 506)]),  # a row is 1,000 wide at most
        (ipywidgets.VBox, [(0, 0), (0, 406), (0, 912)]),
    ],
)
def test_a_box_sets_its_childrens_pictures_out_as_it_does_them(box, wanted):
    assert places(box_picture(box([Square(400), Square(500), Square(100)]))) == wanted


def test_stock_controls_are_drawn_as_words_and_secrets_are_not():
    children = [
        ipywidgets.IntSlider(0, description="Rooms"),
        ipywidgets.HBox(
            [ipywidgets.Dropdown(options={"Two": 2}), ipywidgets.HTML("<b>R&amp;D</b>")]
        ),
        ipywidgets.Password("swordfish"),
        ipywidgets.Label("hidden", layout={"display": "none"}),
        ipywidgets.Output(),
    ]
    assert title(box_picture(ipywidgets.VBox(children))) == "Rooms: 0 · Two · R&D"


def test_a_boards_parts_share_its_picture():
    board = Board(letters.Game(2, seed=1))
    parts = ipywidgets.VBox([board.part("hand"), board.part("tray")])
    assert box_picture(parts) == board._repr_svg_()
    assert (parts.children[0].name, parts.children[0].board) == ("hand", board)


def test_a_label_keeps_text_as_text():
    assert title(label("<script>&")) == "<script>&"
