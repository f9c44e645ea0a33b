"""The game that a notebook defines passes the conformance checks, and works in every widget."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import pytest

import tycoonkit
from tests.conformance import test_conformance as conformance
from tests.conformance.games import Subject, play_out
from tests.core import pig
from tests.core.pig import Pig
from tests.widgets.pages import controller, press, reviewed, send, until
from tycoonkit import teach
from tycoonkit.core.chance import Chance
from tycoonkit.widgets import Board, Course, Puzzles

PIG = Subject(
    Pig,
    {"rules"},
    setups={},
    pieces=lambda state: len(state.scores),
    with_other_secrets=lambda state, seat, rng: state._replace(chance=Chance(rng.getrandbits(40))),
)
CHECKS = [
    check
    for name, check in vars(conformance).items()
    if name.startswith("test_") and check.__code__.co_varnames[0] == "played"
]


class Nim(tycoonkit.SimpleGame):
    """The least that a game can say: no options, no bots, no log, and numbers for moves."""

    seats = range(3, 4)

    class State(NamedTuple):
        left: int
        to_move: int | None
        last: int | None = None

        def legal_moves(self):
            return [1, 2][: self.left]

        def _repr_svg_(self):
            return f"<svg>{self.left}</svg>"

    def start(self, chance):
        return self.State(4, 0)

    def step(self, state, move):
        left = state.left - move
        return self.State(left, (state.to_move + 1) % 3 if left else None, state.to_move)

    def seen(self, state, seat):
        return state

    def points(self, state, seat):
        return int(not state.left and state.last == seat)


def labels(board):
    return [move["label"] for move in controller(board)["moves"]]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_pig_conforms(check, tmp_path):
    game = play_out(Pig(3, seed=0, rules=Pig.Rules(goal=100)), [conformance.any_move], 0)
    check(*[(PIG, game), tmp_path][: check.__code__.co_argcount])


def test_pig_gives_the_same_results_in_other_processes():
    here = tycoonkit.simulate(Pig, ["greedy", "timid"], games=6)
    with ProcessPoolExecutor(1) as pool:
        assert tycoonkit.simulate(Pig, ["greedy", "timid"], games=6, executor=pool) == here


def test_a_move_is_read_from_its_notation_and_logged():
    game = Nim(["A", "B", "C"])
    game.play("2")
    with pytest.raises(tycoonkit.IllegalMove, match=r"“3” is not a legal move now\. .*: 1, 2\."):
        game.play(3)
    game.play(2)
    assert (game.moves, game.winners) == ((2, 2), (1,))
    assert list(map(str, game.log)) == ["A: 2", "B: 2"]
    with pytest.raises(tycoonkit.IllegalMove, match="The game is over"):
        game.play(1)


def test_a_variant_is_saved_as_itself(tmp_path):
    class Hog(Pig):
        def step(self, state, move):
            pass

    Hog().save(tmp_path / "hog.json")
    game = tycoonkit.load(tmp_path / "hog.json")
    assert type(game) is Hog
    with pytest.raises(TypeError, match="step must return a state"):
        game.play("roll")
    assert game.moves == ()


def test_mistakes_are_named():
    with pytest.raises(ValueError, match="already has a game called “letter-tycoon”"):
        type("Mine", (Pig,), {"kind": "letter-tycoon"})
    with pytest.raises(TypeError, match=r"Pig\.Rules"):
        Pig(rules={"goal": 9})
    with pytest.raises(ValueError, match="no puzzles"):
        Puzzles(Pig)


def test_the_coach_values_a_move_by_its_odds_and_not_by_the_roll_to_come():
    game = Pig()
    game.timeline.states[-1] = game.state._replace(pot=8)
    game.play("hold")
    [turn] = teach.review(game, 0).turns
    assert (turn.played.worth, turn.best.move, turn.best.worth) == (8, "roll", 10)  # 5/6 × 12


def test_a_game_with_no_bots_is_set_up_and_drawn():
    board = Board(Nim)
    assert [seat["bot"] for seat in board._scene["setUp"]["seats"]] == ["", "random", "random"]
    send(board, "start", names=["A", "B", "C"], bots=["", "", ""], choices=[], seed="")
    assert labels(board) == []
    press(board, "I am A")
    assert (labels(board), controller(board)["svg"]) == (["1", "2"], "<svg>4</svg>")


def test_people_who_have_no_secrets_need_no_curtain():
    board = Board(Pig(seed=1))
    assert (board._scene["curtain"], labels(board)) == (None, ["roll"])
    press(board, "Hint")
    assert controller(board)["hint"] == "The bot “greedy” would play: roll"


def test_a_game_against_a_bot_ends_in_a_review():
    async def play():
        game = Pig(seed=1, rules=Pig.Rules(goal=20))
        board = Board(game, bots={1: "timid"}, pace=0)
        while not game.over:
            press(board, labels(board)[-1])
            await until(lambda: game.to_move != 1)
        return board

    found = reviewed(asyncio.run(play()))
    assert "Played: hold" in [it["played"] for it in found["dearest"] + found["others"]]


def test_the_lesson_can_be_failed_and_passed():
    course = Course(Pig, [teach.Chapter("Pig", [pig.NAMES["lesson"]])])
    press(course, "Start the first lesson")
    assert press(course, "roll")["lesson"]["verdict"]["title"] == "Not yet"
    press(course, "Try again")
    press(course, "hold")
    assert list(course.stars.values()) == [2]
