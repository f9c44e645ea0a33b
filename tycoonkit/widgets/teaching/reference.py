"""A game's rules, to search and to read."""

from dataclasses import replace
from pathlib import Path
from types import ModuleType
from typing import Any, TypedDict

from tycoonkit.core.output.svg import text_picture
from tycoonkit.core.records import find_record
from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Button, button
from tycoonkit.widgets.framework.widget import SceneWidget

_SCRIPT = Path(__file__).parent / "js" / "reference.js"


class ReferenceScene(TypedDict):
    game: str
    aid: list[Button]


class RuleReference(SceneWidget):
    """Every rule of a game, with our rulings and a worked example: `RuleReference(letters)`.

    A page whose address ends in `#power.j` or `?rule=power.j` opens at that rule.
    """

    def __init__(self, game: ModuleType, **traits: Any) -> None:
        record = None if isinstance(game, str) else find_record(game)
        if not record or not record.controller:
            raise TypeError(text("Give RuleReference a game’s module, such as letters."))
        self._kind = record.kind
        theme = replace(record.controller.theme, script=_SCRIPT, art=dict)
        super().__init__(theme, "reference", **traits)

    def _do_print_aid(self) -> None:
        if aid := self._host.theme.aid:
            self._host.print(aid().page())

    def _do_download_aid(self) -> None:
        if aid := self._host.theme.aid:
            self._host.download(f"{self._kind}-aid.html", aid().page().encode())

    def _picture(self) -> str:
        theme = self._host.theme
        sections = [(rule.title, rule.statement) for rule in theme.rules.values()]
        return text_picture(theme.phrases["title"], sections)

    def _draw(self) -> ReferenceScene:
        aid = [
            button(text("Print the one-page aid"), "print_aid"),
            button(text("Download the aid"), "download_aid"),
        ]
        return ReferenceScene(game=self._kind, aid=aid if self._host.theme.aid else [])
