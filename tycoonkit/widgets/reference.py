"""A game's rules, to search and to read."""

from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.widgets.base import SceneWidget
from tycoonkit.widgets.commands import Scene, button
from tycoonkit.widgets.desk import DESKS
from tycoonkit.widgets.plain import kind_of

_SCRIPT = Path(__file__).parent / "js" / "reference.js"


class RuleReference(SceneWidget):
    """Every rule of a game, with our rulings and a worked example: `RuleReference(letters)`.

    A page whose address ends in `#power.j` or `?rule=power.j` opens at that rule.
    """

    def __init__(self, game: ModuleType, **traits: Any) -> None:
        self._kind = kind = kind_of(game)
        if kind not in DESKS:
            raise TypeError(text("Give RuleReference a game’s module, such as letters."))
        super().__init__(replace(DESKS[kind].look, script=_SCRIPT, art=dict), "reference", **traits)

    def _do_print_aid(self) -> None:
        if self._look.aid:
            self._print(self._look.aid().page())

    def _do_download_aid(self) -> None:
        if self._look.aid:
            self._download(f"{self._kind}-aid.html", self._look.aid().page().encode())

    def _draw(self) -> Scene:
        aid = [
            button(text("Print the one-page aid"), "print_aid"),
            button(text("Download the aid"), "download_aid"),
        ]
        return {"game": self._kind, "aid": aid if self._look.aid else []}
