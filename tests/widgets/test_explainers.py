"""Predictions, royalties, payback and charts."""

import ast
import math
import re
from itertools import combinations, pairwise
from xml.etree import ElementTree

import ipywidgets
import nbformat
import pytest

from tests.widgets.notebooks import inside
from tests.widgets.pages import press, send
from tests.widgets.test_translation import english_in, hidden_language  # noqa: F401
from tycoonkit import letters
from tycoonkit.letters.rulebook import RULES
from tycoonkit.pages.notebooks import NOTEBOOKS
from tycoonkit.widgets import (
    LetterCounter,
    PatentOwners,
    PaybackChart,
    Predict,
    PriceChart,
    Receipt,
    Royalties,
    RuleReference,
    TablePicker,
)


def test_a_prediction_hides_the_answer_until_the_one_guess():
    receipt = Receipt("QUIZ")
    guess = Predict([2, 4], 4, [receipt], "${}".format)
    assert receipt.layout.display == "none"
    assert not any(choice["right"] for choice in guess._scene["choices"])
    assert press(guess, "$2")["verdict"] == "You chose $2. The answer is $4."
    assert receipt.layout.display is None
    send(guess, "guess", index=1)
    assert guess.value == 2
    press(guess, "Hide")
    assert receipt.layout.display == "none"
    assert press(guess, "$4")["verdict"] == "Yes: $4."


def test_zero_is_a_guess_and_the_answer_must_be_on_offer():
    assert press(Predict([0, 1], 0), "0")["verdict"] == "Yes: 0."
    with pytest.raises(ValueError, match="3 is not one of the choices"):
        Predict([0, 1], 3)


@pytest.mark.parametrize(
    ("word", "patents", "money", "paid_cards"),
    [
        ("BANANA", ["", "A", "N"], (4, 3, 2), "ANANA"),
        ("GEESE", ["E", ""], (3, 0), ""),
        ("QUIET", ["J", "T"], (12, 1), "T"),
        ("BOOKS", ["XZ", "OS"], (3, 1), "O"),
        ("TOT", ["X", "T"], (1, 2), "TT"),  # X needs three real cards
        ("LETTER", ["X", "E"], (4, 1), "E"),  # X copies the rival's letter
        ("PASS", ["XZ", "S"], (2, 1), "S"),  # and cannot copy Z's
    ],
)
def test_royalties_card_by_card(word, patents, money, paid_cards):
    royalties = Royalties(word, patents)
    assert royalties.money == money
    cards = royalties.lines[-len(word) :]
    assert "".join(line.letter for line in cards if line.money) == paid_cards
    assert all(row["picture"] and row["rule"] for row in royalties._scene["rows"][-len(word) :])


def test_royalties_say_what_is_wrong():
    assert "too short" in Royalties("AT")._scene["notes"][0]["text"]
    with pytest.raises(ValueError, match="only one patent"):
        Royalties("CAT", ["A", "A"])
    with pytest.raises(ValueError, match="list of 2 to 5"):
        PatentOwners("AB")


def test_a_patent_goes_round_the_table():
    owners, seen = PatentOwners(["", "T", ""], among="EEL"), []
    piles = owners._scene["piles"]
    assert [piece["name"] for pile in piles for piece in pile["pieces"]] == ["E", "L"]
    for source, target in pairwise([*piles, piles[0]]):
        send(owners, "drop", card=f"{source['id']} E", zone=target["id"])
        seen.append(owners.value)
    assert seen == [("", "ET", ""), ("", "T", "E"), ("E", "T", ""), ("", "T", "")]


def test_payback_is_price_over_royalties_a_turn():
    # Two rivals lay ten cards: 2.5 are E, at $10, and 7.5 are T, at $8.
    chart = PaybackChart({"e": 1, "T": 3, " ": 9}, players=3, cards=5, among="ETZ")
    assert chart.turns == {"E": 4, "T": pytest.approx(8 / 7.5), "Z": math.inf}
    assert chart._scene["rows"] == [
        ["T", "$8", "$7.50", "1.1"],
        ["E", "$10", "$2.50", "4.0"],
        ["Z", "$2", "$0.00", "never"],
    ]
    chart.players = 5
    assert chart._scene["rows"][1][-1] == "2.0"


def test_a_text_past_the_limit_is_refused_and_the_counts_stay():
    counter = LetterCounter("text")
    _, box, status = counter.children
    box.value = "A bee"
    box.value = "x" * 200_001
    assert "200,000 characters" in status.value
    assert counter.value == {"B": 1, "E": 2}


def test_the_controls_and_the_traits_follow_each_other_in_any_language():
    counter, table = LetterCounter("text", passage="A bee"), TablePicker(4, 5)
    sources, (players, cards) = counter.children[0], inside(table, ipywidgets.ToggleButtons)
    counter.language = "zh-TW"
    assert (counter.source, sources.value, counter.value["E"]) == ("text", "text", 2)
    sources.value, players.value, table.cards = "common", 2, 8
    assert (counter.source, table.players, cards.value) == ("common", 2, 8)


@pytest.mark.parametrize("chart", [PriceChart, PaybackChart])
def test_a_chart_of_nothing_says_so(chart):
    counts = LetterCounter("text", passage="字母 42").value
    assert chart(counts)._scene["notes"] == ["There are no letters to count yet."]


@pytest.mark.parametrize("source", ["common", "all", "bots"])
def test_no_two_letters_overlap_on_the_chart(source):
    svg = ElementTree.fromstring(PriceChart(LetterCounter(source).value)._scene["svg"])
    spots = [
        (float(label.get("x")), float(label.get("y")))
        for label in svg.findall("{*}text[@font-weight='bold']")
    ]
    assert len(spots) == 26
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 11


def test_payback_charts_share_one_scale():
    def length(players):
        svg = PaybackChart({"E": 1, "T": 9}, players, among="E")._scene["svg"]
        return float(re.search(r'd="M[\d ]+h([\d.]+)', svg)[1])

    assert length(2) == pytest.approx(4 * length(5), rel=0.01)


def readable(scene):
    """The scene without a player’s name or its drawings’ markup."""
    if isinstance(scene, dict):
        return {key: readable(value) for key, value in scene.items()}
    if isinstance(scene, list):
        return list(map(readable, scene))
    return re.sub("<[^>]*>|Ada", " ", scene) if isinstance(scene, str) else scene


def test_every_sentence_goes_through_translation():
    counts, hidden = {"E": 2, "Z": 1}, {"language": "xx"}
    reference = RuleReference(letters, **hidden)
    controls = ipywidgets.VBox([LetterCounter("text", **hidden), TablePicker(**hidden)])
    scenes = [send(reference, "example", rule=rule) for rule in RULES] + [
        send(Predict([1, 2], 1, **hidden), "guess", index=1),
        Royalties("BOOKS", ["BXZ", "OS"], **hidden)._scene,
        [[it.description, it.label] for it in inside(controls, ipywidgets.ToggleButtons)],
        [it.description for it in inside(controls, ipywidgets.Textarea)],
        [it.value for it in inside(controls, ipywidgets.HTML)],
        PriceChart(counts, **hidden)._scene,
        PaybackChart(counts, **hidden)._scene,
    ]
    assert english_in(readable(scenes)) == []


@pytest.mark.parametrize("page", ["pay", "royalties", "patents", "rules"])
def test_a_page_translates_the_sentences_in_its_code_and_links_to_real_rules(page):
    for cell in nbformat.read(NOTEBOOKS / f"letters-{page}.ipynb", as_version=4).cells:
        if cell.cell_type == "code":
            nodes = list(ast.walk(ast.parse(cell.source)))
            calls = [node for node in nodes if isinstance(node, ast.Call)]
            for call in calls:
                if ast.unparse(call.func) == "translate":
                    nodes.remove(call.args[0])
            strings = [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
            assert not re.search("[A-Za-z] [A-Za-z]", "\n".join(strings))
            assert "#" not in cell.source
        assert set(re.findall(r"rules\.ipynb#([^)]+)", cell.source)) <= set(RULES)
