"""One piece of a board, shown by itself."""

from collections.abc import Mapping

from tycoonkit.widgets.framework.commands import Command
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.widget import SceneWidget


class Part(SceneWidget):
    """Draws a piece of the board's scene, and passes its commands to the board."""

    def __init__(self, board: Host, name: str) -> None:
        self._board = board
        super().__init__(board.theme, name, language=board.language)
        board.widget.observe(self._follow, "_scene")

    def _draw(self) -> Mapping[str, object]:
        self._host.stamp = self._board.stamp
        return dict(self._board.widget.trait_values()["_scene"])

    def _follow(self, _: object) -> None:
        self.language = self._board.language
        self._host.refresh()

    def _receive(self, _: object, message: Command, buffers: list[memoryview]) -> None:
        if message.get("do") in ("resend", "example"):
            super()._receive(_, message, buffers)
            return
        # The board may not be on the page, so this part shows its notices.
        with self._host.changing():
            self._board.receive(message | {"data": bytes(buffers[0])} if buffers else message)
            self._host.notice = self._board.notice
