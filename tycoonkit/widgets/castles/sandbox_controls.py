"""What turns a picker and a placer into a sandbox: Undo, designs, files, links and storage."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from tycoonkit.castles import rulebook
from tycoonkit.castles.art import pictures
from tycoonkit.castles.engine import unused_passages
from tycoonkit.castles.options import SECRETS
from tycoonkit.castles.rooms import HALLWAY, MOAT, STAIRS, Room
from tycoonkit.castles.tools.free_castle import CASTLE_FORMAT, LONGEST_LINK, STARTS, FreeCastle
from tycoonkit.core.files import BadFile
from tycoonkit.core.text import Text, counted, excerpt, text
from tycoonkit.widgets.castles.designer import Designer, DesignerScene
from tycoonkit.widgets.castles.placer import Placer
from tycoonkit.widgets.castles.plan import courtyard_cells
from tycoonkit.widgets.castles.room_picker import RoomPicker
from tycoonkit.widgets.castles.tool import StorageTrouble, StoredTool, tool_theme
from tycoonkit.widgets.framework.commands import Button, Command, Words, button
from tycoonkit.widgets.scores.receipt import ReceiptRow, ReceiptScene, receipt_picture

_MOST_UNDONE = 200
_FROM_LINK = text("This castle came from a link. Yours is safe: Undo goes back to it.")
_SET_ASIDE = text("The castle that you had before is safe, under “Earlier castles”.")
_THEME = tool_theme(
    "sandbox.js",
    design=text("Design a tile"),
    iconsHelp=text("Tap the kinds of room that the bonus counts."),
    doorsHelp=text("Tap a wall to add or remove a door."),
    open=text("Open a file"),
    link=text("The link to this castle"),
    localLink=text("This link opens only on this computer. For anyone else, save a file."),
    earlier=text("Earlier castles"),
    earlierHelp=text("When another castle takes the place of yours, yours is kept here."),
    copy=text("Copy"),
    copied=text("Copied"),
)
# Each change in another tab brings every earlier castle again.
_decoded = lru_cache(FreeCastle.decode)


class EarlierCastle(TypedDict):
    about: Words
    bringBack: Button
    forget: Button


class SandboxScene(TypedDict):
    trouble: StorageTrouble | None
    figures: ReceiptScene
    designer: DesignerScene
    edition: int
    earlier: list[EarlierCastle]
    shared: str | None  # the link that was asked for
    shares: int  # how many times one has been
    spentLink: str | None  # to take out of the page's address
    longestLink: int
    mostBytes: int
    starts: list[Button]
    exports: list[Button]


class SandboxControls(StoredTool):
    """Makes a sandbox of a linked `RoomPicker` and `Placer`.

    It shows the castle's figures, designs tiles, and saves, opens and shares castles. It adds the
    designs and the corridors to the picker, and a score and Undo to the placer. Files hold no
    house rules, so the score is by the standard ones.

    keep: whether the browser keeps the castle and the designs from one visit to the next.
    """

    def __init__(
        self, picker: RoomPicker, placer: Placer, *, keep: bool = True, **traits: Any
    ) -> None:
        if not isinstance(picker, RoomPicker) or not isinstance(placer, Placer):
            given = excerpt(f"{type(picker).__name__}, {type(placer).__name__}")
            raise TypeError(text("Give a RoomPicker and a Placer, not {given}.", given=given))
        self._picker, self._placer = picker, placer
        self._history = [FreeCastle().with_castle(placer.castle)]
        self._linked: FreeCastle | None = None  # shown in place of the builder's own, until changed
        self._earlier: dict[int, FreeCastle] = {}  # the castles that others have replaced
        self._designer = Designer()
        self._added: list[Room] = []  # to the picker's own rooms
        self._link = ""  # the one last opened
        self._shared: str | None = None
        self._shares = 0
        super().__init__(
            _THEME, "sandboxControls", _keeps="sandbox/1/castles" if keep else "", **traits
        )
        placer.observe(self._follow_placer, "castle")
        placer.observe(self._offer_actions, "room")
        self._show()

    @property
    def _own(self) -> FreeCastle:
        return self._history[-1]

    @property
    def _shown(self) -> FreeCastle:
        return self._linked.with_designs_first(self._own.designs) if self._linked else self._own

    # The picker and the placer.

    def _follow_placer(self, _: object) -> None:
        castle = self._placer.castle
        if castle != self._shown.castle:
            try:
                changed = self._shown.with_castle(castle)
            except ValueError:
                self._show()
                raise
            self._change(changed, replacing=not changed.contains(self._shown))

    def _show(self, hint: Text | None = None) -> None:
        picker, placer, shown = self._picker, self._placer, self._shown
        castle = shown.castle
        moats = [MOAT] if shown.start == "barbican" else []
        pieces = [HALLWAY, STAIRS, *moats, *unused_passages(castle, SECRETS)]
        given = [room for room in picker.rooms if room not in self._added]
        self._added = [room for room in (*shown.designs, *pieces) if room not in given]
        picker.value = placer.room = self._shared = None
        picker.rooms = [*shown.designs, *given, *pieces]
        placer.castle = castle
        placer.value = shown.builds[-1] if shown.builds else None
        placer.title = text("Score {score}", score=shown.points)
        placer.shaded = courtyard_cells(castle)
        placer.hint = _FROM_LINK if self._linked else hint
        self._offer_actions()
        self._host.refresh()

    def _offer_actions(self, _: object = None) -> None:
        actions: dict[Words, Callable[[], None] | None] = {}
        if self._placer.room in self._shown.designs:
            actions[text("Delete this design")] = self._delete_design
        elif not self._placer.room:
            can_undo = self._own.builds or self._linked or len(self._history) > 1
            actions[text("Undo")] = self._undo if can_undo else None
        self._placer.actions = actions

    # Changing the castle.

    def _change(self, changed: FreeCastle, *, replacing: bool = False) -> None:
        replaced = self._own if replacing or self._linked else None
        steps = [self._shown, changed] if self._linked and not replacing else [changed]
        self._history = [*self._history[-_MOST_UNDONE:], *steps]
        self._commit(replaced)

    def _commit(self, replaced: FreeCastle | None = None) -> None:
        """Store and show the builder's castle. One that it has replaced is kept beside it."""
        self._linked = None
        for number, earlier in list(self._earlier.items()):
            if earlier.contains(self._own) and self._own.contains(earlier):
                self._do_forget(number)
        hint = None
        if replaced and replaced.builds and not self._own.contains(replaced):
            number = max(self._earlier, default=0) + 1
            self._earlier[number] = replace(replaced, designs=())
            self._keep_beside(f"earlier/{number}", self._earlier[number].encode())
            hint = _SET_ASIDE
        self._keep()
        self._show(hint)

    def _replace_with(self, other: FreeCastle) -> None:
        self._change(other.with_designs_first(self._own.designs), replacing=True)

    def _undo(self) -> None:
        """After a reload there is no history, and tiles come off one by one."""
        undone = self._own
        if self._linked:
            self._linked = None
            self._show()
        elif len(self._history) > 1:
            self._history.pop()
            one_step = self._own.builds in (undone.builds, undone.builds[:-1])
            self._commit(None if one_step else undone)
        else:
            self._history = [replace(undone, builds=undone.builds[:-1])]
            self._commit()

    def _do_start(self, name: str) -> None:
        if name in STARTS:
            self._change(replace(self._shown, start=name, builds=()))

    def _do_bring_back(self, number: int) -> None:
        if number in self._earlier:
            self._replace_with(self._earlier[number])

    def _do_forget(self, number: int) -> None:
        if self._earlier.pop(number, None):
            self._keep_beside(f"earlier/{number}", None)

    # Designs.

    def _receivers(self) -> Iterable[object]:
        return self, self._designer

    def _obey(self, message: Command) -> None:
        draft = self._designer.encode()
        super()._obey(message)
        if self._designer.encode() != draft:
            self._keep_beside("draft", self._designer.encode())

    def _do_adopt(self) -> None:
        room = self._designer.room(self._shown.designs)
        others = [each for each in self._shown.designs if each.name != room.name]
        self._change(replace(self._shown, designs=(room, *others)))
        self._picker.value = room

    def _delete_design(self) -> None:
        others = tuple(room for room in self._shown.designs if room != self._placer.room)
        self._change(replace(self._shown, designs=others))

    # Links, files and the browser's storage.

    def _do_share(self) -> None:
        self._shared = self._shown.link()
        self._shares += 1

    def _do_visit(self, link: str) -> None:
        """Merely looking at a link must not replace the castle that the browser keeps."""
        self._linked, self._link = FreeCastle.from_link(link), link
        self._show()

    def _do_save(self) -> None:
        self._host.download("castle.json", self._shown.encode())

    def _do_upload(self, size: int, data: bytes = b"") -> None:
        CASTLE_FORMAT.check_size(size)  # the page does not send what is too large
        self._replace_with(FreeCastle.decode(data))

    def _do_picture(self) -> None:
        picture = pictures.plan(self._shown.castle, title=self._placer.title)
        self._host.download("castle.png", picture.encode())

    def _encoded(self) -> bytes:
        return self._own.encode()

    def _restore(self, data: bytes) -> None:
        if data != self._encoded():  # another tab may have changed only its draft
            self._history = [FreeCastle.decode(data)]
            self._show()

    def _restore_beside(self, stored: dict[str, bytes]) -> None:
        self._earlier = {}
        for key, data in stored.items():
            with suppress(BadFile):
                if number := re.fullmatch("earlier/([0-9]{1,9})", key):
                    self._earlier[int(number[1])] = _decoded(data)
                elif key == "draft" and data != self._designer.encode():
                    self._designer.restore(data)

    # Drawing.

    def _picture(self) -> str:
        return receipt_picture(_figures(self._shown))

    def _draw(self) -> SandboxScene:
        shown = self._shown
        return SandboxScene(
            trouble=self._trouble(),
            figures=_figures(shown),
            designer=self._designer.scene(shown.designs),
            edition=self._designer.edition,
            earlier=[_earlier(*each) for each in sorted(self._earlier.items(), reverse=True)],
            shared=self._shared,
            shares=self._shares,
            spentLink=None if self._linked else self._link,
            longestLink=LONGEST_LINK,
            mostBytes=CASTLE_FORMAT.most_bytes,
            starts=[
                button(text("Clear, and start from a foyer"), "start", name="foyer"),
                button(text("Clear, and start from a barbican"), "start", name="barbican"),
            ],
            exports=[
                button(text("Share as a link"), "share"),
                button(text("Download a picture"), "picture"),
                button(text("Save as a file"), "save"),
            ],
        )


def _figures(free: FreeCastle) -> ReceiptScene:
    castle = free.castle
    figures = [
        (text("Points"), free.points, None),
        (text("Completed rooms"), len(castle.completed), rulebook.COMPLETE.id),
        (text("External entrances"), len(castle.entrances), rulebook.ENTRANCE.id),
        (text("Courtyards"), len(castle.courtyards), rulebook.FAVOR_COURTYARDS.id),
        (text("Area of the castle, in sq ft"), castle.area, None),
    ]
    rows = [ReceiptRow(text=label, rule=rule, amounts=[f"{n:,}"]) for label, n, rule in figures]
    return ReceiptScene(title=text("This castle"), columns=[], rows=rows, totals=[], notes=[])


def _earlier(number: int, free: FreeCastle) -> EarlierCastle:
    about = counted(
        "{n} tile built, score {score}", "{n} tiles built, score {score}", len(free.builds)
    )
    return EarlierCastle(
        about=about.fill(score=free.points),
        bringBack=button(text("Bring it back"), "bring_back", number=number),
        forget=button(text("Delete it for good"), "forget", number=number),
    )
