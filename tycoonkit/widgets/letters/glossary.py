"""The meanings of a game's words, and getting the definitions ready."""

from __future__ import annotations

from functools import cache
from typing import NotRequired, TypedDict
from weakref import WeakSet

from tycoonkit.core import environment
from tycoonkit.core.text import text
from tycoonkit.letters.teaching.meanings import chinese, gloss, pronunciation, senses
from tycoonkit.letters.view import View
from tycoonkit.widgets.framework.commands import Button, Words, button
from tycoonkit.widgets.framework.host import Host
from tycoonkit.widgets.framework.timer import later
from tycoonkit.words import Definitions
from tycoonkit.words.building import Build

_POLL_SECONDS = 0.4


class SenseScene(TypedDict):
    lemma: str | None  # if it differs from the word
    kind: Words
    definition: Words
    chinese: str | None
    example: str
    pronunciation: str  # if it differs from the entry's


class GlossaryEntry(TypedDict):
    word: str
    pronunciation: str
    source: Words | None  # if it is not the learner's dictionary
    seat: int | None
    say: Words
    target: Words | None
    senses: list[SenseScene]


class PreparationScene(TypedDict):
    text: Words
    fraction: NotRequired[float]
    action: NotRequired[Button]


def entry(word: str, view: View, seat: int | None = None, *, whole: bool = False) -> GlossaryEntry:
    """A word that can be spoken aloud, with its first meaning or the `whole` of them."""
    found = senses(word, view.glosses)
    said = pronunciation(found)
    shown = found if whole else found[:1]
    return {
        "word": word,
        "pronunciation": said,
        "source": text("general dictionary") if any(it.is_general for it in shown) else None,
        "seat": seat,
        "say": text("Say {word}", word=word),
        "target": text("target word") if word in view.targets else None,
        "senses": [
            {
                "lemma": sense.lemma if sense.lemma != word.lower() else None,
                "kind": sense.part_of_speech,
                "definition": sense.definition if whole else gloss(sense),
                "chinese": chinese(sense) if whole else None,
                "example": sense.example,
                "pronunciation": "" if sense.pronunciation == said else sense.pronunciation,
            }
            for sense in shown
        ],
    }


class Preparation:
    """Compiles WordNet when a page first wants them. It downloads only if asked to."""

    def __init__(self) -> None:
        self._build: Build | None = None
        self._watching: WeakSet[Host] = WeakSet()

    def download(self) -> None:
        if not (self._build and self._build.running):
            self._build = Definitions().start_build(download=True)

    def status(self, host: Host) -> PreparationScene | None:
        """A progress bar, or one line on how to get the data. Nothing once they are ready."""
        definitions = Definitions()
        if definitions.ready or environment.in_browser():  # a static site cannot get them
            return None
        if not self._build and definitions.has_corpora and self._watch(host):
            self._build = definitions.start_build()
        if self._build and self._build.running:
            self._watch(host)
            return {"text": text("Preparing word meanings…"), "fraction": self._build.fraction}
        failure = self._build and self._build.failure
        return {
            "text": failure or text("Rarer words’ meanings need a download, once."),
            "action": button(text("Get meanings"), "get_meanings"),
        }

    def _watch(self, host: Host) -> bool:
        """Draw `host` again soon. False if it has no page."""

        def redraw() -> None:
            self._watching.discard(host)
            host.refresh()

        if host not in self._watching and later(_POLL_SECONDS, redraw):
            self._watching.add(host)
        return host in self._watching


preparation = cache(Preparation)
