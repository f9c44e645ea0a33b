"""Cards, as a scene describes them."""

from tycoonkit.core.text import text
from tycoonkit.letters.word import ADDED, COPY, HAND, POOL, Word
from tycoonkit.widgets.framework.commands import Scene

_LABELS = {
    HAND: text("{letter} from the hand"),
    POOL: text("{letter} from the pool"),
    COPY: text("{letter} copied by the X patent"),
    ADDED: text("{letter} added by the Z patent"),
    None: text("{letter}, with no card"),
}
_TAGS = {POOL: text("pool"), COPY: "X", ADDED: "Z", None: "?"}


def card(card_id: str, letter: str, source: str | None, **state: object) -> Scene:
    return {"id": card_id, "letter": letter, "label": _LABELS[source].fill(letter=letter), **state}


def tile(card_id: str, letter: str, source: str | None) -> Scene:
    """A card in the tray, tagged with where it came from."""
    ghost = source not in (HAND, POOL)
    return card(card_id, letter, source, tag=_TAGS.get(source), ghost=ghost, missing=not source)


def laid_out(words: tuple[Word, ...]) -> list[list[Scene]]:
    """Words that have been played, to look at only."""
    return [
        [
            tile(f"laid{row}-{place}-{letter}", letter, source)
            for place, (letter, source) in enumerate(zip(word.letters, word.sources, strict=True))
        ]
        for row, word in enumerate(words)
    ]
