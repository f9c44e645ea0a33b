"""Plans, rooms and swans, as the pictures of a worked example or an explainer."""

from collections.abc import Iterable
from typing import Any

from tycoonkit.castles.art import pictures, tiles
from tycoonkit.castles.castle import Castle
from tycoonkit.castles.components import swans_named
from tycoonkit.castles.rooms import Room
from tycoonkit.core.text import listed, text
from tycoonkit.widgets.framework.examples import ExamplePicture, picture


def plan(caption: object, castle: Castle, **marks: Any) -> ExamplePicture:
    """`marks` are those of `art.pictures.plan`."""
    # The page stretches any SVG, which would draw a small castle far larger than a big one.
    own_size = 'aria-hidden="true" style="width:revert-layer;max-height:420px;'
    svg = pictures.plan(castle, **marks).replace('style="', own_size, 1)
    rooms = listed(tile.room.title for tile in castle.tiles + castle.passages)
    return picture(caption, svg, text("A castle plan: {rooms}", rooms=rooms))


def room(caption: object, shown: Room) -> ExamplePicture:
    return picture(caption, _row([tiles.card(shown)], 84), shown.title)


def swans(caption: object, colours: Iterable[str]) -> ExamplePicture:
    flock = list(colours)
    return picture(caption, _row(map(tiles.swan, flock), 34), swans_named(flock))


def _row(svgs: Iterable[str], width: int) -> str:
    each = "".join(f'<div style="width:{width}px">{svg}</div>' for svg in svgs)
    return f'<div aria-hidden="true" style="display:flex;flex-wrap:wrap">{each}</div>'
