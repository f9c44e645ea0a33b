"""What a class's marks cost the teacher's page: python -m benchmarks.class_marks

Eight tables of four play with twenty dealt target words. Widgets are driven by messages, with no
browser. The baseline is marking every game afresh, as a page does when it opens.
"""

import os
import tempfile

from benchmarks.history import milliseconds
from tests.widgets.test_shared import joins, open_class
from tests.widgets.visitors import arrive, look, move, mover_first
from tycoonkit import letters
from tycoonkit.widgets import Board, Classroom
from tycoonkit.words import Lexicon

WORDS = """apple banana bread butter cake carrot cheese chicken egg fish grape lemon melon milk
noodle orange rice salad soup tomato"""
ROUNDS = 5


def measure() -> None:
    rules = letters.Rules(deal_targets=True)
    teacher = open_class(32, 4, rules=rules, targets=Lexicon(WORDS.split()).inflected())
    pupils = [joins(teacher, f"Pupil {number}") for number in range(32)]
    look(*pupils)

    def one_move(table: list[Board]) -> None:
        move(mover_first(*table)[0])
        look(*table)

    tables = [pupils[first : first + 4] for first in range(0, 32, 4)]
    for table in tables:
        while table[0].game.state.round <= ROUNDS and not table[0].game.over:
            one_move(table)
    look(teacher)
    running = iter([table for table in tables if not table[0].game.over] * 9)
    following = milliseconds(lambda: look(teacher), lambda: one_move(next(running)))
    afresh = milliseconds(lambda: arrive(Classroom(letters), "teacher", teacher._scene["code"]))
    print(f"{len(teacher.marks)} marks: {following:.1f} ms a move, and {afresh:.1f} ms afresh")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ |= {"TYCOONKIT_DATA": data, "VOILA_PREHEAT": "False"}
        measure()
