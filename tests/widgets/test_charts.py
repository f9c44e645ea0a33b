"""Charts of a learner's own figures."""

import math
import re
from xml.etree import ElementTree

import ipywidgets
import pytest

from tycoonkit.widgets import BarChart, Chart


def test_the_figures_are_drawn_and_tabled_and_names_stay_text():
    scene = BarChart({"<": 0.5, 2: 0.25}, "Wins", "{:.0%}".format)._scene
    assert (scene["columns"], scene["rows"]) == (["Name", "Wins"], [["<", "50%"], ["2", "25%"]])
    assert ">&lt;</text>" in scene["svg"]
    assert "h244.0" in scene["svg"]  # the longest bar fills the room
    assert "h122.0" in scene["svg"]


@pytest.mark.parametrize("value", [-1, float("nan"), float("inf"), "3", None])
def test_a_value_that_has_no_bar_is_refused(value):
    with pytest.raises(ValueError, match="The bar for “A” needs a number"):
        BarChart({"A": value})


def test_a_word_in_capitals_has_room_before_its_bar():
    assert 'd="M67 3h' in BarChart({"TYCOON": 4})._scene["svg"]  # six capitals of 10, and a gap


def test_a_further_column_goes_by_name():
    with pytest.raises(TypeError, match="Cost as a dictionary"):
        BarChart({"A": 1}, details={"Cost": ["$1"]})


def test_the_bars_follow_a_link():
    slider, chart = ipywidgets.IntSlider(1), BarChart({}, most=4, details={"Cost": {"A": "$1"}})
    ipywidgets.dlink((slider, "value"), (chart, "values"), lambda n: {"A": n, "B": math.inf})
    slider.value = 3
    assert chart._scene["rows"] == [["A", "$1", "3"], ["B", "", "inf"]]
    assert re.findall(r"h([\d.]+)([vl])", chart._scene["svg"]) == [("183.0", "v"), ("244.0", "l")]


def test_lines_are_drawn_on_round_scales_and_tabled_side_by_side():
    scene = Chart({"Ada": [0, -2, 4], "Bo": {2: 1.5}}, across="Turn")._scene
    assert scene["columns"] == ["Turn", "Ada", "Bo"]
    assert scene["rows"] == [["0", "0", ""], ["1", "−2", ""], ["2", "4", "1.5"]]
    # 0 to 2 runs from 26 to 316 across, and −2 to 4 from 252 to 28 up.
    assert 'd="M26 177.3 171 252 316 28"' in scene["svg"]


@pytest.mark.parametrize("line", [[], [0], [5], [-3, -3], [1e-9, 2e-9], [0, 1e18]])
def test_any_line_can_be_drawn(line):
    scene = Chart({"A": line})._scene
    assert (scene["notice"], len(scene["rows"])) == (None, len(line))


def test_names_stay_text_on_the_page_and_in_a_saved_picture():
    name = "<b>&"
    charts = {
        2: BarChart({name: 0}, label=lambda _: name),
        4: Chart({name: [1]}, points={name: (1, 2)}, across=name, up=name),
    }
    for count, chart in charts.items():
        for svg in (chart._scene["svg"], chart._picture()):
            assert list(ElementTree.fromstring(svg).itertext()).count(name) == count


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"lines": [1, 2]}, TypeError, "lines as a dictionary"),
        ({"lines": {"A": 3}}, TypeError, "A as a list, not 3"),
        ({"lines": {"A": [1, None]}}, ValueError, r"“A” needs two numbers.*\(1, None\)"),
        ({"points": {"A": (1, math.nan)}}, ValueError, "“A” needs two numbers"),
        ({"notes": "One note"}, TypeError, "notes as a list"),
    ],
)
def test_bad_figures_name_their_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Chart(**arguments)
