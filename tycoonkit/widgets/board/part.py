"""One piece of a board, shown by itself."""

from typing import Any

from tycoonkit.widgets.framework.commands import Scene
from tycoonkit.widgets.framework.widget import SceneWidget


class Part(SceneWidget):
    """Draws a piece of the board's scene, and passes its commands to the board."""

    def __init__(self, board: SceneWidget, name: str) -> None:
        self._board = board
        super().__init__(board._theme, name, language=board.language)
        board.observe(self._follow, "_scene")

    def _draw(self) -> Scene:
        return self._board._scene

    def _follow(self, _: object) -> None:
        self.language = self._board.language
        self._refresh()

    def _obey(self, message: dict[str, Any]) -> None:
        # The board may not be on the page, so this part shows its notices.
        self._board._notice = None
        with self._board._changing():
            self._board._obey(message)
        self._notice = self._board._notice
