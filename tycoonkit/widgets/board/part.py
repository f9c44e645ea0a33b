"""One piece of a board, shown by itself."""

from typing import Any

import ipywidgets
import traitlets

from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.widget import ScriptWidget


class Part(ScriptWidget):
    """The piece of `board` that is called `name`.

    It has no scene of its own. Its page draws from the board's, and sends commands to the board.
    """

    _board = traitlets.Instance(ScriptWidget).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, host: Host, name: str, **traits: Any) -> None:
        self.name, self.board = name, host.widget
        super().__init__(host.theme, name, language=host.language, _board=host.widget, **traits)

    def _picture(self) -> str | None:
        return self._board._repr_svg_()
