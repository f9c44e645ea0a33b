import pickle
import tracemalloc
from copy import copy
from itertools import islice, product
from string import ascii_uppercase

from tycoonkit import letters


def test_a_thousand_overrulings_take_under_a_megabyte():
    game = letters.Game(2, seed=0)
    tracemalloc.start()
    try:
        for word in islice(product(ascii_uppercase, repeat=3), 1000):
            game.play(letters.Overrule("".join(word), True))
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert max(held, len(pickle.dumps(game))) < 1_000_000
    assert len(game.view().overruled) == 1000


def test_an_undo_or_a_copy_keeps_its_own_overrulings():
    game = letters.Game(2, seed=0)
    game.play("allow ZORK")
    twin, earlier = copy(game), game.state
    game.play("forbid CAT")
    twin.play("forbid ZORK")
    assert game.state.overruled == (("CAT", False), ("ZORK", True))
    game.undo()
    game.play("allow ABC")
    assert game.view().overruled == (("ABC", True), ("ZORK", True))
    assert (earlier.overruled, twin.state.overruled) == ((("ZORK", True),), (("ZORK", False),))
    assert hash(earlier) == hash(earlier._replace(overruled=(("ZORK", True),)))
