"""House rules."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from tycoonkit.core.files import field, record
from tycoonkit.core.game import check_round_limit
from tycoonkit.core.text import excerpt, text
from tycoonkit.words import Lexicon

Judge = Literal["referee", "challenge"]
Doubling = Literal["multiply", "add", "once"]
Vocabulary = Literal["starter", "school", "basic", "common", "familiar", "all"]

_CHOICES = {
    "judge": get_args(Judge),
    "doubling": get_args(Doubling),
    "q_swaps_pool": (False, True),
    "vocabulary": get_args(Vocabulary),
    "deal_targets": (False, True),
}
MOST_BONUS = 100


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The options of a game.

    judge: "referee" checks each word at once and lets the player try again. With "challenge",
        the printed game, any word scores unless a rival challenges it.
    doubling: two or three doublers "multiply" (4×, 8×), "add" (3×, 4×) or count "once" (2×).
    q_swaps_pool: the Q patent may swap a pool card instead of a hand card.
    vocabulary: the words that bots and hints use: "starter", "school", "basic", "common",
        "familiar", "all", or a `Lexicon` of your own. People may play any word.
    round_limit: the game stops after this many rounds.
    deal_targets: as each turn begins, cards are exchanged with the deck so that the player can
        spell one of the game's `targets`. `undealable` names those that never come.
    target_bonus: dollars for each target word that is spelled. Doublers do not touch it.
    """

    judge: Judge = "referee"
    doubling: Doubling = "multiply"
    q_swaps_pool: bool = False
    vocabulary: Vocabulary | Lexicon = "common"
    round_limit: int = 100
    deal_targets: bool = False
    target_bonus: int = 0

    def __post_init__(self) -> None:
        for option, choices in _CHOICES.items():
            value, takes_lexicon = getattr(self, option), option == "vocabulary"
            if value not in choices and not (takes_lexicon and isinstance(value, Lexicon)):
                named = ", ".join(map(repr, choices))
                raise ValueError(
                    text(
                        "The option {option} must be one of {choices}, not {value}.",
                        option=option,
                        choices=f"{named}, Lexicon(...)" if takes_lexicon else named,
                        value=excerpt(repr(value)),
                    )
                )
        check_round_limit(self.round_limit)
        if type(self.target_bonus) is not int or not 0 <= self.target_bonus <= MOST_BONUS:
            sentence = text("The target bonus must be a whole number from 0 to {most}.")
            raise ValueError(sentence.fill(most=MOST_BONUS))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(vars(STANDARD) | state)  # an older kit pickled fewer options


STANDARD = Rules()


def checked_rules(rules: Rules | None) -> Rules:
    if not isinstance(rules, Rules | None):
        raise TypeError(text("Give the rules as letters.Rules(...)."))
    return rules or STANDARD


def uses_targets(rules: Rules) -> bool:
    return bool(rules.deal_targets or rules.target_bonus)


def rules_to_data(rules: Rules) -> dict[str, Any]:
    """A JSON form, for any file that holds rules."""
    data = dict(vars(rules))
    if isinstance(rules.vocabulary, Lexicon):
        data["vocabulary"] = rules.vocabulary.to_data()
    if not uses_targets(rules):  # so that an older kit can open the file
        del data["deal_targets"], data["target_bonus"]
    return data


def read_rules(document: Mapping[str, Any]) -> Rules:
    """The field "rules" of a file, as `rules_to_data` wrote it."""
    values = field(document, "rules", dict)
    if isinstance(values.get("vocabulary"), dict):
        values = values | {"vocabulary": Lexicon.from_data(values["vocabulary"])}
    return record({"rules": values}, "rules", Rules)
