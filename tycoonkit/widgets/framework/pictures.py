"""What a saved notebook shows in place of a widget: a picture of it, as it was first displayed."""

import re
import sys
from base64 import b64encode
from html import escape, unescape
from typing import Any, NamedTuple
from uuid import uuid4

import ipywidgets
from IPython.core.getipython import get_ipython

from tycoonkit.core import environment
from tycoonkit.core.output import svg
from tycoonkit.core.text import excerpt

_WIDEST_ROW = 1000
_GAP = 6
_WORDS = 'font-family="sans-serif" font-size="14" fill="#1f2a30"'
# It hides its own output, and covers the next if that is of a widget that has no model. Such an
# output holds some text at most, or in nbconvert, scripts.
_STAND_IN = """<style id="{name}">
.jp-OutputArea-child:has(> * > #{name}) {{ display: none; }}
.jp-OutputArea-child:has(> * > #{name}) + * > .jupyter-widgets:not(:has(:not(script))) {{
  content: url("{address}");
  display: block; height: auto; min-width: 0; max-width: min(100%, {width}px);
}}
</style>"""


class _Drawing(NamedTuple):
    source: str
    title: str
    width: float
    height: float


def is_kept() -> bool:
    """Whether this kernel's outputs may be saved. A web page's never are."""
    return not (environment.serves_a_page() or sys.platform == "emscripten")


def with_picture(outputs: dict[str, Any], picture: str | None) -> dict[str, Any]:
    """A widget's outputs by type, and its picture for viewers that cannot show the widget.

    JupyterLab shows only the HTML of a notebook that is not trusted. In a trusted one it insists
    on the widget, so a style sheet is displayed first, which covers "model not found".
    """
    if picture is None:
        return outputs
    address, drawing = _address(picture), _measured(picture)
    if shell := get_ipython():
        stand_in = _STAND_IN.format(name=f"tk-{uuid4().hex}", address=address, width=drawing.width)
        shell.display_pub.publish({"text/html": stand_in}, {"tycoonkit": "picture"})
    image = f'<img src="{address}" alt="{escape(drawing.title)}">'
    return outputs | {"image/svg+xml": picture, "text/html": image}


def label(words: object) -> str:
    """A picture for a widget that has only words."""
    shown = excerpt(str(words), 100)
    width = 24 + sum(8 if letter.isascii() else 14 for letter in shown)
    return svg.picture(shown, svg.words(shown, 12, 21), width, 32, ground="#fbf4e0", more=_WORDS)


def draw_boxes() -> None:
    """From now on, one of ipywidgets' boxes has a picture if anything in it has."""
    if (shell := get_ipython()) and shell.display_formatter:
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, _box_outputs)


def box_picture(box: ipywidgets.Box) -> str | None:
    """Its children's pictures, in a row or a column. One that comes twice is drawn once."""
    pictures = dict.fromkeys(filter(None, map(_picture_of, box.children)))
    drawings = [_measured(picture) for picture in pictures]
    if len(drawings) < 2:
        return next(iter(pictures), None)
    is_column = isinstance(box, ipywidgets.VBox) or "column" in (box.layout.flex_flow or "")
    parts = []
    x = y = width = height = 0.0
    for drawing in drawings:
        if x and (is_column or x + drawing.width > _WIDEST_ROW):
            x, y = 0, height + _GAP
        place = f'x="{x:g}" y="{y:g}" width="{drawing.width:g}" height="{drawing.height:g}"'
        parts.append(f'<image {place} href="{_address(drawing.source)}"/>')
        width, height = max(width, x + drawing.width), max(height, y + drawing.height)
        x += drawing.width + _GAP
    title = " · ".join(drawing.title for drawing in drawings)
    return svg.picture(title, "".join(parts), width, height, ground="none", more="")


def _box_outputs(box: ipywidgets.Box) -> Any:
    outputs = box._repr_mimebundle_()
    if is_kept() and isinstance(outputs, dict) and _draws_itself(box):
        return with_picture(outputs, box_picture(box))
    return outputs


def _draws_itself(widget: ipywidgets.Widget) -> bool:
    if isinstance(widget, ipywidgets.Box):
        return any(map(_draws_itself, widget.children))
    return hasattr(widget, "_repr_svg_")


def _picture_of(widget: Any) -> str | None:
    """A stock control is drawn as its description and its value."""
    if not isinstance(widget, ipywidgets.DOMWidget) or widget.layout.display == "none":
        return None
    if isinstance(widget, ipywidgets.Box):
        return box_picture(widget)
    if hasattr(widget, "_repr_svg_"):
        picture: str | None = widget._repr_svg_()
        return picture
    if isinstance(widget, ipywidgets.Password):
        return None
    value = getattr(widget, "label", getattr(widget, "value", ""))
    if isinstance(widget, ipywidgets.HTML):
        value = unescape(re.sub(r"(?s)<style.*?</style>|<[^>]*>", "", value))
    said = [
        getattr(widget, "description", ""),
        value if isinstance(value, str | float | int) else "",
    ]
    words = ": ".join(str(each) for each in said if each != "")
    return label(words) if words else None


def _measured(picture: str) -> _Drawing:
    opening = picture[: picture.find(">", picture.find("<svg"))]
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', opening)
    across, down = map(float, box.groups()) if box else (300, 150)  # a browser's own guess
    given = re.search(r'\swidth="([\d.]+)"', opening)
    width = float(given[1]) if given else across
    title = re.search(r"<title>(.*?)</title>", picture)
    return _Drawing(picture, unescape(title[1]) if title else "", width, width * down / across)


def _address(picture: str) -> str:
    return f"data:image/svg+xml;base64,{b64encode(picture.encode()).decode()}"
