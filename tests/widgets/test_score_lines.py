"""Any game's lines, as a widget."""

import json
from collections import ChainMap
from xml.etree import ElementTree

import pytest

from tests.core.pig import Pig
from tests.widgets.pages import receipt, send
from tycoonkit import IllegalMove, castles, letters
from tycoonkit.core.rule import Line
from tycoonkit.widgets import ScoreLines


def shown(widget):
    return receipt({"receipt": widget._scene})


def rules(widget):
    return ChainMap(*map(json.loads, widget._phrases.texts))["rules"]


def test_it_follows_its_lines_from_one_game_to_the_other():
    lines = ScoreLines()
    assert shown(lines) == ["Total 0", "Nothing has scored yet."]
    lines.lines = letters.score("QUIZ").lines
    assert shown(lines) == ["QUIZ: 4 letters $2", "The Q card doubles $2", "Total $4"]
    assert "Q card" in rules(lines)[lines._scene["rows"][1]["rule"]]["title"]
    lines.lines = castles.Castle.with_barbican().build_moat("east").lines
    assert (lines.total, shown(lines)[-1]) == (3, "Total +3")
    assert send(lines, "example", rule="moat.score")["example"]["steps"]


def test_named_players_each_have_a_total():
    told = [Line("end.tie", "a", 2, 0), Line("end.tie", "b", -5, 1), Line("mine", "c", 1, 0)]
    lines = ScoreLines(told, players=["Ada", "Bo"], game=castles)
    assert shown(lines) == ["a +2", "b −5", "c +1", "Ada +3", "Bo −5"]
    assert [row["rule"] for row in lines._scene["rows"]] == ["end.tie", "end.tie", None]
    assert "castle" in rules(lines)["end.tie"]["text"]


def test_a_refusal_cites_its_rule_and_scores_nothing():
    with pytest.raises(IllegalMove) as refusal:
        castles.Castle.with_barbican().build_moat("north")
    lines = ScoreLines([refusal.value])
    [note] = lines._scene["notes"]
    assert (note["rule"], note["refused"], lines.total) == (refusal.value.rule, True, 0)


def test_a_game_of_your_own_has_its_rule():
    game = Pig(2, seed=1)
    assert ScoreLines(game.score_lines(0), game=game)._scene["rows"][0]["rule"] == "rules"


def test_its_picture_keeps_text_as_text():
    picture = ScoreLines([Line("", "<b>&", 4)], title="Mine")._picture()
    assert list(ElementTree.fromstring(picture).itertext())[1:] == [
        "Mine",
        "+4",
        "<b>&",
        "+4",
        "Total",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"lines": letters.score("QUIZ")}, "lines as a list, not Pay"),
        ({"lines": ["QUIZ"]}, "'QUIZ' is not a Line"),
        ({"players": "Ada"}, "players as a list"),
        ({"game": "chess"}, "Give a game, not 'chess'"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(TypeError, match=cause):
        ScoreLines(**arguments)
