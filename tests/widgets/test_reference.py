"""The rule reference and its worked examples."""

import pytest

from tests.widgets.pages import send
from tycoonkit import letters
from tycoonkit.letters.examples import EXAMPLES
from tycoonkit.letters.rulebook import RULES
from tycoonkit.widgets import Board
from tycoonkit.widgets.reference import RuleReference


def lines(rule):
    example = send(RuleReference(letters), "example", rule=rule)["example"]
    return [line for step in example["steps"] for line in step["lines"]]


def test_the_examples_are_those_of_the_rulebook():
    assert list(EXAMPLES) == list(RULES)


@pytest.mark.parametrize("rule", RULES)
def test_an_example_cites_its_rule(rule):
    assert rule in [line.get("rule") for line in lines(rule)]


def test_only_the_examples_that_mean_to_show_a_refusal():
    refusals = {rule: [line["rule"] for line in lines(rule) if "refused" in line] for rule in RULES}
    once = ["word.cards", "word.hand-card", "word.length", "word.dictionary", "challenge.who"]
    once += ["power.q", "power.v", "power.x", "power.z"]
    meant = {rule: [rule] for rule in once} | {"patent.buy": ["patent.buy"] * 2}
    assert {rule: cited for rule, cited in refusals.items() if cited} == meant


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
    assert send(board.part("log"), "example", rule="power.k")["example"]["rule"] == "power.k"


def test_an_unknown_rule_has_an_empty_example():
    assert lines("power.w") == []


def test_it_needs_a_game():
    with pytest.raises(TypeError, match="a game’s module"):
        RuleReference("letters")
