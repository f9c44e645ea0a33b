"""The moves, and their notation: `str(move)` writes it and `parse` reads it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tycoonkit.core.rule import IllegalMove
from tycoonkit.core.text import excerpt, text
from tycoonkit.letters import rulebook
from tycoonkit.letters.components import capitals, in_order, not_letters
from tycoonkit.letters.word import Word

LONGEST_NOTATION = 200


@dataclass(frozen=True, slots=True)
class Spell:
    """Lay one word, or two with the V patent: `Spell("CAT")`, `Spell("C(A)T DOG")`."""

    laid: tuple[Word, ...]

    def __init__(self, laid: str | Iterable[Word | str]) -> None:
        words = laid.split() if isinstance(laid, str) else laid
        if not hasattr(words, "__iter__"):
            raise not_letters(laid)
        object.__setattr__(self, "laid", tuple([_word(word) for word in words]))

    @property
    def words(self) -> tuple[str, ...]:
        """The words, in capitals."""
        return tuple(word.letters for word in self.laid)

    def __str__(self) -> str:
        return " ".join(["spell", *map(str, self.laid)])


@dataclass(frozen=True, slots=True)
class Discard:
    """Discard these hand cards, perhaps none, and draw back to seven."""

    cards: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", in_order(capitals(self.cards)))

    def __str__(self) -> str:
        return f"discard {self.cards}".rstrip()


@dataclass(frozen=True, slots=True)
class Swap:
    """Use the Q patent on one card."""

    card: str
    from_pool: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "card", capitals(self.card))
        _check_yes_or_no("from_pool", self.from_pool)

    def __str__(self) -> str:
        return f"swap ({self.card})" if self.from_pool else f"swap {self.card}"


@dataclass(frozen=True, slots=True)
class Buy:
    """Buy the patent for a letter."""

    letter: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "letter", capitals(self.letter))

    def __str__(self) -> str:
        return f"buy {self.letter}"


@dataclass(frozen=True, slots=True)
class Challenge:
    """Challenge the word on the table."""

    def __str__(self) -> str:
        return "challenge"


@dataclass(frozen=True, slots=True)
class Pass:
    """Let a word stand, buy no patent, or discard nothing."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class Overrule:
    """The table's agreement that a word counts, or does not, whatever the dictionary says."""

    word: str
    allowed: bool

    def __post_init__(self) -> None:
        if not isinstance(self.word, str):
            raise not_letters(self.word)
        _check_yes_or_no("allowed", self.allowed)

    def __str__(self) -> str:
        return f"{'allow' if self.allowed else 'forbid'} {self.word}"


Move = Spell | Discard | Swap | Buy | Challenge | Pass | Overrule


def parse(notation: str) -> Move:
    """Read a move. One that has no verb is a word to spell, and so is a verb in capitals."""
    parts = notation.replace(",", " ").split() if len(notation) <= LONGEST_NOTATION else []
    if parts and parts[0].istitle():
        parts[0] = parts[0].lower()
    match parts:
        case ["pass"]:
            return Pass()
        case ["challenge"]:
            return Challenge()
        case ["discard", *cards] if re.fullmatch("[A-Za-z]*", "".join(cards)):
            return Discard("".join(cards))
        case ["buy", letter] if re.fullmatch("[A-Za-z]", letter):
            return Buy(letter)
        case ["swap", card] if re.fullmatch(r"[A-Za-z]|\([A-Za-z]\)", card):
            return Swap(card.strip("()"), from_pool=card.startswith("("))
        case ["allow" | "forbid" as verb, word] if re.fullmatch("[A-Za-z]+", word):
            return Overrule(word.upper(), allowed=verb == "allow")
        case [] | ["spell"]:
            pass
        case ["pass" | "challenge" | "discard" | "buy" | "swap" | "allow" | "forbid", *_]:
            pass
        case ["spell", *written] | [*written]:
            return Spell(written)
    raise unreadable(notation)


def _check_yes_or_no(name: str, value: object) -> None:
    if value not in (True, False):
        cause = text("Give {name} as True or False, not {given}.", name=name)
        raise TypeError(cause.fill(given=excerpt(repr(value))))


def _word(written: Word | str) -> Word:
    if isinstance(written, Word):
        return written
    if not isinstance(written, str):
        raise not_letters(written)
    if word := Word.parse(written):
        return word
    if re.fullmatch(r"[A-Za-z]+(['’-][A-Za-z]+)+", written):
        raise IllegalMove(
            rulebook.DICTIONARY, text("A word cannot have an apostrophe or a hyphen.")
        )
    raise unreadable(written)


def unreadable(move: object) -> IllegalMove:
    return IllegalMove(
        rulebook.TURN_ORDER,
        text(
            "“{move}” is not a move. Moves look like {examples}.",
            move=excerpt(move),
            examples="“spell CAT”, “discard QV”, “buy C”, “pass”",
        ),
    )
