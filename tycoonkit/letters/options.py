"""House rules."""

from dataclasses import dataclass
from typing import Literal, get_args

from tycoonkit.core.game import check_round_limit
from tycoonkit.core.text import excerpt, text

Judge = Literal["referee", "challenge"]
Doubling = Literal["multiply", "add", "once"]
Vocabulary = Literal["basic", "common", "familiar", "all"]

_CHOICES = {
    "judge": get_args(Judge),
    "doubling": get_args(Doubling),
    "q_swaps_pool": (False, True),
    "vocabulary": get_args(Vocabulary),
}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game.

    judge: "referee" checks each word at once and lets the player try again. With "challenge",
        the printed game, any word scores unless a rival challenges it.
    doubling: two or three doublers "multiply" (4×, 8×), "add" (3×, 4×) or count "once" (2×).
    q_swaps_pool: the Q patent may swap a pool card instead of a hand card.
    vocabulary: the words that bots and hints use. People may play any word.
    round_limit: the game stops after this many rounds.
    """

    judge: Judge = "referee"
    doubling: Doubling = "multiply"
    q_swaps_pool: bool = False
    vocabulary: Vocabulary = "common"
    round_limit: int = 100

    def __post_init__(self) -> None:
        for option, choices in _CHOICES.items():
            if (value := getattr(self, option)) not in choices:
                raise ValueError(
                    text(
                        "The option {option} must be one of {choices}, not {value}.",
                        option=option,
                        choices=", ".join(map(repr, choices)),
                        value=excerpt(repr(value)),
                    )
                )
        check_round_limit(self.round_limit)


STANDARD = Rules()


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise TypeError(text("Give the rules as letters.Rules(...)."))
    return rules or STANDARD
