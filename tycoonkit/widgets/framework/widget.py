"""What every widget shares: commands come in, and one scene goes out."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, TypedDict

import anywidget
import ipywidgets
import traitlets

from tycoonkit.core.text import current_language, speaking, text
from tycoonkit.widgets.framework import pictures
from tycoonkit.widgets.framework.bundle import bundle
from tycoonkit.widgets.framework.commands import Command, dispatch
from tycoonkit.widgets.framework.difference import difference
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.notices import Notice, notice_of
from tycoonkit.widgets.framework.phrases import shared_phrases
from tycoonkit.widgets.framework.script import SharedTexts, loader, share
from tycoonkit.widgets.framework.storage import Browser, ShelfReaders, Stored
from tycoonkit.widgets.framework.theme import GameTheme
from tycoonkit.widgets.framework.wording import worded

_NOT_DRAWN = frozenset(ipywidgets.DOMWidget.class_trait_names())


class CommonScene(TypedDict):
    """What the framework adds to every scene."""

    notice: Notice | None
    stamp: int
    inputLabel: str
    language: str


class ScriptWidget(anywidget.AnyWidget):
    """A widget that is drawn by the JavaScript component named `component`, in a theme's script."""

    language = traitlets.Unicode()
    _component = traitlets.Unicode().tag(sync=True)
    _script = traitlets.Instance(SharedTexts).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, theme: GameTheme, component: str, **traits: Any) -> None:
        traits["language"] = traits.get("language") or current_language()
        self._esm = loader(traits["language"])
        if traits.get("layout") is None:
            traits.pop("layout", None)
        script = share(bundle(theme.script, theme.art))
        super().__init__(_component=component, _script=script, **traits)
        pictures.draw_boxes()

    def _picture(self) -> str | None:
        """An SVG document that stands for it in a saved notebook. It must show no secrets."""
        return None

    def _repr_svg_(self) -> str | None:
        if not pictures.is_kept():
            return None
        with speaking(self.language):
            with suppress(Exception):  # the widget must still be shown, and it reports the fault
                if picture := self._picture():
                    return picture
            name = type(self).__name__
            return pictures.label(text("{name}: run the cell to use it.", name=name))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        outputs, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        return pictures.with_picture(outputs, self._repr_svg_()), metadata

    def __repr__(self) -> str:
        return f"<{type(self).__name__} widget>"


class SceneWidget(ScriptWidget):
    """Draws the scene that `_draw` returns.

    It draws again after each command, and whenever one of its public traits changes.
    """

    _scene = traitlets.Dict()  # `_send_scene` sends these two, and so does `get_state`
    _revision = traitlets.Int()
    _phrases = traitlets.Instance(SharedTexts).tag(sync=True, **ipywidgets.widget_serialization)
    _keeps = traitlets.Unicode()  # the name of its own shelf in the browser's storage
    _shelves: Any = traitlets.List().tag(sync=True)
    _sends_differences = False  # until a page has started. nbconvert reads whole scenes only

    def __init__(self, theme: GameTheme, component: str, **traits: Any) -> None:
        self._host.theme = theme
        super().__init__(theme, component, **traits)
        self.on_msg(self._receive)
        self._host.shelf = self._keeps
        self._host.start()
        self._host.refresh()

    @cached_property
    def _host(self) -> Host:
        """It is there before `__init__`, for the objects that a subclass makes first."""
        return Host(
            self,
            redraw=self._redraw,
            obey=self._obey,
            report=self._report,
            is_timeless=self._is_timeless,
        )

    # What a subclass supplies.

    def _draw(self) -> Mapping[str, object]:
        """The scene: a `TypedDict` of JSON data and sentences."""
        raise NotImplementedError

    def _receivers(self) -> Iterable[object]:
        """The objects whose `_do_` methods the page may call."""
        return (self,)

    def _is_timeless(self, command: str) -> bool:
        """Whether a command means the same in any position, and so may come late."""
        return False

    def _recall(self, stored: Stored) -> None:
        """Take in its own shelf, as the page opens and whenever another tab changes it."""

    def _shelf_readers(self) -> ShelfReaders:
        return {self._keeps: self._recall} if self._keeps else {}

    def _obey(self, message: Command) -> None:
        dispatch(self._receivers(), message)

    def _report(self, error: Exception) -> None:
        self._host.notice = notice_of(error)

    def _do_dismiss(self) -> None:
        """Nothing more to do: any command clears the notice."""

    # The way to the page and back.

    def get_state(self, key: Any = None, drop_defaults: bool = False) -> Any:
        everything = [*self.keys, "_scene", "_revision"]
        return super().get_state(everything if key is None else key, drop_defaults)

    def notify_change(self, change: dict[str, Any]) -> None:
        try:
            super().notify_change(change)
        finally:  # a user's observer may fail, but the trait has changed all the same
            if not change["name"].startswith("_") and change["name"] not in _NOT_DRAWN:
                self._host.refresh()

    def _receive(self, _: object, message: Command, buffers: list[memoryview]) -> None:
        if message.get("do") == "resend":  # a page misses whatever changes while it starts
            self._sends_differences = True
            if message.get("revision") != self._revision:
                self.send_state(["_scene", "_revision", "_phrases"])
        elif message.get("do") == "hello":
            self._read_shelves(message)
        elif message.get("do") == "time":  # for a countdown
            self.send({"time": time.time()})
        elif message.get("do") == "example":
            self._show_example(str(message.get("rule")))
        else:
            self._host.receive(message | {"data": bytes(buffers[0])} if buffers else message)

    @traitlets.default("_shelves")
    def _shelf_names(self) -> list[str]:
        return list(self._shelf_readers())

    def _read_shelves(self, hello: Command) -> None:
        with self._host.changing():
            self._host.browser = Browser(*(str(hello.get(name, "")) for name in Browser._fields))
            for name, read in self._shelf_readers().items():
                if name in hello["shelves"]:
                    with self._host.changing():  # one that fails does not hold up the others
                        read(dict(hello["shelves"][name]))

    def _show_example(self, rule: str) -> None:
        """Reading a rule is not a move: it needs no stamp, and leaves the notice up.

        The example rides on one scene only, as the page keeps what it has seen.
        """
        theme = self._host.theme
        example = {"rule": rule, "language": self.language, "steps": []}
        with self._host.changing():
            if theme.example and rule in theme.rules:
                example |= worded(theme.example(rule))
        self._send_scene(self._scene | {"example": example})

    def _redraw(self) -> None:
        try:
            scene = worded(self._draw())
        except Exception as error:
            self._report(error)
            scene = self._scene
        common = CommonScene(
            notice=self._host.notice,
            stamp=self._host.stamp,
            inputLabel=self.description if isinstance(self, InputWidget) else "",
            language=self.language,
        )
        self._send_scene(scene | worded(common))

    def _send_scene(self, scene: dict[str, Any]) -> None:
        before = self._scene
        if scene == before:
            return
        self._revision += 1
        self._scene = scene
        if self._sends_differences:
            self.send({"difference": difference(before, scene), "revision": self._revision})
        else:
            self.send_state(["_scene", "_revision"])

    @traitlets.observe("language")
    def _translate(self, _: object = None) -> None:
        self._phrases = shared_phrases(self._host.theme, self.language)


class InputWidget(SceneWidget, ipywidgets.ValueWidget):
    """A widget whose `value` the reader chooses, so that it works in `ipywidgets.interact`.

    description: a label above it. `interact` fills in the name of the parameter.
    """

    description = traitlets.Unicode()
