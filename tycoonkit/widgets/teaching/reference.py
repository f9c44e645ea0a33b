"""A game's rules, to search and to read."""

from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.widgets.board.controller import CONTROLLERS
from tycoonkit.widgets.board.plain import kind_of
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.framework.widget import SceneWidget

_SCRIPT = Path(__file__).parent / "js" / "reference.js"


class RuleReference(SceneWidget):
    """Every rule of a game, with our rulings and a worked example: `RuleReference(letters)`.

    A page whose address ends in `#power.j` or `?rule=power.j` opens at that rule.
    """

    def __init__(self, game: ModuleType, **traits: Any) -> None:
        self._kind = kind = kind_of(game)
        if kind not in CONTROLLERS:
            raise TypeError(text("Give RuleReference a game’s module, such as letters."))
        super().__init__(
            replace(CONTROLLERS[kind].theme, script=_SCRIPT, art=dict), "reference", **traits
        )

    def _do_print_aid(self) -> None:
        if self._theme.aid:
            self._print(self._theme.aid().page())

    def _do_download_aid(self) -> None:
        if self._theme.aid:
            self._download(f"{self._kind}-aid.html", self._theme.aid().page().encode())

    def _draw(self) -> Scene:
        aid = [
            button(text("Print the one-page aid"), "print_aid"),
            button(text("Download the aid"), "download_aid"),
        ]
        return {"game": self._kind, "aid": aid if self._theme.aid else []}
