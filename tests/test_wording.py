"""A sentence agrees with what fills its blanks, and a log misses no round."""

import re

import pytest

from tests.castles.tables import table
from tests.letters.positions import play
from tycoonkit import IllegalMove, castles, letters, teach
from tycoonkit.letters.teaching.puzzles import best_word
from tycoonkit.widgets.castles.held import fits_nowhere
from tycoonkit.words import Lexicon


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_castles_log_names_every_round_even_if_no_room_is_new(seats):
    game = castles.Game(seats, seed=7, rules=castles.Rules(round_limit=4))
    while not game.over:
        moves = list(game.legal_moves())
        game.play(castles.Take() if castles.Take() in moves else moves[0])
    rounds = [found[1] for line in game.log if (found := re.match(r"Round (\d)\.", str(line)))]
    assert rounds == ["1", "2", "3", "4"]


def test_thirteen_letters_break_the_rule_about_cards():
    with pytest.raises(IllegalMove, match="twelve letters at most") as refusal:
        letters.Game(2, seed=0).play("EXTRAORDINARY")
    assert refusal.value.rule == "word.cards"


def test_two_words_pay_and_one_power_is_not_powers():
    game = letters.Game(
        2,
        seed=0,
        lexicon=Lexicon(["filth", "taxi"]),
        position=letters.Position(hands=["FILTAXV"], pool="HTI", patents=["V"]),
    )
    [puzzle] = filter(None, (best_word(game, level) for level in teach.LEVELS))
    assert str(puzzle.moral) == "FILTH and TAXI pay $5."
    assert str(puzzle.intro).startswith("Your power: ")


def test_two_words_of_which_one_falls():
    start = letters.Position(hands=["CATDOGV"], patents=["V"])
    game = letters.Game(2, seed=0, position=start, rules=letters.Rules(judge="challenge"))
    [turn] = teach.review(play(game, "CAT GDO", "challenge"), 0).turns
    assert str(turn.played.sentence) == "CAT and GDO, which do not both count"


def test_stairs_are_plural():
    with pytest.raises(IllegalMove, match="The Stairs cost 3,000"):
        table(money=[0]).play("build Stairs @3,1 r0")
    assert str(fits_nowhere(castles.STAIRS)) == "The Stairs fit nowhere yet."
    assert str(fits_nowhere(castles.HALLWAY)) == "The Hallway fits nowhere yet."
