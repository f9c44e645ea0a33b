"""A caller's slip gets an error that names it, at once."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import tycoonkit
from tycoonkit import castles, letters, simulate
from tycoonkit.core.simulation.match import OWN_COLUMNS
from tycoonkit.widgets import Board, Course, Puzzles

BOTS = ["novice", "novice"]
SHORT = letters.Rules(round_limit=2)


def run(**keywords):
    return simulate(letters, **{"bots": BOTS, "games": 2, "rules": SHORT} | keywords)


def board(*arguments, **keywords):
    return Board(letters.Game(2), *arguments, **keywords)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: board(["greedy"]), r"bots=\{1: 'greedy'\}, not \['greedy'\]"),
        (lambda: board("greedy"), "by seat or name"),
        (lambda: board([]), "by seat or name"),
        (lambda: board(letters.BOTS["greedy"]), "by seat or name"),
        (lambda: board(home=Path("index.ipynb")), "page’s address"),
        (lambda: Board(letters, seed=3), "the seed to a game"),
        (lambda: Puzzles(letters, seed="3"), "whole number"),
        (lambda: tycoonkit.teach.puzzles(letters.Game(2)), "game’s module"),
        (lambda: Course(letters, 3), "list of chapters"),
        (lambda: run(executor=4), r"ProcessPoolExecutor\(4\), not 4"),
        (lambda: run(executor=ProcessPoolExecutor), "Give an executor"),
        (lambda: run(bots=letters.BOTS["greedy"]), "as a list"),
        (lambda: run(bots=None), "as a list"),
        (lambda: run(record="rounds"), "as a function"),
        (lambda: run(record=lambda game, seat: 3), "dict of columns, not 3"),
        (lambda: letters.Overrule(None, 1), "as a string, not None"),
        (lambda: letters.Overrule("ZORK", "no"), "allowed as True or False, not 'no'"),
        (lambda: letters.Swap("K", "hand"), "from_pool as True or False"),
        (lambda: letters.Spell(None), "as a string, not None"),
        (lambda: letters.Spell([None]), "as a string, not None"),
        (lambda: letters.Discard(None), "as a string, not None"),
        (lambda: letters.Buy(3), "as a string, not 3"),
        (lambda: letters.Game(2, glosses={1: "one"}), "from each word"),
        (lambda: castles.Build(None, 0, 0), "a name, not None"),
        (lambda: castles.Claim("sleeping", "300"), "whole number"),
        (lambda: castles.Keep(None), "a name, not None"),
        (lambda: castles.Price([1]), "a name, not 1"),
        (lambda: castles.Sell(2), "a name, not 2"),
        (lambda: castles.Stack([None]), "a name, not None"),
    ],
)
def test_a_wrong_type(call, cause):
    with pytest.raises(TypeError, match=cause):
        call()


def test_record_cannot_replace_a_column_of_the_results():
    assert tuple(run().rows()[0]) == OWN_COLUMNS
    with ThreadPoolExecutor(1) as pool:
        for name in OWN_COLUMNS:
            with pytest.raises(ValueError, match=f"their own column “{name}”"):
                run(record=lambda game, seat, name=name: {name: 0}, executor=pool)


def test_record_cannot_change_a_result_by_undoing():
    def rewind(game, seat):
        while game.moves:
            game.undo()
        return {}

    assert run(record=rewind) == run()


@pytest.mark.parametrize(
    ("field", "spoil"),
    [
        ("bots", lambda save: save["bots"].__setitem__(1, "\ud800")),
        ("players", lambda save: save["players"].__setitem__(1, "Bo\udfff")),
        ("setup", lambda save: save["setup"]["glosses"].update(cat="\ud83d")),
        ("setup", lambda save: save["setup"]["verdicts"].update({"\ud800": True})),
        ("moves", lambda save: save["moves"].append("\ud800")),
    ],
)
def test_a_lone_surrogate_in_a_save(tmp_path, field, spoil):
    letters.Game(["Ada", "🦢"]).save(path := tmp_path / "game.json")
    save = json.loads(path.read_bytes())
    path.write_text(json.dumps(save), "ascii")  # the swan is now a pair of surrogates
    assert tycoonkit.load(path).players[1] == "🦢"
    spoil(save)
    path.write_text(json.dumps(save), "ascii")
    with pytest.raises(tycoonkit.BadFile, match=f"“{field}” field holds a broken character"):
        tycoonkit.load(path)


def test_a_lone_surrogate_cannot_get_into_a_save():
    def bot(view, rng):
        return "pass"

    bot.name = "\ud800"
    for call in (lambda: board({1: bot}), lambda: letters.Game(2, glosses={"cat": "\ud800"})):
        with pytest.raises(ValueError, match="broken character"):
            call()
