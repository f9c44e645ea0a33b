"""What a student is likely to type."""

import pytest

import tycoonkit
from tests.letters.positions import play, position
from tycoonkit import letters
from tycoonkit.words import Lexicon


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        (["Spell cat", "Buy c"], ["spell CAT", "buy C"]),
        (["Discard C, A"], ["discard AC"]),
        (["Pass"], ["discard"]),
        (["PASS"], ["spell PASS"]),
        ([letters.Spell("cat"), letters.Buy("c")], ["spell CAT", "buy C"]),
        ([letters.Swap("c"), letters.Spell(["PAST"])], ["swap C", "spell PAST"]),
    ],
)
def test_moves_are_read_as_they_were_meant(typed, played):
    game = play(position("CATPSS", patents="Q", money=2), *typed)
    assert [str(move) for move in game.moves] == played


def test_a_best_play_is_a_move():
    game = position("CAT", words=["cat"])
    assert play(game, game.view(0).best_plays(1)[0]).scores == (1, 0)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: letters.best_plays("cat", lexicon=["cat"]), "as Lexicon"),
        (lambda: letters.best_plays("cat", None), "as a string, not None"),
        (lambda: letters.score(["cat"]), "as a string, not "),
        (lambda: letters.Game(glosses=["cat"]), "glosses as a dict"),
        (lambda: letters.score("cat", rules="add"), "as letters.Rules"),
        (lambda: tycoonkit.simulate(letters.Game, ["greedy"] * 2), "module"),
        (lambda: letters.Position(hands="CAT"), "hands as a list"),
        (lambda: letters.Position(hands=["ZZ"]), "too few cards for Z"),
        (lambda: letters.Position(patents=["A", "a"]), "only one patent"),
        (lambda: letters.Position(money=[-1]), "from 0 up"),
        (lambda: letters.Position(pool="ABCD"), "the pool three"),
        (lambda: letters.Game(2, position=letters.Position(money=[1, 2, 3])), "more seats"),
    ],
)
def test_a_wrong_argument_is_named(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_a_position_and_targets_are_set_out_and_saved(tmp_path):
    start = letters.Position(hands=["cat"], pool="QUZ", patents=["", "AT"], money=[3], top="XJ")
    game = letters.Game(3, seed=1, position=start, targets=Lexicon(["cat"]))
    assert (game.state.pool, game.state.deck[:2], len(game.state.deck)) == ("QUZ", "XJ", 78)
    assert play(game, "CAT").scores == (4, 18, 0)  # A and T cost 8 each, and earn 1 each
    game.save(tmp_path / "game.json")
    again = tycoonkit.load(tmp_path / "game.json")
    assert (again.state, list(again.targets)) == (game.state, ["cat"])
