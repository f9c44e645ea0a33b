"""A widget that only arranges others."""

from collections.abc import Iterator, Sequence
from typing import Any

import ipywidgets
import traitlets

from tycoonkit.core.text import current_language, speaking


class Composition(ipywidgets.VBox):
    """`_update` sets its children from its own traits, at the start and whenever one changes."""

    language = traitlets.Unicode()
    description = traitlets.Unicode()  # `interact` needs one

    def __init__(self, children: Sequence[ipywidgets.Widget], **traits: Any) -> None:
        traits["language"] = traits.get("language") or current_language()
        if traits.get("layout") is None:
            traits.pop("layout", None)
        super().__init__(children, **traits)
        own = set(self.trait_names()) - set(ipywidgets.VBox.class_trait_names())
        self.observe(self._follow, list(own))
        self._follow()

    def _update(self) -> None:
        raise NotImplementedError

    def _follow(self, _: object = None) -> None:
        for widget in _inside(self):
            if widget.has_trait("language"):
                widget.language = self.language
        with speaking(self.language):
            self._update()


def side_by_side(*widgets: ipywidgets.Widget) -> ipywidgets.GridBox:
    """They go one under another where they would be too narrow."""
    columns = "repeat(auto-fit, minmax(280px, 1fr))"
    return ipywidgets.GridBox(widgets, layout={"grid_template_columns": columns})


def _inside(box: ipywidgets.Box) -> Iterator[ipywidgets.Widget]:
    for child in box.children:
        yield child
        if isinstance(child, ipywidgets.Box):
            yield from _inside(child)
