"""A podium for the three best places. js/podium.js draws it for any scene."""

from collections.abc import Collection, Iterable
from typing import TypedDict

from tycoonkit.core.text import counted, text
from tycoonkit.widgets.framework.commands import Words

STEPS = 3


class PodiumPlace(TypedDict):
    place: int
    label: Words
    tied: Words | None
    names: list[str]
    score: int
    unit: Words


class PodiumScene(TypedDict):
    title: Words
    steps: list[PodiumPlace]  # the best first


def podium(title: Words, scores: Collection[tuple[str, int]]) -> PodiumScene:
    """Those with the same score share a step. Nobody is named for coming last in a large class."""
    points = [score for _, score in scores]
    steps = []
    for score in sorted(set(points), reverse=True):
        place = place_of(score, points)
        names = [name for name, theirs in scores if theirs == score]
        if place <= STEPS:
            tied = text("Tied") if len(names) > 1 else None
            label, unit = text("Place {n}", n=place), counted("point", "points", score)
            steps.append(
                PodiumPlace(
                    place=place, label=label, tied=tied, names=names, score=score, unit=unit
                )
            )
    return PodiumScene(title=title, steps=steps)


def place_of(score: int, scores: Iterable[int]) -> int:
    """As in sport: after two firsts comes a third."""
    return 1 + sum(other > score for other in scores)
