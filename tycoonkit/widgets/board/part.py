"""One piece of a board, shown by itself."""

from typing import Any

import ipywidgets
import traitlets

from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.widget import ScriptWidget


class Part(ScriptWidget):
    """It has no scene of its own. Its page draws from the board's, and sends to the board."""

    _board = traitlets.Instance(ipywidgets.Widget).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, board: Host, name: str, **traits: Any) -> None:
        self.board, self.name = board, name
        super().__init__(board.theme, name, board.language, _board=board.widget, **traits)
