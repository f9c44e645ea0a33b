"""A podium for the three best places. js/podium.js draws it for any scene."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypedDict

from tycoonkit.core.text import counted, text
from tycoonkit.widgets.framework.commands import Words

STEPS = 3


class PodiumPlace(TypedDict):
    place: int
    label: Words
    tied: Words | None
    names: list[str]
    score: float
    unit: Words


class PodiumScene(TypedDict):
    title: Words
    note: Words | None
    steps: list[PodiumPlace]  # the best first


def podium(
    title: Words,
    scores: Collection[tuple[str, float]],
    ties_lost: Mapping[str, int] | None = None,
    note: Words | None = None,
) -> PodiumScene:
    """Equal scores share a step, but for those who have lost a tie-break to others.

    Nobody is named for coming last in a large class.
    """
    ranks = [(score, -(ties_lost or {}).get(name, 0)) for name, score in scores]
    steps = []
    for rank in sorted(set(ranks), reverse=True):
        place, score = 1 + sum(other > rank for other in ranks), rank[0]
        names = [name for (name, _), theirs in zip(scores, ranks, strict=True) if theirs == rank]
        if place <= STEPS:
            tied = text("Tied") if len(names) > 1 else None
            label = text("Place {n}", n=place)
            unit = counted("point", "points", 1 if score == 1 else 2)  # it may have a half
            steps.append(
                PodiumPlace(
                    place=place, label=label, tied=tied, names=names, score=score, unit=unit
                )
            )
    return PodiumScene(title=title, note=note, steps=steps)


def place_of(score: int, scores: Iterable[int]) -> int:
    """As in sport: after two firsts comes a third."""
    return 1 + sum(other > score for other in scores)
