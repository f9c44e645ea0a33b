"""`check` names each fault of a bot, and accuses no good one."""

import linecache
import textwrap
from typing import NamedTuple

import pytest

from tycoonkit import SimpleGame, castles, check, letters
from tycoonkit.core.records import record_of
from tycoonkit.core.text import speaking

pytestmark = pytest.mark.slow

HEAD = """\
import os, random, sys, time
from tycoonkit import letters
greedy = letters.BOTS["greedy"]
"""


@pytest.fixture
def checked(tmp_path):
    """Of a file whose bot does `body` when it refills, which is line 7, and is else `greedy`."""

    def run(body, top="", phase="refill", **options):
        body = textwrap.indent(body, " " * 8)
        bot = f"def bot(view, rng):\n    if view.phase == {phase!r}:\n{body}\n"
        path = tmp_path / "Ada.py"
        path.write_text(f"{HEAD}{top}\n{bot}    return greedy(view, rng)\n")
        return check(letters, path, **options)

    return run


def only(report):
    assert not report
    [problem] = report.problems
    return problem


@pytest.mark.parametrize("game", [letters, castles])
def test_the_rare_positions_stand_in_every_phase(game):
    phases = {position.state.phase for position in record_of(game).rare_positions()}
    assert phases == set(game.Phase) - {"over"}


@pytest.mark.parametrize(
    ("game", "bot"),
    [(letters, "expert"), (castles, "greedy")],
)
def test_the_kits_bots_are_well(game, bot):
    report = check(game, bot)
    assert (report.ok, report.problems) == (True, ())
    assert str(report).startswith(f"All is well with {bot}.")


def test_a_file_that_checks_itself_is_told_where_to_do_that(checked):
    problem = only(checked("pass", top="import tycoonkit; tycoonkit.check(letters, __file__)"))
    assert 'Put that under if __name__ == "__main__":' in str(problem.sentence)


def test_a_cache_a_counter_a_stopwatch_and_a_harmless_set_are_no_fault(checked, tmp_path):
    (tmp_path / "_kept.py").write_text("cache, calls = {}, []")
    body = """\
began = time.time()
calls.append(random.random())
cards = cache.setdefault(view.hand, "".join(set(view.hand) - set("AEIOU")))
print(time.time() - began)
assert time.time() - began < 100
return "discard " + cards"""
    assert checked(body, top="from _kept import cache, calls").problems == ()


@pytest.mark.parametrize(
    ("body", "kind", "said"),
    [
        ("return 'buy E'", "illegal", "It played “buy E”."),
        ("return None", "illegal", "Is a return missing?"),
        ("return 1 / 0", "error", "line 7, in bot\n      return 1 / 0"),
        ("sys.exit(0)", "exit", "sys.exit(0)"),
        ("os._exit(3)", "exit", "exit code 3"),
        ("while True: pass", "hang", "while True: pass"),
        ("time.sleep(0.6)", "slow", "time.sleep(0.6)"),
    ],
)
def test_a_fault_comes_with_its_position(checked, body, kind, said):
    report = checked(body, seconds=0.4 if kind in ("hang", "slow") else 1)
    problem = only(report)
    assert (problem.kind, problem.view.phase) == (kind, "refill")
    assert said in str(report)
    assert str(report).startswith("Ada has 1 thing to mend.")


@pytest.mark.parametrize(
    ("top", "choice", "said"),
    [
        ("", "random.choice(view.hand)", "do not come from rng"),
        ("random.seed(1)", "random.choice(view.hand)", "do not come from rng"),
        ("", "random.Random().choice(view.hand)", "do not come from rng"),
        ("", "view.hand[int(time.time() / 3600) % len(view.hand)]", "depends on the clock"),
    ],
)
def test_luck_from_elsewhere_comes_with_its_line(checked, top, choice, said):
    problem = only(checked(f"return 'discard ' + {choice}", top))
    assert problem.kind == "rng"
    assert said in str(problem.sentence)
    assert "line 7" in problem.lines
    assert choice in problem.lines


def test_the_order_of_a_set_is_noticed(checked):
    problem = only(checked("return 'discard ' + rng.choice(list(set(view.hand)))"))
    assert problem.kind == "rng"
    assert "sorted(…)" in str(problem)


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("seen = []", "seen.append(1); return 'discard ' + view.hand[: len(seen) % 3]"),
        ("seen = random.Random(1)", "return 'discard ' + seen.choice(view.hand)"),
        ("seen = {}", "return 'discard ' + view.hand[: seen.setdefault(0, view.round) % 3]"),
    ],
)
def test_state_is_noticed_and_named(checked, top, body):
    problem = only(checked(body, top))
    assert problem.kind == "state"
    assert "Look at seen, which it changes." in str(problem)


def test_a_line_of_a_notebooks_cell_is_quoted(monkeypatch):
    cell = ["def pick(view):\n", "    return [][0]\n", "bot = lambda view, rng: pick(view)\n"]
    path = "/tmp/ipykernel_1/123.py"
    monkeypatch.setitem(linecache.cache, path, (0, None, cell, path))
    exec(compile("".join(cell), path, "exec"), names := {"__name__": "__main__"})
    assert "line 2, in pick\n    return [][0]\n" in only(check(letters, names["bot"])).lines


def test_an_object_that_keeps_state_is_noticed():
    class Counting:
        calls = 0

        def __call__(self, view, rng):
            self.calls += 1
            moves = view.best_plays(3) if view.phase == "act" else []
            return moves[self.calls % len(moves)] if moves else next(view.legal_moves())

    assert "Look at calls," in str(only(check(letters, Counting())))


def test_a_fault_under_a_house_rule_names_it_and_can_be_left_out(checked):
    problem = only(checked("return 'pass'", phase="penalty"))
    assert "needs the option Rules(judge='challenge')" in str(problem)
    assert checked("return 'pass'", phase="penalty", rules=letters.Rules()).ok


def test_a_function_for_castles_is_tried_in_a_rare_phase():
    def mason(view, rng):
        assert view.phase != "search", "<b>no plan</b>"
        return castles.BOTS["greedy"](view, rng)

    report = check(castles, mason)
    assert only(report).view.phase == "search"
    assert "&lt;b&gt;no plan" in report._repr_html_()
    assert "<b>no plan" not in report._repr_html_()
    with speaking("zh-TW"):
        assert "mason 有 1 個地方要修改" in str(report)


def test_a_simple_game_for_three_is_served():
    class Pile(NamedTuple):
        left: int
        to_move: int | None

        def legal_moves(self):
            return [1, 2][: self.left]

    class Stones(SimpleGame):
        seats = range(3, 4)

        def start(self, chance):
            return Pile(7, 0)

        def step(self, state, move):
            left = state.left - move
            return Pile(left, (state.to_move + 1) % 3 if left else None)

        def seen(self, state, seat):
            return state

        def points(self, state, seat):
            return 0

    assert check(Stones, "random").ok
    report = check(Stones, lambda view, rng: 3)
    assert only(report).kind == "illegal"
    assert "Pile(left=7, to_move=0)" in report._repr_html_()


def test_a_file_that_does_not_load_is_told_its_line(checked):
    problem = only(checked("return (", top="x = = 1"))
    assert (problem.kind, problem.game) == ("load", None)
    assert "line 4" in problem.lines


@pytest.mark.parametrize(
    ("arguments", "error", "said"),
    [
        (["letters", "greedy"], TypeError, "as in check"),
        ([letters, "nobody"], ValueError, "no bot called"),
        ([letters, "missing.py"], ValueError, "no bot’s file at missing.py"),
        ([letters, "greedy", 0], ValueError, "above 0"),
    ],
)
def test_a_wrong_argument_is_refused(arguments, error, said):
    with pytest.raises(error, match=said):
        check(*arguments)
