"""A chart of a learner's own figures."""

import pytest

from tycoonkit.widgets import BarChart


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
