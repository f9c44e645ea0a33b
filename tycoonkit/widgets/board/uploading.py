"""A screen that can open a saved game."""

from tycoonkit.core import saves
from tycoonkit.core.game import SAVE_FORMAT, AnyGame
from tycoonkit.core.text import text
from tycoonkit.widgets.board.screens import Screen
from tycoonkit.widgets.framework.commands import Refused


class Uploading(Screen):
    def _opened(self, game: AnyGame) -> None:
        raise NotImplementedError

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        SAVE_FORMAT.check_size(size)  # the page does not send what is too large
        game = saves.decode(data)
        if game.kind != self.stage._controller_class.module.Game.kind:
            raise Refused(text("This file is for another game: {kind}.", kind=game.kind))
        self._opened(game)
