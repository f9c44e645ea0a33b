"""The rule reference and its worked examples."""

from functools import cache

import pytest

from tests.widgets.pages import send
from tycoonkit import castles, letters
from tycoonkit.castles.teaching import examples as castles_examples
from tycoonkit.letters.teaching.examples import EXAMPLES
from tycoonkit.widgets import Board
from tycoonkit.widgets.teaching.reference import RuleReference

GAMES = {letters: EXAMPLES, castles: castles_examples.EXAMPLES}
REFUSALS = {
    letters: "word.cards word.hand-card word.length word.dictionary challenge.who "
    "power.q power.v power.x power.z patent.buy patent.buy",
    castles: "turn.pay place.door place.overlap place.entrance place.fence place.floors "
    "place.floors complete.when moat.buy moat.inside moat.inside moat.drawbridge "
    "passage.supply passage.ends swan.trade",
}


@cache
def reference(game):
    return RuleReference(game)


def steps(rule, game):
    scene = send(reference(game), "example", rule=rule)
    assert not scene["notice"], scene["notice"]
    return scene["example"]["steps"]


def lines(rule, game=letters):
    return [line for step in steps(rule, game) for line in step["lines"]]


@pytest.mark.parametrize("game", GAMES)
def test_the_examples_are_those_of_the_rulebook(game):
    assert list(GAMES[game]) == list(game.rulebook.RULES)


@pytest.mark.parametrize(("game", "rule"), [(game, rule) for game in GAMES for rule in GAMES[game]])
def test_an_example_cites_its_rule_and_is_refused_only_where_meant(game, rule):
    said = lines(rule, game)
    assert rule in [line.get("rule") for line in said]
    meant = [rule] * REFUSALS[game].split().count(rule)
    assert [line["rule"] for line in said if "refused" in line] == meant


def test_every_geometric_rule_is_drawn():
    for rule in GAMES[castles]:
        if rule.startswith(("place.", "score.", "reward.", "moat.", "passage.", "favor.court")):
            shown = [each for step in steps(rule, castles) for each in step["pictures"]]
            assert shown[0]["description"].startswith("A castle plan"), rule


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ("score.door", ["(+2)"]),
        ("score.noise", ["(-1)"]),
        ("reward.living", ["(+6)"]),
        ("moat.score", ["(+5)"]),
        ("end.favors", ["6", "6", "2"]),
        ("end.tie", ["275 sq ft.", "200 sq ft.", "Won by Ada"]),
        ("swan.sets", ["15", "6", "1", "1"]),
        ("favor.courtyards", ["8", "0"]),
    ],
)
def test_a_castles_example_comes_out_as_on_paper(rule, figures):
    cited = [
        line["amount"] or line["text"] for line in lines(rule, castles) if line.get("rule") == rule
    ]
    assert [said[-len(end) :] for said, end in zip(cited, figures, strict=True)] == figures


@pytest.mark.parametrize(
    ("rule", "ending"),
    [
        ("pay.doubling", "It pays $16"),
        ("pay.royalty", "Cy earns $1 in royalties on E."),
        ("power.v", "Ada spells CLASH and TORN for $8, using the K patent."),
        ("end.goal", "The last round is over."),
        ("end.score", "Bo wins"),
        ("end.tie", "Ada wins"),
    ],
)
def test_an_example_ends_as_worked_out_on_paper(rule, ending):
    last = lines(rule)[-1]
    assert " ".join(filter(None, [last["text"], last["amount"]])) == ending


def test_a_board_sends_an_example_only_when_asked_and_whatever_the_stamp():
    board = Board(letters.Game(2, seed=7))
    assert "example" not in board._scene
    notice = send(board, "no_such_thing")["notice"]
    scene = send(board, "example", rule="power.j", stamp=-1)
    assert scene["example"]["story"] == "Exactly half is enough."
    assert scene["notice"] == notice
    assert "example" not in send(board, "dismiss")


def test_an_unknown_rule_has_an_empty_example():
    assert lines("power.w") == []


def test_it_needs_a_game():
    with pytest.raises(TypeError, match="a game’s module"):
        RuleReference("letters")
