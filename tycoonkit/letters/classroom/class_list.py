"""A teacher's words, and how a game is to use them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Any

from tycoonkit.core import files
from tycoonkit.core.text import Text, excerpt, text
from tycoonkit.letters.deck import deal
from tycoonkit.letters.options import STANDARD, Rules, read_rules, rules_to_data
from tycoonkit.letters.solver import best_plays
from tycoonkit.letters.targets import undealable
from tycoonkit.words import Lexicon

USES = ("targets", "added", "only")
USUAL_BONUS = 2
SAMPLE_DEALS = 200
MOST_GLOSSES = 20_000  # each game carries them, and a saved game has a size limit
# Small enough to leave room in a browser's storage, which has about 5 MB for a whole site.
LIST_FORMAT = files.Format("tycoonkit-class-list", 2, text("a class list"), files.MEGABYTE)


@dataclass(frozen=True)
class ClassList:
    """`use` is one of USES: as target words, added to the dictionary, or as the only words.

    `deal_targets` and `target_bonus` join the `rules` while the words are target words.
    `unplayable` has entries such as phrases, with their glosses, which only an assignment asks for.
    `name` is the teacher's, for an assignment's title. It is stored beside the list, not in it.
    """

    words: Lexicon = field(default_factory=lambda: Lexicon(()))
    glosses: Mapping[str, str] = field(default_factory=dict)
    use: str = "targets"
    inflections: bool = True
    rules: Rules = STANDARD
    deal_targets: bool = True
    target_bonus: int = USUAL_BONUS
    unplayable: Mapping[str, str] = field(default_factory=dict)
    name: str = ""

    def __post_init__(self) -> None:
        if self.use not in USES:
            raise ValueError(text("There is no option called “{name}”.", name=excerpt(self.use)))
        Rules(deal_targets=self.deal_targets, target_bonus=self.target_bonus)  # checks them

    def with_usual_target_rules(self) -> ClassList:
        """Each new list starts with both switched on."""
        return replace(self, deal_targets=True, target_bonus=USUAL_BONUS)

    @cached_property
    def never_dealt(self) -> dict[str, Text]:
        return undealable(self.words, lexicon=self.words)  # the list joins the dictionary

    @cached_property
    def playable(self) -> Lexicon:
        return self.words.inflected() if self.inflections else self.words

    @cached_property
    def wordless_deals(self) -> int:
        """In how many of SAMPLE_DEALS the first player could spell none of these words."""
        deals = (deal(2, seed) for seed in range(SAMPLE_DEALS))
        return sum(not best_plays(it.hands[it.turn], it.pool, "", self.playable, 1) for it in deals)

    def arguments(self) -> dict[str, Any]:
        """Keywords for `letters.Game`."""
        rules = self.rules
        if self.words and self.use == "targets":
            rules = replace(rules, deal_targets=self.deal_targets, target_bonus=self.target_bonus)
        arguments: dict[str, Any] = {} if rules == STANDARD else {"rules": rules}
        if self.words and self.use == "only":
            arguments["lexicon"] = self.playable
        elif self.words:
            arguments["lexicon"] = Lexicon.default().with_words(self.playable)
            if self.use == "targets":
                arguments["targets"] = self.playable
                arguments["listed"] = self.words
        if self.glosses:
            arguments["glosses"] = dict(islice(self.glosses.items(), MOST_GLOSSES))
        return arguments

    def encode(self) -> bytes:
        """Raises `BadFile` if the list is too large for a browser to keep."""
        return LIST_FORMAT.encode(
            {
                "words": " ".join(self.words),
                "glosses": dict(self.glosses),
                "use": self.use,
                "inflections": self.inflections,
                "rules": {"vocabulary": rules_to_data(self.rules)["vocabulary"]},
                "deal_targets": self.deal_targets,
                "target_bonus": self.target_bonus,
                **({"unplayable": dict(self.unplayable)} if self.unplayable else {}),
            }
        )

    @classmethod
    def decode(cls, data: bytes) -> ClassList:
        document = LIST_FORMAT.decode(data)
        if document["version"] == 1:  # its games had neither house rule
            document |= {"deal_targets": False, "target_bonus": 0}
        with files.as_damage():
            return cls(
                Lexicon.from_data({"words": files.field(document, "words", str)}),
                files.field(document, "glosses", dict, of=str),
                files.field(document, "use", str),
                files.field(document, "inflections", bool),
                read_rules(document),
                files.field(document, "deal_targets", bool),
                files.field(document, "target_bonus", int),
                files.field({"unplayable": {}} | document, "unplayable", dict, of=str),
            )
