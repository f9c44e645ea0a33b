"""Rules, and the two things that cite them: a line of explanation and a refusal."""

from __future__ import annotations

from dataclasses import dataclass

from tycoonkit.core.text import Text


@dataclass(frozen=True, slots=True)
class Rule:
    """One rule of a game. `ruling` is our answer to what the sources leave open."""

    id: str
    title: Text
    statement: Text
    ruling: Text | None = None


@dataclass(frozen=True, slots=True)
class Line:
    """One line of a receipt, a score sheet or a log, with the id of the rule behind it."""

    rule: str
    sentence: Text
    points: int = 0
    seat: int | None = None

    def __str__(self) -> str:
        return str(self.sentence)


class IllegalMove(ValueError):
    """A refused move. `rule` is the id of the rule it breaks, and `at` is what is at fault."""

    def __init__(self, rule: Rule, sentence: Text, at: tuple[object, ...] = ()) -> None:
        super().__init__(rule, sentence, at)
        self.rule = rule.id
        self.sentence = sentence
        self.at = at

    def __str__(self) -> str:
        return str(self.sentence)
