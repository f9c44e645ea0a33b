"""A widget whose parts a notebook can rearrange, and put other widgets among."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.core.text import excerpt, text
from tycoonkit.widgets.board.layout import Children, LayoutItem
from tycoonkit.widgets.board.part import Part
from tycoonkit.widgets.board.screen_widget import Layout, ScreenWidget


class Arranged(ScreenWidget):
    """The trait `children` lays out a game. Empty, it is the game's usual layout."""

    children: Any = ipywidgets.widgets.trait_types.TypedTuple(
        traitlets.Instance(ipywidgets.DOMWidget)
    )

    def part(self, name: str, *, layout: Layout = None) -> Part:
        """One live piece of this board as a widget: for its `children`, or to show elsewhere.

        Every game has "players", "table" and "log". Letter Tycoon adds "receipt" and "market",
        and the pieces of its table: "pool", "tray", "hand" and "actions". Castles adds "receipt"
        and "goals", and the pieces of its table: "market", "plan" and "actions".
        """
        names = self._stack.controller_class.parts
        if name not in names:
            cause = text("There is no part called “{name}”. Choose from: {names}.")
            raise ValueError(cause.fill(name=excerpt(name), names=", ".join(names)))
        return Part(self._host, name, layout=layout)

    @cached_property
    def _children(self) -> Children:
        return Children(self._host)

    @traitlets.validate("children")
    def _check_children(self, proposal: Mapping[str, Any]) -> Sequence[ipywidgets.Widget]:
        self._children.check(proposal["value"])
        return tuple(proposal["value"])

    @traitlets.observe("children")
    def _rearrange(self, change: object) -> None:
        self._children.rearrange(change)

    def _layout_items(self) -> list[LayoutItem]:
        return self._children.items or super()._layout_items()
