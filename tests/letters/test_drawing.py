from xml.etree import ElementTree

from tests.letters.positions import play, position
from tycoonkit import letters
from tycoonkit.letters.art import cards


def test_a_game_draws_the_hand_to_move_and_no_other():
    game = position("CATQ")
    svg = game._repr_svg_()
    assert cards.card("Q") in svg
    assert cards.card("Q") not in play(game, "pass")._repr_svg_()


def test_names_stay_text():
    svg = letters.Game(["<b>&\"'</b>", "小明"], seed=1)._repr_svg_()
    shown = "".join(ElementTree.fromstring(svg).itertext())
    assert "<b>&\"'</b>" in shown
    assert "小明" in shown


def test_a_view_draws_its_own_hand_and_no_other():
    game = letters.Game(2, seed=1, position=letters.Position(hands=["Q", "Z"], pool="AEI"))
    mine, theirs, nobodys = (game.view(seat)._repr_svg_() for seat in (0, 1, None))
    assert [cards.card("Q") in svg for svg in (mine, theirs, nobodys)] == [True, False, False]
    assert [cards.card("Z") in svg for svg in (mine, theirs, nobodys)] == [False, True, False]


def test_a_view_is_one_short_line():
    game = letters.Game(2, seed=1, position=letters.Position(hands=["TYCOONS"], pool="ERA"))
    assert repr(game.view(0)) == "<View of seat 0, round 1, act: hand CNOOSTY, pool AER>"
    assert repr(game.view()) == "<View of a spectator, round 1, act: pool AER>"


def test_a_view_of_a_finished_game_draws():
    game = play(letters.Game(2, seed=1, rules=letters.Rules(round_limit=1)), "pass", "pass")
    assert "The game is over." in game.view(0)._repr_svg_()
