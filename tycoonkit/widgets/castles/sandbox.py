"""Building freely, with any tile."""

from __future__ import annotations

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from tycoonkit.castles import rulebook
from tycoonkit.castles.art import pictures, tiles
from tycoonkit.castles.castle import Castle, floor_plan
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.rooms import HALLWAY, KINDS, MOAT, STAIRS, Room
from tycoonkit.castles.tileset import TileSet
from tycoonkit.castles.tools.free_castle import (
    CASTLE_FORMAT,
    LONGEST_LINK,
    STARTS,
    Sketch,
    TooLarge,
)
from tycoonkit.core.files import BadFile
from tycoonkit.core.text import Text, counted, text
from tycoonkit.widgets.castles.choices import describe
from tycoonkit.widgets.castles.designer import SIZE_NAMES, Designer, Unfinished
from tycoonkit.widgets.castles.held import HeldTile
from tycoonkit.widgets.castles.plan import courtyard_cells, plan_scene
from tycoonkit.widgets.castles.theme import THEME
from tycoonkit.widgets.castles.tool import StoredTool, switch, tool_look
from tycoonkit.widgets.framework.commands import Refused, Scene, button
from tycoonkit.widgets.framework.widget import GameTheme
from tycoonkit.widgets.scores.receipt import note, points_receipt

_OWN = "@"  # starts the id of a design, as no room's name can
_MOST_UNDONE = 200
_FROM_LINK = text("This castle came from a link. Yours is safe: Undo goes back to it.")
_decoded = lru_cache(Sketch.decode)  # each change in another tab brings every earlier castle again


class Sandbox(StoredTool):
    """Build with any tile, or design one. Unless it is given a castle, the browser keeps it."""

    def __init__(self, castle: Castle | None = None, **traits: Any) -> None:
        self._history = [Sketch() if castle is None else Sketch.of(castle)]
        self._linked: Sketch | None = None  # shown in place of the builder's own, until changed
        self._earlier: dict[int, Sketch] = {}  # the castles that others have replaced
        self._designer = Designer()
        self._edition = 0  # changes when the page must forget what was being typed
        self._held = ""
        self._ghost: HeldTile | None = None
        self._stamp = 0
        self._link = ""  # the one last opened
        self._shared: str | None = None
        self._hint: Text | None = None
        keeps = "sandbox/1/castles" if castle is None else ""
        super().__init__(_theme(), "sandbox", _keeps=keeps, **traits)

    @property
    def castle(self) -> Castle:
        """The castle as it stands."""
        return self._sketch.castle

    @property
    def _own(self) -> Sketch:
        return self._history[-1]

    @property
    def _sketch(self) -> Sketch:
        return self._linked.beside(self._own.designs) if self._linked else self._own

    def _receivers(self) -> Iterable[object]:
        return self, self._designer

    def _is_timeless(self, command: str) -> bool:
        # A spot's number means nothing once the castle, or the tile in hand, has changed.
        return command != "confirm"

    def _obey(self, message: dict[str, Any]) -> None:
        draft = self._designer.encode()
        try:
            super()._obey(message)
        except (Unfinished, TooLarge) as error:
            raise Refused(*error.args) from error
        if message["do"] != "hello" and self._designer.encode() != draft:
            self._keep_beside("draft", self._designer.encode())

    def _encoded(self) -> bytes:
        return self._own.encode()

    def _restore(self, data: bytes) -> None:
        if data != self._encoded():  # another tab may have changed only its draft
            self._history = [Sketch.decode(data)]
            self._do_clear()

    def _restore_beside(self, stored: dict[str, bytes]) -> None:
        self._earlier = {}
        for key, data in stored.items():
            with suppress(BadFile):
                if number := re.fullmatch("earlier/([0-9]{1,9})", key):
                    self._earlier[int(number[1])] = _decoded(data)
                elif key == "draft" and data != self._designer.encode():
                    self._designer = Designer.decode(data)
                    self._edition += 1

    def _change(self, sketch: Sketch, *, replacing: bool = False) -> None:
        replaced = self._own if replacing or self._linked else None
        steps = [self._sketch, sketch] if self._linked and not replacing else [sketch]
        self._history = [*self._history[-_MOST_UNDONE:], *steps]
        self._settle(replaced)

    def _settle(self, replaced: Sketch | None = None) -> None:
        self._linked = None
        self._do_clear()
        for number, earlier in list(self._earlier.items()):
            if earlier.contains(self._own) and self._own.contains(earlier):
                self._do_forget(number)
        if replaced and replaced.builds and not self._own.contains(replaced):
            self._set_aside(replace(replaced, designs=()))
        self._keep()

    def _set_aside(self, sketch: Sketch) -> None:
        number = max(self._earlier, default=0) + 1
        self._earlier[number] = sketch
        self._keep_beside(f"earlier/{number}", sketch.encode())
        self._hint = text("The castle that you had before is safe, under “Earlier castles”.")

    def _do_bring_back(self, number: int) -> None:
        if number in self._earlier:
            self._change(self._earlier[number].beside(self._own.designs), replacing=True)

    def _do_forget(self, number: int) -> None:
        if self._earlier.pop(number, None):
            self._keep_beside(f"earlier/{number}", None)

    def _do_clear(self) -> None:
        self._held, self._ghost, self._shared, self._hint = "", None, None, None
        self._stamp += 1

    def _do_tap(self, card: str) -> None:
        again = card == self._held
        self._do_clear()
        room = self._designs().get(card) or TileSet.default()._by_name.get(card.casefold())
        if room and not again:
            self._held, self._ghost = card, HeldTile(self.castle, room, SECRETS)

    def _do_confirm(self, spot: int = -1) -> None:
        if self._ghost and spot in range(len(self._ghost.spots)):
            self._change(self._sketch.with_tile(self._ghost.spots[spot]))

    def _do_undo(self) -> None:
        """After a reload there is no history, and tiles come off one by one."""
        undone = self._own
        if self._linked:
            self._linked = None
            self._do_clear()
        elif len(self._history) > 1:
            self._history.pop()
            one_step = self._own.builds in (undone.builds, undone.builds[:-1])
            self._settle(None if one_step else undone)
        else:
            self._history = [replace(undone, builds=undone.builds[:-1])]
            self._settle()

    def _do_start(self, name: str) -> None:
        if name in STARTS:
            self._change(replace(self._sketch, start=name, builds=()))

    def _do_adopt(self) -> None:
        room = self._designer.room(self._sketch.designs)
        designs = (room, *(each for each in self._sketch.designs if each.name != room.name))
        self._change(replace(self._sketch, designs=designs))
        self._do_tap(f"{_OWN}0")

    def _do_discard(self) -> None:
        designs = tuple(room for key, room in self._designs().items() if key != self._held)
        self._change(replace(self._sketch, designs=designs))

    def _do_share(self) -> None:
        self._do_clear()  # the page offers a link once for each stamp
        self._shared = self._sketch.link()

    def _do_visit(self, link: str) -> None:
        """Merely looking at a link must not replace the castle that the browser keeps."""
        self._linked, self._link = Sketch.from_link(link), link
        self._do_clear()

    def _do_save(self) -> None:
        self._download("castle.json", self._sketch.encode())

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        CASTLE_FORMAT.check_size(size)  # the page does not send what is too large
        self._change(Sketch.decode(data).beside(self._own.designs), replacing=True)

    def _do_picture(self) -> None:
        self._download("castle.png", pictures.plan(self.castle, title=self._title()).encode())

    def _designs(self) -> dict[str, Room]:
        return {f"{_OWN}{at}": room for at, room in enumerate(self._sketch.designs)}

    def _title(self) -> Text:
        return text("Score {score}", score=self._sketch.points)

    def _draw(self) -> Scene:
        sketch, castle = self._sketch, self.castle
        figures = [
            (text("Points"), sketch.points, None),
            (text("Completed rooms"), len(castle.completed), rulebook.COMPLETE.id),
            (text("External entrances"), len(castle.entrances), rulebook.ENTRANCE.id),
            (text("Courtyards"), len(castle.courtyards), rulebook.FAVOR_COURTYARDS.id),
            (text("Area of the castle, in sq ft"), castle.area, None),
        ]
        return {
            "stamp": self._stamp,
            "trouble": self._trouble(),
            "position": self._controller(),
            "held": self._held,
            "designs": [
                _ware(room) | {"id": key, "svg": tiles.card(room)}
                for key, room in self._designs().items()
            ],
            "designer": self._designer.scene(sketch.designs),
            "edition": self._edition,
            "earlier": [
                _earlier_row(*each) for each in sorted(self._earlier.items(), reverse=True)
            ],
            "figures": [
                {"text": it, "amounts": [f"{n:,}"], "rule": rule} for it, n, rule in figures
            ],
            "shared": self._shared,
            "longestLink": LONGEST_LINK,
            "spentLink": None if self._linked else self._link,
            "mostBytes": CASTLE_FORMAT.most_bytes,
            "starts": [
                button(text("Clear, and start from a foyer"), "start", name="foyer"),
                button(text("Clear, and start from a barbican"), "start", name="barbican"),
            ],
            "exports": [
                button(text("Share as a link"), "share"),
                button(text("Download a picture"), "picture"),
                button(text("Save as a file"), "save"),
            ],
        }

    def _controller(self) -> Scene:
        sketch, castle, ghost = self._sketch, self.castle, self._ghost
        last = sketch.builds[-1] if sketch.builds else None
        pieces = [HALLWAY, STAIRS, *[MOAT] * bool(floor_plan(castle).waters)]
        newest = last.tile if last else None
        plan = plan_scene(castle, self._title(), newest=newest, shaded=courtyard_cells(castle))
        controller: Scene = {
            "marked": [self._held],
            "prompt": text("Pick a tile, then tap where it goes."),
            "plan": plan,
            "hint": _FROM_LINK if self._linked else self._hint,
            "pieces": [
                switch(piece.title, piece.name == self._held, "tap", card=piece.name)
                for piece in [*pieces, *unused_passages(castle, SECRETS)]
            ],
            "actions": [
                button(text("Undo"), "undo", on=bool(last or self._linked or self._history[1:]))
            ],
            "receipt": points_receipt(last.tile.room.title, last.lines)
            if last
            else points_receipt(
                text("Points"), [], [note(text("Pick a room to see what it scores."))]
            ),
        }
        if not ghost:
            return controller
        discard = button(text("Delete this design"), "discard")
        return controller | {
            "held": ghost.scene(),
            "remark": ghost.remark(),
            "actions": [button(text("Cancel"), "clear"), *[discard] * (_OWN in self._held)],
        }


def _earlier_row(number: int, sketch: Sketch) -> Scene:
    about = counted(
        "{n} tile built, score {score}", "{n} tiles built, score {score}", len(sketch.builds)
    )
    return {
        "about": about.fill(score=sketch.points),
        "actions": [
            button(text("Bring it back"), "bring_back", number=number),
            button(text("Delete it for good"), "forget", number=number),
        ],
    }


def _ware(room: Room) -> Scene:
    words = {"name": room.title, "about": describe(room), "note": SIZE_NAMES[str(room.size)]}
    return words | {"id": room.name, "kind": room.kind, "size": str(room.size)}


def _art() -> dict[str, object]:
    return {**THEME.art(), "rooms": {room.name: tiles.card(room) for room in TileSet.default()}}


@cache
def _theme() -> GameTheme:
    """The rooms travel once, with the script and the phrases, and the page searches them."""
    theme = tool_look(
        "sandbox.js",
        catalogue=[_ware(room) for room in TileSet.default()],
        search=text("Search the rooms"),
        noRoom=text("No room matches."),
        filters={
            "kind": {"label": text("Kind"), "any": text("Any kind"), "choices": KINDS},
            "size": {"label": text("Size"), "any": text("Any size"), "choices": SIZE_NAMES},
        },
        design=text("Design a tile"),
        iconsHelp=text("Tap the kinds of room that the bonus counts."),
        doorsHelp=text("Tap a wall to add or remove a door."),
        castle=text("This castle"),
        open=text("Open a file"),
        link=text("The link to this castle"),
        localLink=text("This link opens only on this computer. For anyone else, save a file."),
        earlier=text("Earlier castles"),
        earlierHelp=text("When another castle takes the place of yours, yours is kept here."),
        copy=text("Copy"),
        copied=text("Copied"),
    )
    return replace(theme, art=_art)
