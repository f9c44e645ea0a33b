"""Where a board's parts go: rows and columns, which js/layout.js draws."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal, TypeAlias, TypedDict

import ipywidgets

from tycoonkit.core.text import text
from tycoonkit.widgets.board.part import Part
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.widget import ScriptWidget

# Names of parts, top to bottom. A tuple among them is a row, and a tuple in a row is a column.
Names: TypeAlias = "Sequence[str | Names]"
_BOXES = (ipywidgets.Box, ipywidgets.HBox, ipywidgets.VBox)


class LayoutItem(TypedDict):
    """`name` is a part's name, or a widget's model. A "panel" is a widget that needs a ground."""

    kind: Literal["row", "column", "part", "widget", "panel"]
    name: str
    style: str
    items: list[LayoutItem]


def from_names(names: Names, in_row: bool = False) -> list[LayoutItem]:
    return [
        LayoutItem(kind="part", name=each, style="", items=[])
        if isinstance(each, str)
        else LayoutItem(
            kind="column" if in_row else "row",
            name="",
            style="",
            items=from_names(each, not in_row),
        )
        for each in names
    ]


class Children:
    """Describes a board's `children`, and has the board drawn again when one is rearranged.

    The board draws its own parts, and the boxes that hold them, so that they share one keyboard
    focus and cards can be dragged between them. Any other widget draws itself.
    """

    def __init__(self, host: Host) -> None:
        self._host = host
        self.items: list[LayoutItem] = []

    def check(self, widgets: Sequence[ipywidgets.Widget]) -> None:
        if self._host.widget in _with_descendants(widgets):
            raise ValueError(text("A board cannot be one of its own children."))

    def rearrange(self, _: object) -> None:
        widgets = self._host.widget.children
        self.check(widgets)
        for widget in _with_descendants(widgets):
            if isinstance(widget, ipywidgets.Box):
                widget.observe(self.rearrange, "children")
        self.items = self._items(widgets)
        self._host.refresh()

    def _items(self, widgets: Sequence[ipywidgets.Widget]) -> list[LayoutItem]:
        return [self._item(widget) for widget in widgets if widget.comm]  # not the closed ones

    def _item(self, widget: ipywidgets.Widget) -> LayoutItem:
        if self._is_own(widget):
            return LayoutItem(kind="part", name=widget.name, style=self._style(widget), items=[])
        if type(widget) in _BOXES and any(map(self._is_own, _with_descendants([widget]))):
            return LayoutItem(
                kind="column" if isinstance(widget, ipywidgets.VBox) else "row",
                name="",
                style=self._style(widget),
                items=self._items(widget.children),
            )
        return LayoutItem(
            kind="widget" if isinstance(widget, ScriptWidget) else "panel",
            name=widget.model_id,
            style="",
            items=[],
        )

    def _is_own(self, widget: ipywidgets.Widget) -> bool:
        return isinstance(widget, Part) and widget.board is self._host.widget

    def _style(self, widget: ipywidgets.DOMWidget) -> str:
        """Its `layout`, as CSS."""
        widget.observe(self.rearrange, "layout")
        widget.layout.observe(self.rearrange)
        return "".join(
            f"{name.replace('_', '-')}:{value};"
            for name, value in widget.layout.get_state().items()
            if value and not name.startswith("_")
        )


def _with_descendants(widgets: Sequence[ipywidgets.Widget]) -> Iterator[ipywidgets.Widget]:
    for widget in widgets:
        yield widget
        if isinstance(widget, ipywidgets.Box):
            yield from _with_descendants(widget.children)
