"""The 26 patents, as the market shows them."""

from collections.abc import Collection, Mapping, Sequence

from tycoonkit.core.text import text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import PRICES
from tycoonkit.widgets.framework.commands import Scene

_POWERS = {
    "B": text("×2: vowel at each end"),
    "J": text("×2: half or more vowels"),
    "K": text("×2: exactly one vowel"),
    "Q": text("Swap a card first"),
    "V": text("Spell two words"),
    "X": text("Use a card twice"),
    "Z": text("Add a free S"),
}


def market(
    owners: Mapping[str, int], names: Sequence[str], lit: Collection[str], chosen: Collection[str]
) -> list[Scene]:
    return [
        {
            "letter": letter,
            "price": f"${price}",
            "power": _POWERS.get(letter),
            "rule": rulebook.POWERS.get(letter, rulebook.ROYALTY).id,
            "owner": owners.get(letter),
            "status": (
                text("owned by {name}", name=names[owners[letter]])
                if letter in owners
                else text("within reach")
                if letter in lit
                else None
            ),
            "lit": letter in lit,
            "chosen": letter in chosen,
        }
        for letter, price in PRICES.items()
    ]
