"""A game's rules, to search and to read."""

from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any

from tycoonkit.core.text import text
from tycoonkit.widgets.base import SceneWidget
from tycoonkit.widgets.commands import Scene
from tycoonkit.widgets.desk import DESKS

_SCRIPT = Path(__file__).parent / "js" / "reference.js"


class RuleReference(SceneWidget):
    """Every rule of a game, with our rulings and a worked example: `RuleReference(letters)`.

    A page whose address ends in `#power.j` or `?rule=power.j` opens at that rule.
    """

    def __init__(self, game: ModuleType, **traits: Any) -> None:
        kind = getattr(getattr(game, "Game", None), "kind", None)
        if kind not in DESKS:
            raise TypeError(text("Give RuleReference a game’s module, such as letters."))
        super().__init__(replace(DESKS[kind].look, script=_SCRIPT, art=dict), "reference", **traits)

    def _draw(self) -> Scene:
        return {}
