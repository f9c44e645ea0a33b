"""Building freely, with any tile."""

from __future__ import annotations

from typing import Any

import ipywidgets
import traitlets

from tycoonkit.castles.castle import Castle
from tycoonkit.castles.tileset import TileSet
from tycoonkit.core.text import current_language
from tycoonkit.widgets.castles.placer import Placer, checked_castle
from tycoonkit.widgets.castles.room_picker import RoomPicker
from tycoonkit.widgets.castles.sandbox_controls import SandboxControls
from tycoonkit.widgets.scores.score_lines import ScoreLines


class Sandbox(ipywidgets.HBox):
    """Build with any tile, or design one. Unless it is given a castle, the browser keeps it.

    castle: a trait, the castle as it stands.
    picker, placer, lines, controls: the `RoomPicker`, `Placer`, `ScoreLines` and
        `SandboxControls` that it is made of.
    """

    castle = traitlets.Any()
    language = traitlets.Unicode()

    def __init__(self, castle: Castle | None = None, **traits: Any) -> None:
        language = traits.pop("language", None) or current_language()
        self.picker = RoomPicker((), value=None, language=language)
        self.placer = Placer(Castle.with_foyer() if castle is None else castle, language=language)
        self.lines = ScoreLines(language=language)
        self.controls = SandboxControls(
            self.picker, self.placer, keep=castle is None, language=language
        )
        # The rooms' drawings are large, so they join what the controls added, and are sent once.
        rooms = [*self.picker.rooms, *TileSet.default()]
        self.picker.rooms = sorted(rooms, key=lambda room: bool(room.piece))
        side = ipywidgets.VBox([self.lines, self.controls])
        traits["layout"] = traits.get("layout") or {}
        super().__init__([self.picker, self.placer, side], language=language, **traits)
        latest = (self.placer, "value")
        ipywidgets.link((self.picker, "value"), (self.placer, "room"))
        ipywidgets.dlink(latest, (self.lines, "lines"), lambda it: it.lines if it else ())
        ipywidgets.dlink(latest, (self.lines, "title"), lambda it: it.tile.room.title if it else "")
        # One link each way, so that a castle that the controls refuse is put back here too.
        ipywidgets.dlink((self.placer, "castle"), (self, "castle"))
        ipywidgets.dlink((self, "castle"), (self.placer, "castle"))
        for widget in (self.picker, self.placer, self.lines, self.controls):
            ipywidgets.dlink((self, "language"), (widget, "language"))

    @traitlets.validate("castle")
    def _a_castle(self, proposal: dict[str, object]) -> Castle:
        return checked_castle(proposal["value"])
