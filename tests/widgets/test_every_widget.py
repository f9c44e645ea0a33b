"""What holds for every public widget."""

from xml.etree import ElementTree

import ipywidgets
import pytest

from tycoonkit import castles, letters, widgets
from tycoonkit.core.tournament.result import Tournament
from tycoonkit.widgets.framework.pictures import box_picture

CASTLE = castles.Game(2).view(0).castle
ARGUMENTS = {
    "Assignment": [letters],
    "BarChart": [{"a": 1}],
    "Board": [letters],
    "Classroom": [letters],
    "Course": [letters],
    "Leaderboard": [Tournament("letter-tycoon", ["Ada", "Bo"], [], {}, interrupted=True)],
    "Placer": [CASTLE],
    "Predict": [["yes", "no"], "yes"],
    "Puzzles": [letters],
    "Replay": [letters.Game(2, seed=1)],
    "RoomPicker": [[]],
    "RuleReference": [letters],
    "SandboxControls": [widgets.RoomPicker([]), widgets.Placer(CASTLE)],
}


@pytest.fixture(params=widgets.__all__)
def make(request):
    name = request.param
    return lambda **traits: getattr(widgets, name)(*ARGUMENTS.get(name, ()), **traits)


def test_it_takes_a_layout(make):
    layout = ipywidgets.Layout(width="20em")
    assert make(layout=layout).layout is layout
    assert make(layout={"width": "20em"}).layout.width == "20em"


def test_it_has_a_picture_for_a_saved_notebook(make):
    picture = box_picture(ipywidgets.VBox([make()]))
    assert ElementTree.fromstring(picture).tag == "{http://www.w3.org/2000/svg}svg"
