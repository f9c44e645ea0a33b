"""How code and fixed words reach a page: each piece once, and a loader with each widget."""

import json
import os
from collections.abc import Iterable
from functools import cache
from typing import Any

import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython

from tycoonkit.core.start import START_PHRASES, START_SCRIPTS
from tycoonkit.core.text import speaking
from tycoonkit.widgets.framework.bundle import compact


class SharedTexts(ipywidgets.Widget):
    """Texts that widgets share. As a model, it comes with their state even if the kernel is busy.

    A text that an earlier model holds is given as that model's id and its place there.
    """

    _entries: Any = traitlets.List().tag(sync=True)
    # So that ipywidgets.embed, which follows only such lists, takes those models too.
    _earlier: Any = traitlets.List().tag(sync=True, **ipywidgets.widget_serialization)

    def __init__(self, texts: tuple[str, ...]) -> None:
        self.texts = texts
        earlier = [each for each in _shared.values() if not set(each.texts).isdisjoint(texts)]
        super().__init__(
            _entries=[_place(text, earlier) or text for text in texts], _earlier=earlier
        )


_shared: dict[tuple[str, ...], SharedTexts] = {}


def share(pieces: Iterable[str]) -> SharedTexts:
    texts = tuple(pieces)
    if not _shared:
        _prepare_plain_voila()
    if not all(each.comm for each in _shared.values()):  # as after `Widget.close_all`
        _shared.clear()
    if texts not in _shared:
        _shared[texts] = SharedTexts(texts)
    return _shared[texts]


def _place(text: str, holders: Iterable[SharedTexts]) -> tuple[str, int] | None:
    for holder in holders:
        if text in holder.texts:
            return holder.model_id, holder.texts.index(text)
    return None


@cache
def loader(language: str) -> str:
    """A widget's `_esm`."""
    with speaking(language):
        words = {name: str(phrase) for name, phrase in START_PHRASES.items()}
    return f"const WORDS = {json.dumps(words, ensure_ascii=False)};\n{_read('loader.js')}"


def _prepare_plain_voila() -> None:
    """Voila's stock page lacks the scripts with which the kit's own pages begin."""
    if "VOILA_PREHEAT" in os.environ and (shell := get_ipython()):
        notice = json.dumps(str(START_PHRASES["tooOld"]))
        tell = f'if (document.querySelector(".tk-too-old")) element.textContent = {notice};'
        source = "\n".join([_read("browsers.js"), tell, _read("time_limits.js")])
        shell.display_pub.publish({"application/javascript": source}, {"tycoonkit": "start"})


def _read(name: str) -> str:
    return compact((START_SCRIPTS / name).read_text(encoding="utf-8"))
