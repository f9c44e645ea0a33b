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
