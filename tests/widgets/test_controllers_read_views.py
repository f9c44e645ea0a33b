"""A controller draws from its seat's view and the public history, never from the state."""

import sys
from random import Random

import pytest

from tycoonkit import castles, letters
from tycoonkit.castles.options import SECRETS
from tycoonkit.widgets.board import frame
from tycoonkit.widgets.board.plain import controller_for

GAMES = {
    "letters": lambda: letters.Game(
        3, seed=3, rules=letters.Rules(judge="challenge", round_limit=4)
    ),
    "castles": lambda: castles.Game(2, seed=3, rules=SECRETS),
}


@pytest.mark.parametrize("name", GAMES)
def test_no_widget_module_touches_a_state_in_a_whole_game(name, monkeypatch):
    game, rng, readers = GAMES[name](), Random(0), set()
    controller_class, state_class = controller_for(game), type(game.state)

    def watched(state, field):
        readers.add(sys._getframe(1).f_globals.get("__name__", ""))
        return object.__getattribute__(state, field)

    while True:
        move = (
            None if game.over else game.engine.bot_move(controller_class.module.BOTS["greedy"], rng)
        )
        with monkeypatch.context() as patch:
            patch.setattr(state_class, "__getattribute__", watched)
            for seat, active in ((game.to_move, not game.over), (None, False)):
                controller = controller_class(game, seat, active)
                if active:
                    controller.suggest(move)
                frame.game_scene(controller, {})
                if game.over:
                    frame.score_sheet(controller)
        if game.over:
            break
        game.play(move)
    assert f"tycoonkit.{name}.view" in readers
    assert [module for module in readers if module.startswith("tycoonkit.widgets")] == []
