"""lab-bot.ipynb: its exercises mark fairly, and its bots are as good as it says."""

import ast
import inspect
import re
import sys

import nbformat
import pytest

from tycoonkit import check, letters, simulate
from tycoonkit.core.text import speaking
from tycoonkit.letters import PRICES, Buy, Discard, exercise
from tycoonkit.letters.teaching import worked_answers
from tycoonkit.pages.notebooks import NOTEBOOKS

EXERCISES = ["choose_word", "choose_patent", "worth"]
POWERS = "BJKQVXZ"


def cells(name="lab-bot.ipynb"):
    return nbformat.read(NOTEBOOKS / name, as_version=4).cells


@pytest.fixture(scope="module")
def notebook():
    """Its names, without the games that it plays."""
    names = {}
    for cell in cells():
        for statement in ast.parse(cell.source).body if cell.cell_type == "code" else []:
            source = ast.unparse(statement)
            if not isinstance(statement, ast.Expr) and "results" not in source:
                exec(source.replace("min(mine", "min([{'score': 0}]"), names)
    return names


def named(name, function):
    function.__name__ = name
    return function


def offers(view):
    return [move.letter for move in view.legal_moves() if isinstance(move, Buy)]


def pay(play):
    return play.money + play.stock


def for_sale(view, word):
    owned = "".join(holdings.patents for holdings in view.holdings)
    return [letter for letter in POWERS if letter in word and letter not in owned]


@pytest.mark.parametrize("name", EXERCISES)
def test_an_untouched_exercise_shows_a_position_and_falls_back_on_the_answer(notebook, name):
    report = exercise(notebook[name])
    assert not report
    assert report.solution is getattr(worked_answers, name)
    assert report._repr_html_().count("<img") == report._repr_html_().count("<details") == 1


@pytest.mark.parametrize("name", EXERCISES)
def test_a_worked_answer_passes_when_it_is_pasted_into_the_notebook(notebook, name):
    names = dict(notebook)
    exec(exercise(notebook[name]).answer, names)
    report = exercise(names[name])
    assert str(report).startswith("Well done")
    assert report.solution is names[name]


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("choose_word", lambda view: next(iter(view.best_plays()), f"discard {view.hand}")),
        (
            "choose_patent",
            lambda view: (
                "buy " + max(offers(view)[::-1], key=lambda it: (it in POWERS, PRICES[it]))
            ),
        ),
        ("worth", lambda view, play: pay(play) + 5.0 * bool(for_sale(view, str(play.words)[1:]))),
    ],
)
def test_another_right_answer_passes(name, answer):
    assert exercise(named(name, answer)).ok


@pytest.mark.parametrize(
    ("name", "answer", "said"),
    [
        ("choose_word", lambda view: None, "returned nothing"),
        ("choose_word", lambda view: view.best_plays(1)[0].move, "IndexError"),
        ("choose_word", lambda view: view.best_plays(1), "is not a move"),
        ("choose_word", lambda view: next(iter(view.best_plays()), Discard()), "whole hand"),
        ("choose_word", lambda view: "RAT", "It earns 1 with RAT, but"),
        ("choose_word", lambda: None, "TypeError"),
        ("choose_word", lambda view: sys.exit(), "SystemExit"),
        ("choose_patent", lambda view: offers(view)[0], "Return a move: Buy('A')"),
        ("choose_patent", lambda view: Buy(min(offers(view), key=PRICES.get)), "E is dearest"),
        ("choose_patent", lambda view: Buy("B"), "which is refused"),
        ("choose_patent", lambda view: "pass", "J has a power"),
        ("worth", lambda view, play: play.money, "should be 14: $6 and 3 in stock"),
        (
            "worth",
            lambda view, play: pay(play) + 5 * any(it in play.words[0] for it in POWERS),
            "someone already owns B",
        ),
        (
            "worth",
            lambda view, play: pay(play) + 5 * len(for_sale(view, "".join(play.words))),
            "J and K are for sale, which adds 5 just once",
        ),
        (
            "worth",
            lambda view, play: pay(play) + 5 * bool(for_sale(view, play.words[0])),
            "is for sale",
        ),
    ],
)
def test_a_typical_slip_is_named(name, answer, said):
    report = exercise(named(name, answer))
    assert said in str(report)
    assert "Traceback" not in str(report)
    assert report.problems[0].view.hand


def test_an_error_shows_the_pupils_line_as_text():
    def choose_word(view):
        raise ValueError("<b>oops</b>")

    report = exercise(choose_word)
    assert report.problems[0].lines == 'raise ValueError("<b>oops</b>")'
    assert "<b>oops" not in report._repr_html_()
    with speaking("zh-TW"):
        assert "參考解答" in report._repr_html_()


def test_an_unknown_exercise_is_refused():
    with pytest.raises(ValueError, match="Choose from: choose_word, choose_patent, worth"):
        exercise(len)


@pytest.mark.slow
@pytest.mark.parametrize("page", ["lab-bot.ipynb", "zh-TW/lab-bot.ipynb"])
def test_the_file_to_hand_in_is_the_planner(notebook, page, tmp_path):
    [prose] = [cell.source for cell in cells(page) if cell.id == "hand-in"]
    [source] = re.findall(r"```python\n(.*?)```", prose, re.DOTALL)
    assert all(inspect.getsource(getattr(worked_answers, name)) in source for name in EXERCISES)
    exec(source, names := {})
    mine, theirs = (
        simulate(letters, [it, "greedy"], 2) for it in (names["bot"], notebook["planner"])
    )
    assert mine.game(1).moves == theirs.game(1).moves
    (tmp_path / "Ada.py").write_text(source)
    assert check(letters, tmp_path / "Ada.py")


@pytest.mark.slow
def test_the_planner_beats_greedy_on_fresh_deals(notebook):
    results = simulate(letters, [notebook["planner"], "greedy"], games=100, seed=31)
    assert results.intervals[0][0] > 0.75
