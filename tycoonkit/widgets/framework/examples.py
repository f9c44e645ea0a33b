"""Worked examples of rules, in a form that the page can draw for any game."""

from collections.abc import Iterable

from tycoonkit.core.rule import IllegalMove, Line
from tycoonkit.core.text import text
from tycoonkit.widgets.framework.commands import Scene

REFERENCE_PHRASES: dict[str, object] = {
    "example": text("Example"),
    "working": text("Working it out…"),
    "refused": text("Refused"),
    "onlyRulings": text("Only our rulings"),
}


def example(story: object, steps: Iterable[Scene]) -> Scene:
    return {"story": story, "steps": [each for each in steps if any(each.values())]}


def step(pictures: Iterable[Scene] = (), lines: Iterable[Scene] = ()) -> Scene:
    """Something to look at, and what the engine says about it."""
    return {"pictures": list(pictures), "lines": list(lines)}


def picture(caption: object, svg: str, description: object) -> Scene:
    """`svg` is put on the page as markup, so any text in it must be escaped."""
    return {"caption": caption, "svg": svg, "description": description}


def told(line: Line, amount: object = None) -> Scene:
    return {"text": line.sentence, "rule": line.rule, "seat": line.seat, "amount": amount}


def refused(refusal: IllegalMove) -> Scene:
    return {"text": refusal.sentence, "rule": refusal.rule, "refused": True}
