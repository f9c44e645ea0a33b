"""What Castles' tools share: a script of their own, and a document kept in the browser."""

from __future__ import annotations

from dataclasses import replace
from typing import TypedDict

from tycoonkit.castles.components import SET_UPS
from tycoonkit.core.files import BadFile
from tycoonkit.core.text import counted, text
from tycoonkit.widgets.castles.theme import COMPONENTS
from tycoonkit.widgets.framework.commands import Button, Words, button, switch
from tycoonkit.widgets.framework.storage import Stored
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.widget import SceneWidget


class StorageTrouble(TypedDict):
    text: Words
    anew: Button


class TableChoice(TypedDict):
    """How many are playing, and with what."""

    seats: list[Button]
    modules: list[Button]


def tool_theme(script: str, **phrases: object) -> GameTheme:
    path = COMPONENTS.script.with_name(script)
    return replace(COMPONENTS, script=path, phrases={**COMPONENTS.phrases, **phrases})


def table_choice(seats: int, modules: list[Button]) -> TableChoice:
    counts = [
        switch(counted("{n} player", "{n} players", n), n == seats, "seat", seats=n)
        for n in SET_UPS
    ]
    return TableChoice(seats=counts, modules=modules)


class StoredTool(SceneWidget):
    """Keeps one document. One that cannot be read is left alone until the user gives it up."""

    _unreadable: object = None

    def _encoded(self) -> bytes:
        raise NotImplementedError

    def _restore(self, data: bytes) -> None:
        raise NotImplementedError

    def _restore_beside(self, stored: dict[str, bytes]) -> None:
        """Take back what `_keep_beside` stored, by its key."""

    def _recall(self, stored: Stored) -> None:
        values = {key: str(value).encode(errors="replace") for key, value in stored.items()}
        self._unreadable = None
        if "kept" in values:
            try:
                self._restore(values["kept"])
            except BadFile as error:
                self._unreadable = error.args[0]
        self._restore_beside(values)

    def _do_overwrite(self) -> None:
        self._unreadable = None
        self._keep()

    def _keep(self) -> None:
        self._keep_beside("kept", self._encoded())

    def _keep_beside(self, key: str, data: bytes | None) -> None:
        if self._keeps and not self._unreadable:
            self._host.remember(key, None if data is None else data.decode())

    def _trouble(self) -> StorageTrouble | None:
        if not self._unreadable:
            return None
        sentence = text(
            "What this browser kept cannot be opened. {reason} It stays as it is, and nothing "
            "new is kept, until you start anew.",
            reason=self._unreadable,
        )
        return StorageTrouble(text=sentence, anew=button(text("Start anew"), "overwrite"))
