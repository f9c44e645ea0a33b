"""How the kit's JavaScript reaches a page: each script once, and a loader with each widget."""

import json
import os
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import ipywidgets
import traitlets
from IPython.core.getipython import get_ipython

from tycoonkit.core.start import START_PHRASES, START_SCRIPTS
from tycoonkit.core.text import speaking
from tycoonkit.widgets.framework.bundle import bundle


class Script(ipywidgets.Widget):
    """Code that widgets share. As a model, it comes with their state even if the kernel is busy."""

    _source = traitlets.Unicode().tag(sync=True)


_sent: dict[str, Script] = {}


def script(entry: Path, art: Callable[[], Mapping[str, object]]) -> Script:
    source = bundle(entry, art)
    if not _sent:
        _prepare_plain_voila()
    if source not in _sent or not _sent[source].comm:  # `Widget.close_all` closes it too
        _sent[source] = Script(_source=source)
    return _sent[source]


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
    return (START_SCRIPTS / name).read_text(encoding="utf-8")
