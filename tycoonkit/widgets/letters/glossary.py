"""The meanings of a game's words, and getting the definitions ready."""

from __future__ import annotations

import sys
from functools import cache
from weakref import WeakSet

from tycoonkit.core.text import text
from tycoonkit.letters.teaching.meanings import chinese, gloss, senses
from tycoonkit.letters.view import View
from tycoonkit.widgets.framework.commands import Scene, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.timer import later
from tycoonkit.words import Definitions
from tycoonkit.words.building import Build

_POLL_SECONDS = 0.4


def entry(word: str, view: View, *, whole: bool = False) -> Scene:
    """A word that can be spoken aloud, with its first meaning or the `whole` of them."""
    found = senses(word, view.glosses)
    return {
        "word": word,
        "say": text("Say {word}", word=word),
        "target": text("target word") if word in view.targets else None,
        "senses": [
            {
                "lemma": sense.lemma if sense.lemma != word.lower() else None,
                "kind": sense.part_of_speech,
                "definition": sense.definition if whole else gloss(sense),
                "chinese": chinese(sense) if whole else None,
            }
            for sense in (found if whole else found[:1])
        ],
    }


class Preparation:
    """Compiles the definitions when a page first wants them. It downloads only if asked to."""

    def __init__(self) -> None:
        self._build: Build | None = None
        self._watching: WeakSet[Host] = WeakSet()

    def download(self) -> None:
        self._build = Definitions().start_build(download=True) if self._idle else self._build

    def status(self, host: Host) -> Scene | None:
        """A progress bar, or one line on how to get the data. Nothing once they are ready."""
        definitions = Definitions()
        if definitions.ready or sys.platform == "emscripten":  # a static site cannot get them
            return None
        if not self._build and definitions.has_corpora and self._watch(host):
            self._build = definitions.start_build()
        if self._build and self._build.running:
            self._watch(host)
            return {"text": text("Preparing word meanings…"), "fraction": self._build.fraction}
        failure = self._build and self._build.failure
        return {
            "text": failure or text("Word meanings need a download, once."),
            "action": button(text("Get meanings"), "get_meanings"),
        }

    @property
    def _idle(self) -> bool:
        return not (self._build and self._build.running)

    def _watch(self, host: Host) -> bool:
        """Draw `host` again soon. False if it has no page."""

        def redraw() -> None:
            self._watching.discard(host)
            host.refresh()

        if host not in self._watching and later(_POLL_SECONDS, redraw):
            self._watching.add(host)
        return host in self._watching


preparation = cache(Preparation)
