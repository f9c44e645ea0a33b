"""Worked examples of rules, in a form that the page can draw for any game."""

from collections.abc import Iterable
from typing import NotRequired, TypedDict

from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Words, as_words

REFERENCE_PHRASES: dict[str, object] = {
    "example": text("Example"),
    "working": text("Working it out…"),
    "refused": text("Refused"),
    "onlyRulings": text("Only our rulings"),
}


class ExamplePicture(TypedDict):
    caption: Words
    svg: str
    description: Words


class ExampleLine(TypedDict):
    text: Words
    rule: NotRequired[str | None]
    seat: NotRequired[int | None]
    amount: NotRequired[Words | None]
    refused: NotRequired[bool]


class ExampleStep(TypedDict):
    pictures: list[ExamplePicture]
    lines: list[ExampleLine]


class RuleExample(TypedDict):
    story: Words
    steps: list[ExampleStep]


def example(story: Words, steps: Iterable[ExampleStep]) -> RuleExample:
    shown = [each for each in steps if each["pictures"] or each["lines"]]
    return RuleExample(story=story, steps=shown)


def step(pictures: Iterable[ExamplePicture] = (), lines: Iterable[ExampleLine] = ()) -> ExampleStep:
    """Something to look at, and what the engine says about it."""
    return ExampleStep(pictures=list(pictures), lines=list(lines))


def picture(caption: object, svg: str, description: Words) -> ExamplePicture:
    """`svg` is put on the page as markup, so any text in it must be escaped."""
    return ExamplePicture(caption=as_words(caption or ""), svg=svg, description=description)


def told(line: Line, amount: Words | None = None) -> ExampleLine:
    return ExampleLine(text=line.sentence, rule=line.rule, seat=line.seat, amount=amount)


def refused(refusal: IllegalMove) -> ExampleLine:
    return ExampleLine(text=refusal.sentence, rule=refusal.rule, refused=True)
