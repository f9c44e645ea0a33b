"""Cards, as a scene describes them."""

from typing import NotRequired, TypedDict

from tycoonkit.core.output import svg
from tycoonkit.core.text import text
from tycoonkit.letters.art import cards as art
from tycoonkit.letters.word import ADDED, COPY, HAND, POOL, Word
from tycoonkit.widgets.framework.commands import Words

_LABELS = {
    HAND: text("{letter} from the hand"),
    POOL: text("{letter} from the pool"),
    COPY: text("{letter} copied by the X patent"),
    ADDED: text("{letter} added by the Z patent"),
    None: text("{letter}, with no card"),
}
_TAGS: dict[str | None, Words] = {POOL: text("pool"), COPY: "X", ADDED: "Z", None: "?"}


class CardScene(TypedDict):
    id: str
    letter: str
    label: Words
    tag: NotRequired[Words | None]
    ghost: NotRequired[bool]  # it has no card behind it
    missing: NotRequired[bool]  # nor a patent that supplies one


def card(card_id: str, letter: str, source: str | None) -> CardScene:
    return CardScene(id=card_id, letter=letter, label=_LABELS[source].fill(letter=letter))


def new_card(card_id: str, letter: str, source: str) -> CardScene:
    """A card that came by an exchange."""
    label = text("{card}, new", card=_LABELS[source].fill(letter=letter))
    return CardScene(id=card_id, letter=letter, label=label, tag=text("new"))


def tile(card_id: str, letter: str, source: str | None) -> CardScene:
    """A card in the tray, tagged with where it came from."""
    return {
        **card(card_id, letter, source),
        "tag": _TAGS.get(source),
        "ghost": source not in (HAND, POOL),
        "missing": source is None,
    }


def laid_out(words: tuple[Word, ...]) -> list[list[CardScene]]:
    """Words that have been played, to look at only."""
    return [
        [
            tile(f"laid{row}-{place}-{letter}", letter, source)
            for place, (letter, source) in enumerate(zip(word.letters, word.sources, strict=True))
        ]
        for row, word in enumerate(words)
    ]


def row_picture(letters: str) -> str:
    """The cards as an SVG document, for a saved notebook."""
    step = art.CARD_WIDTH + 6
    faces = "".join(svg.at(10 + at * step, 10, art.card(it)) for at, it in enumerate(letters))
    width, height = 14 + max(len(letters), 1) * step, art.CARD_HEIGHT + 20
    return svg.picture(letters, faces, width, height, ground=art.TEAL, more="")
