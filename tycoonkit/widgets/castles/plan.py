"""A castle's plan: the scene that every widget draws it from, and a widget that only shows it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

import traitlets

from tycoonkit.castles.art import pictures
from tycoonkit.castles.art import tiles as art
from tycoonkit.castles.castle import Built, Castle, floor_plan
from tycoonkit.castles.geometry.outdoors import open_doors
from tycoonkit.castles.rooms import GATE, MOATS, Tile
from tycoonkit.castles.shapes import Cell
from tycoonkit.core.text import Text, counted, excerpt, listed, text
from tycoonkit.widgets.castles.choices import describe
from tycoonkit.widgets.castles.theme import COMPONENTS
from tycoonkit.widgets.framework.commands import Words, as_words
from tycoonkit.widgets.framework.widget import SceneWidget

Box = tuple[int, int, int, int]  # left, top, right, bottom, in cells


class TileScene(TypedDict):
    box: Box
    svg: str
    about: Words


class PlanScene(TypedDict):
    title: Words
    seat: int | None  # whose castle it is, in a game
    tiles: list[TileScene]
    doorsteps: str
    ring: list[Box]  # where the moats would go
    bounds: Box
    newest: Box | None
    preview: TileScene | None
    shaded: Sequence[Cell]
    marked: Sequence[Cell]


class FigureScene(TypedDict):
    plan: PlanScene | None
    description: Words


def plan_scene(
    castle: Castle,
    title: Words,
    *,
    seat: int | None = None,
    newest: Tile | None = None,
    preview: Tile | None = None,
    shaded: Sequence[Cell] = (),
    marked: Sequence[Cell] = (),
) -> PlanScene:
    """`newest` is framed, and `preview` is drawn faintly, as it is not built yet."""
    tiles = castle.tiles + castle.passages
    in_view = [_main_part(tile) for tile in tiles]
    in_view += [(x, y, x + 1, y + 1) for x, y in (*shaded, *marked)]
    if preview:
        in_view.append(box(preview))
    if preview and preview.kind == "moat":  # the other sides matter too
        in_view += map(box, unbuilt_moats(castle))
    return PlanScene(
        title=title,
        seat=seat,
        tiles=[_tile_scene(tile, _about(castle, tile)) for tile in tiles],
        doorsteps=art.doorsteps([door for _, door in open_doors(floor_plan(castle))]),
        ring=[box(moat) for moat in unbuilt_moats(castle)],
        bounds=bounds(in_view),
        newest=box(newest) if newest else None,
        preview=_tile_scene(preview, describe(preview.room)) if preview else None,
        shaded=shaded,
        marked=marked,
    )


def box(tile: Tile) -> Box:
    return tile.x, tile.y, tile.x + tile.layout.width, tile.y + tile.layout.height


def bounds(boxes: Iterable[Box]) -> Box:
    left, top, right, bottom = zip(*boxes, strict=True)
    return min(left), min(top), max(right), max(bottom)


def unbuilt_moats(castle: Castle) -> list[Tile]:
    if GATE not in castle.tiles:
        return []
    return [moat for moat in MOATS.values() if moat not in castle.tiles]


def courtyard_cells(castle: Castle) -> list[Cell]:
    return [cell for courtyard in castle.courtyards for cell in courtyard]


def _tile_scene(tile: Tile, about: Text) -> TileScene:
    return TileScene(box=box(tile), svg=art.tile(tile.room, tile.turns, tile.down), about=about)


def _about(castle: Castle, tile: Tile) -> Text:
    if tile.kind in ("moat", "passage") or tile.room.piece == "hallway":
        return describe(tile.room)
    left = floor_plan(castle).unjoined[tile.doors[0]]
    state = counted("{n} door is unjoined.", "{n} doors are unjoined.", left)
    sentence = text("{room}. {state}") if tile.room.piece else text("{room} {state}")
    return sentence.fill(room=describe(tile.room), state=state if left else text("It is complete."))


def _main_part(tile: Tile) -> Box:
    """Fitting the barbican's whole length in view would make a young castle tiny."""
    left, top, right, bottom = box(tile)
    return (left + 6, top, right - 7, bottom) if tile.room.piece == "barbican" else box(tile)


class Cells(traitlets.TraitType[tuple[Cell, ...], Iterable[Cell]]):
    """A trait that takes any collection of cells."""

    default_value = ()
    info_text = "a collection of (x, y) cells"

    def validate(self, owner: Any, value: Iterable[Cell]) -> tuple[Cell, ...]:
        try:
            cells = tuple((x, y) for x, y in value)
        except (TypeError, ValueError):
            self.error(owner, value)
        if not all(isinstance(number, int) for cell in cells for number in cell):
            self.error(owner, value)
        return cells


class Plan(SceneWidget):
    """Any castle, drawn. Each argument is a trait.

    castle: a `Castle`, or a `Built` for its castle with the new tile framed. None shows nothing.
    title: a caption.
    preview: a tile that is not built, to draw faintly: a `Built`, or one of `castle.placements()`.
    shaded: `(x, y)` cells to wash in green, such as those of a courtyard.
    marked: cells to cross out in red, such as the `at` of an `IllegalMove`.
    """

    castle = traitlets.Any()
    title = traitlets.Any("")
    preview = traitlets.Any()
    shaded = Cells()
    marked = Cells()

    def __init__(self, castle: Castle | Built | None = None, **traits: Any) -> None:
        super().__init__(COMPONENTS, "planFigure", castle=castle, **traits)

    @traitlets.validate("castle")
    def _a_castle(self, proposal: dict[str, object]) -> object:
        given = proposal["value"]
        if not isinstance(given, Castle | Built | None):
            raise TypeError(text("Give a Castle, not {given}.", given=excerpt(repr(given))))
        return given

    @traitlets.validate("preview")
    def _a_tile(self, proposal: dict[str, object]) -> object:
        given = proposal["value"]
        if not isinstance(given, Tile | Built | None):
            cause = text("A preview is a tile in its place, or a Built, not {given}.")
            raise TypeError(cause.fill(given=excerpt(repr(given))))
        return given

    @property
    def _shown(self) -> Castle | None:
        return self.castle.castle if isinstance(self.castle, Built) else self.castle

    @property
    def _previewed(self) -> Tile | None:
        return self.preview.tile if isinstance(self.preview, Built) else self.preview

    def _picture(self) -> str | None:
        if self._shown is None:
            return None
        return pictures.plan(
            self._shown,
            ghost=self._previewed,
            shaded=self.shaded,
            marked=self.marked,
            title=self.title or None,
        )

    def _draw(self) -> FigureScene:
        castle = self._shown
        if castle is None:
            return FigureScene(plan=None, description="")
        plan = plan_scene(
            castle,
            as_words(self.title or ""),
            newest=self.castle.tile if isinstance(self.castle, Built) else None,
            preview=self._previewed,
            shaded=self.shaded,
            marked=self.marked,
        )
        rooms = listed(tile.room.title for tile in castle.tiles + castle.passages)
        return FigureScene(plan=plan, description=text("A castle plan: {rooms}", rooms=rooms))
