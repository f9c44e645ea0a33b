"""What every widget shares: commands come in, and one scene goes out."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from tycoonkit.core import environment
from tycoonkit.core.files import BadFile
from tycoonkit.core.output.paper import Paper
from tycoonkit.core.rule import IllegalMove, Rule
from tycoonkit.core.text import Text, current_language, speaking, text
from tycoonkit.tables.table import TableError
from tycoonkit.widgets.framework.commands import Refused, Scene, dispatch
from tycoonkit.widgets.framework.examples import REFERENCE_PHRASES
from tycoonkit.widgets.framework.phrases import PHRASES
from tycoonkit.widgets.framework.script import Script, loader, script


@dataclass(frozen=True)
class GameTheme:
    """A game's side of the page: its script, art, fixed words, rules and their examples."""

    script: Path
    art: Callable[[], Mapping[str, object]]
    phrases: Mapping[str, object]
    rules: Mapping[str, Rule]
    example: Callable[[str], Scene] | None = None  # from a rule's id: see examples.py
    aid: Callable[[], Paper] | None = None  # one page to print


class SceneWidget(anywidget.AnyWidget):
    """Draws the scene that `_draw` returns, with the JavaScript component named `component`."""

    language = traitlets.Unicode()
    _scene = traitlets.Dict().tag(sync=True)
    _phrases = traitlets.Dict().tag(sync=True)
    _component = traitlets.Unicode().tag(sync=True)
    _keeps = traitlets.Unicode().tag(sync=True)  # if set, the page sends `hello` as it opens
    _script = traitlets.Instance(Script).tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, theme: GameTheme, component: str, **traits: Any) -> None:
        self._theme = theme
        self._notice: Scene | None = None
        self._busy = True  # no drawing until the traits are set
        traits["language"] = traits.get("language") or current_language()
        self._esm = loader(traits["language"])
        super().__init__(_component=component, _script=script(theme.script, theme.art), **traits)
        self._busy = False
        self.on_msg(self._receive)
        self._translate()

    def _draw(self) -> Scene:
        raise NotImplementedError

    def _receivers(self) -> Iterable[object]:
        return (self,)

    def _do_dismiss(self) -> None:
        """Nothing more to do: any command clears the notice."""

    def _remember(self, key: str, value: str | None) -> None:
        """Have the browser keep a value, or forget it. `_do_hello(stored, today)` gets it back.

        `_keeps` names this widget's shelf, with a format version: "progress/1/letter-tycoon".
        """
        self.send({"remember": key, "value": value})

    def _download(self, name: str, data: bytes) -> None:
        self.send({"download": name}, [data])

    def _print(self, page: str) -> None:
        """Open the browser's print dialog on an HTML document. Its scripts do not run."""
        self.send({"print": page})

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        if message.get("do") == "resend":  # a page misses whatever changes while it starts
            same_words = message.get("language") == self.language
            self.send_state(["_scene"] if same_words else ["_scene", "_phrases"])
            return
        if message.get("do") == "example":
            self._show_example(str(message.get("rule")))
            return
        self._notice = None
        with self._changing():
            self._obey(message | {"data": bytes(buffers[0])} if buffers else message)

    def _show_example(self, rule: str) -> None:
        """Reading a rule is not a move: it needs no stamp, and leaves the notice up.

        The example rides on one scene only, as the page keeps what it has seen.
        """
        example = {"rule": rule, "language": self.language, "steps": []}
        with self._changing():
            if self._theme.example and rule in self._theme.rules:
                example |= worded(self._theme.example(rule))
        self._scene = self._scene | {"example": example}

    def _obey(self, message: dict[str, Any]) -> None:
        dispatch(self._receivers(), message)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Draw once, after the block. What goes wrong in it is shown on the page."""
        nested, self._busy = self._busy, True
        try:
            with speaking(self.language):
                yield
        except Exception as error:
            self._report(error)
        finally:
            self._busy = nested
        self._refresh()

    def _report(self, error: Exception) -> None:
        if isinstance(error, IllegalMove):
            self._notice = {"text": error.sentence, "rule": error.rule}
        elif isinstance(error, Refused | BadFile | TableError):
            self._notice = {"text": error.args[0]}
        else:
            self._notice = fault(text("Something went wrong, but you can carry on."), error)

    def _refresh(self, _: object = None) -> None:
        if self._busy:
            return
        with speaking(self.language):
            try:
                scene = worded(self._draw())
            except Exception as error:
                self._report(error)
                scene = self._scene
            self._scene = scene | {"notice": worded(self._notice)}

    @traitlets.observe("language")
    def _translate(self, _: object = None) -> None:
        rules = {
            rule.id: {"title": rule.title, "text": rule.statement, "ruling": rule.ruling}
            for rule in self._theme.rules.values()
        }
        extra: dict[str, object] = {"rules": rules, "language": self.language}
        if self._theme.example:
            extra = REFERENCE_PHRASES | extra
        with speaking(self.language), self.hold_sync():
            self._phrases = worded(PHRASES | dict(self._theme.phrases) | extra)
            self._refresh()


def fault(sentence: Text, error: Exception) -> Scene:
    """A notice for an exception that nobody expected."""
    if os.environ.get(environment.ADDRESS):  # a traceback is not for other people's devices
        traceback.print_exception(error, file=sys.__stderr__)
        return {"text": sentence}
    return {
        "text": sentence,
        "cause": "".join(traceback.format_exception_only(error)).strip(),
        "details": "".join(traceback.format_exception(error)),
    }


class Worded(list[Scene]):
    """A long part of a scene that is JSON data already."""


def worded(scene: Any) -> Any:
    """The scene as JSON data, with every sentence in the current language."""
    if isinstance(scene, Worded):
        return scene
    if isinstance(scene, dict):
        return {key: worded(value) for key, value in scene.items()}
    if isinstance(scene, list | tuple):
        return [worded(item) for item in scene]
    return str(scene) if isinstance(scene, Text) else scene
