"""The 26 patents, as the market shows them."""

from collections.abc import Collection, Mapping, Sequence
from typing import TypedDict

from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import PRICES
from tycoonkit.widgets.framework.commands import Words

_POWERS = {
    "B": text("×2: vowel at each end"),
    "J": text("×2: half or more vowels"),
    "K": text("×2: exactly one vowel"),
    "Q": text("Swap a card first"),
    "V": text("Spell two words"),
    "X": text("Use a card twice"),
    "Z": text("Add a free S"),
}


class PatentScene(TypedDict):
    letter: str
    price: str
    power: Words | None
    rule: str
    owner: int | None
    status: Words | None
    lit: bool  # it can be bought
    chosen: bool


def market(
    owners: Mapping[str, int], names: Sequence[str], lit: Collection[str], chosen: Collection[str]
) -> list[PatentScene]:
    def status(letter: str) -> Words | None:
        if letter in owners:
            return text("owned by {name}", name=names[owners[letter]])
        return text("within reach") if letter in lit else None

    return [
        PatentScene(
            letter=letter,
            price=f"${price}",
            power=_POWERS.get(letter),
            rule=rulebook.POWERS.get(letter, rulebook.ROYALTY).id,
            owner=owners.get(letter),
            status=status(letter),
            lit=letter in lit,
            chosen=letter in chosen,
        )
        for letter, price in PRICES.items()
    ]
